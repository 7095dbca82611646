//! What is wrong in more detail, and where in the program to look.

use check::{
    BoardSet, Bug, Claim, Fault, Grade, Log, MistakeKind, Omission, Standing, Status, Verdict,
    WrongSize,
};
use engine::Line;

use super::verdict::describe_fault;
use super::{dimensions, number, singular_or_plural};
use crate::pages::check::Checked;
use crate::text::format::counted;

/// A heading, and the sentences under it.
type Explanation = (&'static str, String);

pub(super) const WHERE_TO_LOOK: &str = "Where to look.";
const MAX_OTHER_FAULTS: usize = 3;

const THE_MISTAKE: &str = "The mistake.";
const SAFETY_TEST: &str = "Look at your test for a safe square.";
const LOOP_OVER_SQUARES: &str = "Look at the loop that tries each square, and at any return or break in it. Then check that your test does not refuse a safe square.";
const STORING: &str = "Look at where you store or print a solution.";

impl Checked {
    /// What follows the headline: the first fault's details, where to look, and any other faults.
    pub fn explanations(&self) -> Vec<Explanation> {
        if let Some(mark) = self.report.mark {
            let advice = super::advise_on_mark(mark.reason).map(|(lead, text)| (lead, text.into()));
            if advice.is_some() || mark.grade() == Grade::Pass {
                return advice.into_iter().collect();
            }
        }
        let mut faults = self.report.faults();
        let Some(first) = faults.next() else {
            return self.explain_without_a_fault().into_iter().collect();
        };
        let mut explanations = self.explain(first);
        // Wrong totals have a list of their own.
        let others =
            faults.filter(|fault| !matches!(fault, Fault::Total(_))).take(MAX_OTHER_FAULTS);
        let others: Vec<_> = others.map(|fault| describe_fault(&self.report, fault)).collect();
        explanations.extend((!others.is_empty()).then(|| ("Also wrong.", others.join(" "))));
        explanations
    }

    /// The explanations for the page, where the sentence under the board describes a log's mistake.
    pub fn explanations_beside_the_board(&self) -> Vec<Explanation> {
        self.explanations().into_iter().filter(|&(lead, _)| lead != THE_MISTAKE).collect()
    }

    fn explain(&self, fault: Fault) -> Vec<Explanation> {
        let advice = match fault {
            Fault::Crash(crash) => {
                let place = crash
                    .source_line
                    .map(|line| format!(" It happened on line {} of your program.", number(line)));
                format!(
                    "Line {} of the output says “{}”.{}",
                    number(crash.line),
                    self.line(crash.line).trim(),
                    place.unwrap_or_default()
                )
            }
            Fault::WrongSize(wrong) => advise_on_size(wrong),
            Fault::Boards(set) => return self.explain_boards(set),
            Fault::EmptyAnswer { .. } => format!(
                "{STORING} Store a copy of the list, since your search goes on changing it."
            ),
            Fault::Log(log) => {
                let mistake = super::describe_mistake(log, self.labels).unwrap_or_default();
                return vec![(THE_MISTAKE, mistake), (WHERE_TO_LOOK, advise_on_log(log).into())];
            }
            Fault::Total(claim) => self.advise_on_total(claim),
        };
        vec![(WHERE_TO_LOOK, advice)]
    }

    fn explain_boards(&self, set: &BoardSet) -> Vec<Explanation> {
        let advice = match set.bug {
            Some(bug) => return vec![("The likely bug.", describe_bug(bug))],
            None if changes_the_board(set) => "Look at where you read the board, and where you take a queen off. Each square must be as it was before.".into(),
            None if self.report.has_right_log => format!("Your log has no mistake. {STORING}"),
            None if set.unsolved_steps > 0 => "Look at the test that ends your search. It must end with a solution only when no two queens attack each other.".into(),
            None if set.wrong_answers() == 0 => format!("{STORING} It must happen once for each solution, with a copy of the board."),
            None if set.wrong_answers() == set.unfinished => "Look at the test that decides that a board is full, and at the loop that prints it.".into(),
            None => format!("{SAFETY_TEST} Then check that each queen is taken back off the board."),
        };
        let details = describe_faults(set).map(|faults| ("What is wrong.", faults));
        details.into_iter().chain([(WHERE_TO_LOOK, advice)]).collect()
    }

    fn advise_on_total(&self, claim: Claim) -> String {
        let has_every_board =
            self.sets().iter().any(|set| Some(set.n) == claim.n && set.has_every_solution());
        match claim.count {
            0 if self.sets().iter().any(|set| Some(set.n) == claim.n && set.valid > 0) => {
                "Your search does find a solution. Look at the value that it returns.".into()
            }
            _ if claim.counts_families && (has_every_board || self.has_right_total(claim.n)) => {
                "Your search is right. Look at how you compare turned and mirrored boards. A board has up to 8 forms.".into()
            }
            _ if has_every_board => {
                "Your boards are right. Look at where your counter starts, and where it goes up."
                    .into()
            }
            count if Some(count) > claim.true_count => {
                format!(
                    "{SAFETY_TEST} It may let an attacked square through. Print the boards to see."
                )
            }
            _ => LOOP_OVER_SQUARES.into(),
        }
    }

    fn has_right_total(&self, n: Option<usize>) -> bool {
        let mut claims = self.report.claims.iter();
        claims.any(|claim| {
            claim.n == n && claim.standing == Standing::Right && !claim.counts_families
        })
    }

    fn explain_without_a_fault(&self) -> Option<Explanation> {
        let set = self.set(self.proof().size)?;
        let advice = match (self.report.verdict(), set.bug) {
            (Verdict::EndsUnsolved, _) => "A local search can get stuck, and that need not be a bug. If it always does, look at how it chooses a move, and add restarts.".into(),
            (Verdict::EndsSolved, _) => {
                return Some(("Why is this not certain?", "Some boards have attacks, which is \
                    normal for progress. If they were meant as answers, look at your test for a \
                    solution.".into()));
            }
            (Verdict::Incomplete, _) if self.log().is_some() => {
                "The log stops early. Look at what ends your search, and check that you copied all of the output.".into()
            }
            (Verdict::Incomplete, bug) if bug != Some(Bug::OnePerFamily) && self.has_right_total(Some(set.n)) => {
                return Some(("Perhaps on purpose.", format!("Your total is right, but only some boards are printed. {STORING}")));
            }
            (Verdict::Incomplete, Some(bug @ (Bug::OnePerFamily | Bug::OneHalf))) => {
                return Some(("Perhaps on purpose.", describe_bug(bug)));
            }
            (Verdict::Incomplete, Some(bug)) => return Some(("The likely bug.", describe_bug(bug))),
            (Verdict::Incomplete, None) if self.report.has_right_log => format!("Your log reaches more of them. {STORING}"),
            (Verdict::Incomplete, None) => LOOP_OVER_SQUARES.into(),
            _ => return None,
        };
        Some((WHERE_TO_LOOK, advice))
    }
}

pub fn changes_the_board(set: &BoardSet) -> bool {
    let first_wrong = set.first_wrong.and_then(|index| set.boards.get(index));
    first_wrong.is_some_and(|judged| matches!(judged.status, Status::Changes(_)))
}

fn advise_on_size(WrongSize { n, line, wanted, wanted_on }: WrongSize) -> String {
    let source = wanted_on.map(|line| format!("Line {} of the output gives N. ", number(line)));
    let advice = if n.abs_diff(wanted) == 1 {
        "Look at the ends of your loops, which may be off by one."
    } else {
        "Look at how N gets to the code that makes the board."
    };
    format!(
        "{}The {} board is on line {}. {advice}",
        source.unwrap_or_default(),
        dimensions(n),
        number(line)
    )
}

fn advise_on_log(log: &Log) -> &'static str {
    match log.mistake.map(|mistake| mistake.kind) {
        Some(MistakeKind::Attacked { .. }) => SAFETY_TEST,
        Some(MistakeKind::Occupied | MistakeKind::NotThere) => {
            "Look at where you take a queen back. It must be the queen that you put down."
        }
        Some(MistakeKind::Revisited) => {
            "Look at the loop that tries each square. It must go on to the next square after it takes a queen back."
        }
        Some(MistakeKind::Skipped(_)) | None => LOOP_OVER_SQUARES,
    }
}

