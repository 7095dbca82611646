//! Connects a [`Player`] to the clock, and gives the transport bar its handle on it.

use leptos::prelude::*;
use model::link::StepLink;
use model::pages::Link;
use model::playback::{Command, Pace, Player, Speed, Status, StopAt, Strain, Timeline, Turn};

use super::shell::Shell;
use super::turns::Turns;
use super::{effect, memo, set_if_changed, slot};
use crate::platform::frames::FrameLoop;
use crate::platform::{audio, screen};

/// The same type for any timeline, so that one transport bar serves them all.
#[derive(Clone, Copy)]
pub struct Playback {
    pub status: Memo<Status>,
    pub is_playing: Memo<bool>,
    pub solutions_by_slot: Memo<Vec<u64>>,
    /// The speed in force, whether chosen or automatic.
    pub speed: Memo<Speed>,
    /// What moved the position last. Clock ticks count as the `Play` that began them.
    last_command: ReadSignal<Option<Command>>,
    /// Playback can stop at some steps only, as the settings say.
    pub has_stop_menu: bool,
    /// Playback is too fast to read, so that only the queens are worth drawing.
    pub is_blur: Memo<bool>,
    /// It is a blur, or quick and more than the device can keep up with.
    goes_in_turns: Memo<bool>,
    turns: Turns,
    step_link: Memo<StepLink>,
    send: Callback<Command>,
}

#[derive(Default)]
struct Manner {
    stops: Option<Signal<StopAt>>,
    fixed_speed: Option<Speed>,
    takes_turns: bool,
}

