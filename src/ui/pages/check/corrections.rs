//! The dialog in which the user corrects how a text is read.

use leptos::ev;
use leptos::prelude::*;
use model::pages::check::{CorrectionForm, words};
use model::text::words::controls;

use super::ReportState;
use crate::ui::components::{Button, Dialog, ErrorMessage, RadioGroup};
use crate::ui::glue::field::Field;

#[component]
pub fn CorrectButton(state: ReportState) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button
            label=words::CORRECT
            class="small"
            hint=words::CORRECT_HINT
            on_press=move |()| is_open.set(true)
        />
        <Dialog title=words::CORRECT is_open>
            <Form state is_open />
        </Dialog>
    }
}

#[component]
fn Form(state: ReportState, is_open: RwSignal<bool>) -> impl IntoView {
    let form =
        Field::from(RwSignal::new(CorrectionForm::of(&state.checked.read_value().corrections)));
    let refusal = RwSignal::new(None);
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        match form.peek().corrections() {
            Ok(made) => {
                is_open.set(false);
                state.session.correct(|corrections| *corrections = made);
            }
            Err(reason) => refusal.set(Some(reason)),
        }
    };
    let text_field = |label: &'static str, placeholder: &'static str, text: Field<String>| {
        view! {
            <label>
                {label}
                <input
                    class="text-field"
                    placeholder=placeholder
                    prop:value=move || text.get()
                    on:input:target=move |event| text.set(event.target().value())
                />
            </label>
        }
    };
    view! {
        <form class="corrections" on:submit=submit>
            {text_field(
                words::IGNORE_LINES,
                words::IGNORE_EXAMPLE,
                form.part(|form| &mut form.ignored),
            )}
            {state
                .session
                .task
                .is_none()
                .then(|| text_field(
                    controls::N,
                    words::N_FROM_THE_TEXT,
                    form.part(|form| &mut form.n),
                ))}
            <RadioGroup legend=words::BOARDS_TO_JUDGE choice=form.part(|form| &mut form.answers) />
            {move || refusal.get().map(|reason| view! { <ErrorMessage reason /> })}
            <button type="submit" class="button primary">
                {words::APPLY}
            </button>
        </form>
    }
}
