//! The options of a Python program's run, for Program and for Class.

use leptos::prelude::*;
use model::pages::program::{RunOptions, words};

use super::{NumberField, OptionGroup};
use crate::ui::glue::field::Field;

#[component]
pub fn RunOptionFields(
    options: Field<RunOptions>,
    /// The program gets N where its input or its arguments are empty.
    is_n_given: bool,
) -> impl IntoView {
    let by_default = is_n_given.then_some(words::N_BY_DEFAULT);
    let input = options.part(|options| &mut options.input);
    let line = |label: &'static str, text: Field<String>, placeholder: Option<&'static str>| {
        view! {
            <OptionGroup legend=label>
                <input
                    class="text-field code-field"
                    aria-label=label
                    placeholder=placeholder
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=move || text.get()
                    on:input:target=move |event| text.set(event.target().value())
                />
            </OptionGroup>
        }
    };
    view! {
        <OptionGroup legend=words::INPUT>
            <textarea
                class="text-field"
                aria-label=words::INPUT
                rows=2
                placeholder=by_default
                spellcheck="false"
                autocapitalize="off"
                prop:value=move || input.get()
                on:input:target=move |event| input.set(event.target().value())
            />
        </OptionGroup>
        {line(words::ARGUMENTS, options.part(|options| &mut options.args), by_default)}
        {line(words::CALL, options.part(|options| &mut options.call), Some(words::CALL_EXAMPLE))}
        <OptionGroup legend=words::LIMITS>
            <NumberField
                label=words::SEED
                value=options.part(|options| &mut options.seed)
                min=0
                max=RunOptions::MAX_SEED
            />
            <NumberField
                label=words::SECONDS
                value=options.part(|options| &mut options.seconds)
                max=RunOptions::MAX_SECONDS
            />
        </OptionGroup>
    }
}
