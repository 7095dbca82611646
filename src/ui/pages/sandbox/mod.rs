//! Sandbox: the puzzle to play, with a verdict on every move.

mod actions;
mod hints;
mod saving;
mod session;

use leptos::prelude::*;

use crate::engine::completion::Catalogue;
use crate::engine::{Attacks, Size};
use crate::jobs::Completions;
use crate::model::Choice;
use crate::model::pages::sandbox::{self, Edit, SandboxLink, words};
use crate::model::pages::{Link, Page, ViewLink};
use crate::model::text::Reading;
use crate::model::text::words::boards::PAIRS;
use crate::model::text::words::controls;
use crate::ui::components::{
    BoardEditor, BoardView, Definitions, Figures, Main, Narrator, OptionGroup, OverlayToggles,
    Panel, SetupBar, Sizes, Stat, Toggle,
};
use crate::ui::glue::catalogue::Cataloguer;
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;
use crate::ui::glue::shell::labels;
use actions::{EditBar, HintCard};
use hints::Hints;
use session::Session;

const GLIDE_MS: f64 = 90.0;

#[component]
pub fn SandboxPage(link: SandboxLink) -> impl IntoView {
    let session = Session::open(link);
    let Session { board, shown, dragged, completions, .. } = session;
    let hints = Hints::new(session);
    let is_solved = memo(move |_| board.read().is_solution());
    let size =
        Field::derive(move || board.read().size(), move |size| session.edit(Edit::Resize(size)));
    let numbering = Cataloguer::new(memo(move |_| {
        Some(size.get()).filter(|size| is_solved.get() && size.get() <= Catalogue::LARGEST)
    }));

    // The board has room for one number on a square, so this and the heatmap take turns.
    let heatmap = session.shell.setting(|settings| &mut settings.heatmap);
    let wants_map = RwSignal::new(link.shows_completions);
    if link.shows_completions {
        session.shell.show(ViewLink { heatmap: Some(false), ..ViewLink::default() });
    }
    let is_too_large = memo(move |_| size.get().get() > Completions::LARGEST_MAPPED);
    let shows_map = Field::derive(
        move || wants_map.get() && !heatmap.get() && !is_too_large.get(),
        move |is_on| {
            wants_map.set(is_on);
            if is_on {
                heatmap.set(false);
            }
        },
    );

    session.shell.publish(
        move || {
            Link::Sandbox(SandboxLink {
                board: Some(board.get()),
                shows_completions: shows_map.get(),
            })
        },
        || true,
    );
    let scene = memo(move |_| {
        let mut scene = sandbox::scene(
            shown.get(),
            dragged.get(),
            hints.advice.read().as_ref().map(|advice| &advice.hint),
        );
        if let Some(found) =
            shows_map.get().then(|| completions.get()).flatten().filter(|found| found.is_exact)
        {
            scene.chances = sandbox::completion_heat(&scene.board, &found);
        }
        scene
    });
    let labels = labels();
    let verdict = memo(move |_| {
        words::verdict(
            &shown.get(),
            completions.read().as_ref(),
            session.is_counting.get(),
            numbering.catalogue.read().as_deref(),
            labels.get(),
        )
    });
    let queens = memo(move |_| {
        let count = shown.read().queen_count();
        Reading::new(&count, format!("{count} / {}", size.get().get()))
    });
    let is_busy =
        memo(move |_| session.is_counting.get() || hints.is_pending() || numbering.is_busy.get());
    let options = move || view! { <Overlays shows_map is_too_large /> };
    view! {
        <Main class="workspace" heading=Page::Sandbox.name() is_busy>
            <div class="stage" class:celebrating=is_solved>
                <BoardEditor board dragged on_edit=move |edit| session.edit(edit)>
                    <BoardView scene glide_ms=GLIDE_MS is_editable=true />
                </BoardEditor>
                <Narrator narration=verdict is_hushed=session.is_growing />
            </div>
            <div class="side">
                <SetupBar sizes=Sizes::of(size, Size::MAX, [4, 8, 10]) options>
                    <EditBar session />
                </SetupBar>
                <HintCard hints />
                <Figures>
                    <Stat figure=words::QUEENS reading=queens />
                    <Stat
                        figure=PAIRS
                        reading=memo(move |_| Reading::count(Attacks::on(&shown.get()).pairs()))
                    />
                    <Stat
                        figure=words::COMPLETIONS
                        reading=memo(move |_| words::completions_reading(
                            completions.read().as_ref(),
                        ))
                    />
                </Figures>
                <HowToPlay />
            </div>
        </Main>
    }
}

#[component]
fn Overlays(shows_map: Field<bool>, is_too_large: Memo<bool>) -> impl IntoView {
    view! {
        <OptionGroup legend=controls::ON_THE_BOARD>
            <OverlayToggles />
            <Toggle
                label=words::COMPLETIONS.label
                hint=words::COMPLETIONS_HINT
                is_on=shows_map
                disabled=is_too_large
            />
        </OptionGroup>
    }
}

#[component]
fn HowToPlay() -> impl IntoView {
    view! {
        <Panel title=words::HOW_TO_PLAY class="prose">
            <p>{words::RULES}</p>
            <Definitions entries=words::WAYS_TO_PLAY />
        </Panel>
    }
}
