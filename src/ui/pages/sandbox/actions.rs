//! The Sandbox's buttons.

use leptos::prelude::*;

use super::hints::Hints;
use super::session::Session;
use crate::engine::{Algorithm, Board, Run};
use crate::model::Tone;
use crate::model::pages::Link;
use crate::model::pages::sandbox::{Advice, Edit, History};
use crate::model::pages::watch::WatchLink;
use crate::model::text::Narration;
use crate::platform::location;
use crate::ui::components::{BoardTools, Button, Glyph, Narrator};
use crate::ui::glue::memo;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::shortcuts::{TAKES_EVERY_KEY, control_of, on_key};

/// The two ways to get help: one queen at a time, or the whole search.
#[component]
pub fn HintCard(session: Session, hints: Hints) -> impl IntoView {
    let shell = Shell::get();
    let solve =
        move |()| match Run::with_fixed(Algorithm::Backtracking, session.board.get_untracked()) {
            Ok(run) => location::go_to(
                &Link::Watch(WatchLink { plays: true, ..WatchLink::to(run) }).fragment(),
            ),
            Err(error) => shell.alert(format!("There is no solving from here: {error}.")),
        };
    let narration = memo(move |_| match hints.advice.read().as_ref() {
        _ if hints.is_pending() => Narration::new(
            Tone::Trying,
            "Looking ahead.",
            "Searching for a solution with your queens…",
        ),
        Some(advice) => Advice::narration(advice),
        None if session.board.read().is_solution() => Narration::new(
            Tone::Neutral,
            "Well done.",
            "Clear the board to look for another, or try a larger one.",
        ),
        None => Narration::new(
            Tone::Neutral,
            "Need help?",
            "A hint places a queen that leads to a solution, or points out those in the way.",
        ),
    });
    view! {
        <section class="card padded hint-card" aria-label="Hints">
            <div class="toolbar">
                <Button label="Hint" glyph=Glyph::BULB class="primary essential" on_press=move |()| hints.ask() />
                <Button label="Cancel" disabled=Signal::derive(move || !hints.is_pending()) on_press=move |()| hints.cancel() />
                <div class="toolbar-group">
                    <Button label="Solve from here" glyph=Glyph::PLAY hint="Watch the search, with these queens fixed" on_press=solve />
                </div>
            </div>
            <Narrator narration />
        </section>
    }
}

#[component]
pub fn EditBar(session: Session) -> impl IntoView {
    let Session { history, board, .. } = session;
    on_key(move |event| {
        let is_shortcut =
            (event.ctrl_key() || event.meta_key()) && control_of(event, TAKES_EVERY_KEY).is_none();
        match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
            ("z", false) if is_shortcut => session.change(History::undo),
            ("z", true) | ("y", false) if is_shortcut => session.change(History::redo),
            _ => return,
        }
        event.prevent_default();
    });
    let clear = move |()| session.edit(Edit::Replace(Board::empty(board.get_untracked().size())));
    let load = move |loaded| {
        session.edit(Edit::Replace(loaded));
        Ok(())
    };
    view! {
        <div class="toolbar edit-bar">
            <Button
                label="Undo"
                glyph=Glyph::UNDO
                class="compact"
                hint="Undo (Ctrl + Z)"
                disabled=Signal::derive(move || !history.read().can_undo())
                on_press=move |()| session.change(History::undo)
            />
            <Button
                label="Redo"
                glyph=Glyph::REDO
                class="compact"
                hint="Redo (Ctrl + Shift + Z)"
                disabled=Signal::derive(move || !history.read().can_redo())
                on_press=move |()| session.change(History::redo)
            />
            <Button label="Clear board" class="essential" on_press=clear />
            <div class="toolbar-group"><BoardTools board on_load=load /></div>
        </div>
    }
}
