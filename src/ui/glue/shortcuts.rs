//! Keys that work anywhere in the page. They yield to a control that uses them, and to a setting.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use model::playback::Command;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, SvgElement};

use super::playback::Playback;
use super::shell::{Layout, Shell};
use super::{on_window, slot};

pub const TAKES_EVERY_KEY: &str = "dialog, textarea, select, input:not([type=range])";
const TAKES_SPACE: &str = "button, summary";
const TAKES_ARROWS: &str = "input, [role=grid], [role=tree]";

/// Hears each key, unless the user has turned shortcuts off.
pub fn on_key(listener: impl Fn(&KeyboardEvent) + 'static) {
    let shell = Shell::get();
    on_window(ev::keydown, move |event| {
        if shell.settings().shortcuts {
            listener(&event);
        }
    });
}

/// The transport's keys.
pub fn listen(playback: Playback) {
    // A button keeps the focus after a click, but the user who then presses Space wants to play.
    let clicked = slot::<Element>();
    on_window(ev::pointerdown, move |event| clicked.set_value(control_of(&event, TAKES_SPACE)));

    let layout = Shell::get().layout;
    on_key(move |event| {
        if event.key() == "Tab" {
            clicked.set_value(None);
        }
        if let Some(is_forward) = clicker_direction(event, layout.get_untracked()) {
            event.prevent_default();
            return playback.send(if is_forward {
                Command::StepForward
            } else {
                Command::StepBack
            });
        }
        if is_taken(event) {
            return;
        }
        if event.key() == " " {
            let button = control_of(event, TAKES_SPACE);
            if button.is_none() || button == clicked.get_value() {
                event.prevent_default();
                if !event.repeat() {
                    playback.toggle();
                }
            }
        } else if let Some(command) = command_for(event).filter(|_| is_free_arrow(event)) {
            event.prevent_default();
            playback.send(command);
        }
    });
}

/// The keys that move along a list of boards, by 1 or by −1.
pub fn on_step(step: impl Fn(isize) + 'static) {
    let layout = Shell::get().layout;
    on_key(move |event| {
        match (event.key().as_str(), clicker_direction(event, layout.get_untracked())) {
            (_, Some(is_forward)) => step(if is_forward { 1 } else { -1 }),
            ("ArrowLeft", _) if is_free_arrow(event) => step(-1),
            ("ArrowRight", _) if is_free_arrow(event) => step(1),
            _ => return,
        }
        event.prevent_default();
    });
}

/// Whether an arrow key is the page's to use, and no control's.
fn is_free_arrow(event: &KeyboardEvent) -> bool {
    !is_taken(event) && control_of(event, TAKES_ARROWS).is_none()
}

pub fn is_taken(event: &KeyboardEvent) -> bool {
    has_modifier(event) || event.default_prevented() || control_of(event, TAKES_EVERY_KEY).is_some()
}

/// A presenter's clicker sends Page Down and Page Up, whichever control was touched last.
fn clicker_direction(event: &KeyboardEvent, layout: Layout) -> Option<bool> {
    if layout != Layout::Presenting || has_modifier(event) || control_of(event, "dialog").is_some()
    {
        return None;
    }
    match event.key().as_str() {
        "PageDown" => Some(true),
        "PageUp" => Some(false),
        _ => None,
    }
}

/// For a press on a picture. Neither it nor the control that was used last keeps the focus, so
/// that the arrow keys step.
pub fn free_the_keys(press: &Event) {
    press.prevent_default();
    let Some(focused) = document().active_element() else { return };
    if let Some(control) = focused.dyn_ref::<HtmlElement>() {
        _ = control.blur();
    } else if let Some(square) = focused.dyn_ref::<SvgElement>() {
        _ = square.blur();
    }
}

/// Ctrl + Enter sends the text in a box, where Enter alone starts a new line.
pub fn is_submit(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && (event.ctrl_key() || event.meta_key())
}

/// Such keys are the browser's.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

fn command_for(event: &KeyboardEvent) -> Option<Command> {
    Some(match (event.key().as_str(), event.shift_key()) {
        ("ArrowRight", false) => Command::StepForward,
        ("ArrowLeft", false) => Command::StepBack,
        ("ArrowRight", true) => Command::NextSolution,
        ("ArrowLeft", true) => Command::PreviousSolution,
        ("Home", _) => Command::Reset,
        ("End", _) => Command::GoToEnd,
        _ => return None,
    })
}

/// The control of these kinds that an event happened in.
pub fn control_of(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
