//! Learn: the list of lessons, and the page that plays one lesson.

mod aside;
mod list;
mod navigation;
mod screen;
mod tasks;
mod teach;

use leptos::prelude::*;
use list::LessonList;
use model::Choice;
use model::pages::learn::progress::{Progress, SCHEMA};
use model::pages::learn::{Attempt, LearnLink, Lesson, lessons};
use model::pages::{Link, Page};
use navigation::{Heading, Navigation};
use screen::ScreenView;
use teach::TeachPage;

use crate::ui::components::{ErrorMessage, Main};
use crate::ui::glue::Rebuild;
use crate::ui::glue::records::Records;
use crate::ui::glue::shell::{Shell, labels};

/// Where the user is in a lesson.
#[derive(Clone, Copy)]
struct LessonPosition {
    index: usize,
    lesson: &'static Lesson,
    screen: RwSignal<usize>,
    records: Records,
}

impl LessonPosition {
    fn is_last(self) -> bool {
        self.screen.get_untracked() + 1 == self.lesson.screens.len()
    }

    fn save(self, screen: usize, is_answered: bool) {
        self.records.update(&SCHEMA, |stored| {
            Progress::of(self.lesson, stored).after_screen(screen, is_answered).to_record()
        });
    }
}

#[component]
pub fn LearnPage(link: LearnLink) -> impl IntoView {
    let (shell, screen) = (Shell::get(), RwSignal::new(link.screen));
    shell.publish(move || Link::Learn(LearnLink { screen: screen.get(), ..link }), || true);
    if link.is_for_teachers {
        return view! { <TeachPage /> }.into_any();
    }
    let Some(index) = link.lesson else { return view! { <LessonList /> }.into_any() };
    let position =
        LessonPosition { index, lesson: &lessons()[index], screen, records: shell.records() };
    let is_first = StoredValue::new(true);
    let labels = labels();
    let show = move |(screen, labels): (usize, _)| {
        let takes_focus = !is_first.try_update_value(std::mem::take).unwrap_or(true);
        match Attempt::open(&position.lesson.screens[screen], labels) {
            Ok(attempt) => view! { <ScreenView position attempt takes_focus /> }.into_any(),
            Err(error) => view! {
                <div class="lesson-task">
                    <ErrorMessage reason=error />
                    <Navigation position is_done=false />
                </div>
            }
            .into_any(),
        }
    };
    view! {
        <Main class="lesson" heading=Page::Learn.name() is_busy=false>
            <Heading position />
            <Rebuild on=move || (screen.get(), labels.get()) children=show />
        </Main>
    }
    .into_any()
}
