//! The state of Puzzles: one game with its undo and its hint, among all the stored ones.

use engine::Square;
use engine::puzzle::Puzzle;
use gloo_timers::callback::Interval;
use jobs::PuzzleJob;
use leptos::ev;
use leptos::prelude::*;
use model::Stage;
use model::pages::Link;
use model::pages::puzzles::{
    Day, Entry, Game, Games, Hint, Marks, Now, PuzzleId, PuzzlesLink, Reveal, STORAGE_KEY, Stroke,
    words,
};
use model::text::format::whole;

use crate::platform;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{local_now, memo, on_window, record, sound};

#[derive(Clone, Copy)]
pub struct Session {
    pub id: PuzzleId,
    pub state: RwSignal<State>,
    /// `None` until the puzzle has been made.
    pub game: Memo<Option<Game>>,
    pub today: Memo<Day>,
    pub shell: Shell,
    /// As it was opened: the layout changes before a page is left.
    is_embedded: bool,
}

pub struct State {
    pub stage: Stage,
    puzzle: Option<Puzzle>,
    /// This game, whose time may be ahead of the record's.
    pub entry: Entry,
    pub games: Games,
    pub now: Now,
    /// The marks that Undo and Redo lead to, each with its nearest last.
    pub undone: Vec<Marks>,
    pub done: Vec<Marks>,
    pub hint: Option<(Hint, Reveal)>,
    /// When the time was last counted, if it has been running since.
    counted_at: Option<f64>,
}

impl Session {
    pub fn open(linked: Option<PuzzleId>) -> Self {
        let (shell, now) = (Shell::get(), local_now());
        let id = linked.unwrap_or(PuzzleId::Daily(now.today));
        let is_embedded = shell.peek_embedded();
        let games = if is_embedded { Games::default() } else { load() };
        let state = RwSignal::new(State {
            stage: Stage::Running,
            puzzle: None,
            entry: games.get(id),
            games,
            now,
            undone: vec![],
            done: vec![],
            hint: None,
            counted_at: None,
        });
        let game =
            memo(move |_| state.with(|state| Some(Game::new(state.puzzle?, state.entry.marks))));
        let on_report = move |puzzle, stage| {
            state.update(|state| {
                (state.puzzle, state.stage) = (puzzle, stage);
                state.tick();
            })
        };
        Workers::new().start(PuzzleJob::new(id.recipe()), on_report, move |failure| {
            state.write().stage = Stage::Failed;
            shell.alert_failure(failure, words::NOT_MADE);
        });
        on_window(ev::storage, move |event| {
            if event.key().as_deref() == Some(STORAGE_KEY) && !is_embedded {
                state.write().take_up(load());
            }
        });
        Self { id, state, game, today: memo(move |_| state.read().now.today), shell, is_embedded }
    }

    /// Today's puzzle has no date in its link, so that a bookmark of it stays today's.
    pub fn link_of(self, id: PuzzleId) -> Link {
        let is_todays = id == PuzzleId::Daily(self.today.get());
        Link::Puzzles(PuzzlesLink { puzzle: Some(id).filter(|_| !is_todays) })
    }

    pub fn link_to(self, id: PuzzleId) -> String {
        self.shell.own_fragment(&self.link_of(id))
    }

    /// Changes the game, unless it is solved. `is_new_move` is false for the rest of a drag, which
    /// Undo takes back with its start. It says whether anything changed.
    pub fn play(self, is_new_move: bool, change: impl FnOnce(Game) -> Game) -> bool {
        let Some(before) = self.game.get_untracked().filter(|game| !game.is_solved()) else {
            return false;
        };
        let after = change(before);
        if after != before {
            self.state.write().remember(is_new_move.then_some(before.marks));
            self.show(after.marks);
        }
        after != before
    }

