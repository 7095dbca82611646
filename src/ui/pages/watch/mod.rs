//! Watch: a solver at work, with every step rewindable.

mod code;
mod compare;
mod demo;
mod depths;
mod growth;
mod lists;
mod measuring;
mod panels;
mod predict;
mod race;
mod session;
mod setup;
mod textbook;
mod tree;
mod welcome;

use code::{CallStack, Code};
use demo::Demo;
use leptos::prelude::*;
use model::Choice;
use model::algorithms::solvers::describe;
use model::pages::Page;
use model::pages::watch::{MAIN_FIGURES, MORE_FIGURES, Moment, ReadFigure, WatchLink, words};
use model::playback::RedrawTurn;
use model::text::Figure;
use panels::Panels;
use predict::{QuestionBoard, ScoreCard};
pub use race::RacePage;
use session::Session;
use setup::Setup;
use welcome::Welcome;

use crate::ui::components::{BoardView, DataStrip, Figures, Main, Narrator, Stat, Transport};
use crate::ui::glue::shell::{Layout, Shell};
use crate::ui::glue::{Rebuild, Show, memo, sound};

#[component]
pub fn WatchPage(link: WatchLink) -> impl IntoView {
    let session = Session::open(link);
    sound::follow(session.moment, session.playback);
    let is_welcoming = welcome::is_welcoming(session);
    let demo @ Demo { session, .. } = Demo::start(session, is_welcoming);
    let Session { playback, moment, run, predicts, .. } = session;
    let (panel, is_enlarged) = (
        session.option(|options| &mut options.panel),
        session.option(|options| &mut options.is_enlarged),
    );

    let figures_moment = playback.throttled_by_turn(RedrawTurn::Figures, moment);
    let stats = move |figures: &[(Figure, ReadFigure)], moment: Memo<Moment>| {
        let stat = |&(figure, read): &(Figure, ReadFigure)| {
            view! { <Stat figure reading=memo(move |_| read(&moment.read())) /> }
        };
        figures.iter().map(stat).collect_view()
    };
    let has_strip =
        memo(move |_| describe(run.get().algorithm()).strip.is_some() && !predicts.get());
    let quiz = predict::keep_score(session);

    let layout = Shell::get().layout;
    let wants_code = RwSignal::new(false);
    let presents_code =
        memo(move |_| layout.get() == Layout::Presenting && wants_code.get() && !predicts.get());
    // In the presenting layout a wide panel is enlarged, since the user opened it to present it.
    let is_enlarged = memo(move |_| {
        let is_presented =
            layout.get() == Layout::Presenting && panel.get().is_wide() && !predicts.get();
        is_enlarged.get() || is_presented || presents_code.get()
    });
    let has_panels = memo(move |_| {
        layout.get() != Layout::Presenting || is_enlarged.get() && !presents_code.get()
    });
    let shows_all_panels = memo(move |_| {
        layout.get() == Layout::Full
            && !is_enlarged.get()
            && !is_welcoming.get()
            && !predicts.get()
            && !panel.get().is_wide()
    });
    let replay = move || view! { <Replay demo has_strip /> };
    view! {
        <Main
            class="workspace watch"
            heading=Page::Watch.name()
            subject=Signal::derive(move || run.get().algorithm().name_by(session.direction.get()))
            is_busy=memo(move |_| playback.status.get().is_waiting)
        >
            <div
                class="stage"
                class:beside-panel=is_enlarged
                class:with-strip=has_strip
                class:at-welcome=is_welcoming
                class:asking=move || predicts.get()
            >
                <Show when=move || predicts.get() fallback=replay>
                    <QuestionBoard session quiz />
                </Show>
            </div>
            <Transport playback />
            <div class="side" class:enlarged=move || is_enlarged.get() class:welcoming=is_welcoming>
                <Setup session wants_code />
                <Show when=move || is_welcoming.get()>
                    <Welcome />
                </Show>
                <Show when=move || predicts.get()>
                    <ScoreCard session quiz />
                </Show>
                <Figures more=move || stats(
                    &MORE_FIGURES,
                    moment,
                )>{stats(&MAIN_FIGURES, figures_moment)}</Figures>
                <Show when=move || presents_code.get()>
                    <div class="watch-panels code-and-stack">
                        <Rebuild on=move || run.get().algorithm() let:algorithm>
                            <Code session algorithm is_above_stack=true />
                        </Rebuild>
                        <CallStack moment />
                    </div>
                </Show>
                <Show when=move || has_panels.get()>
                    <Panels session shows_all_panels />
                </Show>
            </div>
        </Main>
    }
}

/// The board, the solver's data under it, and the sentence.
#[component]
fn Replay(demo: Demo, has_strip: Memo<bool>) -> impl IntoView {
    let Session { playback, moment, .. } = demo.session;
    let strip_moment = playback.throttled_by_turn(RedrawTurn::Strip, moment);
    let is_too_fast_to_read = playback.is_too_fast_to_read;
    let shows_only_queens =
        move || is_too_fast_to_read.get() || demo.is_shown.get() && !demo.is_solved.get();
    let glide_ms = playback.glide_ms();
    view! {
        <BoardView
            scene=memo(move |_| {
                moment.with(if shows_only_queens() { Moment::queens } else { Moment::scene })
            })
            glide_ms=Signal::derive(move || {
                if demo.is_shown.get() { demo::GLIDE_MS } else { glide_ms.get() }
            })
            is_too_fast_to_read
        />
        <Show when=move || has_strip.get()>
            <DataStrip
                strip=memo(move |_| strip_moment.read().strip())
                glide_ms=playback.glide_ms()
            />
        </Show>
        <Narrator
            narration=memo(move |_| {
                if demo.is_shown.get() {
                    model::pages::watch::demo::narration(demo.is_solved.get())
                } else if is_too_fast_to_read.get() {
                    words::too_fast_to_narrate()
                } else {
                    moment.read().narration()
                }
            })
            mute_screen_reader=playback.is_playing
        />
    }
}
