//! The Sandbox's Hint button: queues presses and answers them one at a time.

use engine::{Board, BoardIndex};
use jobs::{Hint, HintJob};
use leptos::prelude::*;
use model::Stage;
use model::pages::sandbox::{Advice, Edit, words};

use super::session::Session;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo};

/// Presses of Hint that have not been answered yet. They are queued, so that none is lost.
#[derive(Clone, Copy)]
struct PendingHints {
    presses: u32,
    /// The board that the next answer is for.
    board: Board,
}

#[derive(Clone, Copy)]
pub struct Hints {
    /// The latest hint, or `None` once the displayed board differs from the one it was given for.
    pub advice: Memo<Option<Advice>>,
    latest: RwSignal<Option<Advice>>,
    pending: RwSignal<PendingHints>,

    workers: Workers,
    pub session: Session,
}

impl Hints {
    pub fn new(session: Session) -> Self {
        let latest = RwSignal::new(None::<Advice>);
        let advice =
            memo(move |_| latest.get().filter(|advice| advice.board == session.shown.get()));
        let pending =
            RwSignal::new(PendingHints { presses: 0, board: session.board.get_untracked() });
        let hints = Self { advice, latest, pending, workers: Workers::new(), session };
        // If the user edits the board, the hint being computed no longer applies.
        effect(move || {
            let board = session.board.get();
            if pending.with_untracked(|pending| pending.presses > 0 && pending.board != board) {
                hints.cancel();
            }
        });
        hints
    }

    pub fn is_pending(self) -> bool {
        self.pending.read().presses > 0
    }

    pub fn ask(self) {
        self.pending.write().presses += 1;
        if self.pending.get_untracked().presses == 1 {
            self.answer_next();
        }
    }

    pub fn cancel(self) {
        self.workers.stop();

        self.pending.write().presses = 0;
    }

    fn answer_next(self) {
        let board = self.session.board.get_untracked();
        if let Some(Advice { hint: Hint::TakeOff { queens, .. }, .. }) = self.advice.get_untracked()
        {
            self.session.follow_hint(Edit::Replace(queens.into_iter().fold(board, Board::without)));
            return self.finish_hint(None);
        }
        self.pending.write().board = board;
        let on_report = move |hint, stage| {
            if stage == Stage::Finished {
                self.finish_hint(hint);
            }
        };
        self.workers.start(HintJob::new(&board), on_report, move |failure| {
            self.cancel();
            self.session.shell.alert_failure(failure, words::HINT_FAILED);
        });
    }

    fn finish_hint(self, hint: Option<Hint>) {
        if let Some(Hint::Place(square)) = hint {
            self.session.follow_hint(Edit::Toggle(square));
        }
        self.latest
            .set(hint.map(|hint| Advice { board: self.session.board.get_untracked(), hint }));
        self.pending.write().presses -= 1;
        if self.pending.get_untracked().presses > 0 {
            self.answer_next();
        }
    }
}
