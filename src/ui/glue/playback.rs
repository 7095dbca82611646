//! Drives a [`Player`] from animation frames, and gives the transport bar a handle to control it.

use std::sync::Arc;

use leptos::prelude::*;
use model::link::StepLink;
use model::pages::Link;
use model::playback::{
    Command, FrameLag, Pace, Player, RedrawTurn, Speed, Status, StopAt, Timeline,
};

use super::any_player::AnyPlayer;
use super::shell::Shell;
use super::turns::Turns;
use super::{effect, memo, set_if_changed, slot};
use crate::platform::frames::FrameLoop;
use crate::platform::{audio, screen};

/// A handle on a [`Player`]. It is not generic over the timeline, so one transport bar serves them
/// all.
#[derive(Clone, Copy)]
pub struct Playback {
    pub status: Memo<Status>,
    pub is_playing: Memo<bool>,
    pub solutions_by_slot: Memo<Vec<u64>>,
    /// The current speed, whether chosen or automatic.
    pub speed: Memo<Speed>,
    /// The last command sent. It stays `Play` while playback advances the position.
    last_command: ReadSignal<Option<Command>>,
    /// True if the "Stop at" setting applies, which lets playback skip some kinds of step.
    pub has_stop_menu: bool,
    /// True when playback is too fast to read, so that only the queens are worth drawing.
    pub is_too_fast_to_read: Memo<bool>,
    /// True when playback is too fast to redraw every panel on every frame: always at
    /// [`Pace::VeryFast`], and at [`Pace::Fast`] if the device cannot keep up.
    is_staggered: Memo<bool>,
    turns: Turns,
    step_link: Memo<StepLink>,
    send: Callback<Command>,
}

#[derive(Default)]
struct PlaybackOptions {
    stops: Option<Signal<StopAt>>,
    fixed_speed: Option<Speed>,
    staggers_redraws: bool,
}

