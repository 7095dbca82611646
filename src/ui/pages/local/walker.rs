//! Works out the run on a small board whenever its plan changes, and replays it.

use leptos::prelude::*;

use crate::engine::local::{Frame, Plan, Verdict, Walk};
use crate::engine::{Extent, Size};
use crate::jobs::{WalkJob, WalkReport};
use crate::model::pages::local::{LocalLink, Moment};
use crate::model::playback::{Player, StoredSteps};
use crate::model::text::format;
use crate::platform::now;
use crate::platform::runner::{self, JobEvent, Running};
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{effect, memo, slot};

pub struct Recording {
    pub plan: Plan,
    pub frames: Vec<Frame>,
    /// Spent in the page, and in the worker that took over from it.
    pub times_ms: [f64; 2],
}

impl Recording {
    fn of(plan: Plan) -> Self {
        Self { plan, frames: vec![*Walk::new(plan).frame()], times_ms: [0.0; 2] }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.frames.last()?.verdict()
    }
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub playback: Playback,
    pub recording: RwSignal<Recording>,
    pub moment: Memo<Moment>,
    pub is_walking: Memo<bool>,
}

impl Walker {
    pub fn follow(link: RwSignal<LocalLink>) -> Self {
        // A large board has nothing to replay, and the 1×1 board stands in for it at no cost.
        let plan = memo(move |_| {
            let LocalLink { method, seed, schedule, .. } = link.get();
            link.get().plan().unwrap_or(Plan {
                size: Size::of::<1>(),
                method,
                seed,
                start: None,
                schedule,
            })
        });
        let recording = RwSignal::new(Recording::of(plan.get_untracked()));
        let player = RwSignal::new(Player::new(StoredSteps::new(0, Extent::Growing, false)));
        let (shell, job) = (Shell::get(), slot());
        job.set_value(record(recording, player, shell));
        effect(move || {
            if plan.get() != recording.with_untracked(|recording| recording.plan) {
                recording.set(Recording::of(plan.get()));
                player.set(Player::new(StoredSteps::new(0, Extent::Growing, false)));
                job.set_value(record(recording, player, shell));
            }
        });

        let playback = Playback::by_steps(player);
        let moment = memo(move |_| {
            let position = format::index(playback.status.get().position);
            recording.with(|recording| Moment::at(recording.plan, &recording.frames, position))
        });
        let is_walking = memo(move |_| playback.status.get().extent == Extent::Growing);
        Self { playback, recording, moment, is_walking }
    }
}

fn record(
    recording: RwSignal<Recording>,
    player: RwSignal<Player<StoredSteps>>,
    shell: Shell,
) -> Option<Running> {
    let on_event = move |event| {
        let (WalkReport { frames, elapsed_ms }, extent) = match event {
            JobEvent::Progress(report) => (report, Extent::Growing),
            JobEvent::Done(report) => (report, Extent::Complete),
            JobEvent::Failed(failure) => {
                shell.alert(format!("{failure} Only the first steps of the run were worked out."));
                (WalkReport::default(), Extent::Truncated)
            }
        };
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
    let job = runner::start_here(
        WalkJob::new(recording.with_untracked(|recording| recording.plan)),
        on_event,
    );
    recording.write().times_ms[0] = now() - started_at;
    job
}