    /// The two taps that place a queen are one move, so that Undo leaves no cross in its place.
    pub fn mark(self, stroke: Stroke, square: Square) {
        let Some(game) = self.game.get_untracked() else { return };
        let is_second_tap = stroke == Stroke::Cycle
            && game.marks.crosses.has_queen(square)
            && self.state.read_untracked().done.last()
                == Some(&game.with(Stroke::Clear, square).marks);
        self.play(!is_second_tap, |game| game.with(stroke, square));
    }

    pub fn restart(self) {
        if let Some(Game { marks, .. }) =
            self.game.get_untracked().filter(|game| !game.marks.is_empty())
        {
            self.state.write().remember(Some(marks));
            self.show(Marks::none(self.id.recipe().size));
        }
    }

    /// Undoes a move, or redoes one.
    pub fn retrace(self, is_back: bool) {
        let marks = self.state.try_update(|State { done, undone, entry, .. }| {
            let (from, to) = if is_back { (done, undone) } else { (undone, done) };
            from.pop().inspect(|_| to.push(entry.marks))
        });
        marks.flatten().into_iter().for_each(|marks| self.show(marks));
    }

    /// Gives the next step of a hint.
    pub fn hint(self) {
        let given = self.state.read_untracked().hint.clone();
        let next = match given {
            Some((hint, Reveal::Where)) => (hint, Reveal::Why),
            Some((hint, Reveal::Why)) => {
                self.play(true, |game| game.following(&hint));
                (hint, Reveal::Move)
            }
            Some((_, Reveal::Move)) | None => {
                let Some(hint) = self.game.get_untracked().and_then(|game| game.hint()) else {
                    return;
                };
                self.state.update(|State { entry, .. }| entry.hints += u64::from(!entry.is_solved));
                self.save();
                (hint, Reveal::Where)
            }
        };
        self.state.write().hint = Some(next);
    }

    fn show(self, marks: Marks) {
        let Some(before) = self.game.get_untracked() else { return };
        let after = Game { marks, ..before };
        self.state.update(|state| {
            state.tick();
            state.hint = None;
            state.entry = state.entry.after_move(marks, after.is_solved(), state.now);
        });
        self.shell.clear_alerts();
        self.write(Entry::merged);
        sound::answer_move(self.shell, &before.board(), &after.board());
    }

    /// Keeps the time running, and saves it whenever the player may be leaving.
    pub fn keep_time(self) {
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

    /// Saves the time and the hints. Only a move saves the marks, which another tab's may be ahead of.
    fn save(self) {
        self.write(|own, stored| {
            Entry { marks: stored.marks, zone: stored.zone, ..own }.merged(stored)
        });
    }

    fn write(self, merge: fn(Entry, Entry) -> Entry) {
        let own = self.state.read_untracked().entry;
        if !self.is_embedded {
            record::update(self.shell, STORAGE_KEY, |record| {
                merge(own, Entry::from_record(self.id, record)).to_record()
            });
        }
        self.state.write().games.set(own);
    }
}

impl State {
    /// Brings the date up to now, and the time, which runs while an unsolved puzzle is in view.
    pub fn tick(&mut self) {
        /// A longer gap means that the device slept.
        const LONGEST_MS: f64 = 5_000.0;
        let time = platform::now();
        if let Some(counted_at) = self.counted_at.filter(|_| !self.entry.is_solved) {
            self.entry.ms += whole((time - counted_at).min(LONGEST_MS));
        }
        self.counted_at = (self.puzzle.is_some() && !document().hidden()).then_some(time);
        self.now = local_now();
    }

    fn remember(&mut self, marks: Option<Marks>) {
        self.done.extend(marks);
        self.undone.clear();
    }

    /// Follows what another tab has stored. Undo leads back from its moves.
    fn take_up(&mut self, games: Games) {
        let stored = games.get(self.entry.id);
        if stored.marks != self.entry.marks {
            self.remember(Some(self.entry.marks));
            self.hint = None;
        }
        self.entry = if stored.is_solved { stored } else { stored.merged(self.entry) };
        self.games = games;
    }
}

fn load() -> Games {
    Games::from_record(&record::load(STORAGE_KEY))
}
