//! Watch: a solver at work, with every step rewindable.

mod code;
mod compare;
mod depths;
mod gallery;
mod log;
mod panels;
mod race;
mod session;
mod setup;
mod strip;
mod tree;

use leptos::prelude::*;
pub use race::RacePage;

use crate::model::Choice;
use crate::model::algorithms::solvers::describe;
use crate::model::pages::Page;
use crate::model::pages::watch::{MAIN_FIGURES, MORE_FIGURES, ReadFigure, WatchLink};
use crate::model::text::Figure;
use crate::ui::components::{BoardView, Figures, Main, Narrator, Stat, Transport};
use crate::ui::glue::shell::{Layout, Shell};
use crate::ui::glue::{memo, sound};
use panels::Panels;
use session::Session;
use setup::Setup;
use strip::DataStrip;

#[component]
pub fn WatchPage(link: WatchLink) -> impl IntoView {
    let session = Session::open(link);
    let Session { playback, moment, run, is_enlarged, .. } = session;
    sound::follow(moment, playback);

    let stats = move |figures: &[(Figure, ReadFigure)]| {
        let stat = |&(figure, read): &(Figure, ReadFigure)| {
            view! { <Stat figure reading=memo(move |_| read(&moment.read())) /> }
        };
        figures.iter().map(stat).collect_view()
    };
    let has_strip = memo(move |_| describe(run.get().algorithm()).strip.is_some());

    let layout = Shell::get().layout;
    let has_panels = memo(move |_| match layout.get() {
        Layout::Full => true,
        Layout::Presenting => is_enlarged.get(),
        Layout::Embedded => false,
    });
    view! {
        <Main
            class="workspace watch"
            heading=Page::Watch.name()
            is_busy=memo(move |_| playback.status.get().is_waiting)
        >
            <div class="stage" class:with-strip=has_strip>
                <BoardView
                    scene=memo(move |_| moment.read().scene())
                    glide_ms=playback.glide_ms()
                />
                <Show when=move || has_strip.get()>
                    <DataStrip session />
                </Show>
                <Narrator
                    narration=memo(move |_| moment.read().narration())
                    is_hushed=playback.is_playing
                />
            </div>
            <Transport playback />
            <div class="side" class:enlarged=is_enlarged>
                <Setup session />
                <Figures more=move || stats(&MORE_FIGURES)>{stats(&MAIN_FIGURES)}</Figures>
                <Show when=move || has_panels.get()>
                    <Panels session />
                </Show>
            </div>
        </Main>
    }
}
