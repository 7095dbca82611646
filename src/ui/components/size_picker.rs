use leptos::prelude::*;

use super::{NumberField, Slider};
use crate::engine::Size;
use crate::model::text::format;
use crate::model::text::words::controls as words;
use crate::ui::glue::aria;
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;

/// Chooses N with a number field, a slider or a preset.
#[component]
pub fn SizePicker(size: Field<Size>, largest: usize, presets: [u64; 3]) -> impl IntoView {
    let n = Field::derive(
        move || size.get().get() as u64,
        move |n| Size::new(format::index(n)).into_iter().for_each(|picked| size.set(picked)),
    );
    view! { <NumberPicker n largest slider_largest=largest presets /> }
}

/// The same, for an N that may go past the slider's end.
#[component]
pub fn NumberPicker(
    n: Field<u64>,
    largest: usize,
    slider_largest: usize,
    presets: [u64; 3],
) -> impl IntoView {
    let shell = Shell::get();
    let n = Field::derive(
        move || n.get(),
        move |picked| {
            shell.clear_alerts();
            if picked != n.peek() {
                n.set(picked);
            }
        },
    );
    let preset = move |preset: u64| {
        view! {
            <button
                type="button"
                aria-pressed=move || aria(n.get() == preset)
                on:click=move |_| n.set(preset)
            >
                {format::compact(preset)}
            </button>
        }
    };
    view! {
        <div class="size-picker">
            <NumberField label=words::N value=n max=largest as u64 />
            <Slider label=words::BOARD_SIZE value=n min=1 max=slider_largest as u64 />
            <div class="segments" role="group" aria-label=words::SIZE_PRESETS>
                {presets.map(preset)}
            </div>
        </div>
    }
}
