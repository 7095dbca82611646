//! The verdict as a Markdown or CSV report. Anything quoted from the user's text is escaped, so
//! that it stays plain text.

use std::fmt::Write;

use check::{BoardSet, Role, Standing, Status};

use super::{BoardList, Checked, Entry, Selection, words};
use crate::Choice;
use crate::text::{Labels, csv, format, markdown};

/// The Markdown report lists at most this many faulty boards, and this many missing ones. The CSV
/// has them all.
const MAX_LISTED: usize = 20;

impl Checked {
    fn entries(&self, set: &BoardSet, list: BoardList) -> impl Iterator<Item = Entry> {
        let size = Some(set.n);
        (0..).map_while(move |position| self.entry(Selection { size, list, position }))
    }

    pub fn markdown(&self) -> String {
        let mut text = format!(
            "# {}\n",
            markdown::escape(&words::report_title(self.submission.file_name.as_deref()))
        );
        let mut paragraph = |lead: &str, rest: &str| {
            let lead = if lead.is_empty() { String::new() } else { format!("**{lead}** ") };
            _ = writeln!(text, "\n{lead}{}", markdown::escape(rest));
        };
        self.report
            .mark
            .inspect(|mark| paragraph(&format!("{}.", words::TASK), &words::statement(mark.task)));
        let verdict = words::headline(&self.report);
        paragraph(&verdict.lead, &verdict.sentence);
        self.explanations().iter().for_each(|(lead, sentence)| paragraph(lead, sentence));
        self.report.claims.iter().for_each(|claim| paragraph("", &words::claim(claim)));
        self.notes().iter().for_each(|note| paragraph("", note));
        for set in self.sets() {
            let faulty = self.entries(set, BoardList::FaultyFirst).take(set.faulty.len());
            self.write_list(&mut text, &words::faulty_of(set.n), faulty, set.faulty.len());
            if !self.wants_every_solution(Some(set.n)) {
                continue;
            }
            let missing = self.entries(set, BoardList::Missing);
            self.write_list(
                &mut text,
                &words::missing_of(set.n),
                missing,
                super::length(set, BoardList::Missing),
            );
        }
        text
    }

    fn write_list(
        &self,
        text: &mut String,
        heading: &str,
        entries: impl Iterator<Item = Entry>,
        count: usize,
    ) {
        if count > 0 {
            _ = writeln!(text, "\n## {heading}\n");
        }
        for entry in entries.take(MAX_LISTED) {
            let narration = self.narration_of(&entry);
            let item = if entry.status.is_some() {
                format!("{} {}", narration.lead, narration.sentence)
            } else {
                entry.label(self.labels)
            };
            _ = writeln!(text, "- {}", markdown::escape(&item));
        }
        if count > MAX_LISTED {
            _ = writeln!(text, "- {}", words::and_more(count - MAX_LISTED));
        }
    }

    /// The CSV file, a row at a time.
    pub fn csv(&self) -> impl Iterator<Item = String> {
        let heading = csv::row(["n", "item", "number", "line", "status", "detail", "text"]);
        let row = |n: Option<usize>,
                   item: &str,
                   number: Option<usize>,
                   line: Option<usize>,
                   status: &str,
                   detail: &str| {
            let [n, number, at] = [n, number, line]
                .map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
            csv::row([
                n.as_str(),
                item,
                &number,
                &at,
                status,
                detail,
                line.map_or("", |line| self.line(line)),
            ])
        };
        let line = self.report.first_mistake().or_else(|| self.deciding_line());
        let explanations =
            self.explanations().into_iter().map(|(lead, text)| format!(" {lead} {text}"));
        let detail =
            words::verdict_headline(&self.report).sentence + &explanations.collect::<String>();
        let n = self.set(self.proof().size).map(|set| set.n);
        let verdict = row(n, "verdict", None, line, self.report.verdict().id(), &detail);
        let result = self.report.mark.map(|mark| {
            row(
                mark.n,
                "result",
                None,
                None,
                mark.grade().id(),
                &words::headline(&self.report).sentence,
            )
        });
        let notes =
            self.notes().into_iter().map(move |note| row(None, "note", None, None, "", &note));
        let totals = self.report.claims.iter().map(move |claim| {
            let status = match claim.standing {
                Standing::Right => "right",
                Standing::Wrong => "wrong",
                Standing::CountsBoards => "count",
                Standing::Unknown => "unknown",
            };
            row(claim.n, "total", None, Some(claim.line), status, &words::claim(claim))
        });
        let entries = self.sets().iter().flat_map(|set| {
            let missing = self.entries(set, BoardList::Missing);
            let wants_every_solution = self.wants_every_solution(Some(set.n));
            self.entries(set, BoardList::InOrder)
                .chain(missing.take_while(move |_| wants_every_solution))
        });
        let boards = entries.map(move |entry| {
            let status = match entry.status {
                Some(Status::Solution) => "solution",
                Some(Status::Repeat(_)) => "repeat",
                Some(Status::Attack(_)) => "attack",
                Some(Status::Unfinished) => "unfinished",
                Some(Status::Breaks(_)) => "rule",
                Some(Status::Changes(_)) => "changed",
                None => "missing",
            };
            let line = entry.lines.as_ref().map(|lines| *lines.start());
            row(
                Some(entry.placement.n()),
                match entry.role {
                    Role::Answer => "board",
                    Role::Progress => "progress",
                    Role::Aside => "debugging",
                },
                line.map(|_| entry.index + 1),
                line,
                status,
                &entry.label(Labels::Chess),
            )
        });
        [csv::BYTE_ORDER_MARK.into(), heading, verdict]
            .into_iter()
            .chain(result)
            .chain(totals)
            .chain(boards)
            .chain(notes)
    }
}

impl Entry {
    /// The queens' squares by name, or just their count if the board is too large for names.
    pub fn label(&self, labels: Labels) -> String {
        match self.placement.board() {
            Some(board) => labels.queens(&board),
            None => format::counted(self.placement.queens().len() as u64, words::QUEEN),
        }
    }
}
