use engine::local::{Frame, Member, Origin};
use engine::{Columns, SizeIndex, Square};

use super::{Description, Moment, Setting, common};
use crate::Tone;
use crate::text::format::{counted, decimal, grouped};
use crate::text::{Figure, Labels, Narration, Reading};

pub const DESCRIPTION: Description = Description {
    name: "Genetic algorithm",
    reason: |_, _, _| String::new(),
    cause: |at, _| format!("The limit is {}", counted(at.frame.steps_taken().into(), "generation")),
    annotate: |at, landscape, scene| common::frame_choices(at, landscape, vec![], scene),
    legend: "Fitness counts the pairs of queens that do not attack each other. The main board is \
        the fittest of its generation.",
    figure: Figure {
        id: "generation",
        label: "Generation",
        meaning: "How many times the population has been replaced by its children. The first \
            population is generation 0.",
    },
    reading: |at| Reading::count(at.frame.steps_taken().into()),
    has_temperature: false,
    has_population: true,
    has_ties: false,
    settings: &[Setting::Population, Setting::Mutation, Setting::Kept, Setting::Generations],
};

pub(super) fn generation(at: &Moment) -> Narration {
    let (frame, number) = (&at.frame, grouped(at.frame.counts.steps.into()));
    let (best, max_fitness) = (frame.population[0].fitness, frame.queens.all_pairs());
    match (frame.pairs, frame.counts.steps) {
        (0, 0) => common::start(at),
        (0, _) => common::solved(format!(
            "A child of generation {number} has the full fitness of {max_fitness}."
        )),
        (_, 0) if user_start_index(at).is_some_and(|index| index > 0) => Narration::new(
            Tone::Neutral,
            "Generation 0.",
            format!(
                "The population is your start and {}. This is the fittest board, with {best} out of {max_fitness}.",
                counted(frame.population.len() as u64 - 1, "random board")
            ),
        ),
        _ => Narration::new(
            if frame.pairs < at.score_before { Tone::Trying } else { Tone::Neutral },
            format!("Generation {number}."),
            format!(
                "This is the fittest of {} boards. Its fitness is {best} out of {max_fitness}. The mean is {}.",
                frame.population.len(),
                decimal(mean_fitness(frame), 1)
            ),
        ),
    }
}

/// The index of the user's starting board in the first generation, if the user gave one.
pub fn user_start_index(at: &Moment) -> Option<usize> {
    let start = at.plan.start.filter(|_| at.frame.counts.steps == 0)?;
    at.frame.population.iter().position(|member| member.queens == start)
}

pub fn mean_fitness(frame: &Frame) -> f64 {
    f64::from(total_fitness(frame)) / frame.population.len() as f64
}

fn total_fitness(frame: &Frame) -> u32 {
    frame.population.iter().map(|member| member.fitness).sum()
}

/// A board's fitness, and its chance of being drawn as a parent.
pub fn fitness_summary(frame: &Frame, member: &Member) -> String {
    let chance = match total_fitness(frame) {
        0 => 1.0 / frame.population.len() as f64,
        total => f64::from(member.fitness) / f64::from(total),
    };
    format!("fitness {}, chance {}%", member.fitness, decimal(100.0 * chance, 2))
}

/// The row of each column's queen, from the left, as the board's edge numbers it.
pub fn digits(queens: &Columns, labels: Labels) -> Vec<String> {
    let (size, names) = (queens.size(), labels.on(queens.size()));
    let space = if size.get() > 9 { " " } else { "" };
    queens.iter().map(|queen| names.row_label(size.row_index(queen)) + space).collect()
}

/// A parent or a child in the picture of a crossover. `sources` marks the columns that a parent
/// passes on, or where each of the child's columns came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Relative {
    pub role: String,
    pub queens: Columns,
    pub sources: Vec<Source>,
}

/// Where a column of a child comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Neither,
    First,
    Second,
    Mutation,
}

impl Source {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Neither => "neither",
            Self::First => "first",
            Self::Second => "second",
            Self::Mutation => "mutation",
        }
    }
}

/// Explains where a board came from. Returns a sentence and the boards that it refers to. `before`
/// is the previous generation.
pub fn family(member: &Member, before: &[Member], labels: Labels) -> (String, Vec<Relative>) {
    let (size, names) = (member.queens.size(), labels.on(member.queens.size()));
    let relative = |role: &str, member: &Member, source: &dyn Fn(usize) -> Source| Relative {
        role: format!("{role}, fitness {}", member.fitness),
        queens: member.queens,
        sources: (0..size.get()).map(source).collect(),
    };
    let alone = |sentence: &str| {
        (sentence.into(), vec![relative("This board", member, &|_| Source::Neither)])
    };
    let Origin::Child { parents, cut, mutation } = member.origin else {
        return alone(match member.origin {
            Origin::Start => {
                "It has no parents, because it is in the first generation. Step forward to see the next one."
            }
            _ => {
                "It was copied unchanged, because it was one of the fittest boards of the last generation."
            }
        });
    };
    let parent_of = |column| if column < cut { Source::First } else { Source::Second };
    let given_by =
        |parent| move |column| if parent_of(column) == parent { parent } else { Source::Neither };
    let mutation = mutation.map(|(row, column)| size.square_at(row, column));
    let mutated = mutation.map(Square::column);
    let change = mutation.map_or("There was no mutation.".into(), |to| {
        let from = before[parents[usize::from(to.column() >= cut)]].queens.queen(to.column());
        if from == to {
            format!("A mutation picked {}, but the queen was already there.", names.square(to))
        } else {
            format!("A mutation then moved {} to {}.", names.square(from), names.square(to))
        }
    });
    let relatives = vec![
        relative("First parent", &before[parents[0]], &given_by(Source::First)),
        relative("Second parent", &before[parents[1]], &given_by(Source::Second)),
        relative("Child", member, &|column| {
            if Some(column) == mutated { Source::Mutation } else { parent_of(column) }
        }),
    ];
    (format!("The crossover point is after {}. {change}", names.column(cut - 1)), relatives)
}
