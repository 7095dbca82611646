use engine::local::{LargeSearch, Method, Plan, Schedule, Tuning};
use engine::{Board, Columns, Size};
use strum::{IntoStaticStr, VariantArray};

use super::experiment::{DEFAULT_RUNS, MAX_RUNS, Scope};
use super::picture::Viewport;
use super::{settings, words};
use crate::algorithms::local::describe;
use crate::link::{Params, Query, StepLink, whole_number};
use crate::text::format;
use crate::text::words::errors;
use crate::{Choice, Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LocalPanel {
    Population,
    Chart,
    Experiment,
}

impl Named for LocalPanel {
    fn label(self) -> &'static str {
        match self {
            Self::Population => words::POPULATION,
            Self::Chart => words::THIS_RUN,
            Self::Experiment => words::EXPERIMENT,
        }
    }
}

impl LocalPanel {
    /// The panels that a method offers. The first is its default.
    pub const fn offered_for(method: Method) -> &'static [Self] {
        if describe(method).has_population { Self::ALL } else { &[Self::Chart, Self::Experiment] }
    }
}

/// A typical seed: on 8×8, hill climbing gets stuck and the other algorithms reach a solution.
const DEFAULT_SEED: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LocalLink {
    pub n: usize,
    pub method: Method,
    pub seed: u32,
    pub start: Option<Columns>,
    pub schedule: Schedule,
    pub tuning: Tuning,
    pub step: StepLink,
    pub panel: LocalPanel,
    /// The member of the population whose parents are shown. 0 is the fittest.
    pub member: Option<usize>,
    /// The experiment's number of runs for each size and method.
    pub runs: u64,
    pub scope: Scope,
    /// The visible part of a large board. `None` means all of it.
    pub zoom: Option<Viewport>,
    /// Whether to start the search of a large board, or the experiment. A small board's run is
    /// always computed.
    pub run: bool,
}

impl LocalLink {
    /// The run to show move by move, or `None` if the board is too large for that.
    pub fn plan(&self) -> Option<Plan> {
        let Self { method, seed, start, schedule, tuning, .. } = *self;
        let size = Size::new(self.n).ok()?;
        // A start of another size is ignored. The page keeps it in case N returns to that size.
        let start = start.filter(|start| start.size() == size);
        Some(Plan { size, method, seed, start, schedule, tuning })
    }

    /// Makes a board the start. A fixed queen stays fixed, in its new place.
    pub fn set_start(&mut self, start: Columns) {
        let n = start.size().get();
        let fixed = self.tuning.fixed_on(n).map(|queen| start.queen(queen.column()));
        (self.n, self.start, self.tuning.fixed) = (n, Some(start), fixed.or(self.tuning.fixed));
    }

    /// A link to an experiment at this link's size, which is too large to replay.
    pub fn experiment_at_this_size(&self) -> Self {
        let mut link =
            Self { n: 8, panel: LocalPanel::Experiment, zoom: None, run: false, ..*self };
        link.scope.ends = [Some(self.n as u64); 2];
        link
    }

    /// A link to the start of a run.
    pub fn to(Plan { size, method, seed, start, schedule, tuning }: Plan) -> Self {
        let panel = LocalPanel::offered_for(method)[0];
        Self {
            n: size.get(),
            method,
            seed,
            start,
            schedule,
            tuning,
            panel,
            ..Self::read(&mut Params::new(""))
        }
    }

    /// Changes the method and switches to its default panel, unless the experiment panel is open.
    pub fn set_method(&mut self, method: Method) {
        if self.panel != LocalPanel::Experiment {
            self.panel = LocalPanel::offered_for(method)[0];
        }
        self.method = method;
    }

    /// The method that actually runs. A large board always uses min-conflicts.
    pub fn effective_method(&self) -> Method {
        self.plan().map_or(Method::MinConflicts, |plan| plan.method)
    }

    fn has_job(&self) -> bool {
        self.plan().is_none() || self.panel == LocalPanel::Experiment
    }