impl Playback {
    pub fn new<T: Timeline + Send + Sync + 'static>(player: RwSignal<Player<T>>) -> Self {
        let shell = Shell::get();
        let stops = Signal::derive(move || shell.settings().stop_at);
        Self::with_options(
            Arc::new(player),
            PlaybackOptions { stops: Some(stops), ..PlaybackOptions::default() },
        )
    }

    /// Playback for a page that has too much to redraw on every frame. In fast playback the player
    /// moves without notifying its subscribers, and each part of the page is notified only on its
    /// [`RedrawTurn`].
    ///
    /// While `stops_at_moves` is true, playback stops at each move, whatever the settings say.
    pub fn with_staggered_redraws<T: Timeline + Send + Sync + 'static>(
        player: RwSignal<Player<T>>,
        stops_at_moves: Signal<bool>,
    ) -> Self {
        let shell = Shell::get();
        let stop_at =
            move || if stops_at_moves.get() { StopAt::Move } else { shell.settings().stop_at };
        Self::with_options(
            Arc::new(player),
            PlaybackOptions {
                stops: Some(Signal::derive(stop_at)),
                staggers_redraws: true,
                fixed_speed: None,
            },
        )
    }

    /// Playback that stops at every step, for a timeline whose steps are all of one kind.
    pub fn stopping_at_every_step<T: Timeline + Send + Sync + 'static>(
        player: RwSignal<Player<T>>,
    ) -> Self {
        Self::with_options(Arc::new(player), PlaybackOptions::default())
    }

    /// Playback at a fixed speed, for a replay with no speed slider. It ignores the user's speed
    /// setting.
    pub fn at_fixed_speed<T: Timeline + Send + Sync + 'static>(
        player: RwSignal<Player<T>>,
        speed: Speed,
    ) -> Self {
        Self::with_options(
            Arc::new(player),
            PlaybackOptions { fixed_speed: Some(speed), ..PlaybackOptions::default() },
        )
    }

    fn with_options(
        player: Arc<dyn AnyPlayer>,
        PlaybackOptions { stops: chosen_stops, fixed_speed, staggers_redraws }: PlaybackOptions,
    ) -> Self {
        let shell = Shell::get();
        let player = StoredValue::new(player);
        let player = move || player.get_value();
        // This may read the player, so call it before writing to the player.
        let stop_at = move || chosen_stops.map_or(StopAt::Step, |stops| stops.get_untracked());
        let has_stop_menu = chosen_stops.is_some();
        let is_playing = memo(move |_| player().status().is_playing);
        let (last_command, set_last_command) = signal(None);

        let setting = shell.setting(|settings| &mut settings.speed);
        let chosen = move || fixed_speed.or(setting.get());
        let speed = memo(move |_| chosen().unwrap_or_else(|| player().automatic_speed()));
        let is_too_fast_to_read =
            memo(move |_| is_playing.get() && speed.get().pace() == Pace::VeryFast);
        let is_lagging = RwSignal::new(false);
        let is_staggered = memo(move |_| {
            is_too_fast_to_read.get()
                || is_playing.get() && is_lagging.get() && speed.get().pace() == Pace::Fast
        });
        let turns = Turns::new();
        let status = memo(move |_| {
            // Recompute when staggering ends, even if it ends only because the speed changed.
            _ = is_staggered.read();
            turns.track(RedrawTurn::Timeline);
            player().status()
        });
        let tick = move |elapsed_ms| {
            let (stop_at, is_staggered_now) = (stop_at(), is_staggered.get_untracked());
            let is_move_silent = is_staggered_now && staggers_redraws;
            player().tick(elapsed_ms, untrack(chosen), stop_at, is_move_silent);
            // Notify even if the position did not move, since the timeline may have grown.
            if is_staggered_now {
                turns.notify_next(elapsed_ms);
            }
        };
        // A single slot holds the frame loop, so two can never run at once.
        let frame_loop = slot();
        let start = move || {
            let mut lag = FrameLag::default();
            is_lagging.set(false);
            FrameLoop::start(move |elapsed_ms| {
                tick(elapsed_ms);
                if staggers_redraws && lag.is_lagging_after(elapsed_ms) {
                    set_if_changed(is_lagging, true);
                }
            })
        };
        effect(move || frame_loop.set_value(is_playing.get().then(start)));

        mark_pace(speed, is_playing);

        let send = Callback::new(move |command| {
            if shell.settings().sound && is_audible(command) {
                audio::wake();
            }
            set_last_command.set(Some(command));
            player().apply(command, stop_at());
        });
        effect(move || {
            shell.pause.track();
            if is_playing.get_untracked() {
                send.run(Command::Pause);
            }
        });
        // Share copies this link immediately, so it cannot wait for the timeline's turn.
        let step_link = memo(move |_| {
            turns.track(RedrawTurn::Board);
            StepLink::of(player().status(), last_command.get())
        });
        let solutions_by_slot = memo(move |_| player().solutions_by_slot());
        Self {
            status,
            is_playing,
            solutions_by_slot,
            speed,
            last_command,
            has_stop_menu,
            is_too_fast_to_read,
            is_staggered,
            turns,
            step_link,
            send,
        }
    }

    pub fn send(self, command: Command) {
        self.send.run(command);
    }

    pub fn toggle(self) {
        self.send(if self.is_playing.get_untracked() { Command::Pause } else { Command::Play });
    }

    /// Goes to a link's step, and then plays if `autoplay` is true. If the run turns out to have no
    /// such step, it shows an alert and resets. It does neither if the user has sent another
    /// command in the meantime, or if `is_same_run` has become false.
    pub fn open_at(self, step: StepLink, autoplay: bool, is_same_run: Signal<bool>) {
        let (shell, command) = (Shell::get(), step.command());
        self.send(command);
        let mut is_settled = false;
        effect(move || {
            if is_settled || self.status.get().is_waiting {
                return;
            }
            is_settled = true;
            let is_still_wanted =
                is_same_run.get_untracked() && self.last_command.get_untracked() == Some(command);
            match step.problem(self.status.get_untracked()) {
                Some(problem) if is_still_wanted => {
                    shell.alerts.update(|alerts| alerts.push(problem));
                    self.send(Command::Reset);
                }
                None if is_still_wanted && autoplay => self.send(Command::Play),
                _ => {}
            }
        });
    }

    /// The current position, in the form that a link stores.
    pub const fn step_link(self) -> Memo<StepLink> {
        self.step_link
    }

    /// Keeps the address in sync with the position. `link` makes the page's link for a step.
    pub fn publish(self, link: Callback<StepLink, Link>) {
        let step = self.step_link();
        let is_idle =
            memo(move |_| self.status.with(|status| !status.is_playing && !status.is_waiting));
        Shell::get().publish(move || link.run(step.get()), move || is_idle.get());
    }

    /// Subscribes the calling memo to `turn`, so that it is recomputed on that turn.
    pub fn track(self, turn: RedrawTurn) {
        self.turns.track(turn);
    }

    /// A memo that follows `value`: immediately as a rule, but only on `turn` while redraws are
    /// staggered.
    pub fn throttled_by_turn<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        turn: RedrawTurn,
        value: Memo<T>,
    ) -> Memo<T> {
        memo(move |_| {
            self.track(turn);
            if self.is_staggered.get() { value.get_untracked() } else { value.get() }
        })
    }

    /// Whether the latest change of position should make a sound.
    pub fn is_audible(self) -> bool {
        self.last_command.get_untracked().is_some_and(is_audible)
    }

    /// How long a piece may take to slide, so that it arrives before the next stop.
    pub fn glide_ms(self) -> Signal<f64> {
        const MAX_MS: f64 = 200.0;
        const MIN_MS: f64 = 30.0;
        Signal::derive(move || match self.speed.get().interval_ms() * 0.8 {
            _ if matches!(self.last_command.get(), Some(Command::Scrub(_))) => 0.0,
            _ if !self.is_playing.get() => MAX_MS,
            ..MIN_MS => 0.0,
            glide_ms => glide_ms.min(MAX_MS),
        })
    }
}

/// Sets the `data-pace` attribute, by which the style sheets hide what would flash in fast
/// playback. Also sets `Shell::is_playing_fast`, since there is then no time to describe each step.
fn mark_pace(speed: Memo<Speed>, is_playing: Memo<bool>) {
    let is_playing_fast = Shell::get().is_playing_fast;
    let mark = move |pace: Option<&str>| {
        screen::set_root_attribute("data-pace", pace);
        set_if_changed(is_playing_fast, pace.is_some());
    };
    effect(move || {
        let pace = match speed.get().pace() {
            Pace::Fast if is_playing.get() => Some("quick"),
            Pace::VeryFast if is_playing.get() => Some("blur"),
            _ => None,
        };
        mark(pace);
    });
    on_cleanup(move || mark(None));
}

/// Going forward makes a sound. Rewinding and scrubbing are silent.
const fn is_audible(command: Command) -> bool {
    matches!(command, Command::Play | Command::StepForward | Command::NextSolution)
}
