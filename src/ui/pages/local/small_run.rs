//! Computes the run on a small board whenever its plan changes, and replays it.

use engine::local::{Frame, Method, Plan, Verdict, Walk};
use engine::{Extent, Size};
use jobs::{WalkJob, WalkReport};
use leptos::prelude::*;
use model::Stage;
use model::algorithms::local::Moment;
use model::pages::local::{LocalLink, words};
use model::playback::{Command, Player, StoredSteps};
use model::text::format;

use crate::platform::now;
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::{Shell, labels};
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo};

pub struct Recording {
    pub plan: Plan,
    pub frames: Vec<Frame>,
    /// The time spent computing: first on the main thread, then in the worker that took over.
    pub times_ms: [f64; 2],
}

impl Recording {
    fn of(plan: Plan) -> Self {
        Self { plan, frames: vec![Walk::new(plan).frame()], times_ms: [0.0; 2] }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.frames.last()?.verdict()
    }
}

#[derive(Clone, Copy)]
pub struct SmallRun {
    pub playback: Playback,
    pub recording: RwSignal<Recording>,
    pub moment: Memo<Moment>,
    pub is_recording: Memo<bool>,
    restart: Callback<Plan>,
    shell: Shell,
}

impl SmallRun {
    pub fn follow(link: RwSignal<LocalLink>) -> Self {
        // A large board has nothing to replay, so a trivial 1×1 plan is used as a placeholder.
        let plan = memo(move |_| {
            link.get().plan().unwrap_or(Plan::new(Method::MinConflicts, Size::of::<1>()))
        });
        let recording = RwSignal::new(Recording::of(plan.get_untracked()));
        let player = RwSignal::new(Player::new(StoredSteps::new(0, Extent::Growing, false)));
        let (shell, workers) = (Shell::get(), Workers::new());
        record(workers, recording, player, shell);
        let restart = Callback::new(move |plan| {
            recording.set(Recording::of(plan));
            player.set(Player::new(StoredSteps::new(0, Extent::Growing, false)));
            record(workers, recording, player, shell);
        });
        effect(move || {
            if plan.get() != recording.with_untracked(|recording| recording.plan) {
                restart.run(plan.get());
            }
        });

        let playback = Playback::stopping_at_every_step(player);
        let labels = labels();
        let moment = memo(move |_| {
            let position = format::index(playback.status.get().position);
            recording.with(|recording| {
                Moment::at(recording.plan, &recording.frames, position, labels.get())
            })
        });
        let is_recording = memo(move |_| playback.status.get().extent == Extent::Growing);
        Self { playback, recording, moment, is_recording, restart, shell }
    }

    /// Goes to the verdict. If a worker failed before it got there, the run is computed again.
    pub fn run_to_end(self) {
        if self.playback.status.get_untracked().extent == Extent::Truncated {
            self.shell.clear_alerts();
            self.restart.run(self.recording.with_untracked(|recording| recording.plan));
        }
        self.playback.send(Command::GoToEnd);
    }
}

fn record(
    workers: Workers,
    recording: RwSignal<Recording>,
    player: RwSignal<Player<StoredSteps>>,
    shell: Shell,
) {
    let append = move |WalkReport { frames, elapsed_ms }, extent| {
        recording.update(|recording| {
            recording.frames.extend(frames);
            recording.times_ms[1] = elapsed_ms;
        });
        let frames = recording.with_untracked(|recording| {
            StoredSteps::new(
                recording.frames.len() - 1,
                extent,
                recording.verdict() == Some(Verdict::Solved),
            )
        });
        player.write().grow(|timeline| *timeline = frames);
    };
    let started_at = now();
    workers.start(
        WalkJob::new(recording.with_untracked(|recording| recording.plan)),
        move |report, stage| {
            append(
                report,
                if stage == Stage::Finished { Extent::Complete } else { Extent::Growing },
            )
        },
        move |failure| {
            shell.alert_failure(failure, words::RUN_CUT_SHORT);
            append(WalkReport::default(), Extent::Truncated);
        },
    );
    recording.write().times_ms[0] = now() - started_at;
}
