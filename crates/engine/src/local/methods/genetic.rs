//! The genetic algorithm. Each child takes its left columns from one parent and the rest from
//! another. Parents are drawn in proportion to their fitness. A mutation may then move one of the
//! child's queens to a random row.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Columns;
use crate::local::scores::byte;
use crate::local::{Event, Score, Searcher, Setup};

/// A board of a population.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member<Queens = Columns> {
    pub queens: Queens,
    /// The number of pairs of queens that do not attack each other.
    pub fitness: u32,
    pub origin: Origin,
}

/// Where a board came from. The indices refer to the previous generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// A board of the first generation.
    Start,
    /// A board copied unchanged from the previous generation.
    Kept(usize),
    Child {
        parents: [usize; 2],
        /// How many columns come from the first parent.
        cut: usize,
        /// The row and the column that a mutation moved a queen to. It may have been there already.
        mutation: Option<(usize, usize)>,
    },
}

/// Scores a board. This borrows the searcher's board, which [`set_population`] sets again.
fn member(searcher: &mut Searcher, queens: Vec<u8>, origin: Origin) -> Member<Vec<u8>> {
    searcher.landscape.scores.reset(&queens);
    searcher.count_evaluations(1);
    let all_pairs: u32 = (0..).take(queens.len()).sum();
    Member { queens, fitness: all_pairs - searcher.landscape.scores.get(Score::Pairs), origin }
}

/// Creates the first generation from random boards. A start that is not among them replaces one.
pub fn populate(searcher: &mut Searcher, start: Option<Vec<u8>>) {
    let random = |_| searcher.landscape.random_rows(&mut searcher.rng);
    let mut boards: Vec<_> = (0..searcher.setup.tuning.population).map(random).collect();
    if let Some(start) = start.filter(|start| !boards.contains(start)) {
        boards[0] = start;
    }
    searcher.counts.evaluations = 0;
    let population = boards.into_iter().map(|it| member(searcher, it, Origin::Start)).collect();
    set_population(searcher, population);
}

pub fn step(searcher: &mut Searcher) -> Event {
    let (Setup { n, tuning, .. }, old) = (searcher.setup, std::mem::take(&mut searcher.population));
    // If every board has a fitness of 0, all are equally likely to be parents.
    let weights =
        old.iter().map(|member| if old[0].fitness == 0 { 1 } else { member.fitness as usize });
    let cumulative_weights: Vec<usize> = weights
        .scan(0, |total, weight| {
            *total += weight;
            Some(*total)
        })
        .collect();

    let mut new = vec![];
    while new.len() + (tuning.kept as usize) < old.len() {
        let rng = &mut searcher.rng;
        let parents = [(); 2].map(|()| {
            let drawn = rng.below(cumulative_weights[old.len() - 1]);
            cumulative_weights.partition_point(|&total| total <= drawn)
        });
        let cut = 1 + rng.below(n - 1);
        let mutation = rng
            .with_probability(f64::from(tuning.mutation) / 100.0)
            .then(|| (rng.below(n), rng.below(n)))
            .filter(|&(_, column)| searcher.landscape.is_movable(column));
        let mut queens = [&old[parents[0]].queens[..cut], &old[parents[1]].queens[cut..]].concat();
        if let Some((row, column)) = mutation {
            queens[column] = byte(row);
        }
        new.push(member(searcher, queens, Origin::Child { parents, cut, mutation }));
    }
    // The kept boards go last. The sort is stable, so an equally fit child ranks above them, and
    // the best boards keep changing.
    let kept = old.into_iter().enumerate().take(tuning.kept as usize);
    new.extend(kept.map(|(index, member)| Member { origin: Origin::Kept(index), ..member }));
    set_population(searcher, new);
    Event::Generation
}

fn set_population(searcher: &mut Searcher, mut population: Vec<Member<Vec<u8>>>) {
    population.sort_by_key(|member| Reverse(member.fitness));
    searcher.landscape.scores.reset(&population[0].queens);
    searcher.population = population;
}
