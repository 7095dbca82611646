//! The work on a class: unpacking its files, judging its outputs, and running its programs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use marking::{MarkJob, RunJob, RunOutcome, UnpackJob, Upload};
use model::Stage;
use model::pages::class::{Assessment, Intake, Kind, check_limits, is_litter, words};
use model::pages::program::{Phase, StartFailure, words as program_words};
use model::text::format;
use program::Request;

use super::storage::Store;
use crate::platform::files;
use crate::platform::folders::Listed;
use crate::platform::python::{self, RunEvent, RunningProgram};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{Slot, slot};

/// How far the programs of one press have got.
#[derive(Clone, Copy, PartialEq)]
struct Round {
    done: usize,
    phase: Phase,
    /// Python did not start for the previous program.
    has_just_failed: bool,
}

#[derive(Clone, Copy)]
pub struct Marker {
    shell: Shell,
    store: Store,
    unpackers: Workers,
    /// How many drops are being read or unpacked.
    drops: RwSignal<usize>,
    /// It goes up at each Cancel, so that a drop that was being read is not added.
    cancellations: StoredValue<usize>,
    judges: Workers,
    is_judging: RwSignal<bool>,
    readers: Workers,
    running: Slot<RunningProgram>,
    round: RwSignal<Option<Round>>,
}

impl Marker {
    pub fn new(store: Store) -> Self {
        on_cleanup(python::release);
        Self {
            shell: Shell::get(),
            store,
            unpackers: Workers::new(),
            drops: RwSignal::new(0),
            cancellations: StoredValue::new(0),
            judges: Workers::throttled(),
            is_judging: RwSignal::new(false),
            readers: Workers::new(),
            running: slot(),
            round: RwSignal::new(None),
        }
    }

    /// What is being done, and the fraction of it that is, if that is known.
    pub fn activity(self) -> Option<(String, Option<f64>)> {
        let class = self.store.class.read();
        Some(match self.round.get() {
            _ if self.drops.get() > 0 => (words::OPENING.into(), None),
            _ if self.is_judging.get() => {
                let left =
                    class.waiting(Kind::Output).count() as f64 / class.rows().len().max(1) as f64;
                (words::CHECKING.into(), Some(1.0 - left))
            }
            Some(Round { phase: phase @ Phase::Downloading(fraction), .. }) => {
                (program_words::phase(phase).into(), Some(fraction))
            }
            Some(Round { done, .. }) => {
                let all = done + class.waiting(Kind::Program).count().max(1);
                (words::running(done + 1, all), Some(done as f64 / all as f64))
            }
            None => return None,
        })
    }

    pub fn is_running_programs(self) -> bool {
        self.round.read().is_some()
    }

    /// The rows that are done keep their results.
    pub fn cancel(self) {
        self.judges.flush();
        self.stop_assessing();
        self.unpackers.stop();
        self.drops.set(0);
        *self.cancellations.write_value() += 1;
    }

    pub fn stop_assessing(self) {
        self.judges.stop();
        self.is_judging.set(false);
        self.stop_programs();
    }

    fn stop_programs(self) {
        self.readers.stop();
        self.running.set_value(None);
        self.round.set(None);
        python::release();
    }

    pub fn add_files(self, listed: Vec<Listed>) {
        // A file that cannot be opened is not to be called empty.
        let size_of =
            |(_, file): &Listed| file.as_ref().map_or(1, |file| format::floor_u64(file.size()));
        self.shell.clear_alerts();
        if let Err(refusal) =
            check_limits(listed.iter().filter(|it| !is_litter(&it.0)).map(size_of))
        {
            return self.shell.alert(words::refused(refusal));
        }
        let start_reading = |listed: Listed| {
            let (size, (name, file)) = (size_of(&listed), listed);
            let reading =
                file.filter(|_| Upload::needs_reading(&name, size)).map(|file| files::read(&file));
            (name, size, reading)
        };
        let readings: Vec<_> = listed.into_iter().map(start_reading).collect();
        let cancellations = self.cancellations.get_value();
        *self.drops.write() += 1;
        spawn_local(async move {
            let mut uploads = vec![];
            for (name, size, reading) in readings {
                let bytes = match reading {
                    Some(reading) => reading.await,
                    None => None,
                };
                uploads.push(Upload { name, size, bytes });
            }
            if self.cancellations.try_get_value() == Some(cancellations) {
                self.unpack(uploads);
            }
        });
    }

