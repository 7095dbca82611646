//! Worksheets: questions that a seed chooses, with the engine's answers. Each topic has a file.

mod astar;
mod backtracking;
mod hill_climbing;
pub(super) mod html;
mod mrv;
mod pools;
mod question;
mod tree;
mod words;

use std::ops::RangeInclusive;

use engine::{Board, Size};
use model::Named;
use model::pages::{Link, Page};
use model::text::format::index;
use model::text::{Direction, Names, Naming};
pub use question::{Answer, Question, Table};
use rustc_hash::FxHashSet;
use strum::{IntoStaticStr, VariantArray};

use super::{Order, Preview, Result, Setting};

const MOST_STUDENTS: u64 = 200;
const HIGHEST_SEED: u64 = 999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Backtracking,
    Tree,
    Mrv,
    HillClimbing,
    #[strum(serialize = "astar")]
    AStar,
}

impl Named for Topic {
    fn label(self) -> &'static str {
        match self {
            Self::Backtracking => words::BACKTRACKING,
            Self::Tree => words::TREE,
            Self::Mrv => words::MRV,
            Self::HillClimbing => words::HILL_CLIMBING,
            Self::AStar => words::ASTAR,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pages {
    Both,
    Sheets,
    Keys,
}

impl Named for Pages {
    fn label(self) -> &'static str {
        match self {
            Self::Both => words::SHEETS_AND_KEYS,
            Self::Sheets => words::SHEETS_ONLY,
            Self::Keys => words::KEYS_ONLY,
        }
    }
}

/// All that is particular to a topic.
struct Description {
    /// Those whose questions fit a page.
    sizes: RangeInclusive<u64>,
    /// It can be asked by column.
    has_direction: bool,
    /// For each question of a sheet, the boards that it may start from. They all take about as long.
    pools: fn(Size) -> Vec<Vec<Board>>,
    question: fn(Board, Names) -> Question,
}

impl Topic {
    /// The one that is nearest to what a page shows.
    pub const fn of(page: Page) -> Self {
        match page {
            Page::Search => Self::AStar,
            Page::Local => Self::HillClimbing,
            _ => Self::Backtracking,
        }
    }

    pub const fn sizes(self) -> RangeInclusive<u64> {
        self.describe().sizes
    }

    const fn describe(self) -> Description {
        match self {
            Self::Backtracking => backtracking::DESCRIPTION,
            Self::Tree => tree::DESCRIPTION,
            Self::Mrv => mrv::DESCRIPTION,
            Self::HillClimbing => hill_climbing::DESCRIPTION,
            Self::AStar => astar::DESCRIPTION,
        }
    }
}

/// The sheets of one topic and size.
pub struct Series {
    topic: Topic,
    names: Names,
    pools: Vec<Vec<Board>>,
}

impl Series {
    /// `size` is one of the topic's.
    pub fn new(topic: Topic, size: Size, naming: Naming) -> Self {
        let Description { has_direction, pools, .. } = topic.describe();
        let naming = if has_direction { naming } else { Naming::by_row(naming.labels) };
        Self { topic, names: naming.on(size), pools: pools::evened(pools(size)) }
    }

    /// So many seeds in a row have a different first question.
    pub fn variety(&self) -> usize {
        self.pools[0].len()
    }

    /// Each round of the seeds pairs the questions in another way.
    pub fn sheet(&self, seed: usize) -> Vec<Question> {
        let (round, ask) = (seed / self.variety(), self.topic.describe().question);
        let start =
            |(number, pool): (usize, &Vec<Board>)| pool[(seed + number * round) % pool.len()];
        self.pools.iter().enumerate().map(|pool| ask(start(pool), self.names)).collect()
    }
}

/// All the sheets come before all the keys, so that the pile can be parted in one place.
pub(super) fn preview(order: &Order) -> Result<Preview> {
    let (form, topic) = (&order.form, order.form.choice::<Topic>(Setting::Topic));
    let size = Size::new(index(form.number(Setting::N, &topic.sizes())?))?;
    let first = index(form.number(Setting::Seed, &(0..=HIGHEST_SEED))?);
    let seeds = first..first + index(form.number(Setting::Copies, &(1..=MOST_STUDENTS))?);
    let direction =
        if let Link::Watch(link) = order.link() { link.direction } else { Direction::ByRow };
    let series = Series::new(topic, size, Naming { labels: order.labels(), direction });
    let printer = html::Printer::new(topic, series.names, &order.site);

    let (mut sheets, mut keys) = (vec![], vec![]);
    let (pages, mut boards, mut has_repeats) =
        (form.choice(Setting::Pages), FxHashSet::default(), false);
    for seed in seeds.clone() {
        let questions = series.sheet(seed);
        for question in &questions {
            has_repeats |= !boards.insert(question.board);
        }
        sheets.extend((pages != Pages::Keys).then(|| printer.sheet(seed, &questions)));
        keys.extend((pages != Pages::Sheets).then(|| printer.key(seed, &questions)));
    }
    let summary = words::summary(pages, &seeds, has_repeats.then(|| series.variety()), size);
    let first_of_each: String = sheets.iter().take(1).chain(keys.first()).cloned().collect();
    Ok(Preview {
        summary,
        frames: vec![(format!(r#"<div class="worksheets">{first_of_each}</div>"#), 0)],
        printout: sheets.concat() + &keys.concat(),
    })
}
