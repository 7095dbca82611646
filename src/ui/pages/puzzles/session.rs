//! The state of Puzzles: the current game with its undo history and hint, and all stored games.

use engine::Square;
use engine::puzzle::{Kind, Puzzle};
use gloo_timers::callback::{Interval, Timeout};
use jobs::PuzzleJob;
use leptos::ev;
use leptos::prelude::*;
use model::pages::Link;
use model::pages::puzzles::{
    Day, Entry, Game, Games, Hint, Marks, Now, PuzzleId, PuzzlesLink, Reveal, Rollover, SCHEMA,
    SquareAction, words,
};
use model::text::format::floor_u64;

use crate::platform::{self, clock};
use crate::ui::glue::records::Records;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, local_now, memo, on_window, sound};

#[derive(Clone, Copy)]
pub struct Session {
    pub id: PuzzleId,
    /// The player had solved none of this kind when the puzzle was opened.
    pub is_first_game: bool,
    pub state: RwSignal<State>,
    /// `None` until the puzzle has been made.
    pub game: Memo<Option<Game>>,
    pub today: Memo<Day>,
    rollover: Memo<Rollover>,
    pub shell: Shell,
    records: Records,
}

pub struct State {
    puzzle: Option<Puzzle>,
    pub has_failed: bool,
    /// The current game. Its elapsed time may be ahead of the stored time.
    pub entry: Entry,
    pub games: Games,
    pub now: Now,
    /// The marks that Redo restores, with the next at the end.
    pub redo_stack: Vec<Marks>,
    /// The marks that Undo restores, with the next at the end.
    pub undo_stack: Vec<Marks>,
    pub hint: Option<(Hint, Reveal)>,
    rollover: Rollover,
    /// When the player last moved, in minutes after the Unix epoch.
    last_move_minute: i64,
    /// A first game's timer waits for a move or a hint, so that reading the rules takes no time.
    is_reading_rules: bool,
    /// When the timer last ticked, or `None` if it is paused.
    last_tick_at: Option<f64>,
}

impl Session {
    pub fn open(link: PuzzlesLink) -> Self {
        let (shell, now) = (Shell::get(), local_now());
        let id = link.puzzle_on(now.today);
        let records = shell.records();
        let games = Games::from_record(&records.read(&SCHEMA));
        let (entry, is_first_game) = (games.get(id), !games.has_solved(id.kind()));
        let state = RwSignal::new(State {
            puzzle: None,
            has_failed: false,
            is_reading_rules: is_first_game && entry.hints == 0 && entry.marks.is_empty(),
            undo_stack: entry.displaced.clone(),
            rollover: Rollover::Chosen.updated(&entry, now.today, 0),
            entry,
            games,
            now,
            redo_stack: vec![],
            hint: None,
            last_move_minute: current_minute(),
            last_tick_at: None,
        });
        let game =
            memo(move |_| state.with(|state| Some(Game::new(state.puzzle?, state.entry.marks))));
        let on_report = move |puzzle, _| {
            state.update(|state| {
                state.puzzle = puzzle;
                state.tick();
            })
        };
        let on_failure = move |failure| {
            shell.alert_failure(failure, words::NOT_MADE);
            state.write().has_failed = true;
        };
        // The job starts in the page, so it waits until the page has been built.
        let (workers, job) = (Workers::new(), PuzzleJob::new(id.recipe()));
        StoredValue::new_local(Timeout::new(0, move || workers.start(job, on_report, on_failure)));
        records.on_change(&SCHEMA, move |record| {
            state.write().sync_from_storage(Games::from_record(&record))
        });
        let today = memo(move |_| state.read().now.today);
        let rollover = memo(move |_| state.read().rollover);
        Self { id, is_first_game, state, game, today, rollover, shell, records }
    }

    /// Keeps the address on this puzzle until a new day's supersedes it. Then calls `on_new_day`.
    pub fn publish_link(self, on_new_day: impl Fn() + 'static) {
        let rollover = self.rollover;
        self.shell.open_puzzle.set(Some(self.id));
        // Today's puzzle has no date in its link, so that a bookmark of it stays today's.
        let today = move || Link::Puzzles(PuzzlesLink::Today(self.id.kind()));
        let link = move || if rollover.get().leads_to_today() { today() } else { self.id.link() };
        self.shell.publish(link, || true);
        effect(move || {
            if rollover.get() == Rollover::Superseded {
                on_new_day();
            }
        });
    }

    /// Today's puzzle is linked by its date only while the address is already the one with no date,
    /// since a link to the same address would do nothing.
    pub fn link_to(self, id: PuzzleId) -> String {
        let is_at_address =
            id.kind() == self.id.kind() && self.rollover.get() == Rollover::Finished;
        let link = if id == self.todays(id.kind()) && !is_at_address {
            Link::Puzzles(PuzzlesLink::Today(id.kind()))
        } else {
            id.link()
        };
        self.shell.internal_fragment(&link)
    }

    pub fn todays(self, kind: Kind) -> PuzzleId {
        PuzzleId::Daily(kind, self.today.get())
    }

    pub fn streak(self) -> u64 {
        self.state.with(|state| state.games.streak(self.id.kind(), state.now))
    }

    /// Changes the game, unless it is solved, and returns whether anything changed. `is_new_move`
    /// is false for the later squares of a drag, so that one Undo reverts the whole drag.
    pub fn play(self, is_new_move: bool, change: impl FnOnce(Game) -> Game) -> bool {
        let Some(before) = self.game.get_untracked().filter(|game| !game.is_solved()) else {
            return false;
        };
        let after = change(before);
        if after != before {
            self.state.write().record_move(is_new_move.then_some(before.marks));
            self.set_marks(after.marks);
        }
        after != before
    }

