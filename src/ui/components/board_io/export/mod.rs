//! Export: the board on show, its run, and worksheets.

mod form;
mod orders;
mod preview;
mod quick;

use engine::Board;
use export::{Goal, Medium, words};
use form::Fields;
use leptos::prelude::*;
use model::pages::Page;
use model::text::words::boards::EXPORT;
use model::{Choice, Named};
pub use orders::FoundPath;
use orders::{Desk, Plan};
use preview::PreviewPane;
use quick::Quick;
use strum::{IntoStaticStr, VariantArray};

use crate::platform::screen;
use crate::ui::components::{Button, CancelButton, Dialog, Glyph, Refusal, Tabs};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, Show, effect};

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
    view! {
        <Dialog title=EXPORT is_open>
            <Contents board vectors_by_column />
        </Dialog>
    }
}

#[component]
fn Contents(board: Signal<Board>, vectors_by_column: bool) -> impl IntoView {
    let page = Shell::get().link.read_untracked().page();
    let has_run = matches!(page, Page::Watch | Page::Search | Page::Local);
    let (desk, tab) = (Desk::open(page), RwSignal::new(Tab::Quick));
    let offered = move |_| if has_run { Tab::ALL } else { &[Tab::Quick, Tab::Worksheets] };
    let body = move |tab| {
        let medium = match tab {
            Tab::Gif => Medium::Animation,
            Tab::Slides => Medium::Slides,
            Tab::Table => Medium::Table,
            Tab::Worksheets => Medium::Worksheets,
            Tab::Quick => {
                return view! {
                    <Quick board vectors_by_column>
                        {has_run.then(|| view! { <QuickGif desk /> })}
                    </Quick>
                }
                .into_any();
            }
        };
        view! { <Studio desk medium /> }.into_any()
    };
    view! {
        <Tabs choice=Field::from(tab) offered />
        <Rebuild on=move || tab.get() children=body />
    }
}

#[component]
fn QuickGif(desk: Desk) -> impl IntoView {
    let plan = desk.plan(Medium::Animation, Goal::Summary);
    view! {
        <fieldset class="stack">
            <legend>{words::THE_RUN}</legend>
            <Actions desk plan />
        </fieldset>
    }
}

/// One medium's settings, beside what they would make.
#[component]
fn Studio(desk: Desk, medium: Medium) -> impl IntoView {
    let plan = desk.plan(medium, Goal::Preview);
    // It stays in the page for as long as this tab does, so the browser's own Print finds it too.
    effect(move || screen::set_printout(&plan.preview.read().printout));
    on_cleanup(|| screen::set_printout(""));
    view! {
        <div class=if medium == Medium::Table { "studio wide" } else { "studio" }>
            <div class="stack">
                <Fields form=desk.form medium />
                <Actions desk plan />
            </div>
            <PreviewPane preview=plan.preview />
        </div>
    }
}

/// What will be made, the buttons that make it, and how that is going.
#[component]
fn Actions(desk: Desk, plan: Plan) -> impl IntoView {
    let is_saving = Signal::derive(move || desk.progress.read().is_some());
    let disabled = Signal::derive(move || is_saving.get() || !plan.refusal.read().is_empty());
    let save = move |&(format, label): &(_, &'static str)| {
        let class = if plan.medium.formats()[0].0 == format { "primary" } else { "" };
        view! {
            <Button
                label
                glyph=Glyph::DOWNLOAD
                class
                disabled
                on_press=move |()| desk.save(plan.medium, format)
            />
        }
    };
    let print = (plan.medium == Medium::Worksheets).then(|| {
        let disabled = Signal::derive(move || plan.preview.read().printout.is_empty());
        view! { <Button label=words::PRINT class="primary" disabled on_press=|()| screen::print() /> }
    });
    view! {
        <p class="summary" role="status">
            {move || plan.preview.read().summary.clone()}
        </p>
        <Show when=move || !plan.refusal.read().is_empty()>
            <Refusal reason=plan.refusal />
        </Show>
        <div class="toolbar">
            {plan.medium.formats().iter().map(save).collect_view()} {print}
            <CancelButton is_running=is_saving on_cancel=move |()| desk.cancel() />
        </div>
        <progress
            aria-label=words::PROGRESS
            hidden=move || !is_saving.get()
            max="1000"
            value=move || desk.progress.get().unwrap_or(0).to_string()
        />
        <p class="note" role="status">
            {move || desk.outcome.get()}
        </p>
    }
}
