//! The state of the Sandbox: the board, its undo history, and the count of its completions.

use engine::{Board, Square};
use jobs::{Completions, CompletionsJob};
use leptos::prelude::*;
use model::Stage;
use model::drawing::scene::Scene;
use model::pages::sandbox::{Cause, Edit, Families, History, SandboxLink, words};

use super::saving::Saving;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo, sound};

#[derive(Clone, Copy)]
pub struct Session {
    pub history: RwSignal<History>,
    pub board: Memo<Board>,
    pub dragged: RwSignal<Option<(Square, Square)>>,
    /// The board as it would be if the queen being dragged were dropped.
    pub shown: Memo<Board>,
    /// The count of ways to complete the `shown` board.
    pub completions: Memo<Option<Completions>>,
    /// True until the count has got far enough to give a verdict on the board.
    pub is_verdict_pending: Memo<bool>,
    /// True while the counting job runs, which may be after the verdict is known.
    pub is_count_running: RwSignal<bool>,
    pub families: RwSignal<Families>,
    pub shell: Shell,
    saving: Saving,
}

impl Session {
    pub fn open(link: SandboxLink) -> Self {
        let shell = Shell::get();
        let saving = Saving::open(shell, link.board);
        let Saving { history, families, .. } = saving;
        let board = memo(move |_| history.read().board());
        let dragged = RwSignal::new(None);
        let shown = memo(move |_| {
            dragged
                .get()
                .map_or(board.get(), |(from, to)| Edit::Move { from, to }.applied_to(board.get()))
        });
        let is_count_running = RwSignal::new(false);
        let (completions, is_verdict_pending) = count_completions(shown, is_count_running);
        Self {
            history,
            board,
            dragged,
            shown,
            completions,
            is_verdict_pending,
            is_count_running,
            families,
            shell,
            saving,
        }
    }

    pub fn edit(self, edit: Edit) {
        let cause =
            if matches!(edit, Edit::Replace(_)) { Cause::Replacement } else { Cause::OwnMove };
        self.apply(|history| history.edit(edit), cause);
    }

    pub fn follow_hint(self, edit: Edit) {
        self.apply(|history| history.edit(edit), Cause::Hint);
    }

    /// Undoes an edit, or redoes one.
    pub fn undo_or_redo(self, step: fn(&mut History)) {
        self.apply(step, Cause::Other);
    }

    fn apply(self, change: impl FnOnce(&mut History), cause: Cause) {
        let before = self.board.get_untracked();
        self.history.update(change);
        let after = self.board.get_untracked();
        self.shell.clear_alerts();
        if before != after {
            self.saving.save(before, cause);
        }
        sound::play_move_sound(self.shell, &before, &Scene::by_rows(after));
    }
}

/// Recounts the completions whenever the board changes. Returns the count, and whether the verdict
/// is still pending.
fn count_completions(
    board: Memo<Board>,
    is_count_running: RwSignal<bool>,
) -> (Memo<Option<Completions>>, Memo<bool>) {
    let shell = Shell::get();
    let latest = RwSignal::new(None::<(Board, Completions)>);
    let workers = Workers::new();
    effect(move || {
        let board = board.get();
        let on_report = move |found, stage| {
            is_count_running.set(stage == Stage::Running);
            latest.set(Some((board, found)));
        };
        workers.start(CompletionsJob::new(&board), on_report, move |failure| {
            is_count_running.set(false);
            shell.alert_failure(failure, words::COUNT_FAILED);
        });
    });
    let completions = memo(move |_| {
        latest.get().filter(|(counted, _)| *counted == board.get()).map(|(_, found)| found)
    });
    // A board small enough for the completion map (`through` is not empty) waits for the exact
    // count. On a larger board, one completion is enough for a verdict.
    let is_conclusive =
        |found: &Completions| found.is_exact || found.per_square.is_empty() && found.count > 0;
    let is_verdict_pending = memo(move |_| match completions.read().as_ref() {
        Some(found) => !is_conclusive(found) && is_count_running.get(),
        None => true,
    });
    (completions, is_verdict_pending)
}