    /// Marks a square. Placing a queen takes two taps (cross, then queen), which count as one move
    /// so that Undo does not leave the cross behind.
    pub fn mark(self, stroke: SquareAction, square: Square) {
        let Some(game) = self.game.get_untracked() else { return };
        let is_second_tap = stroke == SquareAction::Cycle
            && game.marks.crosses.has_queen(square)
            && self.state.read_untracked().undo_stack.last()
                == Some(&game.with(SquareAction::Clear, square).marks);
        self.play(!is_second_tap, |game| game.with(stroke, square));
    }

    pub fn restart(self) {
        if let Some(Game { marks, .. }) =
            self.game.get_untracked().filter(|game| !game.marks.is_empty())
        {
            self.state.update(|state| {
                state.record_move(Some(marks));
                state.entry.displace_marks();
            });
            self.set_marks(Marks::none(self.id.recipe().size));
        }
    }

    /// Undoes a move, or redoes one.
    pub fn undo_or_redo(self, is_undo: bool) {
        let marks = self.state.try_update(|State { undo_stack, redo_stack, entry, .. }| {
            let (from, to) =
                if is_undo { (undo_stack, redo_stack) } else { (redo_stack, undo_stack) };
            from.pop().inspect(|_| to.push(entry.marks))
        });
        marks.flatten().into_iter().for_each(|marks| self.set_marks(marks));
    }

    /// Reveals the next stage of a hint: where to look, then why, then the move itself.
    pub fn hint(self) {
        let current = self.state.read_untracked().hint.clone();
        let next = match current {
            Some((hint, Reveal::Where)) => (hint, Reveal::Why),
            Some((hint, Reveal::Why)) => {
                self.play(true, |game| game.with_hint_applied(&hint));
                (hint, Reveal::Move)
            }
            Some((_, Reveal::Move)) | None => {
                let Some(hint) = self.game.get_untracked().and_then(|game| game.hint()) else {
                    return;
                };
                self.state.update(|state| {
                    state.entry = state.entry.after_hint(&hint);
                    state.start_playing();
                });
                self.save();
                (hint, Reveal::Where)
            }
        };
        self.state.write().hint = Some(next);
    }

    fn set_marks(self, marks: Marks) {
        let Some(before) = self.game.get_untracked() else { return };
        let after = Game { marks, ..before };
        self.state.update(|state| {
            state.start_playing();
            state.hint = None;
            state.entry = state.entry.after_move(marks, after.is_solved(), state.now);
            state.last_move_minute = current_minute();
            state.update_date();
        });
        self.shell.clear_alerts();
        self.write(Entry::merged);
        sound::play_move_sound(self.shell, &before.board(), &after.scene(false));
    }

    /// Starts the timer, and saves the elapsed time whenever the player may be leaving.
    pub fn start_timer(self) {
        let leave = move || {
            self.state.write().tick();
            if self.state.with_untracked(|state| state.entry.is_under_way()) {
                self.save();
            }
        };
        StoredValue::new_local(Interval::new(1_000, move || self.state.write().tick()));
        on_window(ev::visibilitychange, move |_| leave());
        on_window(ev::pagehide, move |_| leave());
        on_cleanup(leave);
    }

    /// Saves the elapsed time and the hint count. Only a move saves the marks, since another tab
    /// may have stored newer ones.
    fn save(self) {
        self.write(|own, stored| {
            let Entry { marks, displaced, zone, .. } = stored.clone();
            Entry { marks, displaced, zone, ..own }.merged(stored)
        });
    }

    fn write(self, merge: fn(Entry, &Entry) -> Entry) {
        let own = self.state.read_untracked().entry.clone();
        self.records.update(&SCHEMA, |record| {
            merge(own.clone(), &Entry::from_record(self.id, record)).to_record()
        });
        self.state.write().games.set(own);
    }
}

impl State {
    /// Updates the date and the elapsed time, which grows only while an unsolved puzzle is visible.
    pub fn tick(&mut self) {
        /// A longer gap means that the device slept.
        const MAX_TICK_MS: f64 = 5_000.0;
        let time = platform::now();
        if let Some(last_tick_at) = self.last_tick_at.filter(|_| !self.entry.is_solved) {
            let elapsed = floor_u64((time - last_tick_at).min(MAX_TICK_MS));
            self.entry.ms = self.entry.ms.saturating_add(elapsed);
        }
        let is_playing = self.puzzle.is_some() && !self.is_reading_rules && !document().hidden();
        self.last_tick_at = is_playing.then_some(time);
        self.update_date();
    }

    fn start_playing(&mut self) {
        self.is_reading_rules = false;
        self.tick();
    }

    fn update_date(&mut self) {
        self.now = local_now();
        let idle_minutes = current_minute() - self.last_move_minute;
        self.rollover = self.rollover.updated(&self.entry, self.now.today, idle_minutes);
    }

    fn record_move(&mut self, marks: Option<Marks>) {
        self.undo_stack.extend(marks);
        self.redo_stack.clear();
    }

    /// Adopts the games that another tab or a backup file has stored. Undo can revert their moves.
    fn sync_from_storage(&mut self, games: Games) {
        let stored = games.get(self.entry.id);
        if stored.marks != self.entry.marks {
            self.record_move(Some(self.entry.marks));
            (self.hint, self.is_reading_rules) = (None, false);
        }
        for &marks in stored.displaced.iter().rev() {
            if !self.undo_stack.contains(&marks) {
                self.undo_stack.insert(0, marks);
            }
        }
        self.entry = if stored.is_solved { stored } else { stored.merged(&self.entry) };
        self.games = games;
    }
}

fn current_minute() -> i64 {
    clock::minutes_and_zone().0
}
