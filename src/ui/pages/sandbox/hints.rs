use engine::{Board, BoardIndex};
use jobs::{Hint, HintJob};
use leptos::prelude::*;
use model::Stage;
use model::pages::sandbox::{Advice, Edit, words};

use super::session::Session;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo};

/// Presses that are not answered yet. Quick ones queue up, so that none is lost.
#[derive(Clone, Copy)]
struct Owed {
    presses: u32,
    /// The board that the next answer is for.
    board: Board,
}

#[derive(Clone, Copy)]
pub struct Hints {
    /// The latest hint, for as long as the board is the one that it was about.
    pub advice: Memo<Option<Advice>>,
    latest: RwSignal<Option<Advice>>,
    owed: RwSignal<Owed>,

    workers: Workers,
    pub session: Session,
}

impl Hints {
    pub fn new(session: Session) -> Self {
        let latest = RwSignal::new(None::<Advice>);
        let advice =
            memo(move |_| latest.get().filter(|advice| advice.board == session.shown.get()));
        let owed = RwSignal::new(Owed { presses: 0, board: session.board.get_untracked() });
        let hints = Self { advice, latest, owed, workers: Workers::new(), session };
        // An edit by the user makes the hint that is on its way worthless.
        effect(move || {
            let board = session.board.get();
            if owed.with_untracked(|owed| owed.presses > 0 && owed.board != board) {
                hints.cancel();
            }
        });
        hints
    }

    pub fn is_pending(self) -> bool {
        self.owed.read().presses > 0
    }

    pub fn ask(self) {
        self.owed.write().presses += 1;
        if self.owed.get_untracked().presses == 1 {
            self.answer_next();
        }
    }

    pub fn cancel(self) {
        self.workers.stop();

        self.owed.write().presses = 0;
    }

    fn answer_next(self) {
        let board = self.session.board.get_untracked();
        if let Some(Advice { hint: Hint::TakeOff { queens, .. }, .. }) = self.advice.get_untracked()
        {
            self.session.follow_hint(Edit::Replace(queens.into_iter().fold(board, Board::without)));
            return self.settle(None);
        }
        self.owed.write().board = board;
        let on_report = move |hint, stage| {
            if stage == Stage::Finished {
                self.settle(hint);
            }
        };
        self.workers.start(HintJob::new(&board), on_report, move |failure| {
            self.cancel();
            self.session.shell.alert_failure(failure, words::HINT_FAILED);
        });
    }

    fn settle(self, hint: Option<Hint>) {
        if let Some(Hint::Place(square)) = hint {
            self.session.follow_hint(Edit::Toggle(square));
        }
        self.latest
            .set(hint.map(|hint| Advice { board: self.session.board.get_untracked(), hint }));
        self.owed.write().presses -= 1;
        if self.owed.get_untracked().presses > 0 {
            self.answer_next();
        }
    }
}
