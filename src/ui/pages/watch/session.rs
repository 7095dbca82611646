//! The state of the Watch page: one player on one trace, which is indexed in the background.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::engine::{Extent, Run, Trace};
use crate::jobs::IndexJob;
use crate::platform::runner::{self, JobEvent, Running};
use crate::player::link::{Link, StepLink, WatchLink};
use crate::player::playback::{Command, Player};
use crate::player::watch::Moment;
use crate::ui::playback::Playback;
use crate::ui::shell::Shell;
use crate::ui::{Slot, slot};

/// What the page indexes between frames, if it has to do without a worker.
const STEPS_AT_A_TIME: u64 = 200_000;

#[derive(Clone, Copy)]
pub struct Session {
    pub playback: Playback,
    pub run: Memo<Run>,
    pub position: Memo<u64>,
    pub moment: Memo<Moment>,
    player: RwSignal<Player<Trace>>,
    shell: Shell,
    worker: Slot<Running>,
    /// Indexes in the page, if the worker has failed.
    stand_in: Slot<Timeout>,
}

impl Session {
    pub fn open(link: WatchLink) -> Self {
        let player = RwSignal::new(Player::new(Trace::new(link.run)));
        let playback = Playback::new(player);
        let run = Memo::new(move |_| *player.read().timeline().run());
        let position = Memo::new(move |_| playback.status.get().position);
        let extent = Memo::new(move |_| playback.status.get().extent);
        let moment = Memo::new(move |_| {
            _ = (run.get(), extent.get());
            let position = position.get();
            Moment::at(player.read_untracked().timeline(), position)
        });
        let session = Self {
            playback,
            run,
            position,
            moment,
            player,
            shell: Shell::get(),
            worker: slot(),
            stand_in: slot(),
        };
        session.index();
        session.go_to(link);
        session.publish();
        session
    }

    /// Replaces the run. Everything on the page is derived from the player, so nothing stays.
    pub fn start(self, run: Run) {
        self.shell.clear_alerts();
        self.player.set(Player::new(Trace::new(run)));
        self.index();
    }

    /// Reads the trace, without subscribing to each change of the player.
    pub fn with_trace<T>(self, read: impl FnOnce(&Trace) -> T) -> T {
        read(self.player.read_untracked().timeline())
    }

    fn index(self) {
        self.stand_in.set_value(None);
        let on_event = move |event| match event {
            JobEvent::Started => {}
            JobEvent::Progress(stretch) | JobEvent::Done(stretch) => {
                self.grow(|trace| IndexJob::apply(stretch, trace));
            }
            JobEvent::Failed(failure) => {
                self.shell.alert(format!(
                    "{failure} Long runs are worked out in the page instead, more slowly."
                ));
                self.index_in_the_page();
            }
        };
        self.worker.set_value(runner::start_here(self.with_trace(IndexJob::continuing), on_event));
    }

    fn index_in_the_page(self) {
        self.grow(|trace| trace.extend(STEPS_AT_A_TIME));
        self.stand_in.set_value(
            self.is_growing().then(|| Timeout::new(0, move || self.index_in_the_page())),
        );
    }

    fn grow(self, extend: impl FnOnce(&mut Trace)) {
        self.player.update(|player| player.grow(extend));
    }

    fn is_growing(self) -> bool {
        self.with_trace(Trace::extent) == Extent::Growing
    }

    /// Opens at the link's step, or says so once it turns out that the run has no such step.
    fn go_to(self, link: WatchLink) {
        let command = link.step.command();
        self.playback.send(command);
        let is_pending = Memo::new(move |_| self.playback.status.get().is_waiting);
        Effect::new(move |is_settled: Option<bool>| {
            if is_settled == Some(true) || is_pending.get() {
                return is_settled == Some(true);
            }
            let is_still_wanted = self.run.get_untracked() == link.run
                && self.playback.last_command.get_untracked() == Some(command);
            match link.step.problem(self.playback.status.get_untracked()) {
                Some(problem) if is_still_wanted => {
                    self.shell.alerts.update(|alerts| alerts.push(problem));
                    self.playback.send(Command::Reset);
                }
                None if is_still_wanted && link.plays => self.playback.send(Command::Play),
                _ => {}
            }
            true
        });
    }

    fn publish(self) {
        let status = self.playback.status;
        let step = Memo::new(move |_| StepLink::of(status.get()));
        let is_at_rest =
            Memo::new(move |_| status.with(|status| !status.is_playing && !status.is_waiting));
        self.shell.publish(
            move || Link::Watch(WatchLink { run: self.run.get(), step: step.get(), plays: false }),
            move || is_at_rest.get(),
        );
    }
}
