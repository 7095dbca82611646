//! The controls that choose a board and edit it.

use engine::Board;
use engine::problem::{Terrain, Tile};
use leptos::prelude::*;
use model::Choice;
use model::drawing::region_colours::region_colour;
use model::pages::Link;
use model::pages::class::{self, ClassLink};
use model::pages::variants::{Editor, Example, Kind, Tool, words};
use model::pages::watch::words::{FIRST_SOLUTION_ONLY, FIRST_SOLUTION_ONLY_HINT};
use model::text::format;
use model::text::words::controls;

use super::paste::PasteButton;
use super::session::Session;
use crate::ui::components::{
    Button, ExportButton, Menu, NumberField, OptionGroup, Select, SetupBar, Sizes, Toggle,
    UndoButtons,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Each, Show, aria, memo};

#[component]
pub fn Setup(session: Session) -> impl IntoView {
    let draft = session.draft;
    let size =
        Field::derive(move || draft.read().size(), move |size| session.edit(|it| it.resize(size)));
    let examples = Example::ALL.iter().map(|example| (example.id(), example.name()));
    let examples = [("", words::EXAMPLES)].into_iter().chain(examples);
    let examples = examples.map(|(id, name)| (id.into(), Signal::stored(name.into()))).collect();
    let picked = memo(move |_| {
        let is_shown = |example: &&Example| example.draft() == draft.get();
        Example::ALL.iter().find(is_shown).map_or("", |example| example.id()).to_owned()
    });
    let on_pick = move |id: String| {
        if let Some(example) = Example::from_id(&id) {
            session.replace(&example.draft());
        }
    };
    view! {
        <SetupBar
            sizes=Sizes::of(size, Terrain::MAX_N, [5, 8, 12])
            options=move || view! { <Options session /> }
        >
            <Select label=words::EXAMPLES options=examples picked=picked.into() on_pick />
            <div class="toolbar-group">
                <PasteButton session />
                <ExportButton board=Signal::derive(move || session.moment.read().board()) />
            </div>
        </SetupBar>
    }
}

#[component]
fn Options(session: Session) -> impl IntoView {
    let method = Field::new(session.method, move |method| session.set_method(method));
    view! {
        <OptionGroup legend=words::THE_SEARCH>
            <Toggle
                label=words::FORWARD_CHECKING
                hint=words::FORWARD_CHECKING_HINT
                is_on=method.part(|it| &mut it.forward_checking)
            />
            <Toggle
                label=words::SMALLEST_FIRST
                hint=words::SMALLEST_FIRST_HINT
                is_on=method.part(|it| &mut it.smallest_group_first)
            />
            <Toggle
                label=FIRST_SOLUTION_ONLY
                hint=FIRST_SOLUTION_ONLY_HINT
                is_on=method.part(|it| &mut it.first_only)
            />
        </OptionGroup>
        <OptionGroup legend=controls::ON_THE_BOARD>
            <Toggle label=words::LETTERS hint=words::LETTERS_HINT is_on=session.shows_letters />
        </OptionGroup>
    }
}

#[component]
pub fn EditCard(session: Session) -> impl IntoView {
    let Session { editor, draft, .. } = session;
    let clear = move |kind| session.replace(&draft.get_untracked().blank(kind));
    let kind = Field::derive(move || draft.read().kind(), clear);
    let count = Field::derive(
        move || draft.read().count as u64,
        move |count| session.edit(|editor| editor.edit(|it| it.count = format::index(count))),
    );
    let squares = Signal::derive(move || (draft.read().size().get() as u64).pow(2));
    let has_queens = memo(move |_| draft.read().queens.queen_count() > 0);
    let clear_queens =
        move |()| session.edit(|editor| editor.edit(|it| it.queens = Board::empty(it.size())));
    let task_link = memo(move |_| {
        let setup = class::Setup::of(Some(draft.read().task()?));
        Some(Link::Class(ClassLink { setup, ..ClassLink::default() }).fragment())
    });
    view! {
        <section class="card padded edit-card" aria-label=words::EDIT>
            <div class="toolbar">
                <div class="tools" role="group" aria-label=words::TOOL>
                    <Each each=move || draft.read().tools() key=|tool| *tool let:tool>
                        <ToolButton session tool />
                    </Each>
                </div>
                <a
                    class="button toolbar-group"
                    title=words::SET_AS_A_TASK_HINT
                    href=move || task_link.get()
                    hidden=move || task_link.read().is_none()
                >
                    {words::SET_AS_A_TASK}
                </a>
            </div>
            <div class="toolbar">
                <Menu label=words::KIND choice=kind />
                <Show when=move || kind.get() == Kind::Obstacles>
                    <NumberField label=words::QUEENS value=count max=squares />
                </Show>
                <div class="toolbar-group">
                    <UndoButtons
                        can_undo=Signal::derive(move || editor.read().can_undo())
                        can_redo=Signal::derive(move || editor.read().can_redo())
                        on_undo=move |()| session.edit(Editor::undo)
                        on_redo=move |()| session.edit(Editor::redo)
                    />
                    <Button
                        label=words::CLEAR_QUEENS
                        disabled=Signal::derive(move || !has_queens.get())
                        on_press=clear_queens
                    />
                    <Button label=words::CLEAR_BOARD on_press=move |()| clear(kind.peek()) />
                </div>
            </div>
        </section>
    }
}

#[component]
fn ToolButton(session: Session, tool: Tool) -> impl IntoView {
    let theme = Shell::get().setting(|settings| &mut settings.board);
    let colour = memo(move |_| {
        let Tool::Paint(Tile::Region(letter)) = tool else { return None };
        Some(
            region_colour(&session.draft.read().terrain, letter, theme.get().colours()).to_string(),
        )
    });
    view! {
        <button
            type="button"
            class="button"
            class:swatch=move || colour.read().is_some()
            style:background-color=move || colour.get().unwrap_or_default()
            aria-label=tool.description()
            aria-pressed=move || aria(session.tool() == tool)
            on:click=move |_| session.choose(tool)
        >
            {tool.name()}
        </button>
    }
}
