//! The lecturer's choice of a task, and its link for students.

use check::{Goal, Task};
use engine::{Board, BoardIndex, Size, Square};
use leptos::prelude::*;
use model::Choice;
use model::drawing::scene::Scene;
use model::pages::Link;
use model::pages::check::words as check_words;
use model::pages::class::{Setup, words};
use model::pages::program::LinkedCode;
use model::pages::sandbox::Edit;
use model::text::format;
use model::text::words::controls;

use super::session::Session;
use crate::platform::location;
use crate::ui::components::{
    BoardEditor, BoardView, Button, Dialog, ErrorMessage, Glyph, LinkField, NumberField,
    OptionsButton, RunOptionFields, Select, StatusLine, TaskBoard, unless_number_refused,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, Show, memo};

#[component]
pub fn TaskBar(session: Session) -> impl IntoView {
    let (shell, setup) = (Shell::get(), session.setup);
    // A control that has been refused is built again, so that it shows the value that stays.
    let refusals = RwSignal::new(0_usize);
    let set_task = move |goal, n| {
        shell.clear_alerts();
        match setup.with_untracked(|it| it.with_task(goal, n, it.board())) {
            Ok(changed) => session.set_up(changed),
            Err(reason) => {
                shell.alert(reason);
                *refusals.write() += 1;
            }
        }
    };
    let has_own_board = memo(move |_| setup.read().task.and_then(Task::board).is_some());
    let plain_board = move || {
        let on_press = move |()| session.set_up(setup.with_untracked(Setup::without_own_board));
        view! { <Button label=words::PLAIN_BOARD on_press /> }
    };
    let goal_and_size = move |_| {
        let goals = Goal::ALL.iter().map(|goal| (goal.id(), goal.name()));
        let options = [("", words::NO_TASK)].into_iter().chain(goals);
        let options = options.map(|(id, name)| (id.into(), Signal::stored(name.into()))).collect();
        let picked = Signal::derive(move || setup.read().goal().map_or("", Choice::id).to_owned());
        let on_pick =
            move |id: String| set_task(Goal::from_id(&id), setup.with_untracked(Setup::n));
        let n = Field::derive(
            move || setup.read().n() as u64,
            move |n| set_task(setup.with_untracked(Setup::goal), format::index(n)),
        );
        view! {
            <Select label=check_words::TASK options picked on_pick />
            <Show when=move || !has_own_board.get() fallback=plain_board>
                <NumberField label=controls::N value=n max=Goal::One.largest_n() as u64 />
            </Show>
        }
    };
    let options = Field::derive(move || setup.get(), move |changed| session.set_up(changed));
    let task = memo(move |_| setup.read().task);
    let statement = move || match task.get() {
        Some(task) if task.has_solution() == Some(false) => {
            format!("{} {}", check_words::statement(task), words::HAS_NO_SOLUTION)
        }
        Some(task) => check_words::statement(task),
        None => words::NO_TASK_NOTE.into(),
    };
    view! {
        <div class="toolbar setup">
            <strong aria-hidden="true">{check_words::TASK}</strong>
            <Rebuild on=move || refusals.get() children=goal_and_size />
            <Show when=move || task.read().is_some()>
                <Givens session />
                <StudentLinks setup />
            </Show>
            <OptionsButton>
                <RunOptionFields options=options.part(|setup| &mut setup.options) is_n_given=true />
            </OptionsButton>
        </div>
        <div class="statement">
            <Rebuild
                on=move || task.get()
                children=|task| task.map(|task| view! { <TaskBoard task /> })
            />
            <p class:note=move || task.read().is_none()>{statement}</p>
        </div>
    }
}

#[component]
fn Givens(session: Session) -> impl IntoView {
    let (is_open, refusal, setup) =
        (RwSignal::new(false), RwSignal::new(String::new()), session.setup);
    let board = memo(move |_| setup.read().board().unwrap_or(Board::empty(Size::of::<1>())));
    let variants = memo(move |_| Some(Link::Variants(setup.read().variants_link()?).fragment()));
    let on_edit = move |edit| {
        let toggled = |board: Board, square: Square| {
            if board.has_queen(square) { board.without(square) } else { board.with(square) }
        };
        let edited = match edit {
            Edit::Toggle(square) => toggled(board.get_untracked(), square),
            Edit::Move { from, to } => board.get_untracked().without(from).with(to),
            Edit::Resize(_) | Edit::Replace(_) => return,
        };
        let changed = setup.with_untracked(|it| it.with_task(it.goal(), it.n(), Some(edited)));
        refusal.set(changed.map(|changed| session.set_up(changed)).err().unwrap_or_default());
    };
    view! {
        <Button
            label=words::GIVEN_QUEENS
            disabled=memo(move |_| setup.read().board().is_none())
            on_press=unless_number_refused(move || is_open.set(true))
        />
        <Dialog title=words::GIVEN_QUEENS is_open>
            <p>{words::GIVEN_QUEENS_NOTE}</p>
            <div class="givens">
                <BoardEditor board dragged=RwSignal::new(None) on_edit>
                    <BoardView
                        scene=memo(move |_| Scene::of_answer(
                            board.get(),
                            setup.read().task.and_then(Task::board).as_ref(),
                        ))
                        glide_ms=0.0
                        is_editable=true
                        ignores_overlay_settings=true
                    />
                </BoardEditor>
            </div>
            <ErrorMessage reason=refusal />
            <a
                class="text-link"
                href=move || variants.get()
                hidden=move || variants.read().is_none()
            >
                {words::PAINT_THE_BOARD}
            </a>
            <Button label=controls::DONE class="primary" on_press=move |()| is_open.set(false) />
        </Dialog>
    }
}

#[component]
fn StudentLinks(setup: Memo<Setup>) -> impl IntoView {
    let (is_open, outcome) = (RwSignal::new(false), RwSignal::new(String::new()));
    let address = move |link: fn(&Setup) -> Link| {
        location::address_of(&setup.with_untracked(link).fragment())
    };
    let open = move || {
        outcome.set(String::new());
        is_open.set(true);
    };
    view! {
        <Button label=words::STUDENT_LINKS glyph=Glyph::LINK on_press=unless_number_refused(open) />
        <Dialog title=words::STUDENT_LINKS is_open>
            <p>{words::STUDENT_LINKS_NOTE}</p>
            <LinkField
                legend=words::LINK_FOR_OUTPUT
                address=address(|it| Link::Check(it.check_link()))
                outcome
                has_focus=true
            />
            <LinkField
                legend=words::LINK_FOR_PROGRAM
                address=address(|it| Link::Program(
                    it.program_link(LinkedCode::Short(String::new())),
                ))
                outcome
            />
            <StatusLine outcome />
        </Dialog>
    }
}