fn describe_bug(bug: Bug) -> String {
    let (cause, advice) = match bug {
        Bug::Unchecked { omission, is_by_column } => {
            (describe_omission(omission, is_by_column), SAFETY_TEST)
        }
        Bug::LastRowEmpty => (
            "prints a board before it has its last queen".into(),
            "Look at the test that decides that a board is full.",
        ),
        Bug::LastStartMissing => (
            "never tries the first queen’s last square".into(),
            "Look at the end of the loop over those squares.",
        ),
        Bug::LastSolutionMissing => {
            ("drops the last solution".into(), "Look at the end of the loop that prints them.")
        }
        Bug::OneHalf => (
            "tries half of the first queen’s squares, and does not add the mirror images".into(),
            "Look at the loop over those squares.",
        ),
        Bug::MiddleMirroredTwice => (
            "adds the mirror image of every solution. Those that start in the middle then appear twice".into(),
            "Look at where you add the mirror images.",
        ),
        Bug::OneBoardStored => ("stores its working board and not a copy".into(), STORING),
        Bug::OnePerFamily => (
            "keeps one solution for each family of rotations and mirror images".into(),
            "If you want them all, look at where you drop the others.",
        ),
    };
    format!("Your program probably {cause}. {advice}")
}

fn describe_omission(omission: Omission, is_by_column: bool) -> String {
    let (filled, across) = if is_by_column { ("column", "row") } else { ("row", "column") };
    match omission {
        Omission::Column => format!("never checks whether a queen already has the {across}"),
        Omission::Diagonal(Line::MainDiagonal) => {
            "checks only one diagonal. It misses attacks from top left to bottom right".into()
        }
        Omission::Diagonal(_) => {
            "checks only one diagonal. It misses attacks from bottom left to top right".into()
        }
        Omission::BothDiagonals | Omission::Nothing => "checks neither diagonal".into(),
        Omission::DistantRows => {
            format!("compares a queen only with the one in the neighbouring {filled}")
        }
        Omission::DistantDiagonals => {
            format!("checks the diagonals only as far as the neighbouring {filled}")
        }
        Omission::RowBefore => format!(
            "skips the neighbouring {filled}. Its loop over the earlier queens stops one short"
        ),
    }
}

/// Each wrong answer is counted once, by its first fault.
fn describe_faults(set: &BoardSet) -> Option<String> {
    let [row, column, main, anti] = set.attacked;
    let others = set.wrong_answers() - set.attacked.iter().sum::<usize>() - set.unfinished;
    let faults = [
        (row, "two queens in a row"),
        (column, "two queens in a column"),
        (main + anti, "two queens on a diagonal"),
        (set.unfinished, "too few queens"),
        (others, "a queen or a square that this board does not allow"),
        (set.repeats, "the same queens as an earlier one"),
    ];
    let sentence = |&(count, fault): &(usize, &str)| {
        let have = singular_or_plural(count, "has", "have");
        format!("{} {have} {fault}.", counted(count as u64, "board"))
    };
    let sentences: Vec<_> = faults.iter().filter(|(count, _)| *count > 0).map(sentence).collect();
    (set.answers > 1 && set.wrong_answers() > 0).then(|| sentences.join(" "))
}
