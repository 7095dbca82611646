//! Worksheets: a seed chooses the questions, and the engine answers them. Each topic has its own
//! file.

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

use super::{ExportRequest, Preview, Result, Setting};

const MAX_STUDENTS: u64 = 200;
const MAX_SEED: u64 = 999_999;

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

/// Everything that differs from one topic to another.
struct Description {
    /// The board sizes whose questions fit on a page.
    sizes: RangeInclusive<u64>,
    /// Whether the questions can be asked column by column as well as row by row.
    has_direction: bool,
    /// The search order and the tie-breaking rules that the questions assume.
    rules: &'static str,
    /// For each question of a sheet, the boards that it may start from. All of them take a student
    /// about the same time.
    pools: fn(Size) -> Vec<Vec<Board>>,
    question: fn(Board, Names) -> Question,
}

impl Topic {
    /// The topic that is closest to what a page shows.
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
    /// `size` must be within [`Topic::sizes`].
    pub fn new(topic: Topic, size: Size, naming: Naming) -> Self {
        let Description { has_direction, pools, .. } = topic.describe();
        let naming = if has_direction { naming } else { Naming::by_row(naming.labels) };
        Self { topic, names: naming.on(size), pools: pools::shuffle_and_trim(pools(size)) }
    }

    /// How many consecutive seeds give different first questions.
    pub fn variety(&self) -> usize {
        self.pools[0].len()
    }

    /// The questions for a seed. Each time the seeds wrap round the first pool, the questions are
    /// paired differently.
    pub fn sheet(&self, seed: usize) -> Vec<Question> {
        let (round, make_question) = (seed / self.variety(), self.topic.describe().question);
        let start_board =
            |(number, pool): (usize, &Vec<Board>)| pool[(seed + number * round) % pool.len()];
        self.pools
            .iter()
            .enumerate()
            .map(|pool| make_question(start_board(pool), self.names))
            .collect()
    }
}

/// Makes the worksheets. All the sheets come before all the answer keys, so that the printed pile
/// can be split in one place.
pub(super) fn preview(request: &ExportRequest) -> Result<Preview> {
    let (form, topic) = (&request.form, request.form.choice::<Topic>(Setting::Topic));
    let size = Size::new(index(form.number(Setting::N, &topic.sizes())?))?;
    let first = index(form.number(Setting::Seed, &(0..=MAX_SEED))?);
    let seeds = first..first + index(form.number(Setting::Copies, &(1..=MAX_STUDENTS))?);
    let direction =
        if let Link::Watch(link) = request.link() { link.direction } else { Direction::ByRow };
    let series = Series::new(topic, size, Naming { labels: request.labels(), direction });
    let printer = html::Printer::new(topic, series.names, &request.site);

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
