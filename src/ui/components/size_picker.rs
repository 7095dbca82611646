use leptos::prelude::*;

use super::{NumberField, Slider};
use crate::engine::Size;
use crate::player::format;
use crate::ui::aria;
use crate::ui::shell::{Field, Shell};

/// Chooses N with a number field, a slider or a preset.
#[component]
pub fn SizePicker(size: Field<Size>, largest: usize, presets: [u64; 3]) -> impl IntoView {
    let shell = Shell::get();
    let n = Field::derive(
        move || size.get().get() as u64,
        move |n| {
            shell.clear_alerts();
            match Size::new(format::index(n)) {
                Ok(picked) if picked != size.peek() => size.set(picked),
                _ => {}
            }
        },
    );
    let preset = move |preset: u64| {
        view! {
            <button type="button" aria-pressed=move || aria(n.get() == preset) on:click=move |_| n.set(preset)>
                {preset}
            </button>
        }
    };
    view! {
        <div class="size-picker">
            <NumberField label="N" value=n max=largest as u64 />
            <Slider label="Board size" value=n min=1 max=largest as u64 />
            <div class="segments" role="group" aria-label="Size presets">{presets.map(preset)}</div>
        </div>
    }
}
