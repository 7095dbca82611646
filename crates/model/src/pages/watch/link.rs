use engine::{Algorithm, Board, BoardIndex, Run, Size};
use strum::{IntoStaticStr, VariantArray};

use super::compare::{DEFAULT_RATE, MAX_RATE, Measure};
use super::growth::GrowthPlan;
use super::textbook::TreeStyle;
use super::{predict, words};
use crate::algorithms::solvers::{Contender, describe};
use crate::link::{LARGEST_BOARD, Params, Query, StepLink};
use crate::text::Direction;
use crate::text::words::errors;
use crate::{Choice, Named};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchLink {
    /// The run as the solver sees it. In a run by column, its fixed queens are the mirror image of
    /// those in the link.
    pub run: Run,
    pub direction: Direction,
    pub step: StepLink,
    pub plays: bool,
    /// True in Predict mode, where the user is asked for each move.
    pub predicts: bool,
    pub panels: PanelOptions,
    /// The second solver of a race, which runs on a second board.
    pub rival: Option<Contender>,
    pub set_aside: SetAside,
}

/// What the user chose and the run cannot use. It comes back with a size or a solver that can.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetAside {
    /// Fixed queens that are off the board, or that the solver does not take.
    queens: Board,
    is_least_constraining: bool,
}

impl SetAside {
    const NOTHING: Self =
        Self { queens: Board::empty(LARGEST_BOARD), is_least_constraining: false };

    /// Sets aside the `chosen` queens that are not `in_use`.
    pub fn new(chosen: Board, in_use: Board, is_least_constraining: bool) -> Self {
        let unused = chosen.queens().filter(|&queen| !in_use.has_queen(queen));
        Self { queens: unused.fold(Self::NOTHING.queens, Board::with), is_least_constraining }
    }
}

/// What the panels show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanelOptions {
    pub panel: WatchPanel,
    /// True if `panel` is enlarged to take the space of the other panels.
    pub is_enlarged: bool,
    pub code: CodePanel,
    /// What Compare compares.
    pub measure: Measure,
    /// The number of boards per second that Complexity assumes for its time estimates.
    pub rate: u64,
    pub textbook: TreeStyle,
    pub growth: GrowthPlan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Values {
    InOrder,
    LeastConstraining,
}

impl Named for Values {
    fn label(self) -> &'static str {
        match self {
            Self::InOrder => words::IN_ORDER,
            Self::LeastConstraining => words::LEAST_CONSTRAINING,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum WatchPanel {
    Tree,
    Textbook,
    Depths,
    Compare,
    Growth,
    Complexity,
}

impl Named for WatchPanel {
    fn label(self) -> &'static str {
        match self {
            Self::Tree => words::SEARCH_TREE,
            Self::Textbook => words::TEXTBOOK_TREE,
            Self::Depths => words::DEPTHS,
            Self::Compare => words::COMPARE,
            Self::Growth => words::WORK_AGAINST_N,
            Self::Complexity => words::COMPLEXITY,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CodePanel {
    Code,
    Python,
    Stack,
    Loops,
}

impl Named for CodePanel {
    fn label(self) -> &'static str {
        match self {
            Self::Code => words::CODE,
            Self::Python => words::PYTHON,
            Self::Stack => words::CALL_STACK,
            Self::Loops => words::NESTED_LOOPS,
        }
    }
}

impl WatchPanel {
    /// The tabs that are visible with this panel. Textbook and Growth are opened from Options, and
    /// each shows only the most closely related tab beside its own.
    pub const fn tabs(self) -> &'static [Self] {
        match self {
            Self::Textbook => &[Self::Tree, Self::Textbook],
            Self::Growth => &[Self::Compare, Self::Growth],
            _ => &[Self::Tree, Self::Depths, Self::Compare, Self::Complexity],
        }
    }

    /// True if the panel also needs the space of the code and the log.
    pub const fn is_wide(self) -> bool {
        matches!(self, Self::Textbook | Self::Growth)
    }
}

impl CodePanel {
    pub const fn offered_for(algorithm: Algorithm, with_stack: bool) -> &'static [Self] {
        let description = describe(algorithm);
        match (description.is_plain_backtracking, description.python, with_stack) {
            (true, _, true) => Self::ALL,
            (true, _, false) => &[Self::Code, Self::Python, Self::Loops],
            (false, Some(_), true) => &[Self::Code, Self::Python, Self::Stack],
            (false, Some(_), false) => &[Self::Code, Self::Python],
            (false, None, true) => &[Self::Code, Self::Stack],
            (false, None, false) => &[Self::Code],
        }
    }
}

impl PanelOptions {
    const DEFAULT: Self = Self {
        panel: WatchPanel::Tree,
        is_enlarged: false,
        code: CodePanel::Code,
        measure: Measure::Placements,
        rate: DEFAULT_RATE,
        textbook: TreeStyle::DEFAULT,
        growth: GrowthPlan::DEFAULT,
    };

    fn read(params: &mut Params) -> Self {
        let default = Self::DEFAULT;
        Self {
            panel: params.choice("panel").unwrap_or(default.panel),
            is_enlarged: params.flag("enlarge"),
            code: params.choice("code").unwrap_or(default.code),
            measure: params.choice("measure").unwrap_or(default.measure),
            rate: params.number("rate", 1..=MAX_RATE).unwrap_or(default.rate),
            textbook: TreeStyle {
                has_refused: params.switch("refused").unwrap_or(default.textbook.has_refused),
                has_boards: params.flag("boards"),
            },
            growth: GrowthPlan::read(params),
        }
    }

