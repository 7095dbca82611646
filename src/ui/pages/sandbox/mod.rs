//! Sandbox: the puzzle to play, with a verdict on every move.

mod actions;
mod hints;
mod saving;
mod session;

use actions::{EditBar, HintCard};
use engine::completion::Catalogue;
use engine::{Attacks, Size};
use hints::Hints;
use jobs::Completions;
use leptos::prelude::*;
use model::Choice;
use model::pages::sandbox::{self, Edit, SandboxLink, words};
use model::pages::{Link, Page, ViewLink};
use model::text::words::boards::PAIRS;
use model::text::words::controls;
use model::text::{Labels, Narration, Reading};
use session::Session;

use crate::ui::components::{
    BoardEditor, BoardView, Figures, HowToPlay, Main, Narrator, OptionGroup, OverlayToggles,
    SetupBar, Sizes, Stat, Toggle,
};
use crate::ui::glue::catalogue::Cataloguer;
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;
use crate::ui::glue::shell::labels;

const GLIDE_MS: f64 = 90.0;

#[component]
pub fn SandboxPage(link: SandboxLink) -> impl IntoView {
    let session = Session::open(link);
    let Session { board, shown, dragged, completions, .. } = session;
    let hints = Hints::new(session);
    let is_solved = memo(move |_| board.read().is_solution());
    let size =
        Field::derive(move || board.read().size(), move |size| session.edit(Edit::Resize(size)));
    let cataloguer = Cataloguer::new(memo(move |_| {
        Some(size.get()).filter(|size| is_solved.get() && size.get() <= Catalogue::MAX_N)
    }));

    let labels = labels();
    let spoilers = session.shell.setting(|settings| &mut settings.spoilers);
    let asked_about = RwSignal::new(None);
    let shows_spoilers = memo(move |_| spoilers.get() || asked_about.get() == Some(shown.get()));

    // A square has room for one number, so the completion map and the heatmap exclude each other.
    let heatmap = session.shell.setting(|settings| &mut settings.heatmap);
    let wants_map = RwSignal::new(link.shows_completions);
    if link.shows_completions {
        session.shell.apply_view(ViewLink { heatmap: Some(false), ..ViewLink::default() });
    }
    let is_too_large = memo(move |_| size.get().get() > Completions::MAX_HEAT_MAP_SIZE);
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
        if !spoilers.get() {
            scene.marks.clear();
        }
        if let Some(found) =
            shows_map.get().then(|| completions.get()).flatten().filter(|found| found.is_exact)
        {
            scene.chances = sandbox::completion_heat(&scene.board, &found);
        }
        scene
    });
    let verdict = memo(move |_| verdict(session, shows_spoilers.get(), cataloguer, labels.get()));
    let is_busy = memo(move |_| {
        session.is_verdict_pending.get() || hints.is_pending() || cataloguer.is_busy.get()
    });
    let options = move || view! { <Options shows_map is_too_large spoilers /> };
    view! {
        <Main class="workspace" heading=Page::Sandbox.name() is_busy>
            <div class="stage" class:celebrating=is_solved>
                <BoardEditor board dragged on_edit=move |edit| session.edit(edit)>
                    <BoardView scene glide_ms=GLIDE_MS is_editable=true />
                </BoardEditor>
                <Narrator narration=verdict mute_screen_reader=session.is_count_running />
            </div>
            <div class="side">
                <SetupBar sizes=Sizes::of(size, Size::MAX, [4, 8, 10]) options>
                    <EditBar session />
                </SetupBar>
                <HintCard
                    hints
                    may_ask=Signal::derive(move || !spoilers.get())
                    on_ask=move |()| asked_about.set(Some(shown.get_untracked()))
                />
                <Counts session shows_spoilers />
                <HowToPlay rules=words::RULES ways=words::WAYS_TO_PLAY />
            </div>
        </Main>
    }
}

fn verdict(
    session: Session,
    shows_spoilers: bool,
    cataloguer: Cataloguer,
    labels: Labels,
) -> Narration {
    let board = session.shown.get();
    if !shows_spoilers && !board.is_solution() && Attacks::on(&board).pairs() == 0 {
        return words::spoiler_free_verdict(&board);
    }
    let verdict = words::verdict(
        &board,
        session.completions.read().as_ref(),
        session.is_verdict_pending.get(),
        cataloguer.catalogue.read().as_deref(),
        labels,
    );
    let is_discovery = session.families.read().discovery == Some(board);
    if is_discovery { words::with_new_family(verdict) } else { verdict }
}

#[component]
fn Counts(session: Session, shows_spoilers: Memo<bool>) -> impl IntoView {
    let Session { shown, completions, .. } = session;
    let families = memo(move |_| {
        let found = session.families.read().found(shown.read().size());
        words::families_reading(found.len(), shown.read().size())
    });
    let queens = memo(move |_| {
        let count = shown.read().queen_count();
        Reading::new(&count, format!("{count} / {}", shown.read().size().get()))
    });
    view! {
        <Figures>
            <Stat figure=words::QUEENS reading=queens />
            <Stat
                figure=PAIRS
                reading=memo(move |_| Reading::count(Attacks::on(&shown.get()).pairs()))
            />
            <Stat
                figure=words::COMPLETIONS
                reading=memo(move |_| words::completions_reading(
                    completions.read().as_ref().filter(|_| shows_spoilers.get()),
                ))
            />
            <Stat figure=words::FAMILIES reading=families />
        </Figures>
    }
}

#[component]
fn Options(
    shows_map: Field<bool>,
    is_too_large: Memo<bool>,
    spoilers: Field<bool>,
) -> impl IntoView {
    let hides_spoilers = Field::derive(
        move || !spoilers.get(),
        move |is_on| {
            spoilers.set(!is_on);
            shows_map.set(shows_map.peek() && !is_on);
        },
    );
    view! {
        <OptionGroup legend=words::HOW_MUCH_HELP>
            <Toggle label=words::NO_SPOILERS hint=words::NO_SPOILERS_HINT is_on=hides_spoilers />
        </OptionGroup>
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
