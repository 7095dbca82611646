//! The Experiment panel, and the choice of what to run.

use engine::local::{Method, Scores};
use leptos::prelude::*;
use model::Choice;
use model::pages::local::LocalLink;
use model::pages::local::experiment::{MAX_RUNS, Varied, words};

use super::experimenter::Experimenter;
use super::results::Results;
use crate::ui::components::{
    Button, CancelButton, Glyph, Menu, NumberField, Toggle, unless_number_refused,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Show, memo};

#[component]
pub fn ExperimentPanel(experimenter: Experimenter) -> impl IntoView {
    let Experimenter { is_running, link, .. } = experimenter;
    let (shell, link) = (Shell::get(), Field::from(link));
    // When the board becomes a large one, the experiment becomes `None` just before this panel is
    // removed. Keep showing the previous value until then.
    let first = experimenter.shown.get_untracked()?;
    let shown = memo(move |before| {
        experimenter.shown.get().unwrap_or_else(|| before.unwrap_or(&first).clone())
    });
    let start = unless_number_refused(move || {
        shell.clear_alerts();
        experimenter.start();
    });
    let save = move |()| {
        let shown = shown.get_untracked();
        shell.save_text(&shown.csv(), "text/csv", &shown.file_name("experiment.csv"))
    };
    let has_results = memo(move |_| !shown.read().results.is_empty());
    Some(view! {
        <div class="experiment">
            <Choices link />
            <div class="toolbar">
                <Button
                    label=words::RUN_EXPERIMENT
                    class="primary"
                    disabled=is_running
                    on_press=start
                />
                <CancelButton
                    is_running
                    label=words::CANCEL_EXPERIMENT
                    on_cancel=move |()| experimenter.cancel()
                />
                <div class="toolbar-group">
                    <Button
                        label=words::CSV
                        glyph=Glyph::DOWNLOAD
                        class="quiet small"
                        disabled=Signal::derive(move || !has_results.get())
                        on_press=save
                    />
                </div>
            </div>
            <p class="note" data-stage=move || shown.read().stage.id()>
                {move || shown.read().summary()}
                " "
                {move || shown.read().settings_notes().join(" ")}
            </p>
            <Show when=move || has_results.get()>
                <Results shown view=link.part(|link| &mut link.scope.view) />
            </Show>
        </div>
    })
}

#[component]
fn Choices(link: Field<LocalLink>) -> impl IntoView {
    let varied = Field::derive(
        move || link.get().scope.varied(),
        move |varied| link.edit(|link| link.scope.vary(varied)),
    );
    let end = move |label, index: usize| {
        let value = Field::derive(
            move || link.get().scope.ends[index].unwrap_or(link.get().n as u64),
            move |n| link.edit(|link| link.scope.ends[index] = Some(n)),
        );
        view! { <NumberField label value max=Scores::MAX_N as u64 /> }
    };
    let method = move |&method: &Method| {
        let is_on = Field::derive(
            move || link.get().scope.has(method),
            move |is_in| link.edit(|link| link.scope.set(method, is_in)),
        );
        view! { <Toggle label=method.name() hint=words::ALGORITHM_HINT is_on /> }
    };
    let sweep = move || {
        view! {
            {end(words::AT_N, 0)}
            <ValuesField link />
        }
    };
    view! {
        <div class="toolbar">
            <Menu label=words::VARY choice=varied />
            <NumberField label=words::RUNS value=link.part(|link| &mut link.runs) max=MAX_RUNS />
        </div>
        <div class="toolbar">
            <Show when=move || varied.get() == Varied::Size fallback=sweep>
                {end(words::FROM_N, 0)}
                {end(words::TO_N, 1)}
                <Menu label=words::SPACING choice=link.part(|link| &mut link.scope.spacing) />
                // Starts open if the board's algorithm is not selected, so that the user sees that.
                <details open=!link.peek().scope.has(link.peek().method)>
                    <summary>
                        {move || words::algorithms_chosen(link.get().scope.methods().len())}
                    </summary>
                    <div class="toolbar">{Method::ALL.iter().map(method).collect_view()}</div>
                </details>
            </Show>
        </div>
    }
}

/// The values of the setting that is varied. A bad list gets an alert, and changes nothing.
#[component]
fn ValuesField(link: Field<LocalLink>) -> impl IntoView {
    let (shell, is_refused) = (Shell::get(), RwSignal::new(false));
    let text = move || {
        let scope = link.get().scope;
        scope.varied().labels_of(scope.values).join(", ")
    };
    let apply = move |field: web_sys::HtmlInputElement| {
        let values = link.peek().scope.varied().parse_values(&field.value());
        is_refused.set(values.is_err());
        match values {
            Ok(values) => {
                shell.clear_alerts();
                link.edit(|link| link.scope.values = values);
            }
            Err(reason) => shell.alert(words::values_refused(&reason)),
        }
        field.set_value(&untrack(text));
    };
    view! {
        <label class="number-field values">
            {words::VALUES}
            <input
                class="text-field"
                prop:value=text
                data-just-refused=move || is_refused.get()
                on:focus=move |_| is_refused.set(false)
                on:change:target=move |event| apply(event.target())
            />
        </label>
    }
}
