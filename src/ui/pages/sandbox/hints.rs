use leptos::prelude::*;

use super::session::Session;
use crate::engine::Board;
use crate::jobs::{Hint, HintJob};
use crate::model::pages::sandbox::{Advice, Edit};
use crate::platform::runner::{self, JobEvent, Running};
use crate::ui::glue::{Slot, effect, memo, slot};

#[derive(Clone, Copy)]
pub struct Hints {
    /// The latest hint, for as long as the board is the one that it was about.
    pub advice: Memo<Option<Advice>>,
    latest: RwSignal<Option<Advice>>,
    /// Presses that are not answered yet. Quick ones queue up, so that none is lost.
    owed: RwSignal<u32>,
    /// The search under way, and the board that it is for.
    job: Slot<(Board, Running)>,
    session: Session,
}

impl Hints {
    pub fn new(session: Session) -> Self {
        let latest = RwSignal::new(None::<Advice>);
        let advice =
            memo(move |_| latest.get().filter(|advice| advice.board == session.shown.get()));
        let hints = Self { advice, latest, owed: RwSignal::new(0), job: slot(), session };
        // An edit by the user makes the hint that is on its way worthless.
        effect(move || {
            let board = session.board.get();
            if hints.job.with_value(|job| job.as_ref().is_some_and(|(asked, _)| *asked != board)) {
                hints.cancel();
            }
        });
        hints
    }

    pub fn is_pending(self) -> bool {
        self.owed.get() > 0
    }

    pub fn ask(self) {
        self.owed.update(|owed| *owed += 1);
        if self.owed.get_untracked() == 1 {
            self.answer_next();
        }
    }

    pub fn cancel(self) {
        self.job.set_value(None);
        self.owed.set(0);
    }

    fn answer_next(self) {
        let board = self.session.board.get_untracked();
        if let Some(Advice { hint: Hint::TakeOff { queens, .. }, .. }) = self.advice.get_untracked()
        {
            self.session.edit(Edit::Replace(queens.into_iter().fold(board, Board::without)));
            return self.settle(None);
        }
        let running = runner::start(HintJob::new(&board), move |event| match event {
            JobEvent::Progress(_) => {}
            JobEvent::Done(hint) => self.settle(hint),
            JobEvent::Failed(failure) => {
                self.cancel();
                self.session.shell.alert(format!("{failure} There is no hint this time."));
            }
        });
        self.job.set_value(Some((board, running)));
    }

    fn settle(self, hint: Option<Hint>) {
        self.job.set_value(None);
        if let Some(Hint::Place(square)) = hint {
            self.session.edit(Edit::Toggle(square));
        }
        self.latest
            .set(hint.map(|hint| Advice { board: self.session.board.get_untracked(), hint }));
        self.owed.update(|owed| *owed -= 1);
        if self.owed.get_untracked() > 0 {
            self.answer_next();
        }
    }
}
