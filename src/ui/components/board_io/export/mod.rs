//! The Export dialog, for the current board, its run, and worksheets.

mod form;
mod orders;
mod preview;
mod quick;
mod saver;

use engine::Board;
use export::{Goal, Medium, words};
use form::FormFields;
use leptos::prelude::*;
use model::pages::Page;
use model::text::words::boards::EXPORT;
use model::text::words::controls;
use model::{Choice, Named};
pub use orders::FoundPath;
use orders::{Exporter, PreviewState};
use preview::PreviewPane;
use quick::QuickTab;
use saver::{SaveProgress, Saver, SavingNotice};
use strum::{IntoStaticStr, VariantArray};

use crate::platform::screen;
use crate::ui::components::{Button, CancelButton, Dialog, ErrorMessage, Glyph, Tabs};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, Show, effect, memo};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Quick,
    Gif,
    Slides,
    Table,
    Worksheets,
}

impl Named for Tab {
    fn label(self) -> &'static str {
        match self {
            Self::Quick => words::QUICK,
            Self::Gif => words::GIF,
            Self::Slides => words::SLIDES,
            Self::Table => words::TABLE,
            Self::Worksheets => words::WORKSHEETS,
        }
    }
}

#[component]
pub fn ExportDialog(
    board: Signal<Board>,
    vectors_by_column: bool,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let saver = Saver::new(is_open);
    view! {
        <Dialog title=EXPORT is_open>
            <Contents board vectors_by_column saver />
        </Dialog>
        <SavingNotice saver />
    }
}

/// Worksheets alone, for a page that has no board.
#[component]
pub fn WorksheetsDialog(is_open: RwSignal<bool>) -> impl IntoView {
    let saver = Saver::new(is_open);
    view! {
        <Dialog title=words::WORKSHEETS is_open>
            <MediumTab exporter=Exporter::open(Page::Learn, saver) medium=Medium::Worksheets />
        </Dialog>
        <SavingNotice saver />
    }
}

#[component]
fn Contents(board: Signal<Board>, vectors_by_column: bool, saver: Saver) -> impl IntoView {
    let page = Shell::get().link.read_untracked().page();
    let has_run = matches!(page, Page::Watch | Page::Search | Page::Local | Page::Variants);
    let (exporter, tab) = (Exporter::open(page, saver), RwSignal::new(Tab::Quick));
    let offered = move |_| match page {
        // The worksheets, and the slides' LaTeX, know only the plain board.
        Page::Variants => &[Tab::Quick, Tab::Gif, Tab::Table][..],
        _ if has_run => Tab::ALL,
        _ => &[Tab::Quick, Tab::Worksheets],
    };
    let body = move |tab| {
        let medium = match tab {
            Tab::Gif => Medium::Animation,
            Tab::Slides => Medium::Slides,
            Tab::Table => Medium::Table,
            Tab::Worksheets => Medium::Worksheets,
            Tab::Quick => {
                return view! {
                    <QuickTab board vectors_by_column>
                        {has_run.then(|| view! { <QuickGif exporter /> })}
                    </QuickTab>
                }
                .into_any();
            }
        };
        view! { <MediumTab exporter medium /> }.into_any()
    };
    view! {
        <Tabs choice=Field::from(tab) offered />
        <Rebuild on=move || tab.get() children=body />
    }
}

#[component]
fn QuickGif(exporter: Exporter) -> impl IntoView {
    let state = exporter.start_preview(Medium::Animation, Goal::Summary);
    view! {
        <fieldset class="stack">
            <legend>{words::THE_RUN}</legend>
            <Actions exporter state />
        </fieldset>
    }
}

/// The tab for one medium: its settings, beside a preview of the result.
#[component]
fn MediumTab(exporter: Exporter, medium: Medium) -> impl IntoView {
    let state = exporter.start_preview(medium, Goal::Preview);
    // The printout stays in the document while this tab is open, so that the browser's own Print
    // command works too.
    effect(move || screen::set_printout(&state.preview.read().printout));
    on_cleanup(|| screen::set_printout(""));
    view! {
        <div class=if medium == Medium::Table { "studio wide" } else { "studio" }>
            <div class="stack">
                <FormFields form=exporter.form medium />
                <Actions exporter state />
            </div>
            <PreviewPane preview=state.preview />
        </div>
    }
}

/// A summary of the export, the buttons that save it, and its progress.
#[component]
fn Actions(exporter: Exporter, state: PreviewState) -> impl IntoView {
    let saver = exporter.saver;
    // The saver outlives the dialog, so read it through memos, which unsubscribe on cleanup.
    let (is_saving, outcome) =
        (memo(move |_| saver.is_saving()), memo(move |_| saver.outcome.get()));
    let disabled = Signal::derive(move || is_saving.get() || !state.error.read().is_empty());
    let save = move |&(format, label): &(_, &'static str)| {
        let class = if state.medium.formats()[0].0 == format { "primary" } else { "" };
        view! {
            <Button
                label
                glyph=Glyph::DOWNLOAD
                class
                disabled
                on_press=move |()| exporter.save(state.medium, format)
            />
        }
    };
    let print = (state.medium == Medium::Worksheets).then(|| {
        let disabled = Signal::derive(move || state.preview.read().printout.is_empty());
        view! { <Button label=words::PRINT class="primary" disabled on_press=|()| screen::print() /> }
    });
    view! {
        <p class="summary" role="status">
            {move || state.preview.read().summary.clone()}
        </p>
        <ErrorMessage reason=state.error />
        <div class="toolbar">
            {state.medium.formats().iter().map(save).collect_view()} {print}
            <CancelButton is_running=is_saving on_cancel=move |()| saver.cancel() />
            <Show when=move || state.has_failed.get()>
                <Button label=controls::TRY_AGAIN on_press=move |()| state.retried.notify() />
            </Show>
        </div>
        <SaveProgress saver />
        <p class="note" role="status">
            {move || outcome.get()}
        </p>
    }
}