    pub fn read(params: &mut Params) -> Self {
        let n = params.number("n", 1..=LargeSearch::MAX_N as u64).map_or(8, format::index);
        let (run, size) = (params.flag("run"), Size::new(n).ok());
        let seed = params.small_number("seed", 0..=u32::MAX).unwrap_or(DEFAULT_SEED);
        let half_life = params.small_number("half-life", 1..=Schedule::MAX_HALF_LIFE);
        let method = params.choice("algo").unwrap_or(Method::MinConflicts);
        let offered =
            LocalPanel::offered_for(if size.is_some() { method } else { Method::MinConflicts });
        let panel = params
            .choice("panel")
            .filter(|panel| params.allows("panel", offered.contains(panel), words::NO_POPULATION));
        let mut link = Self {
            n,
            method,
            seed,
            start: None,
            schedule: Schedule {
                start: params
                    .read("temperature", parse_temperature)
                    .unwrap_or(Schedule::DEFAULT.start),
                half_life: half_life.unwrap_or(Schedule::DEFAULT.half_life),
            },
            tuning: settings::read(params),
            step: StepLink::At(0),
            panel: panel.unwrap_or(offered[0]),
            member: None,
            runs: params.number("runs", 1..=MAX_RUNS).unwrap_or(DEFAULT_RUNS),
            scope: Scope::read(params),
            zoom: None,
            run,
        };
        link.run &= link.has_job();
        if let Some(size) = size {
            let start = |board: Board, names| match board.queen_count() {
                0 => Ok(None),
                _ => Columns::of(&board).map(Some).map_err(|error| errors::of_start(error, names)),
            };
            link.start = params.queens(size, start).flatten();
            let ranks = 1..=link.tuning.population.into();
            link.member = params.number("member", ranks).map(|rank| format::index(rank) - 1);
            link.step = if run && !link.run && !params.has("step") {
                StepLink::End
            } else {
                StepLink::read(params)
            };
        } else {
            link.zoom = params.read("zoom", |text| parse_zoom(text, n));
            params.refuse("queens", words::ONLY_MIN_CONFLICTS);
            if std::mem::replace(&mut link.method, Method::MinConflicts) != Method::MinConflicts {
                params.refuse("algo", words::ONLY_MIN_CONFLICTS);
            }
        }
        link.start = link.start.or_else(|| params.start_aside());
        link
    }

    pub fn write(&self, query: &mut Query) {
        // The page keeps the choices for a small board while it shows a large one.
        query.set("n", self.n);
        let method = self.effective_method();
        query.set("algo", method.id());
        query.set("seed", self.seed);
        if self.schedule != Schedule::DEFAULT {
            query.set("temperature", format!("{:.2}", f64::from(self.schedule.start) / 100.0));
            query.set("half-life", self.schedule.half_life);
        }
        settings::write(self.tuning, query);
        match self.start {
            Some(start) if start.size().get() == self.n => query.queens(&start.board()),
            Some(start) => query.aside(&start.board()),
            None => {}
        }
        self.step.write(query);
        let offered = LocalPanel::offered_for(method);
        if offered.contains(&self.panel) {
            query.choice("panel", self.panel, offered[0]);
        }
        if let Some(member) = self.member {
            query.set("member", member + 1);
        }
        if self.runs != DEFAULT_RUNS {
            query.set("runs", self.runs);
        }
        self.scope.write(query);
        if let Some(Viewport { left, top, span, .. }) = self.zoom {
            query.set("zoom", format!("{left},{top},{span}"));
        }
        query.flag("run", self.run && self.has_job());
    }
}

/// Parses a number with at most two decimal places, and returns it in hundredths.
pub(super) fn parse_temperature(text: &str) -> Result<u32, String> {
    let (units, decimals) = text.split_once('.').unwrap_or((text, ""));
    let allowed = Schedule::MIN_TEMPERATURE.into()..=Schedule::MAX_START_TEMPERATURE.into();
    let hundredths = whole_number(&format!("{units}{decimals:0<2}"), &allowed)
        .filter(|_| decimals.len() <= 2)
        .and_then(|number| number.try_into().ok());
    hundredths.ok_or_else(|| words::BAD_TEMPERATURE.into())
}

fn parse_zoom(text: &str, n: usize) -> Result<Viewport, String> {
    // A viewport is rounded to thousandths anyway.
    let length = |number: &str| {
        let (units, decimals) = number.split_once('.').unwrap_or((number, ""));
        let thousandths = whole_number(&format!("{units}{decimals:0<3.3}"), &(0..=u64::MAX));
        Some(thousandths.filter(|_| !number.is_empty())? as f64 / 1000.0)
    };
    let numbers: Option<Vec<_>> = text.split(',').map(length).collect();
    let viewport = numbers.and_then(|numbers| Viewport::within(n, numbers.try_into().ok()?));
    viewport.ok_or_else(|| words::BAD_ZOOM.into())
}
