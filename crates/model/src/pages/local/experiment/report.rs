//! An experiment's results as a table, a line plot and a box plot.

use engine::local::Setup;
use jobs::RunResults;

use super::{Average, Experiment, Statistic, Varied, View, words};
use crate::drawing::box_plot::BoxPlot;
use crate::drawing::plot::{Plot, Point, Series};
use crate::pages::local::words::ALGORITHM;
use crate::text::format::grouped;
use crate::{Choice, Stage};

/// A table with more rows than this would slow the page, so it shows one size.
const MAX_ROWS: usize = 250;

impl Experiment {
    /// The size of the box plot. `None` if a setting is varied, when every value has a box.
    pub fn box_size(&self, view: View) -> Option<u64> {
        let sizes = self.design.values();
        let size = view.box_size.filter(|size| sizes.contains(size)).or(sizes.last().copied());
        size.filter(|_| self.design.varied == Varied::Size)
    }

    fn rows_at(&self, size: Option<u64>) -> impl Iterator<Item = (&Setup, &RunResults)> {
        self.rows().filter(move |(setup, _)| size.is_none_or(|n| n == setup.n as u64))
    }

    pub const fn is_too_long_for_a_table(&self) -> bool {
        self.design.setups.len() > MAX_ROWS
    }

    /// The mean of every measure or, once a measure is chosen, its mean and its quartiles.
    pub fn table(&self, view: View) -> Vec<Vec<String>> {
        let is_used = |it: &&Statistic| self.design.setups.iter().any(|setup| it.applies_to(setup));
        let columns: Vec<_> = match view.statistic {
            Statistic::Solved => (Statistic::ALL[1..].iter().filter(is_used))
                .map(|&it| (it.name(), it, Average::Mean))
                .collect(),
            chosen => Average::ALL.iter().map(|&it| (it.name(), chosen, it)).collect(),
        };
        let columns = [&[(words::SOLVED, Statistic::Solved, Average::Mean)], &columns[..]].concat();
        let first = self.design.varied.method().map_or(ALGORITHM, Choice::name);
        let is_partial = self.stage != Stage::Finished;
        let names =
            is_partial.then_some(words::RUNS).into_iter().chain(columns.iter().map(|it| it.0));
        let heading = [first].into_iter().chain(names);
        let mut rows = vec![heading.map(String::from).collect()];
        let is_one_size = self.design.varied == Varied::Size && self.design.values().len() == 1;
        for (setup, results) in
            self.rows_at(self.box_size(view).filter(|_| self.is_too_long_for_a_table()))
        {
            let cell = |&(_, statistic, average): &(_, Statistic, Average)| {
                let Some(value) = statistic.of(results, average) else {
                    return words::no_such_run(statistic, results).into();
                };
                let is_steps =
                    matches!(statistic, Statistic::StepsIfSolved | Statistic::StepsIfNot);
                let has_deviation =
                    average == Average::Mean && (is_steps || statistic == view.statistic);
                let deviation =
                    statistic.spread(results).and_then(|it| it.deviation).filter(|_| has_deviation);
                let deviation = deviation.map(|by| format!(" ±\u{a0}{}", statistic.cell(by)));
                statistic.cell(value) + &deviation.unwrap_or_default()
            };
            let name =
                if is_one_size { setup.method.name().into() } else { self.design.name_of(setup) };
            let cells = columns.iter().map(cell);
            let runs = is_partial.then(|| grouped(results.runs as u64));
            rows.push([name].into_iter().chain(runs).chain(cells).collect());
        }
        rows
    }

    pub fn table_note(&self, View { statistic, .. }: View) -> String {
        let is_overview = statistic == Statistic::Solved;
        let notes = [
            (self.is_too_long_for_a_table(), words::ONE_SIZE_NOTE),
            (true, if is_overview { words::OVERVIEW_NOTE } else { words::SPREAD_NOTE }),
            (is_overview || statistic == Statistic::Time, words::TIME_NOTE),
        ];
        notes.into_iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>().join(" ")
    }

    fn title(&self, statistic: Statistic, detail: Option<String>) -> String {
        let partial = if self.stage == Stage::Finished { "" } else { " (partial)" };
        format!(
            "{}{}{partial}",
            statistic.name(),
            detail.map(|it| format!(", {it}")).unwrap_or_default()
        )
    }

    /// What a saved plot needs in order to stand alone.
    fn file_notes(&self, statistic: Statistic) -> Vec<String> {
        let time = (statistic == Statistic::Time).then(|| words::TIME_NOTE.into());
        [self.summary()].into_iter().chain(self.settings_notes()).chain(time).collect()
    }

    pub fn plot(&self, View { statistic, average, .. }: View) -> Plot {
        let (varied, values) = (self.design.varied, self.design.values());
        let line = |first: &Setup| {
            let own = self.rows().filter(|(setup, _)| setup.method == first.method);
            let point = |(_, results)| {
                Some(Point { value: statistic.of(results, average)?, is_exact: true })
            };
            Series { name: first.method.name(), points: own.map(point).collect() }
        };
        let at_first_value =
            self.design.setups.iter().take_while(|it| varied.value_in(it) == values[0]);
        let average = (statistic != Statistic::Solved).then(|| average.name().to_lowercase());
        Plot {
            title: self.title(statistic, average),
            x_name: varied.axis_name(),
            x_labels: values.iter().map(|&value| varied.label_of(value)).collect(),
            is_log: !matches!(
                statistic,
                Statistic::Solved | Statistic::Restarts | Statistic::FinalScore
            ),
            has_fractions: true,
            series: at_first_value.filter(|setup| statistic.applies_to(setup)).map(line).collect(),
            notes: self.file_notes(statistic),
        }
    }

    pub fn box_plot(&self, view: View) -> BoxPlot {
        let (statistic, size) = (view.statistic, self.box_size(view));
        let boxed = |(setup, results): (&Setup, &RunResults)| {
            let name = if size.is_some() {
                setup.method.name().into()
            } else {
                self.design.name_of(setup)
            };
            Some((
                name,
                statistic.spread(results).filter(|_| statistic.applies_to(setup))?.quartiles,
            ))
        };
        let n = self.rows_at(size).next().map(|(setup, _)| format!("on {}", words::board(setup.n)));
        BoxPlot {
            title: self.title(statistic, n),
            boxes: self.rows_at(size).filter_map(boxed).collect(),
            notes: [vec![words::BOX_NOTE.into()], self.file_notes(statistic)].concat(),
        }
    }
}
