//! Work against N: one measure of some solvers over a range of sizes, as a table and a plot.

mod plan;

use std::fmt::Write;

use engine::Size;
use jobs::{Measurement, Progress};
pub use plan::{Goal, GrowthPlan, Scale, Solver, Solvers, Work};

use super::measurements::Measurements;
use super::words;
use crate::Choice;
use crate::drawing::plot::{self, Plot};
use crate::text::markdown;
use crate::text::words::controls;
use crate::text::{Direction, csv, format};

#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    pub plan: GrowthPlan,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub solver: Solver,
    pub name: &'static str,
    /// One for each size.
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub n: usize,
    /// Only a lower bound, unless the run has finished.
    pub value: Option<f64>,
    pub progress: Progress,
    /// True if the goal is a first solution but this size has none, so the search is exhaustive.
    pub has_no_solution: bool,
}

impl Growth {
    pub fn of(plan: GrowthPlan, measurements: &Measurements, direction: Direction) -> Self {
        let series = |solver: Solver| {
            let point = |size| {
                let measured = measurements.get(plan.trial(solver, size));
                let Measurement { so_far, ms, progress, .. } =
                    measured.cloned().unwrap_or_default();
                let count = |count: u64| (so_far.steps > 0).then_some(count as f64);
                let value = match plan.work {
                    Work::Placements => count(so_far.placements),
                    Work::Checks => count(so_far.checks),
                    Work::Calls => count(so_far.calls()),
                    Work::Backtracks => count(so_far.backtracks),
                    // An unfinished timing might still get shorter, so it is not a lower bound.
                    Work::Time => {
                        ms.filter(|_| matches!(progress, Progress::Finished | Progress::CutOff))
                    }
                };
                let has_no_solution = plan.goal == Goal::First && !size.has_solution();
                Point { n: size.get(), value, progress, has_no_solution }
            };
            let points = plan.sizes().into_iter().map(point).collect();
            Series { solver, name: solver.name_by(direction), points }
        };
        Self { plan, series: plan.measured_solvers().into_iter().map(series).collect() }
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.series.iter().flat_map(|series| series.points.iter().copied())
    }

    /// The table's heading, and then a row for each size.
    pub fn table(&self) -> Vec<Vec<String>> {
        let heading = ["N"].into_iter().chain(self.series.iter().map(|series| series.name));
        let mut rows = vec![heading.map(String::from).collect()];
        for (index, size) in self.plan.sizes().into_iter().enumerate() {
            let cells = self.series.iter().map(|series| self.cell(series.points[index]));
            rows.push([size.get().to_string()].into_iter().chain(cells).collect());
        }
        rows
    }

    fn cell(&self, point: Point) -> String {
        let number = point.value.map(|value| match self.digits(value) {
            digits if digits.contains('.') => digits,
            digits => format::grouped_digits(&digits),
        });
        words::growth_cell(number, point)
    }

    /// Formats a count in full, or a time to three significant figures.
    fn digits(&self, value: f64) -> String {
        if self.plan.work == Work::Time {
            format::three_figures(value)
        } else {
            format::decimal(value, 0)
        }
    }

    /// The footnotes that apply to this table.
    pub fn notes(&self) -> Vec<&'static str> {
        let has = |predicate: fn(&Point) -> bool| self.points().any(|point| predicate(&point));
        let has_min_conflicts = self.plan.solvers.has(Solver::MinConflicts);
        let is_measured = self.plan.can_measure(Solver::MinConflicts);
        let notes = [
            (true, words::EMPTY_NOTE),
            (has(|point| point.progress == Progress::CutOff), words::CUT_OFF_NOTE),
            (has(|point| point.progress == Progress::Cancelled), words::CANCELLED_NOTE),
            (has(|point| point.progress == Progress::Running), words::RUNNING_NOTE),
            (has(|point| point.has_no_solution), words::NO_SOLUTION_NOTE),
            (
                self.plan.scale == Scale::Log && has(|point| point.value == Some(0.0)),
                words::ZERO_NOTE,
            ),
            (has_min_conflicts && is_measured, words::MIN_CONFLICTS_NOTE),
            (has_min_conflicts && !is_measured, words::NO_MIN_CONFLICTS_NOTE),
            (self.plan.work == Work::Checks, words::CHECKS_NOTE),
            (self.plan.work == Work::Time, words::TIME_NOTE),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
    }

    pub fn plot(&self) -> Plot {
        let plot_point = |point: &Point| {
            Some(plot::Point {
                value: point.value?,
                is_exact: point.progress == Progress::Finished,
            })
        };
        let line = |series: &Series| plot::Series {
            name: series.name,
            points: series.points.iter().map(plot_point).collect(),
        };
        let label = |size: Size| {
            let has_no_solution = self.plan.goal == Goal::First && !size.has_solution();
            format!("{}{}", size.get(), if has_no_solution { "†" } else { "" })
        };
        Plot {
            title: words::growth_title(&self.plan),
            x_name: controls::N,
            x_labels: self.plan.sizes().into_iter().map(label).collect(),
            is_log: self.plan.scale == Scale::Log,
            has_fractions: self.plan.work == Work::Time,
            series: self.series.iter().map(line).collect(),
            notes: self.notes().into_iter().map(String::from).collect(),
        }
    }

    pub fn csv(&self) -> String {
        let mut text = csv::row(["n", "algo", "until", "work", "value", "status"]);
        for series in &self.series {
            for point in &series.points {
                let status = match point.progress {
                    Progress::Running => "running",
                    Progress::Finished if point.has_no_solution => "no-solution",
                    Progress::Finished => "finished",
                    Progress::CutOff => "cut-off",
                    Progress::Cancelled => "cancelled",
                };
                let value = point.value.map(|value| self.digits(value)).unwrap_or_default();
                let GrowthPlan { goal, work, .. } = self.plan;
                let n = point.n.to_string();
                text += &csv::row([&n, series.solver.id(), goal.id(), work.id(), &value, status]);
            }
        }
        text
    }

    pub fn markdown(&self) -> String {
        let mut text = format!("# {}\n\n", words::growth_title(&self.plan));
        for (index, row) in self.table().into_iter().enumerate() {
            text += &markdown::row(&row);
            if index == 0 {
                text += &markdown::row(&vec![markdown::RIGHT; row.len()]);
            }
        }
        for note in self.notes() {
            _ = writeln!(text, "\n{note}");
        }
        text
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("n-queens-{}-against-n.{extension}", self.plan.work.id())
    }
}
