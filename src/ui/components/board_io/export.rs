use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::completion::Catalogue;
use crate::engine::notation::{self, Form};
use crate::engine::{Board, Size, Symmetry};
use crate::platform::{files, picture};
use crate::ui::components::{Button, Dialog, Downloads, Glyph};
use crate::ui::glue::catalogue::Cataloguer;
use crate::ui::glue::{afresh, aria, copying, memo};

const FORMS: [(Form, &str); 5] = [
    (Form::Squares, "Squares"),
    (Form::Vector, "Vector"),
    (Form::Grid, "Grid"),
    (Form::Fen, "FEN"),
    (Form::Latex, "LaTeX"),
];

#[component]
pub fn ExportDialog(
    board: Signal<Board>,
    vectors_by_column: bool,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    // A paste, or a search that is still at work, can change the board behind the dialog.
    let board = memo(move |_| board.get());
    let size = memo(move |_| board.read().size());
    let copies = move |board| view! { <Copies board vectors_by_column /> }.into_any();
    let files = |size: Size| view! { <Pictures n=size.get() /><AllSolutions size /> }.into_any();
    view! {
        <Dialog title="Export" is_open>
            {afresh(move || board.get(), copies)}
            {afresh(move || size.get(), files)}
        </Dialog>
    }
}

#[component]
fn Copies(board: Board, vectors_by_column: bool) -> impl IntoView {
    let write = move |form| {
        let is_transposed = vectors_by_column && form == Form::Vector;
        notation::write(
            &if is_transposed { board.transformed(Symmetry::Transpose) } else { board },
            form,
        )
    };
    let shown = RwSignal::new(Form::Squares);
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
    let reasons = FORMS.iter().filter_map(|&(form, name)| {
        Some(format!("{name} is unavailable: {}.", write(form).err()?))
    });
    view! {
        <fieldset class="stack">
            <legend>"Copy as text"</legend>
            <div class="toolbar">{FORMS.map(button)}</div>
            <p class="note" id="unavailable-forms">{reasons.collect::<Vec<_>>().join(" ")}</p>
            <textarea
                class="text-field"
                aria-label="Exported text"
                readonly
                rows=board.size().get().clamp(5, 12)
                wrap=move || if shown.get() == Form::Grid { "off" } else { "soft" }
                prop:value=move || write(shown.get()).unwrap_or_default()
                on:focus:target=|event| event.target().select()
            />
            <p class="note status" role="status">{move || outcome.get()}</p>
        </fieldset>
    }
}

#[component]
fn Pictures(n: usize) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let save = move |extension: &'static str| {
        let attempt = async move {
            let board = document().query_selector("[data-board]").ok()??;
            let file = if extension == "png" {
                picture::png(&board).await
            } else {
                picture::svg(&board).await
            };
            files::save(&file?, &format!("n-queens-{n}.{extension}"))
        };
        spawn_local(async move { _ = has_failed.try_set(attempt.await.is_none()) });
    };
    view! {
        <fieldset class="stack">
            <legend>"Save a picture, with its theme and overlays"</legend>
            <div class="toolbar">
                <Button label="Save PNG" glyph=Glyph::DOWNLOAD on_press=move |()| save("png") />
                <Button label="Save SVG" glyph=Glyph::DOWNLOAD on_press=move |()| save("svg") />
            </div>
            {move || has_failed.get().then(|| view! { <p class="problem" role="alert">"This browser would not make the picture."</p> })}
        </fieldset>
    }
}

#[component]
fn AllSolutions(size: Size) -> impl IntoView {
    let is_listable = size.get() <= Catalogue::LARGEST;
    let catalogue = Cataloguer::new(memo(move |_| is_listable.then_some(size))).catalogue;
    let limit = if is_listable {
        String::new()
    } else {
        format!(" (up to N = {} only)", Catalogue::LARGEST)
    };
    view! {
        <div class="toolbar">
            <span class="note">{format!("Every solution of {size}{limit}")}</span>
            <Downloads catalogue />
        </div>
    }
}