    fn unpack(self, uploads: Vec<Upload>) {
        let on_report = move |intake: Result<Intake, _>, _| {
            match intake {
                Ok(intake) => self.add(intake),
                Err(refusal) => self.shell.alert(words::refused(refusal)),
            }
            *self.drops.write() -= 1;
        };
        self.unpackers.add(UnpackJob(uploads), on_report, move |failure| {
            *self.drops.write() -= 1;
            self.shell.alert_failure(failure, words::NOT_ADDED);
        });
    }

    pub fn add(self, intake: Intake) {
        if intake.rows.is_empty() {
            return self.shell.alert(words::NOTHING_DROPPED);
        }
        let outcome = self.store.class.write().add(intake);
        match outcome {
            Ok(0) => {}
            Ok(repeats) => self.shell.alert(words::already_here(repeats)),
            Err(refusal) => return self.shell.alert(words::refused(refusal)),
        }
        self.judge_outputs();
        self.store.save();
    }

    pub fn judge_outputs(self) {
        let class = self.store.class.get_untracked();
        let outputs: Vec<_> =
            class.waiting(Kind::Output).map(|(index, row)| (index, row.text.clone())).collect();
        if outputs.is_empty() {
            return;
        }
        self.is_judging.set(true);
        let on_report = move |assessed: Vec<(usize, Assessment)>, stage| {
            for (index, assessment) in assessed {
                self.store.class.write().assess(index, assessment);
            }
            if stage == Stage::Finished {
                self.store.save();
                self.is_judging.set(false);
            }
        };
        self.judges.start(MarkJob::new(outputs, class.setup().task), on_report, move |failure| {
            self.is_judging.set(false);
            self.shell.alert_failure(failure, words::NOT_CHECKED);
        });
    }

    pub fn run_programs(self) {
        self.shell.clear_alerts();
        self.round.set(Some(Round { done: 0, phase: Phase::Starting, has_just_failed: false }));
        self.run_from(0);
    }

    /// Runs the first program that is waiting, at this index or after it.
    fn run_from(self, first: usize) {
        let class = self.store.class.get_untracked();
        match class.waiting(Kind::Program).find(|&(index, _)| index >= first) {
            Some((index, row)) => self.run(index, class.setup().request(&row.text)),
            None => self.stop_programs(),
        }
    }

    fn run(self, index: usize, request: Request) {
        let seconds = self.store.class.read_untracked().setup().options.seconds;
        let running = RunningProgram::start(&request.clone(), seconds, move |event| match event {
            RunEvent::Phase(phase) => {
                self.update_round(|round| round.phase = phase);
                if phase == Phase::Running {
                    python::prepare_next_run();
                }
            }
            RunEvent::Ended(record, interruption) => self.read_run(
                index,
                RunJob { request: request.clone(), seconds, interruption, record },
            ),
            // One program may need NumPy, which is not here, when the others can run.
            RunEvent::Failed(failure) => {
                self.shell.alert(program_words::start_failure(failure));
                if failure == StartFailure::Refused
                    || self.round.get_untracked().is_some_and(|it| it.has_just_failed)
                {
                    return self.stop_programs();
                }
                self.update_round(|round| round.has_just_failed = true);
                self.run_from(index + 1);
            }
        });
        self.running.set_value(Some(running));
    }

    fn read_run(self, index: usize, job: RunJob) {
        let (request, task) = (job.request.clone(), job.request.task);
        let finish = move |assessment| {
            self.store.class.write().assess(index, assessment);
            self.store.save();
            self.update_round(|round| {
                (round.done, round.has_just_failed) = (round.done + 1, false)
            });
            self.run_from(index + 1);
        };
        let on_report = move |outcome, _| match outcome {
            RunOutcome::Assessed(assessment) => finish(assessment),
            RunOutcome::NeedsCall(call) => self.run(index, Request { call, ..request.clone() }),
        };
        self.readers.start(job, on_report, move |_| {
            finish(Assessment::without_verdict(words::RUN_NOT_READ.into(), task))
        });
    }

    fn update_round(self, change: impl FnOnce(&mut Round)) {
        self.round.write().as_mut().map(change);
    }
}
