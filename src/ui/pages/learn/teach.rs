//! The one place for teachers. It only leads to what the other pages do.

use leptos::html;
use leptos::prelude::*;
use model::Choice;
use model::pages::Page;
use model::pages::learn::teach::{self, Card};
use model::pages::learn::words::numbered;

use crate::ui::components::{Main, WorksheetsDialog};
use crate::ui::glue::kept::{keep, take};
use crate::ui::glue::shell::{Arrival, Shell};

/// The index of the lecture's link that follows the one that was opened last.
struct NextInLecture(usize);

#[component]
pub fn TeachPage() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let has_come_back = Shell::get().arrival.get_value() == Arrival::BackOrForward;
    let next = take::<NextInLecture>().filter(|_| has_come_back).map(|next| next.0);
    let tool = |card: &'static Card| view! { <CardLink title=card.title.into() card /> };
    let lecture = teach::LECTURE.iter().enumerate().map(move |(index, card)| {
        view! {
            <CardLink
                title=numbered(index, card.title)
                card
                is_next=next == Some(index)
                on:click=move |_| keep(NextInLecture(index + 1))
            />
        }
    });
    view! {
        <Main class="lessons" heading=Page::Learn.name() is_busy=false>
            <h2>{teach::TITLE}</h2>
            <p>{teach::INTRODUCTION}</p>
            <ol>
                <li>
                    <button type="button" class="card" on:click=move |_| is_open.set(true)>
                        <strong>{teach::WORKSHEETS}</strong>
                        <span class="about">{teach::ABOUT_WORKSHEETS}</span>
                    </button>
                </li>
                {teach::TOOLS.iter().map(tool).collect_view()}
            </ol>
            <h2>{teach::LECTURE_TITLE}</h2>
            <p>{teach::ABOUT_LECTURE}</p>
            <ol>{lecture.collect_view()}</ol>
            <WorksheetsDialog is_open />
        </Main>
    }
}

/// The next link of the lecture is highlighted and has the focus, so that Enter opens it.
#[component]
fn CardLink(title: String, card: &'static Card, #[prop(optional)] is_next: bool) -> impl IntoView {
    let link = NodeRef::<html::A>::new();
    if is_next {
        link.on_load(|link| request_animation_frame(move || _ = link.focus()));
    }
    view! {
        <li>
            <a node_ref=link class="card" class:next=is_next href=card.fragment>
                <strong>{title}</strong>
                <span class="about">{card.about}</span>
            </a>
        </li>
    }
}
