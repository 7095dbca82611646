//! The state of the Sandbox: the board with its history, and the count that follows it.

use engine::{Board, Square};
use jobs::{Completions, CompletionsJob};
use leptos::prelude::*;
use model::Stage;
use model::pages::sandbox::{Cause, Edit, Families, History, SandboxLink, words};

use super::saving;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo, sound};

#[derive(Clone, Copy)]
pub struct Session {
    pub history: RwSignal<History>,
    pub board: Memo<Board>,
    pub dragged: RwSignal<Option<(Square, Square)>>,
    /// The board as it would be if the queen being dragged were let go.
    pub shown: Memo<Board>,
    /// Of the board that is shown.
    pub completions: Memo<Option<Completions>>,
    /// The verdict is still to come.
    pub is_counting: Memo<bool>,
    /// The count goes on, perhaps after its verdict.
    pub is_growing: RwSignal<bool>,
    pub families: RwSignal<Families>,
    pub shell: Shell,
}

impl Session {
    pub fn open(link: SandboxLink) -> Self {
        let shell = Shell::get();
        let history = saving::open(link.board);
        let board = memo(move |_| history.read().board());
        let dragged = RwSignal::new(None);
        let shown = memo(move |_| {
            dragged
                .get()
                .map_or(board.get(), |(from, to)| Edit::Move { from, to }.applied_to(board.get()))
        });
        let is_growing = RwSignal::new(false);
        let (completions, is_counting) = count_completions(shown, is_growing);
        Self {
            history,
            board,
            dragged,
            shown,
            completions,
            is_counting,
            is_growing,
            families: saving::open_families(shell),
            shell,
        }
    }

    pub fn edit(self, edit: Edit) {
        let cause = if matches!(edit, Edit::Replace(_)) { Cause::Other } else { Cause::OwnMove };
        self.apply(|history| history.edit(edit), cause);
    }

    pub fn follow_hint(self, edit: Edit) {
        self.apply(|history| history.edit(edit), Cause::Hint);
    }

    /// Undoes an edit, or redoes one.
    pub fn retrace(self, step: fn(&mut History)) {
        self.apply(step, Cause::Other);
    }

    fn apply(self, change: impl FnOnce(&mut History), cause: Cause) {
        let before = self.board.get_untracked();
        self.history.update(change);
        let after = self.board.get_untracked();
        self.shell.clear_alerts();
        if before != after {
            saving::save(self.shell, self.history, before);
            saving::note_family(self.shell, self.families, before, after, cause);
        }
        sound::answer_move(self.shell, &before, &after);
    }
}

/// The count for a board, and whether its verdict is still to come.
fn count_completions(
    board: Memo<Board>,
    is_growing: RwSignal<bool>,
) -> (Memo<Option<Completions>>, Memo<bool>) {
    let shell = Shell::get();
    let latest = RwSignal::new(None::<(Board, Completions)>);
    let workers = Workers::new();
    effect(move || {
        let board = board.get();
        let on_report = move |found, stage| {
            is_growing.set(stage == Stage::Running);
            latest.set(Some((board, found)));
        };
        workers.start(CompletionsJob::new(&board), on_report, move |failure| {
            is_growing.set(false);
            shell.alert_failure(failure, words::COUNT_FAILED);
        });
    });
    let completions = memo(move |_| {
        latest.get().filter(|(counted, _)| *counted == board.get()).map(|(_, found)| found)
    });
    // Where the count is promised to be exact, a lower bound is no verdict yet.
    let is_verdict =
        |found: &Completions| found.is_exact || found.through.is_empty() && found.count > 0;
    let is_counting = memo(move |_| match completions.read().as_ref() {
        Some(found) => !is_verdict(found) && is_growing.get(),
        None => true,
    });
    (completions, is_counting)
}
