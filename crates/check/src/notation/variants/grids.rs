//! Finds drawings of a task's board, and the `OK` or `FAIL` that comes with them.

use engine::problem::Problem;
use engine::{Placement, SizeIndex};

use super::cells::{Row, is_frame, rows_of};
use super::drawing::Drawing;
use crate::notation::text::lines;
use crate::notation::{Cause, Findings, Found, Layout, Style, Total};

/// A title or a heading may look like a row. At most this many come before a grid.
const MAX_FALSE_ROWS: usize = 2;

/// Lines that look like rows, each with its number, and no other lines between them.
#[derive(Default)]
struct Block<'a> {
    rows: Vec<(usize, Row<'a>)>,
    follows_ok: bool,
}

pub fn find(text: &str, findings: &mut Findings) {
    let Some(problem) = findings.task_board else { return };
    let (n, mut block) = (problem.size().get(), Block::default());
    let mut previous_numbers = vec![];
    for (line, text) in lines(text) {
        let says = |word: &str| text.trim().trim_end_matches(['.', '!']).eq_ignore_ascii_case(word);
        if findings.is_over_the_limit() {
            return;
        } else if let Some(rows) = rows_of(text, n).filter(|_| !says("ok") && !says("fail")) {
            // The size and the count come before the grid in an assignment's input.
            for line in std::mem::take(&mut previous_numbers).into_iter().filter(|_| n > 1) {
                findings.consume(line..=line);
            }
            block.rows.extend(rows.into_iter().map(|row| (line, row)));
        } else if !is_frame(text) {
            block.add_boards(&problem, findings);
            block = Block { rows: vec![], follows_ok: says("ok") };
            findings.totals.extend(says("fail").then_some(Total::of_the_puzzle(line, n, 0)));
            match text.trim().parse::<usize>() {
                Ok(number) if number == n || number == problem.count() => {
                    previous_numbers.push(line)
                }
                _ => previous_numbers.clear(),
            }
        }
    }
    block.add_boards(&problem, findings);
}

impl Block<'_> {
    fn add_boards(&self, problem: &Problem, findings: &mut Findings) {
        let (size, n) = (problem.size(), problem.size().get());
        let (mut rest, mut last_mark) = (&self.rows[..], "");
        while let Some((start, drawing)) = first_grid(rest, problem) {
            let lines = rest[start].0..=rest[start + n - 1].0;
            findings.consume(rest[0].0..=*lines.end());
            (rest, last_mark) = (&rest[start + n..], drawing.queen_mark);
            let queen = drawing.queen_mark.chars().next().unwrap_or('Q');
            // A grid with no queens only repeats the input.
            let is_answer = !drawing.queens.is_empty() || self.follows_ok;
            if drawing.hides_a_queen {
                let cause = Cause::QueenMarkIsARegion { letter: queen };
                findings.report_problem(*lines.start(), cause.into());
            } else if is_answer {
                let places = drawing.queens.iter().map(|&it| (size.row_index(it), it.column()));
                findings.add_found(&Found {
                    lines,
                    style: Style::Grid { queen, layout: Layout::Upright },
                    placement: Placement::new(n, places),
                    changed_square: drawing.changed.first().copied(),
                });
            }
        }
        // Vectors have more different numbers than a grid's 0, 1 and 2.
        let marks = || rest.iter().flat_map(|(_, row)| row.iter().copied());
        let is_cut_short = marks().any(|mark| mark == last_mark && mark != "1")
            || n > 3 && marks().all(|mark| matches!(mark, "0" | "1" | "2"));
        if (2..n).contains(&rest.len()) && is_cut_short {
            findings.report_problem(
                rest[0].0,
                Cause::GridNotSquare { height: rest.len(), width: n }.into(),
            );
            findings.consume(rest[0].0..=rest[rest.len() - 1].0);
        }
    }
}

/// The grid at or near the start of some rows, and the index of its first row.
fn first_grid<'a>(rows: &'a [(usize, Row<'a>)], problem: &Problem) -> Option<(usize, Drawing<'a>)> {
    let faults = |drawing: &Drawing| {
        (drawing.changed.len(), ![0, problem.count()].contains(&drawing.queens.len()))
    };
    let (n, mut best) = (problem.size().get(), None::<(usize, Drawing)>);
    for (start, grid) in rows.windows(n).take(MAX_FALSE_ROWS + 1).enumerate() {
        // Skipping must not hide a wrong board. So a leading row is skipped only if the rows do not
        // divide into whole grids, or if its marks differ from the grid's.
        let is_in_grid = |mark: &&&str| grid.iter().any(|(_, row)| row.contains(mark));
        let may_skip = |(line, row): &(usize, Row)| {
            let is_foreign = || 2 * row.iter().filter(is_in_grid).count() < n;
            *line < grid[0].0 && (!rows.len().is_multiple_of(n) || is_foreign())
        };
        if !rows[..start].iter().all(may_skip) {
            break;
        }
        let Some(drawing) = Drawing::of(grid.iter().map(|(_, row)| row), problem) else { continue };
        if faults(&drawing) == (0, false) {
            return Some((start, drawing));
        } else if best.as_ref().is_none_or(|(_, best)| faults(&drawing) < faults(best)) {
            best = Some((start, drawing));
        }
    }
    best
}
