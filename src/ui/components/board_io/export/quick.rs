//! One-click exports: the current board as text or a picture, and all the solutions of its size.

use check::notation::{self, Form};
use engine::completion::Catalogue;
use engine::problem::Terrain;
use engine::{Board, Size, Symmetry};
use export::Picture;
use leptos::prelude::*;
use model::text::words::{boards as words, controls};

use crate::ui::components::board::MainBoard;
use crate::ui::components::{Button, Downloads, ErrorMessage, Glyph, StatusLine};
use crate::ui::glue::catalogue::Cataloguer;
use crate::ui::glue::kept::recall;
use crate::ui::glue::pictures::{PictureSaver, page_background};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, aria, copying, memo};

/// The Quick tab. The children go at the top of the second column, which has the exports that cover
/// more than this one board.
#[component]
pub fn QuickTab(
    board: Signal<Board>,
    vectors_by_column: bool,
    children: Children,
) -> impl IntoView {
    // A paste, or a search that is still running, can change the board behind the dialog.
    let board = memo(move |_| board.get());
    let size = memo(move |_| board.read().size());
    let terrain = memo(move |_| recall::<MainBoard>()?.scene.try_read()?.terrain.clone());
    view! {
        <div class="studio">
            <div class="stack loose">
                <Rebuild
                    on=move || (board.get(), terrain.get())
                    children=move |(board, terrain)| {
                        view! { <CopyAsText board terrain vectors_by_column /> }
                    }
                />
                <Rebuild on=move || size.get() let:size>
                    <SavePicture n=size.get() />
                </Rebuild>
            </div>
            <div class="stack loose">
                {children()}
                <Rebuild
                    on=move || terrain.read().is_none().then(|| size.get())
                    children=|size| size.map(|size| view! { <AllSolutions size /> })
                />
            </div>
        </div>
    }
}

#[component]
fn CopyAsText(
    board: Board,
    terrain: Option<Box<Terrain>>,
    vectors_by_column: bool,
) -> impl IntoView {
    // FEN and LaTeX have no way to show obstacles or regions.
    let forms = if terrain.is_some() { &words::FORMS[..3] } else { &words::FORMS[..] };
    let grid = StoredValue::new(terrain.map(|terrain| notation::write_problem(&terrain, &board)));
    let write = move |form| {
        if let Some(grid) = grid.get_value().filter(|_| form == Form::Grid) {
            return Ok(grid);
        }
        let is_transposed = vectors_by_column && form == Form::Vector;
        notation::write(
            &if is_transposed { board.transformed(Symmetry::Transpose) } else { board },
            form,
        )
    };
    let shown = RwSignal::new(if grid.read_value().is_some() { Form::Grid } else { Form::Squares });
    let outcome = RwSignal::new(String::new());
    let button = move |(form, name): (Form, &'static str)| {
        let text = write(form).ok();
        let is_disabled = text.is_none();
        let copy = move |_| {
            let Some(text) = text.clone() else { return };
            shown.set(form);
            copying::copy(name, text, outcome);
        };
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || aria(shown.get() == form && !outcome.read().is_empty())
                aria-disabled=is_disabled.then_some("true")
                aria-describedby=is_disabled.then_some("unavailable-forms")
                on:click=copy
            >
                {name}
            </button>
        }
    };
    let reasons = forms
        .iter()
        .filter_map(|&(form, name)| Some(words::unavailable(name, &write(form).err()?)));
    view! {
        <fieldset class="stack">
            <legend>{words::COPY_AS_TEXT}</legend>
            <div class="toolbar">{forms.iter().copied().map(button).collect_view()}</div>
            <p class="note" id="unavailable-forms">
                {reasons.collect::<Vec<_>>().join(" ")}
            </p>
            <textarea
                class="text-field"
                aria-label=words::EXPORTED_TEXT
                readonly
                rows=move || {
                    if shown.get() == Form::Grid { board.size().get().clamp(3, 8) } else { 3 }
                }
                wrap=move || if shown.get() == Form::Grid { "off" } else { "soft" }
                prop:value=move || write(shown.get()).unwrap_or_default()
                on:focus:target=|event| event.target().select()
            />
            <StatusLine outcome />
        </fieldset>
    }
}

#[component]
fn SavePicture(n: usize) -> impl IntoView {
    let (shell, error) = (Shell::get(), RwSignal::new(String::new()));
    let saver = PictureSaver::new(move |reason| error.set(reason));
    let save = move |is_svg| {
        let Some(board) = recall::<MainBoard>() else { return };
        let mut settings = shell.settings();
        if board.ignores_overlay_settings {
            (settings.rays, settings.heatmap) = (true, false);
        }
        let picture =
            Picture::of_board(board.scene.get_untracked(), settings, page_background(settings));
        error.set(String::new());
        saver.save(picture, &format!("n-queens-{n}"), is_svg);
    };
    view! {
        <fieldset class="stack">
            <legend>{words::SAVE_PICTURE}</legend>
            <div class="toolbar">
                <Button
                    label=controls::SAVE_PNG
                    glyph=Glyph::DOWNLOAD
                    disabled=saver.is_saving
                    on_press=move |()| save(false)
                />
                <Button
                    label=controls::SAVE_SVG
                    glyph=Glyph::DOWNLOAD
                    on_press=move |()| save(true)
                />
            </div>
            <ErrorMessage reason=error />
        </fieldset>
    }
}

#[component]
fn AllSolutions(size: Size) -> impl IntoView {
    let is_listable = size.get() <= Catalogue::MAX_N;
    let catalogue = Cataloguer::new(memo(move |_| is_listable.then_some(size))).catalogue;
    view! {
        <fieldset class="stack">
            <legend>{words::every_solution(size)}</legend>
            <Downloads catalogue />
        </fieldset>
    }
}
