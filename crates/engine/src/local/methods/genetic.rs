//! The genetic algorithm. Each child has the left of one parent and the right of another, both
//! drawn in proportion to their fitness, and may then have one queen moved to a random row.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::local::{Event, Plan, Walk};
use crate::{Columns, Scores, SizeIndex, Square};

/// A board of a population.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub queens: Columns,
    /// The pairs of queens that do not attack each other.
    pub fitness: u32,
    pub birth: Birth,
}

/// Where a board came from. Its numbers are places in the generation before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Birth {
    /// It is of the first generation.
    Start,
    Kept(usize),
    Child {
        parents: [usize; 2],
        /// How many columns come from the first parent.
        cut: usize,
        /// Where a queen was then put, which may be where it was.
        mutation: Option<Square>,
    },
}

impl Member {
    pub fn new(queens: Columns, birth: Birth) -> Self {
        Self { queens, fitness: queens.all_pairs() - Scores::of(queens).pairs(), birth }
    }
}

/// A start that is given takes the place of one random board, unless it is among them already.
pub fn populate(walk: &mut Walk) {
    let mut boards: Vec<_> =
        (0..walk.plan.tuning.population).map(|_| walk.random_queens()).collect();
    if let Some(start) = walk.plan.start.filter(|start| !boards.contains(start)) {
        boards[0] = start;
    }
    settle(walk, boards.into_iter().map(|queens| Member::new(queens, Birth::Start)).collect());
}

pub fn step(walk: &mut Walk) -> Event {
    let (Plan { size, tuning, .. }, old) = (walk.plan, std::mem::take(&mut walk.frame.population));
    // If no board has any fitness, all are as likely.
    let weights =
        old.iter().map(|member| if old[0].fitness == 0 { 1 } else { member.fitness as usize });
    let totals: Vec<usize> = weights
        .scan(0, |total, weight| {
            *total += weight;
            Some(*total)
        })
        .collect();

    let mut new = vec![];
    while new.len() + (tuning.kept as usize) < old.len() {
        let dice = &mut walk.dice;
        let parents = [(); 2].map(|()| {
            let drawn = dice.below(totals[old.len() - 1]);
            totals.partition_point(|&total| total <= drawn)
        });
        let cut = 1 + dice.below(size.get() - 1);
        let mutation = dice
            .happens(f64::from(tuning.mutation) / 100.0)
            .then(|| size.square_at(dice.below(size.get()), dice.below(size.get())));
        let right = old[parents[1]].queens.iter().skip(cut);
        let queens = right.chain(mutation).fold(old[parents[0]].queens, Columns::with);
        new.push(Member::new(queens, Birth::Child { parents, cut, mutation }));
    }
    // These go last, so that a child as fit takes their place and the best boards keep changing.
    let kept = old.iter().enumerate().take(tuning.kept as usize);
    new.extend(kept.map(|(index, &member)| Member { birth: Birth::Kept(index), ..member }));
    settle(walk, new);
    Event::Generation
}

fn settle(walk: &mut Walk, mut population: Vec<Member>) {
    population.sort_by_key(|member| Reverse(member.fitness));
    let Member { queens, fitness, .. } = population[0];
    (walk.frame.queens, walk.frame.pairs) = (queens, queens.all_pairs() - fitness);
    walk.frame.population = population;
}
