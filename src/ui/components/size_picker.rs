use gloo_timers::callback::Timeout;
use leptos::html;
use leptos::prelude::*;

use super::Slider;
use crate::engine::Size;
use crate::player::format;
use crate::player::link::whole_number;
use crate::ui::shell::{Field, Shell};
use crate::ui::{aria, slot};

/// Typing waits this long for more, so that the 5 of a mistyped 50 does not replace the board.
const TYPING_PAUSE_MS: u32 = 700;

/// Chooses N with a number field, a slider or a preset.
#[component]
pub fn SizePicker(size: Field<Size>, largest: usize, presets: [u64; 3]) -> impl IntoView {
    let shell = Shell::get();
    let field = NodeRef::<html::Input>::new();
    let typing = slot();
    let n = Field::derive(
        move || size.get().get() as u64,
        move |n| {
            typing.set_value(None);
            shell.clear_alerts();
            match Size::new(format::index(n)) {
                Ok(picked) if picked != size.peek() => size.set(picked),
                _ => {}
            }
        },
    );

    let apply_typed = move |is_final: bool| {
        let Some(field) = field.get_untracked() else { return };
        let text = field.value();
        match whole_number(&text, 1..=largest as u64) {
            Ok(number) => n.set(number),
            Err(_) if text.is_empty() && !is_final => {}
            Err(rule) => {
                let typed = if text.is_empty() { "empty".into() } else { format::quoted(&text) };
                shell.alert(format!("N {rule}, not {typed}. It stays at {}.", n.peek()));
                if is_final {
                    typing.set_value(None);
                    field.set_value(&n.peek().to_string());
                }
            }
        }
    };
    let preset = move |preset: u64| {
        view! {
            <button type="button" aria-pressed=move || aria(n.get() == preset) on:click=move |_| n.set(preset)>
                {preset}
            </button>
        }
    };
    view! {
        <div class="size-picker">
            <label>
                "N"
                <input
                    node_ref=field
                    class="text-field"
                    type="number"
                    inputmode="numeric"
                    min=1
                    max=largest
                    prop:value=move || n.get().to_string()
                    on:input=move |_| typing.set_value(Some(Timeout::new(TYPING_PAUSE_MS, move || apply_typed(false))))
                    on:change=move |_| apply_typed(true)
                />
            </label>
            <Slider label="Board size" value=n min=1 max=largest as u64 />
            <div class="segments" role="group" aria-label="Size presets">{presets.map(preset)}</div>
        </div>
    }
}
