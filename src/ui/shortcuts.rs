//! Keys that work anywhere in the page. They yield to a control that uses them, and to a setting.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::playback::Playback;
use super::shell::{Layout, Shell};
use super::{on_window, slot};
use crate::player::playback::Command;

pub const TAKES_EVERY_KEY: &str = "dialog, textarea, select, input:not([type=range])";
const TAKES_SPACE: &str = "button, summary";
const TAKES_ARROWS: &str = "input, [role=grid], [role=tree]";

/// Hears each key, unless the user has turned shortcuts off.
pub fn on_key(listener: impl Fn(&KeyboardEvent) + 'static) {
    fn start(listener: Box<dyn Fn(&KeyboardEvent)>) {
        let shell = Shell::get();
        on_window(ev::keydown, move |event| {
            if shell.settings().shortcuts {
                listener(&event);
            }
        });
    }
    start(Box::new(listener));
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
        } else if let Some(command) =
            command_for(event, layout.get_untracked()).filter(|_| is_free_arrow(event))
        {
            event.prevent_default();
            playback.send(command);
        }
    });
}

/// Whether an arrow key is the page's to use, and no control's.
pub fn is_free_arrow(event: &KeyboardEvent) -> bool {
    !is_taken(event) && control_of(event, TAKES_ARROWS).is_none()
}

pub fn is_taken(event: &KeyboardEvent) -> bool {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    has_modifier || event.default_prevented() || control_of(event, TAKES_EVERY_KEY).is_some()
}

fn command_for(event: &KeyboardEvent, layout: Layout) -> Option<Command> {
    Some(match (event.key().as_str(), event.shift_key()) {
        ("ArrowRight", false) => Command::StepForward,
        ("ArrowLeft", false) => Command::StepBack,
        ("ArrowRight", true) => Command::NextSolution,
        ("ArrowLeft", true) => Command::PreviousSolution,
        ("Home", _) => Command::Reset,
        ("End", _) => Command::GoToEnd,
        // These are what a presenter's clicker sends.
        ("PageDown", _) if layout == Layout::Presenting => Command::StepForward,
        ("PageUp", _) if layout == Layout::Presenting => Command::StepBack,
        _ => return None,
    })
}

/// The control of these kinds that an event happened in.
pub fn control_of(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
