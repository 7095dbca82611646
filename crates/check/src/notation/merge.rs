//! Sorts the boards into the order of the text, and merges those that are shown in two forms.

use engine::Symmetry;

use super::findings::{Ambiguity, Findings, Found};
use crate::Packed;

/// The usual ways for two forms of one board to disagree: by rows or by columns, and from the top
/// or from the bottom.
const CONVENTIONS: [Symmetry; 5] = [
    Symmetry::Identity,
    Symmetry::Transpose,
    Symmetry::Flip,
    Symmetry::QuarterTurn,
    Symmetry::ThreeQuarterTurn,
];

pub fn boards_in_two_forms(_: &str, findings: &mut Findings) {
    let starts = findings.boards.iter().map(|found| *found.lines.start());
    let mut order: Vec<_> = starts.zip(0..).collect();
    if findings.styles.len() == 1 && order.is_sorted() {
        return;
    }
    let boards = std::mem::take(&mut findings.boards);
    order.sort_unstable();
    let at = |position: usize| boards.get(order.get(position)?.1);
    let in_order = || (0..order.len()).filter_map(at);

    let (count, half) = (order.len(), order.len() / 2);
    let is_paired = |pair: &dyn Fn(usize) -> (usize, usize), convention| {
        let is_same_board = |(one, other)| {
            at(one).zip(at(other)).is_some_and(|(one, other)| {
                one.style != other.style && one.placement.transformed(convention) == other.placement
            })
        };
        count > 0 && count.is_multiple_of(2) && (0..half).map(pair).all(is_same_board)
    };
    // Either each vector is next to its grid, say, or all the vectors precede all the grids.
    let neighbours = |pair| (2 * pair, 2 * pair + 1);
    let halves = |pair| (pair, half + pair);
    let convention = CONVENTIONS.into_iter().find(|&convention| is_paired(&neighbours, convention));

    findings.boards = match convention {
        Some(Symmetry::Identity) => merged(in_order(), Symmetry::Identity),
        // The two solutions of 4×4 are reflections of each other, so a single pair of boards that
        // small may be one board or two.
        Some(convention) => {
            let is_sure = half > 1 || at(0).is_some_and(|found| found.placement.n() > 4);
            let is_same = is_sure || !findings.picks_other_reading(Ambiguity::TwoForms);
            merged(in_order(), if is_same { convention } else { Symmetry::Identity })
        }
        None if CONVENTIONS.into_iter().any(|convention| is_paired(&halves, convention))
            && !findings.picks_other_reading(Ambiguity::TwoForms) =>
        {
            in_order().take(half).collect()
        }
        // In a list of solutions, one may be the mirror image of the next by chance.
        None if in_order().filter(|found| found.placement.is_solution()).nth(2).is_some() => {
            merged(in_order(), Symmetry::Identity)
        }
        // Only some boards are shown twice, such as a search's last.
        None => {
            let fits = |&convention: &Symmetry| {
                in_order().zip(in_order().skip(1)).any(|(one, next)| {
                    one.style != next.style
                        && (one.placement.n() > 4 || convention == Symmetry::Identity)
                        && one.placement.transformed(convention) == next.placement
                })
            };
            merged(in_order(), CONVENTIONS.into_iter().find(fits).unwrap_or(Symmetry::Identity))
        }
    };
}

/// Merges each board into the previous one, if that is the same board under `convention` and has
/// not been shown in this style yet.
fn merged(boards: impl Iterator<Item = Found>, convention: Symmetry) -> Packed<Found> {
    let (mut kept, mut boards) = (Packed::default(), boards.peekable());
    while let Some(mut board) = boards.next() {
        let mut styles = vec![board.style];
        while let Some(duplicate) = boards.next_if(|next| {
            !styles.contains(&next.style)
                && board.placement.transformed(convention) == next.placement
        }) {
            styles.push(duplicate.style);
            board.lines = *board.lines.start()..=*board.lines.end().max(duplicate.lines.end());
            // The grid is preferred, since its orientation is unambiguous.
            if duplicate.style.form() == super::Form::Grid {
                board = Found { lines: board.lines, ..duplicate };
            }
        }
        kept.push(&board);
    }
    kept
}
