//! The genetic algorithm. Each child takes its left columns from one parent and the rest from
//! another. Parents are drawn in proportion to their fitness. A mutation may then move one of the
//! child's queens to a random row.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::local::{Event, Plan, Walk};
use crate::{Columns, Scores, SizeIndex, Square};

/// A board of a population.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub queens: Columns,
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
        /// The square that a mutation moved a queen to, which may be the one that it was on.
        mutation: Option<Square>,
    },
}

impl Member {
    pub fn new(queens: Columns, origin: Origin) -> Self {
        Self { queens, fitness: queens.all_pairs() - Scores::of(queens).pairs(), origin }
    }
}

/// Creates the first generation from random boards. If the plan has a start board that is not among
/// them, it replaces one of them.
pub fn populate(walk: &mut Walk) {
    let mut boards: Vec<_> =
        (0..walk.plan.tuning.population).map(|_| walk.random_queens()).collect();
    if let Some(start) = walk.plan.start.filter(|start| !boards.contains(start)) {
        boards[0] = start;
    }
    set_population(
        walk,
        boards.into_iter().map(|queens| Member::new(queens, Origin::Start)).collect(),
    );
}

pub fn step(walk: &mut Walk) -> Event {
    let (Plan { size, tuning, .. }, old) = (walk.plan, std::mem::take(&mut walk.frame.population));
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
        let rng = &mut walk.rng;
        let parents = [(); 2].map(|()| {
            let drawn = rng.below(cumulative_weights[old.len() - 1]);
            cumulative_weights.partition_point(|&total| total <= drawn)
        });
        let cut = 1 + rng.below(size.get() - 1);
        let mutation = rng
            .with_probability(f64::from(tuning.mutation) / 100.0)
            .then(|| size.square_at(rng.below(size.get()), rng.below(size.get())));
        let right = old[parents[1]].queens.iter().skip(cut);
        let queens = right.chain(mutation).fold(old[parents[0]].queens, Columns::with);
        new.push(Member::new(queens, Origin::Child { parents, cut, mutation }));
    }
    // The kept boards go last. The sort is stable, so an equally fit child ranks above them, and
    // the best boards keep changing.
    let kept = old.iter().enumerate().take(tuning.kept as usize);
    new.extend(kept.map(|(index, &member)| Member { origin: Origin::Kept(index), ..member }));
    set_population(walk, new);
    Event::Generation
}

fn set_population(walk: &mut Walk, mut population: Vec<Member>) {
    population.sort_by_key(|member| Reverse(member.fitness));
    let Member { queens, fitness, .. } = population[0];
    (walk.frame.queens, walk.frame.pairs) = (queens, queens.all_pairs() - fitness);
    walk.frame.population = population;
}
