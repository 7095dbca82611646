//! Stores the Sandbox's board, which all browser tabs share, and the families of solutions that the
//! user has found. An embedded page does not update the stored records.

use engine::{Board, Size};
use leptos::ev;
use leptos::prelude::*;
use model::pages::sandbox::{Cause, Edit, Families, History, STORAGE_KEY, Saved};
use model::store::record::Record;

use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::{Arrival, Shell};
use crate::ui::glue::{effect, on_window, record};

#[derive(Clone)]
struct LastVisit {
    history: History,
    was_on_saved_board: bool,
}

/// Builds the history from the last visit and the saved board. A board from the link is applied as
/// an edit on top of the saved one, so that Undo brings the saved one back.
pub fn open(linked: Option<Board>) -> RwSignal<History> {
    let is_own_link = Shell::get().arrival.get_value() != Arrival::ExternalLink;
    let (saved, last_visit) = (load(), recall::<LastVisit>());
    // The site's own link to the Sandbox holds the board as the user left it. That board is out of
    // date if another browser tab has made moves on it since.
    let is_outdated = |&linked: &Board| {
        last_visit.as_ref().is_some_and(|last_visit| {
            last_visit.was_on_saved_board && last_visit.history.board() == linked
        }) && saved.as_ref().is_some_and(|saved| saved.continues_from(linked))
    };
    let linked = linked.filter(|linked| !(is_own_link && is_outdated(linked)));
    let mut history = last_visit.map_or_else(
        || {
            let first =
                saved.as_ref().map(|saved| saved.state.before_resize.unwrap_or(saved.state.board));
            History::new(first.or(linked).unwrap_or_else(default_board))
        },
        |last_visit| last_visit.history,
    );
    if let Some(saved) = saved {
        saved.others.iter().rev().for_each(|&other| history.remember(other));
        if linked.is_none_or(|linked| linked == saved.state.board) && history.state() != saved.state
        {
            history.resume(saved.state);
        }
        history.remember(saved.state.board);
    }
    if let Some(board) = linked.filter(|&board| board != history.board()) {
        history.edit(Edit::Replace(board));
    }
    let history = RwSignal::new(history);
    // Keep the history in memory, so that Undo still works after a visit to Watch.
    effect(move || {
        let history = history.get();
        let saved = load().map_or_else(default_board, |saved| saved.state.board);
        keep(LastVisit { was_on_saved_board: history.board() == saved, history });
    });
    follow_other_tabs(history);
    history
}

/// Saves the board. Called only after a move, so that opening someone's link overwrites nothing.
pub fn save(shell: Shell, history: RwSignal<History>, before: Board) {
    if shell.is_embedded_untracked() {
        return;
    }
    record::update(shell, STORAGE_KEY, |stored| {
        let state = history.read_untracked().state();
        let saved = Saved::after_move(Saved::from_record(stored), before, state);
        saved.others.iter().rev().for_each(|&other| history.write().remember(other));
        saved.to_record()
    });
}

/// While this browser tab shows the saved board, applies each move that another tab makes on it.
fn follow_other_tabs(history: RwSignal<History>) {
    let shell = Shell::get();
    on_window(ev::storage, move |event| {
        if event.key().as_deref() != Some(STORAGE_KEY) || shell.is_embedded_untracked() {
            return;
        }
        let read = |text: Option<String>| Saved::from_record(&Record::parse(&text?));
        let earlier = read(event.old_value()).map_or_else(default_board, |saved| saved.state.board);
        let shows_saved_board = history.read_untracked().board() == earlier;
        if let Some(saved) = read(event.new_value())
            .filter(|saved| shows_saved_board && saved.continues_from(earlier))
        {
            history.write().resume(saved.state);
        }
    });
}

pub fn open_families(shell: Shell) -> RwSignal<Families> {
    let families = RwSignal::new(Families::default());
    let refresh = move || {
        if !shell.is_embedded_untracked() {
            families.write().record = record::load(Families::STORAGE_KEY);
        }
    };
    refresh();
    on_window(ev::storage, move |_| refresh());
    families
}

pub fn record_family(
    shell: Shell,
    families: RwSignal<Families>,
    before: Board,
    after: Board,
    cause: Cause,
) {
    let uses_storage = !shell.is_embedded_untracked();
    if uses_storage {
        families.write().record = record::load(Families::STORAGE_KEY);
    }
    let change = families.write().record_change(before, after, cause);
    if let Some(change) = change.filter(|_| uses_storage) {
        record::update(shell, Families::STORAGE_KEY, |_| change);
    }
}

fn load() -> Option<Saved> {
    Saved::from_record(&record::load(STORAGE_KEY))
}

fn default_board() -> Board {
    Board::empty(Size::of::<8>())
}