    fn write(&self, query: &mut Query) {
        let default = Self::DEFAULT;
        query.choice("panel", self.panel, default.panel);
        query.flag("enlarge", self.is_enlarged);
        query.choice("code", self.code, default.code);
        query.choice("measure", self.measure, default.measure);
        if self.rate != default.rate {
            query.set("rate", self.rate);
        }
        if !self.textbook.has_refused {
            query.set("refused", 0);
        }
        query.flag("boards", self.textbook.has_boards);
        self.growth.write(query);
    }
}

impl WatchLink {
    /// A link to the start of a run by row, with the default panels.
    pub const fn to(run: Run) -> Self {
        Self {
            run,
            direction: Direction::ByRow,
            step: StepLink::At(0),
            plays: false,
            predicts: false,
            panels: PanelOptions::DEFAULT,
            rival: None,
            set_aside: SetAside::NOTHING,
        }
    }

    /// The fixed queens of the run and those that are set aside, on the largest board.
    pub fn chosen_queens(&self) -> Board {
        self.direction.board(self.run.fixed()).queens().fold(self.set_aside.queens, Board::with)
    }

    /// Whether least-constraining values are in use, or set aside.
    pub const fn wants_lcv(&self) -> bool {
        self.run.is_least_constraining() || self.set_aside.is_least_constraining
    }

    pub fn read(params: &mut Params) -> Self {
        let size = params.size(Size::MAX).unwrap_or(Size::of::<8>());
        let algorithm = params.choice("algo").unwrap_or(Algorithm::Backtracking);
        let rival: Option<Algorithm> = params.choice("race");
        let can_order = rival.is_some_and(Algorithm::orders_values);
        let own_order = read_order(params, "values", algorithm.orders_values() || can_order);
        let rival_order = read_order(params, "race-values", can_order).or(own_order);
        let direction: Direction = params.choice("by").unwrap_or_default();
        let with_fixed = |fixed| {
            Run::with_fixed(rival.unwrap_or(algorithm), fixed)
                .and_then(|_| Run::with_fixed(algorithm, fixed))
        };
        let run = params
            .queens(size, |fixed, names| {
                with_fixed(fixed).map_err(|error| errors::of_run(error, names))
            })
            .unwrap_or(Run::new(algorithm, size));
        let chosen = read_chosen_queens(params, run.fixed());
        let is_lcv_aside = params.choice("aside-values") == Some(Values::LeastConstraining);
        let run = with_fixed(chosen.resized(size))
            .unwrap_or(run)
            .first_only(params.flag("first"))
            .least_constraining(own_order == Some(true) || is_lcv_aside);
        let may_predict = predict::is_offered_for(&run) && rival.is_none();
        Self {
            run: direction.run(run),
            direction,
            step: StepLink::read(params),
            plays: params.flag("run"),
            predicts: params.flag("predict")
                && params.allows("predict", may_predict, words::CANNOT_PREDICT),
            panels: PanelOptions::read(params),
            rival: rival.map(|rival| Contender::new(rival, rival_order == Some(true))),
            set_aside: SetAside::new(
                chosen,
                run.fixed(),
                is_lcv_aside && !run.is_least_constraining(),
            ),
        }
    }

    pub fn write(&self, query: &mut Query) {
        let values = |is_least_constraining| {
            if is_least_constraining { Values::LeastConstraining } else { Values::InOrder }
        };
        let own_values = values(self.run.is_least_constraining());
        query.set("n", self.run.size().get());
        query.set("algo", self.run.algorithm().id());
        query.choice("values", own_values, Values::InOrder);
        if let Some(Contender { algorithm, is_least_constraining }) = self.rival {
            query.set("race", algorithm.id());
            if algorithm.orders_values() {
                query.choice("race-values", values(is_least_constraining), own_values);
            }
        }
        query.choice("by", self.direction, Direction::ByRow);
        query.flag("first", self.run.is_first_only());
        query.queens(&self.direction.board(self.run.fixed()));
        query.aside(&self.set_aside.queens);
        query.choice("aside-values", values(self.set_aside.is_least_constraining), Values::InOrder);
        self.step.write(query);
        self.panels.write(query);
        query.flag("predict", self.predicts);
        query.flag("run", self.plays);
    }
}

/// The `fixed` queens, together with those in `aside` if no two attack each other.
fn read_chosen_queens(params: &mut Params, fixed: Board) -> Board {
    let chosen = params.aside(|aside, names| {
        let chosen = fixed.queens().fold(aside, Board::with);
        let run = Run::with_fixed(Algorithm::Backtracking, chosen);
        run.map(|_| chosen).map_err(|error| errors::of_run(error, names))
    });
    chosen.unwrap_or(fixed)
}

/// Whether a parameter asks for least-constraining values, or `None` if it is absent or invalid. If
/// it asks for them but `can_order` is false, that is recorded as a problem.
fn read_order(params: &mut Params, name: &str, can_order: bool) -> Option<bool> {
    let is_asked = params.choice::<Values>(name)? == Values::LeastConstraining;
    Some(is_asked && params.allows(name, can_order, words::CANNOT_ORDER))
}