impl Playback {
    pub fn new<T: Timeline + Send + Sync + 'static>(player: RwSignal<Player<T>>) -> Self {
        let shell = Shell::get();
        let stops = Signal::derive(move || shell.settings().stop_at);
        Self::with(player, Manner { stops: Some(stops), ..Manner::default() })
    }

    /// For a page with too much on it to redraw in every frame. At speed the player changes without
    /// notice, and each part of the page hears only of its [`Turn`].
    ///
    /// While `goes_by_moves` holds, it stops at each move, whatever the settings say.
    pub fn taking_turns<T: Timeline + Send + Sync + 'static>(
        player: RwSignal<Player<T>>,
        goes_by_moves: Signal<bool>,
    ) -> Self {
        let shell = Shell::get();
        let stop_at =
            move || if goes_by_moves.get() { StopAt::Move } else { shell.settings().stop_at };
        Self::with(
            player,
            Manner { stops: Some(Signal::derive(stop_at)), takes_turns: true, fixed_speed: None },
        )
    }

    /// For a timeline whose steps are all of one kind.
    pub fn by_steps<T: Timeline + Send + Sync + 'static>(player: RwSignal<Player<T>>) -> Self {
        Self::with(player, Manner::default())
    }

    /// For one that has no slider for its speed. A speed that the visitor has chosen does not apply.
    pub fn at_speed<T: Timeline + Send + Sync + 'static>(
        player: RwSignal<Player<T>>,
        speed: Speed,
    ) -> Self {
        Self::with(player, Manner { fixed_speed: Some(speed), ..Manner::default() })
    }

    fn with<T: Timeline + Send + Sync + 'static>(
        player: RwSignal<Player<T>>,
        Manner { stops: chosen_stops, fixed_speed, takes_turns }: Manner,
    ) -> Self {
        let shell = Shell::get();
        // It may read the player, so it is asked before that is written to.
        let stop_at = move || chosen_stops.map_or(StopAt::Step, |stops| stops.get_untracked());
        let has_stop_menu = chosen_stops.is_some();
        let is_playing = memo(move |_| player.read().status().is_playing);
        let (last_command, set_last_command) = signal(None);

        let setting = shell.setting(|settings| &mut settings.speed);
        let chosen = move || fixed_speed.or(setting.get());
        let speed = memo(move |_| chosen().unwrap_or_else(|| player.read().automatic_speed()));
        let is_blur = memo(move |_| is_playing.get() && speed.get().pace() == Pace::Blur);
        let is_strained = RwSignal::new(false);
        let goes_in_turns = memo(move |_| {
            is_blur.get()
                || is_playing.get() && is_strained.get() && speed.get().pace() == Pace::Quick
        });
        let turns = Turns::new();
        let status = memo(move |_| {
            // The end of the turns brings it up to date, even if that is only a change of speed.
            _ = goes_in_turns.read();
            turns.track(Turn::Timeline);
            player.read().status()
        });
        let tick = move |elapsed_ms| {
            let (stop_at, in_turns) = (stop_at(), goes_in_turns.get_untracked());
            player.maybe_update(|player| {
                let state = |player: &Player<T>| {
                    let Status { is_playing, is_waiting, .. } = player.status();
                    (is_playing, is_waiting, player.automatic_speed())
                };
                let (position, before) = (player.position(), state(player));
                match untrack(chosen) {
                    Some(speed) => player.tick(elapsed_ms, speed, stop_at),
                    None => player.tick_automatically(elapsed_ms, stop_at),
                }
                let has_moved = player.position() != position;
                state(player) != before || has_moved && !(in_turns && takes_turns)
            });
            // Even if nothing moved, since the timeline may have grown.
            if in_turns {
                turns.give_next(elapsed_ms);
            }
        };
        // One slot holds the only clock, so a second can never start beside it.
        let clock = slot();
        let start = move || {
            let mut strain = Strain::default();
            is_strained.set(false);
            FrameLoop::start(move |elapsed_ms| {
                tick(elapsed_ms);
                if takes_turns && strain.is_too_much_after(elapsed_ms) {
                    set_if_changed(is_strained, true);
                }
            })
        };
        effect(move || clock.set_value(is_playing.get().then(start)));

        mark_pace(speed, is_playing);

        let send = Callback::new(move |command| {
            if shell.settings().sound && is_audible(command) {
                audio::wake();
            }
            set_last_command.set(Some(command));
            let stop_at = stop_at();
            player.update(|player| player.apply(command, stop_at));
        });
        effect(move || {
            shell.pause.track();
            if is_playing.get_untracked() {
                send.run(Command::Pause);
            }
        });
        // Share copies it at once, so it cannot wait for the timeline's turn.
        let step_link = memo(move |_| {
            turns.track(Turn::Board);
            StepLink::of(player.read().status(), last_command.get())
        });
        let solutions_by_slot = memo(move |_| player.read().solutions_by_slot().to_vec());
        Self {
            status,
            is_playing,
            solutions_by_slot,
            speed,
            last_command,
            has_stop_menu,
            is_blur,
            goes_in_turns,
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

    /// Goes to a link's step and perhaps plays, or says so once it turns out that there is no such
    /// step. It gives up if the user does something else first, or `is_same_run` stops holding.
    pub fn open_at(self, step: StepLink, plays: bool, is_same_run: Signal<bool>) {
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
                None if is_still_wanted && plays => self.send(Command::Play),
                _ => {}
            }
        });
    }

    /// The position, as a link gives it.
    pub const fn step_link(self) -> Memo<StepLink> {
        self.step_link
    }

    /// Keeps the address in step with the position. `link` makes the page's link for a step.
    pub fn publish(self, link: Callback<StepLink, Link>) {
        let step = self.step_link();
        let is_at_rest =
            memo(move |_| self.status.with(|status| !status.is_playing && !status.is_waiting));
        Shell::get().publish(move || link.run(step.get()), move || is_at_rest.get());
    }

    /// Has the present memo worked out again when its turn comes.
    pub fn track(self, turn: Turn) {
        self.turns.track(turn);
    }

    /// A value that follows another at once, or at speed only when its turn comes.
    pub fn in_turn<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        turn: Turn,
        value: Memo<T>,
    ) -> Memo<T> {
        memo(move |_| {
            self.track(turn);
            if self.goes_in_turns.get() { value.get_untracked() } else { value.get() }
        })
    }

    /// Whether the latest move should be heard.
    pub fn is_audible(self) -> bool {
        self.last_command.get_untracked().is_some_and(is_audible)
    }

    /// How long a piece may take to slide, so that it arrives before the next stop.
    pub fn glide_ms(self) -> Signal<f64> {
        const LONGEST: f64 = 200.0;
        const SHORTEST: f64 = 30.0;
        Signal::derive(move || match self.speed.get().interval_ms() * 0.8 {
            _ if matches!(self.last_command.get(), Some(Command::Scrub(_))) => 0.0,
            _ if !self.is_playing.get() => LONGEST,
            ..SHORTEST => 0.0,
            glide_ms => glide_ms.min(LONGEST),
        })
    }
}

/// Tells the style sheets what to leave undrawn, so that fast playback does not flash, and the shell
/// that there is no time to describe each step.
fn mark_pace(speed: Memo<Speed>, is_playing: Memo<bool>) {
    let is_hurried = Shell::get().is_hurried;
    let mark = move |pace: Option<&str>| {
        screen::mark("data-pace", pace);
        set_if_changed(is_hurried, pace.is_some());
    };
    effect(move || {
        let pace = match speed.get().pace() {
            Pace::Quick if is_playing.get() => Some("quick"),
            Pace::Blur if is_playing.get() => Some("blur"),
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
