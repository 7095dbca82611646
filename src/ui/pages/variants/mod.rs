//! Variants: boards with blocked squares, walls or regions.

mod controls;
mod count;
mod paste;
mod session;

use controls::{EditCard, Setup};
use count::CountCard;
use engine::problem::Counts;
use leptos::prelude::*;
use model::Choice;
use model::pages::Page;
use model::pages::variants::{Draft, Moment, Tool, VariantsLink, words};
use model::pages::watch::words as watch_words;
use model::playback::{LogSpan, RedrawTurn};
use model::text::{Figure, Reading, format};
use session::Session;

use crate::ui::components::{
    BoardView, Figures, Gallery, ListMemory, Main, Narrator, Stat, StepLog, Stroke, StrokeInput,
    Transport, card_shape,
};
use crate::ui::glue::shell::labels;
use crate::ui::glue::sound::{self, Progress};
use crate::ui::glue::{Rebuild, memo};

#[component]
pub fn VariantsPage(link: VariantsLink) -> impl IntoView {
    let session = Session::open(&link);
    let Session { playback, moment, draft, .. } = session;
    let progress = |moment: &Moment| {
        let Counts { steps, solutions, .. } = moment.counts();
        Progress {
            steps,
            solutions,
            role: moment.step.as_ref().map(|step| step.role),
            height: moment.fullness(),
        }
    };
    sound::follow_progress(move || moment.with(progress), playback);
    view! {
        <Main
            class="workspace variants"
            heading=Page::Variants.name()
            subject=Signal::derive(move || draft.read().kind().name())
            is_busy=memo(move |_| playback.status.get().is_waiting)
        >
            <Stage session />
            <Transport playback stop_names=words::stop_name />
            <div class="side">
                <Setup session />
                <EditCard session />
                <CountCard draft />
                <SearchFigures session />
                <Lists session />
            </div>
        </Main>
    }
}

#[component]
fn Stage(session: Session) -> impl IntoView {
    let Session { playback, moment, editor, draft, .. } = session;
    let is_too_fast_to_read = playback.is_too_fast_to_read;
    let newest_queen = memo(move |_| editor.read().newest_queen());
    let scene = memo(move |_| moment.read().scene(newest_queen.get(), session.shows_letters.get()));
    let narration = memo(move |_| {
        if is_too_fast_to_read.get() {
            watch_words::too_fast_to_narrate()
        } else {
            moment.read().narration(newest_queen.get())
        }
    });
    let tool = memo(move |_| session.tool());
    let on_stroke = move |Stroke { from, to, is_first }| {
        session.edit(|editor| editor.stroke(tool.get_untracked(), from, to, is_first))
    };
    let on_key = move |(key, square): (String, _)| {
        let tool = draft.read_untracked().tool_for_key(&key);
        match (tool, key.as_str()) {
            (Some(tool), _) => session.tap(tool, square),
            (_, "Delete" | "Backspace") => session.edit(|editor| editor.erase(square)),
            _ => return false,
        }
        true
    };
    view! {
        <div class="stage" class:painting=move || tool.get() != Tool::Queen>
            <StrokeInput
                class="painter"
                drags_queens=true
                on_tap=move |square| session.tap(tool.get_untracked(), square)
                on_stroke
                on_key
            >
                <BoardView
                    scene
                    glide_ms=playback.glide_ms()
                    is_editable=true
                    ignores_overlay_settings=true
                    is_too_fast_to_read
                />
            </StrokeInput>
            <Narrator narration mute_screen_reader=playback.is_playing />
        </div>
    }
}

#[component]
fn SearchFigures(session: Session) -> impl IntoView {
    let Session { playback, moment, .. } = session;
    let counts =
        playback.throttled_by_turn(RedrawTurn::Figures, memo(move |_| moment.read().counts()));
    let stat = move |figure: Figure, count: fn(Counts) -> u64| {
        view! { <Stat figure reading=memo(move |_| Reading::count(count(counts.get()))) /> }
    };
    let more = move || {
        let total = memo(move |_| words::total_steps(playback.status.get()));
        (
            stat(watch_words::STEP, |it| it.steps),
            view! { <Stat figure=watch_words::TOTAL_STEPS reading=total /> },
        )
    };
    view! {
        <Figures more>
            {stat(watch_words::PLACEMENTS, |it| it.placements)}
            {stat(words::CONFLICTS, |it| it.conflicts)}
            {stat(watch_words::BACKTRACKS, |it| it.backtracks)}
            {stat(watch_words::SOLUTIONS, |it| it.solutions)}
        </Figures>
    }
}

#[component]
fn Lists(session: Session) -> impl IntoView {
    let (Session { playback, moment, draft, .. }, labels) = (session, labels());
    let counts = playback.throttled_by_turn(RedrawTurn::Log, memo(move |_| moment.read().counts()));
    let (position, found) =
        (memo(move |_| counts.get().steps), memo(move |_| format::index(counts.get().solutions)));
    let memory = ListMemory::new(position);
    let span_of =
        move |(stop_at, from, to)| session.with_replay(|it| LogSpan::new(it, stop_at, from, to));
    let lines_of = move |(span, range)| {
        let labels = labels.get();
        session.with_replay(|replay| replay.log_lines(span, range, labels))
    };
    let gallery = move |(Draft { terrain, count, .. }, labels)| {
        let solutions_at = move |range| session.with_replay(|replay| replay.solutions(range));
        let shape = card_shape(terrain.size(), count, labels);
        view! { <Gallery playback position memory found solutions_at shape terrain=Box::new(terrain) /> }
    };
    view! {
        <div class="variant-lists">
            <StepLog playback position memory span_of lines_of />
            <Rebuild on=move || (draft.get(), labels.get()) children=gallery />
        </div>
    }
}
