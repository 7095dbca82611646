//! On a first visit, the board solves itself until the visitor presses anything. The player stays
//! at step 0 meanwhile, so there is no sound, and the link does not change.

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;
use model::pages::SCHEMAS;
use model::pages::watch::{Moment, demo};

use super::session::Session;
use crate::platform::{now, screen};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{effect, memo, on_window, set_if_changed, slot};

const TICK_MS: u32 = 80;
/// A queen arrives before the next tick.
pub const GLIDE_MS: f64 = 60.0;

#[derive(Clone, Copy)]
pub struct Demo {
    /// The session, with the demo's moment in place of the player's while the demo is on show.
    pub session: Session,
    pub is_shown: Memo<bool>,
    pub is_solved: Memo<bool>,
}

impl Demo {
    pub fn start(session: Session, is_welcoming: Memo<bool>) -> Self {
        let records = Shell::get().records();
        let is_first_visit = || SCHEMAS.iter().all(|it| records.read(it).version().is_none());
        if !is_welcoming.get_untracked() || screen::prefers_reduced_motion() || !is_first_visit() {
            let never = memo(|_| false);
            return Self { session, is_shown: never, is_solved: never };
        }
        let (elapsed_ms, has_pressed) = (RwSignal::new(0.0), RwSignal::new(false));
        on_window(ev::pointerdown, move |_| set_if_changed(has_pressed, true));
        on_window(ev::keydown, move |_| set_if_changed(has_pressed, true));
        let is_shown = memo(move |_| is_welcoming.get() && !has_pressed.get());
        let is_solved = memo(move |_| elapsed_ms.get() >= demo::DURATION_MS);

        let (timer, started_at) = (slot(), now());
        let tick = move || elapsed_ms.set(now() - started_at);
        effect(move || {
            timer.set_value(
                (is_shown.get() && !is_solved.get()).then(|| Interval::new(TICK_MS, tick)),
            )
        });
        let moment = memo(move |_| {
            if !is_shown.get() {
                return session.moment.get();
            }
            session.with_trace(|trace| {
                Moment::at(trace, demo::position(trace, elapsed_ms.get()), session.naming.get())
            })
        });
        Self { session: session.showing(moment), is_shown, is_solved }
    }
}
