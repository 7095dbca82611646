//! Which board, and which line of the text, decide the verdict.

use check::{BoardSet, Fault, Reason, Verdict};

use super::{BoardList, Checked, LinkedText, Selection};

impl Checked {
    /// The board that shows best why the text has its verdict.
    pub fn proof(&self) -> Selection {
        let in_order = |set: &BoardSet, position: Option<usize>| {
            self.selection_in(set, BoardList::InOrder, position.unwrap_or(0))
        };
        let asked =
            self.sets().iter().find(|set| Some(set.n) == self.report.mark.and_then(|it| it.n));
        let set_with = |verdict| self.sets().iter().find(|set| set.figures().verdict == verdict);
        let proof = match (self.report.faults().next(), self.report.verdict()) {
            _ if self.log().is_some() => None,
            // An answer that is no solution is worse than a repeat.
            (Some(Fault::Boards(set)), _) => {
                Some(in_order(set, set.first_wrong.or(set.faulty.get(0))))
            }
            (Some(Fault::WrongSize(wrong)), _) => self.selection_at(wrong.line),
            (Some(Fault::Total(claim)), _) => {
                self.sets().iter().find(|set| Some(set.n) == claim.n).map(|set| in_order(set, None))
            }
            _ if let Some((mark, set)) = self.report.mark.zip(asked) => match mark.reason {
                Reason::LacksGiven { line, .. } => self.selection_at(line),
                Reason::TooFew { .. } => Some(self.selection_in(set, BoardList::Missing, 0)),
                _ => Some(in_order(set, set.first_solution.or(set.boards.len().checked_sub(1)))),
            },
            (_, Verdict::EndsUnsolved) => set_with(Verdict::EndsUnsolved)
                .map(|set| in_order(set, set.boards.len().checked_sub(1))),
            (_, Verdict::Incomplete) => set_with(Verdict::Incomplete)
                .map(|set| self.selection_in(set, BoardList::Missing, 0)),
            _ => {
                let solved = self.sets().iter().find(|set| set.first_solution.is_some());
                solved.map(|set| in_order(set, set.first_solution))
            }
        };
        self.validated(proof.unwrap_or_default())
    }

    /// The board that a link opens on if it names none. For an example that is the first, since a
    /// link to one may be on a slide that shows it.
    pub fn opening(&self) -> Selection {
        match self.submission.linked {
            LinkedText::Example(_) => Selection::default(),
            _ => self.proof(),
        }
    }

    /// The line that decides the verdict, if that is no board's.
    pub fn deciding_line(&self) -> Option<usize> {
        match self.report.faults().next() {
            Some(Fault::Crash(crash)) => Some(crash.line),
            Some(Fault::EmptyAnswer { line }) => Some(line),
            Some(Fault::Total(claim)) => Some(claim.line),
            Some(Fault::WrongSize(_) | Fault::Boards(_) | Fault::Log(_)) => None,
            None => self.report.error()?.line(),
        }
    }
}
