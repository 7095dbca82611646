use engine::Algorithm;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::Choice;
use model::pages::program::words as program_words;
use model::pages::watch::code::CodeLine;
use model::pages::watch::{CodePanel, Moment, words};
use model::text::words::controls;

use super::session::Session;
use crate::ui::components::{Button, Panel, Tabs};
use crate::ui::glue::address::Address;
use crate::ui::glue::element_size::size_of_element;
use crate::ui::glue::field::Field;
use crate::ui::glue::{Each, Show, copying, effect, memo, programs};

/// The height of a line in `rem`. It must match the style sheet.
const LINE_HEIGHT: f64 = 1.125;
/// The height of the Python listing, in lines.
const MAX_VISIBLE_LINES: usize = 10;

/// The solver's code, with the current line highlighted.
#[component]
pub fn Code(
    session: Session,
    algorithm: Algorithm,
    /// True if a [`CallStack`] is showing too, so that this panel needs no tab for it.
    #[prop(optional)]
    is_above_stack: bool,
) -> impl IntoView {
    let (moment, code) = (session.moment, session.option(|options| &mut options.code));
    let offered = CodePanel::offered_for(algorithm, !is_above_stack);
    let tab = Field::derive(
        move || Some(code.get()).filter(|tab| offered.contains(tab)).unwrap_or(CodePanel::Code),
        move |tab| code.set(tab),
    );
    let lines = memo(move |_| match tab.get() {
        CodePanel::Code => moment.read().pseudocode(),
        CodePanel::Python => moment.read().python(),
        CodePanel::Stack => moment.read().call_stack(),
        CodePanel::Loops => moment.read().nested_loops(),
    });

    let pseudocode_lines = moment.read_untracked().pseudocode().len();
    let height =
        move || if tab.get() == CodePanel::Python { MAX_VISIBLE_LINES } else { pseudocode_lines };
    view! {
        <section class="card panel code" aria-label=words::CODE>
            <div class="panel-head">
                <Tabs choice=tab offered=move |_| offered />
            </div>
            <div class="panel-body" style=("--lines", move || height().to_string())>
                <Listing lines moment />
                <Show when=move || tab.get() == CodePanel::Python>
                    <CopyProgram moment />
                </Show>
            </div>
        </section>
    }
}

/// The call stack in a panel of its own, which a presentation shows under the code.
#[component]
pub fn CallStack(moment: Memo<Moment>) -> impl IntoView {
    view! {
        <Panel title=CodePanel::Stack.name() class="code">
            <Listing lines=memo(move |_| moment.read().call_stack()) moment />
        </Panel>
    }
}

#[component]
fn Listing(lines: Memo<Vec<CodeLine>>, moment: Memo<Moment>) -> impl IntoView {
    // A listing that is taller than the panel scrolls to keep its highlighted line in view.
    let scroller = NodeRef::<html::Div>::new();
    let box_size = size_of_element(scroller);
    effect(move || {
        let (lines, box_size) = (lines.read(), box_size.get());
        let line = LINE_HEIGHT * box_size.rem;
        let highlighted = lines
            .iter()
            .position(|line| line.is_highlighted)
            .filter(|_| box_size.height > 0.0 && lines.len() as f64 * line > box_size.height);
        if let (Some(highlighted), Some(element)) = (highlighted, scroller.get_untracked()) {
            let top = (highlighted as f64 + 0.5) * line - box_size.height / 2.0;
            spawn_local(async move {
                element.scroll_to_with_x_and_y(element.scroll_left().into(), top)
            });
        }
    });
    let line = move |index: usize| {
        let line = memo(move |_| lines.read().get(index).cloned().unwrap_or_default());
        view! {
            <li aria-current=move || line.read().is_highlighted.then_some("step")>
                <code>{move || line.read().text.clone()}</code>
                <span>{move || line.read().note.clone()}</span>
            </li>
        }
    };
    view! {
        <div
            node_ref=scroller
            class="listing scrolling"
            tabindex="0"
            data-tone=move || moment.read().tone().id()
        >
            <ol>
                <Each
                    each=move || (0..lines.read().len()).collect()
                    key=|index| *index
                    children=line
                />
            </ol>
        </div>
    }
}

#[component]
fn CopyProgram(moment: Memo<Moment>) -> impl IntoView {
    let outcome = RwSignal::new(String::new());
    // Clear the "copied" message when the run or the notation changes, since the program does too.
    let setup = memo(move |_| moment.with(|moment| (moment.run, moment.names)));
    effect(move || {
        _ = setup.read();
        outcome.set(String::new());
    });
    let copy =
        move |()| copying::copy(words::THE_PROGRAM, moment.read_untracked().python_text(), outcome);
    let address = Address::get();
    let edit = move |()| {
        programs::open(address, programs::link_with(&moment.get_untracked().python_text()), false)
    };
    view! {
        <div class="copy-program">
            <span class="note" role="status">
                {move || outcome.get()}
            </span>
            <Button label=controls::COPY class="small" hint=words::COPY_PYTHON_HINT on_press=copy />
            <Button
                label=program_words::EDIT_AND_RUN
                class="small"
                hint=program_words::EDIT_AND_RUN_HINT
                on_press=edit
            />
        </div>
    }
}
