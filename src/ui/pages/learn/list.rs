use leptos::prelude::*;
use model::Choice;
use model::pages::learn::progress::{Progress, SCHEMA, next_lesson, resume_link};
use model::pages::learn::{LearnLink, Lesson, lessons, teach, words};
use model::pages::{Link, Page};
use model::store::record::Record;

use crate::ui::components::{Glyph, Icon, Main};
use crate::ui::glue::shell::Shell;

#[component]
pub fn LessonList() -> impl IntoView {
    let (shell, records) = (Shell::get(), Shell::get().records());
    let stored = RwSignal::new(records.read(&SCHEMA));
    records.on_change(&SCHEMA, move |record| stored.set(record));
    view! {
        <Main class="lessons" heading=Page::Learn.name() is_busy=false>
            <h2>{words::TITLE}</h2>
            <p>{words::INVITATION}</p>
            <ol>{move || cards(shell, &stored.read())}</ol>
            <p>
                <a class="text-link" href=shell.internal_fragment(&Link::Learn(LearnLink::TEACH))>
                    {teach::INVITATION}
                </a>
            </p>
        </Main>
    }
}

fn cards(shell: Shell, stored: &Record) -> impl IntoView + use<> {
    let next = next_lesson(stored);
    let card = |(index, lesson): (usize, &'static Lesson)| {
        let (progress, is_next) = (Progress::of(lesson, stored), next == Some(index));
        let link = Link::Learn(resume_link(index, stored));
        view! {
            <li>
                <a
                    class="card"
                    class:next=is_next
                    class:finished=progress.is_finished()
                    href=shell.internal_fragment(&link)
                >
                    <strong>{words::numbered(index, &lesson.title)}</strong>
                    <span class="about">{lesson.about.as_str()}</span>
                    <span class="standing">
                        {progress.is_finished().then(|| view! { <Icon glyph=Glyph::TICK /> })}
                        {words::progress_label(&progress, is_next)}
                    </span>
                </a>
            </li>
        }
    };
    lessons().iter().enumerate().map(card).collect_view()
}
