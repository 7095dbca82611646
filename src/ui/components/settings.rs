use leptos::prelude::*;

use super::{Button, Dialog, Glyph, MiniBoard, Slider};
use crate::engine::{Board, Size};
use crate::model::Choice;
use crate::model::store::settings::BoardTheme;
use crate::platform::audio;
use crate::platform::synth::Cue;
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;

#[component]
pub fn SoundButton() -> impl IntoView {
    let sound = Shell::get().sound();
    view! {
        <Button
            label=Signal::derive(move || if sound.get() { "Mute" } else { "Unmute" })
            glyph=Signal::derive(move || if sound.get() { Glyph::SOUND } else { Glyph::SILENCE })
            class="compact sound-button"
            on_press=move |()| {
                sound.set(!sound.peek());
                if sound.peek() {
                    audio::wake();
                }
            }
        />
    }
}

#[component]
pub fn SettingsButton() -> impl IntoView {
    let (shell, is_open) = (Shell::get(), RwSignal::new(false));
    view! {
        <Button label="Settings" glyph=Glyph::SLIDERS class="compact" on_press=move |()| is_open.set(true) />
        <Dialog title="Settings" is_open>{options(shell)}</Dialog>
    }
}

fn options(shell: Shell) -> impl IntoView {
    view! {
        {radio_group("Board theme", shell.setting(|settings| &mut settings.board), swatch)}
        {radio_group("Interface", shell.setting(|settings| &mut settings.interface), |_| ().into_any())}
        <Volume />
    }
}

fn radio_group<T: Choice + Send + Sync>(
    legend: &'static str,
    choice: Field<T>,
    picture: fn(T) -> AnyView,
) -> impl IntoView {
    let option = |&option: &T| {
        view! {
            <label class="option">
                <input type="radio" name=legend prop:checked=move || choice.get() == option on:change=move |_| choice.set(option) />
                {picture(option)}
                {option.name()}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="options">{T::ALL.iter().map(option).collect_view()}</div>
        </fieldset>
    }
}

fn swatch(theme: BoardTheme) -> AnyView {
    let board = Board::from_columns(Size::of::<4>(), [1, 3, 0, 2].into_iter());
    view! { <span class="swatch" data-board-theme=theme.id()><MiniBoard board /></span> }.into_any()
}

#[component]
fn Volume() -> impl IntoView {
    let shell = Shell::get();
    let volume = shell.setting(|settings| &mut settings.volume);
    let set = move |per_cent| {
        volume.set(u8::try_from(per_cent).unwrap_or(100));
        if let Some(loudness) = shell.settings().loudness() {
            audio::wake();
            audio::play(Cue::Place { height: 0.5 }, loudness);
        }
    };
    view! {
        <fieldset>
            <legend>"Volume"</legend>
            <div class="slider-row">
                <Slider label="Volume" value=Field::derive(move || volume.get().into(), set) max=100_u64 />
                <span class="slider-value">{move || format!("{}%", volume.get())}</span>
            </div>
        </fieldset>
    }
}
