//! Many runs of every algorithm, in a worker.

use leptos::prelude::*;

use crate::jobs::{Climber, ExperimentJob, Plan, Trials};
use crate::platform::runner::{self, JobEvent, Running};
use crate::player::Choice;
use crate::player::format::{counted, decimal, grouped};
use crate::player::link::LocalLink;
use crate::player::local::experiment::{MOST_RUNS, USUAL_RUNS, csv};
use crate::ui::components::charts::per_cent;
use crate::ui::components::{Button, Glyph, NumberField};
use crate::ui::shell::Shell;
use crate::ui::{Slot, effect, memo, slot, when};

#[derive(Clone, Copy)]
pub struct Lab {
    plan: Memo<Plan>,
    link: RwSignal<LocalLink>,
    shell: Shell,
    runs: RwSignal<u64>,
    /// The runs of the experiment under way, which the field may no longer say.
    planned: StoredValue<u64>,
    results: RwSignal<Vec<Trials>>,
    is_running: RwSignal<bool>,
    job: Slot<Running>,
}

impl Lab {
    pub fn follow(shown: Memo<Plan>, link: RwSignal<LocalLink>) -> Self {
        // The algorithm and the start on show make no difference to it.
        let plan =
            memo(move |_| Plan { climber: Climber::MinConflicts, start: None, ..shown.get() });
        let lab = Self {
            plan,
            link,
            shell: Shell::get(),
            runs: RwSignal::new(USUAL_RUNS),
            planned: StoredValue::new(0),
            results: RwSignal::default(),
            is_running: RwSignal::new(false),
            job: slot(),
        };
        effect(move || {
            plan.track();
            lab.stop();
            lab.results.set(vec![]);
            // Any change of the settings takes `run` out of the link.
            if link.get_untracked().run {
                lab.start();
            }
        });
        lab
    }

    fn start(self) {
        self.link.write().run = true;
        let runs = u32::try_from(self.runs.get_untracked()).unwrap_or(u32::MAX);
        let on_event = move |event| match event {
            JobEvent::Progress(results) => self.results.set(results),
            JobEvent::Done(results) => {
                self.results.set(results);
                self.is_running.set(false);
            }
            JobEvent::Failed(failure) => {
                self.shell.alert(format!("{failure} The experiment did not finish."));
                self.is_running.set(false);
            }
        };
        self.results.set(vec![]);
        self.planned.set_value(runs.into());
        self.is_running.set(true);
        self.job.set_value(Some(runner::start(
            ExperimentJob::new(self.plan.get_untracked(), Climber::ALL, runs),
            on_event,
        )));
    }

    fn stop(self) {
        self.job.set_value(None);
        self.is_running.set(false);
    }
}

pub fn panel(lab: Lab) -> impl IntoView {
    let Lab { plan, results, is_running, shell, .. } = lab;
    let save = move |()| {
        let plan = plan.get_untracked();
        shell.save_text(
            &csv(&plan, &results.get_untracked()),
            "text/csv",
            &format!("n-queens-{}-experiment.csv", plan.size.get()),
        );
    };
    let cancel = move || {
        shell.hold_busy();
        view! { <Button label="Cancel" class="small" on_press=move |()| lab.stop() /> }.into_any()
    };
    let summary = move || {
        let Plan { size, seed, .. } = plan.get();
        match results.read().first().map(Trials::runs) {
            None => format!(
                "Run every algorithm from the same random {size} starts, one for each seed from {seed} up."
            ),
            Some(runs) if is_running.get() => format!(
                "{} of {} so far…",
                grouped(runs.into()),
                counted(lab.planned.get_value(), "run")
            ),
            Some(runs) => {
                format!("{} of each on {size}, from seed {seed} up.", counted(runs.into(), "run"))
            }
        }
    };
    view! {
        <div class="experiment">
            <div class="toolbar">
                <NumberField label="Runs" value=lab.runs.into() max=MOST_RUNS />
                <Button label="Run experiment" class="small" disabled=is_running on_press=move |()| lab.start() />
                {when(move || is_running.get(), cancel)}
                <div class="toolbar-group">
                    <Button label="CSV" glyph=Glyph::DOWNLOAD class="quiet small" disabled=Signal::derive(move || results.read().is_empty()) on_press=save />
                </div>
            </div>
            <p class="note">{summary}</p>
            {move || table(&results.read())}
        </div>
    }
}

/// Each figure has a bar behind it: the rates on a plain scale, and the moves on a log scale.
fn table(results: &[Trials]) -> Option<impl IntoView + use<>> {
    results.first()?;
    let most_moves = results
        .iter()
        .flat_map(|trials| trials.means().into_iter().skip(1).flatten())
        .fold(1.0, f64::max);
    let row = |trials: &Trials| {
        let cell = |(column, mean): (usize, Option<f64>)| {
            let (text, share) = match (column, mean) {
                (_, None) => ("–".into(), 0.0),
                (0, Some(rate)) => (decimal(rate, 1) + "%", rate / 100.0),
                (_, Some(moves)) => (decimal(moves, 1), moves.ln_1p() / most_moves.ln_1p()),
            };
            view! { <td>{text}<span data-series=column.to_string() style:width=per_cent(share) /></td> }
        };
        view! { <tr><th scope="row">{trials.climber.name()}</th>{trials.means().into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    let headings = ["Algorithm", "Solved", "Mean moves if solved", "Mean moves if not"]
        .map(|text| view! { <th scope="col">{text}</th> });
    Some(view! {
        <table aria-label="Results"><thead><tr>{headings}</tr></thead><tbody>{results.iter().map(row).collect_view()}</tbody></table>
        <p class="note">"The bars of moves are on a log scale."</p>
    })
}
