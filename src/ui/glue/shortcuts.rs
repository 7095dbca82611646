//! Keyboard shortcuts that work anywhere in the page. A focused control that uses the same key
//! takes priority, and a setting turns them all off.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use model::playback::Command;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, SvgElement};

use super::playback::Playback;
use super::shell::{Layout, Shell};
use super::{on_window, slot};

// CSS selectors for the elements that handle certain keys themselves.
pub const USES_EVERY_KEY: &str = "dialog, textarea, .code-editor, select, input:not([type=range])";
const USES_SPACE: &str = "button, summary";
const USES_ARROWS: &str = "input, [role=grid], [role=tree]";

/// Calls `listener` for each key press, unless the user has turned shortcuts off.
pub fn on_key(listener: impl Fn(&KeyboardEvent) + 'static) {
    let shell = Shell::get();
    on_window(ev::keydown, move |event| {
        if shell.settings().shortcuts {
            listener(&event);
        }
    });
}

/// Registers the keyboard shortcuts for playback.
pub fn listen(playback: Playback) {
    // A button keeps the focus after a click, but the user who then presses Space wants to play.
    let clicked = slot::<Element>();
    on_window(ev::pointerdown, move |event| {
        clicked.set_value(closest_to_target(&event, USES_SPACE))
    });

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
        if is_handled_elsewhere(event) {
            return;
        }
        if event.key() == " " {
            let button = closest_to_target(event, USES_SPACE);
            if button.is_none() || button == clicked.get_value() {
                event.prevent_default();
                if !event.repeat() {
                    playback.toggle();
                }
            }
        } else if let Some(command) = command_for(event).filter(|_| is_arrow_available(event)) {
            event.prevent_default();
            playback.send(command);
        }
    });
}

/// Registers the keys that move through a list of boards. `step` receives 1 or −1.
pub fn on_step(step: impl Fn(isize) + 'static) {
    let layout = Shell::get().layout;
    on_key(move |event| {
        match (event.key().as_str(), clicker_direction(event, layout.get_untracked())) {
            (_, Some(is_forward)) => step(if is_forward { 1 } else { -1 }),
            ("ArrowLeft", _) if is_arrow_available(event) => step(-1),
            ("ArrowRight", _) if is_arrow_available(event) => step(1),
            _ => return,
        }
        event.prevent_default();
    });
}

/// Whether the page may use an arrow key, because no control uses it.
fn is_arrow_available(event: &KeyboardEvent) -> bool {
    !is_handled_elsewhere(event) && closest_to_target(event, USES_ARROWS).is_none()
}

/// Whether the key belongs to the browser, to another handler, or to a dialog or a field.
pub fn is_handled_elsewhere(event: &KeyboardEvent) -> bool {
    has_modifier(event)
        || event.default_prevented()
        || closest_to_target(event, USES_EVERY_KEY).is_some()
}

/// While presenting, returns `Some(true)` for Page Down and `Some(false)` for Page Up. A
/// presenter's clicker sends those keys, and must work whichever control has the focus.
fn clicker_direction(event: &KeyboardEvent, layout: Layout) -> Option<bool> {
    if layout != Layout::Presenting
        || has_modifier(event)
        || closest_to_target(event, "dialog").is_some()
    {
        return None;
    }
    match event.key().as_str() {
        "PageDown" => Some(true),
        "PageUp" => Some(false),
        _ => None,
    }
}

/// Handles a mouse press on a picture. It takes the focus from the last control without giving it
/// to the picture, so that the arrow keys work as the page's shortcuts.
pub fn clear_focus(press: &Event) {
    press.prevent_default();
    let Some(focused) = document().active_element() else { return };
    if let Some(control) = focused.dyn_ref::<HtmlElement>() {
        _ = control.blur();
    } else if let Some(square) = focused.dyn_ref::<SvgElement>() {
        _ = square.blur();
    }
}

/// True for Ctrl + Enter or Cmd + Enter, which submits a text box. Enter alone starts a new line.
pub fn is_submit(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && (event.ctrl_key() || event.meta_key())
}

/// Whether Ctrl, Cmd or Alt is held. Such key combinations are left to the browser.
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

/// The event's target or its nearest ancestor that matches a CSS selector.
pub fn closest_to_target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
