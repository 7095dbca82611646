//! Tells a search's progress from a list of answers by the boards themselves, in any language.

use std::cmp::Ordering;

use engine::{Line, Place, Placement, Symmetry};
use rustc_hash::FxHashSet;

use crate::notation::numerals::Numerals;

/// Whether the boards come in order, as a program prints them that tries every square in turn.
pub fn is_enumeration(boards: &(impl Iterator<Item = Placement> + Clone)) -> bool {
    let is_sorted = |is_by_column| {
        let turned = |board: Placement| {
            if is_by_column { board.transformed(Symmetry::Transpose) } else { board }
        };
        let mut boards = boards.clone().map(turned);
        let Some(mut previous) = boards.next() else { return false };
        let mut direction = None;
        boards.all(|board| {
            let order = previous.queens().cmp(board.queens());
            previous = board;
            order != Ordering::Equal && *direction.get_or_insert(order) == order
        })
    };
    // A short walk may be in order by chance. An enumeration moves several queens now and then, and
    // does not keep getting better.
    let moves_one_at_a_time = || {
        let mut steps = boards.clone().zip(boards.clone().skip(1));
        steps.all(|(before, after)| moved_queens(&before, &after).len() == 1)
    };
    let always_improves = || {
        let mut least = usize::MAX;
        boards.clone().all(|board| {
            let pairs = attacking_pairs(&board);
            pairs < std::mem::replace(&mut least, pairs)
        })
    };
    boards.clone().nth(2).is_some()
        && [false, true].into_iter().any(is_sorted)
        && !moves_one_at_a_time()
        && !always_improves()
}

/// Whether most boards are one move from the one before, and no move leaves a solution. The other
/// boards are restarts.
pub fn is_local_search_path(mut boards: impl Iterator<Item = Placement>) -> bool {
    let Some(mut previous) = boards.next() else { return false };
    let (mut moves, mut jumps) = (0, 0);
    for board in boards {
        if board != previous {
            let is_move = is_one_move(&previous, &board);
            if is_move && previous.is_solution() {
                return false;
            }
            *(if is_move { &mut moves } else { &mut jumps }) += 1;
        }
        previous = board;
    }
    moves > 0 && moves >= jumps
}

/// Whether one queen has moved, or two have exchanged their columns.
fn is_one_move(before: &Placement, after: &Placement) -> bool {
    match (&moved_queens(before, after)[..], &moved_queens(after, before)[..]) {
        ([_], [_]) => true,
        (&[(row, column), (other_row, other_column)], after) => {
            after == [(row, other_column), (other_row, column)]
        }
        _ => false,
    }
}

/// The first few queens that are not where they were.
fn moved_queens(before: &Placement, after: &Placement) -> Vec<Place> {
    let is_gone = |queen: &&Place| after.queens().binary_search(queen).is_err();
    before.queens().iter().filter(is_gone).take(3).copied().collect()
}

/// Whether the same measure of each board's attacks is printed beside it. Each board comes with
/// the lines that are near it and are no part of a board.
pub fn has_costs<'a>(boards: impl Iterator<Item = (Placement, Vec<&'a str>)>) -> bool {
    const SAMPLE_SIZE: usize = 8;
    let (mut fitting, mut costs, mut count) = ([true; 4], FxHashSet::default(), 0);
    let mut are_ordinals = true;
    for (board, lines) in boards.take(SAMPLE_SIZE) {
        let (n, pairs) = (board.n(), attacking_pairs(&board));
        let safe_pairs = (n.saturating_mul(n - 1) / 2).saturating_sub(pairs);
        let measures = [pairs, 2 * pairs, safe_pairs, attacked_queens(&board)];
        let numbers: Vec<_> = lines.into_iter().flat_map(lone_numbers).collect();
        for (fits, measure) in fitting.iter_mut().zip(measures) {
            *fits &= numbers.contains(&(measure as u64));
        }
        costs.insert(pairs);
        count += 1;
        are_ordinals &= pairs == count;
    }
    fitting.contains(&true) && costs.len() > 1 && !are_ordinals
}

/// The absolute values of a line's integers, other than those in a list.
pub fn lone_numbers(line: &str) -> impl Iterator<Item = u64> {
    let mut numerals = Numerals::new(line);
    let is_joined = |gap: &str| !gap.contains(|c: char| c.is_alphabetic() || ":=])}>".contains(c));
    let mut is_first = true;
    let next = move || {
        let numeral = numerals.next()?;
        let follows_another = !std::mem::take(&mut is_first) && is_joined(numeral.gap);
        let precedes_another =
            Numerals::new(numerals.rest()).next().is_some_and(|next| is_joined(next.gap));
        Some(numeral.value.filter(|_| !follows_another && !precedes_another))
    };
    std::iter::from_fn(next).flatten().map(i64::unsigned_abs)
}

/// The number of queens on each line that each queen is on.
fn queens_per_line(board: &Placement) -> impl Iterator<Item = [usize; 4]> {
    let n = board.n();
    let lines = move |&(row, column): &Place| {
        [
            (Line::Row, row),
            (Line::Column, column),
            (Line::MainDiagonal, n + row - column),
            (Line::AntiDiagonal, row + column),
        ]
        .map(|(line, index)| 4 * index + line as usize)
    };
    let mut queens_on = vec![0; 8 * n];
    board.queens().iter().flat_map(lines).for_each(|line| queens_on[line] += 1);
    board.queens().iter().map(move |queen| lines(queen).map(|line| queens_on[line]))
}

fn attacking_pairs(board: &Placement) -> usize {
    queens_per_line(board).flatten().fold(0, |sum: usize, queens| sum.saturating_add(queens - 1))
        / 2
}

/// Whether all the queens are on one line, as they are in an array of zeros.
pub fn is_in_one_line(board: &Placement) -> bool {
    queens_per_line(board).all(|lines| lines.contains(&board.queens().len()))
}

/// Whether the queens are in the first rows or the first columns, as backtracking places them.
pub fn is_filled_in_order(board: &Placement) -> bool {
    let queens = board.queens();
    queens.iter().all(|&(row, _)| row < queens.len())
        || queens.iter().all(|&(_, column)| column < queens.len())
}

/// Whether one queen is in every attack, so that one move might solve the board.
pub fn one_queen_is_in_every_attack(board: &Placement) -> bool {
    let pairs = attacking_pairs(board);
    queens_per_line(board).any(|lines| lines.iter().sum::<usize>() - lines.len() == pairs)
}

fn attacked_queens(board: &Placement) -> usize {
    queens_per_line(board).filter(|lines| lines != &[1; 4]).count()
}
