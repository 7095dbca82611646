//! The state of the Watch page: one player on one trace, which is indexed in the background.

use engine::{Board, Run, Trace};
use leptos::prelude::*;
use model::pages::Link;
use model::pages::watch::predict::{self, Question};
use model::pages::watch::{Moment, PanelOptions, SetAside, WatchLink};
use model::playback::{Command, Player, RedrawTurn};
use model::text::{Direction, Naming};

use crate::ui::components::ListMemory;
use crate::ui::glue::field::Field;
use crate::ui::glue::indexer::Indexer;
use crate::ui::glue::memo;
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::{Shell, labels};

#[derive(Clone, Copy)]
pub struct Session {
    pub playback: Playback,
    /// A link that reopens the page at the current step.
    pub link: Memo<WatchLink>,
    /// The run as the solver sees it, which is always by row, whatever `direction` is.
    pub run: Memo<Run>,
    pub direction: RwSignal<Direction>,
    /// The fixed queens that the user chose. A smaller board drops some, and some solvers take
    /// none, so remembering the choice lets them come back later.
    pub chosen_queens: RwSignal<Board>,
    /// The same for least-constraining-value (LCV) ordering.
    pub wants_lcv: RwSignal<bool>,
    pub naming: Memo<Naming>,
    pub position: Memo<u64>,
    pub moment: Memo<Moment>,
    /// Whether Predict mode is on, in which the user guesses each move.
    pub predicts: Field<bool>,
    panels: RwSignal<PanelOptions>,
    pub list_memory: ListMemory,
    pub indexer: Indexer,
    player: RwSignal<Player<Trace>>,
    restart: Callback<Run>,
}

impl Session {
    pub fn open(link: WatchLink) -> Self {
        let player = RwSignal::new(Player::new(Trace::new(link.run)));
        let run = memo(move |_| *player.read().timeline().run());
        let wants_to_predict = RwSignal::new(link.predicts);
        let is_asking = move || wants_to_predict.get() && predict::is_offered_for(&run.get());
        // Predict mode hides the checks, so playback skips them: a step to one would seem to do
        // nothing.
        let playback = Playback::with_staggered_redraws(player, Signal::derive(is_asking));
        let position = memo(move |_| playback.status.get().position);
        let (direction, labels) = (RwSignal::new(link.direction), labels());
        let naming = memo(move |_| Naming { labels: labels.get(), direction: direction.get() });
        // Read the player only, and not its status too: Leptos walks everything that depends on
        // this memo once for each of its sources.
        let moment = memo(move |before: Option<&Moment>| {
            playback.track(RedrawTurn::Board);
            let player = player.read();
            let (trace, position) = (player.timeline(), player.position());
            let names = naming.get().on(trace.run().size());
            let is_unchanged = |before: &&Moment| {
                (before.run, before.names, before.extent, before.cursor.counters().steps)
                    == (*trace.run(), names, trace.extent(), position)
            };
            before
                .filter(is_unchanged)
                .cloned()
                .unwrap_or_else(|| Moment::at(trace, position, naming.get()))
        });
        let indexer = Indexer::new(move |extend| player.write().grow(extend));
        indexer.start(link.run);
        playback.open_at(link.step, link.plays, Signal::derive(move || run.get() == link.run));

        let panels = RwSignal::new(link.panels);
        let predicts = Field::derive(is_asking, move |is_on| {
            playback.send(Command::Pause);
            wants_to_predict.set(is_on);
        });
        let chosen_queens = RwSignal::new(link.chosen_queens());
        let wants_lcv = RwSignal::new(link.wants_lcv());
        let set_aside = memo(move |_| {
            let is_lcv_aside = wants_lcv.get() && !run.get().is_least_constraining();
            SetAside::new(
                chosen_queens.get(),
                direction.get().board(run.get().fixed()),
                is_lcv_aside,
            )
        });
        let step = playback.step_link();
        let link = memo(move |_| WatchLink {
            step: step.get(),
            predicts: predicts.get(),
            direction: direction.get(),
            panels: panels.get(),
            set_aside: set_aside.get(),
            ..WatchLink::to(run.get())
        });
        playback.publish(Callback::new(move |_| Link::Watch(link.get())));
        let shell = Shell::get();
        let restart = Callback::new(move |run| {
            shell.clear_alerts();
            player.set(Player::new(Trace::new(run)));
            indexer.start(run);
        });
        Self {
            playback,
            link,
            run,
            direction,
            chosen_queens,
            wants_lcv,
            naming,
            position,
            moment,
            predicts,
            panels,
            list_memory: ListMemory::new(position),
            indexer,
            player,
            restart,
        }
    }

    /// A copy of the session for one panel. Its `moment` and `position` may lag behind in fast
    /// playback: see [`Playback::throttled_by_turn`].
    pub fn throttled_by_turn(self, turn: RedrawTurn) -> Self {
        self.showing(self.playback.throttled_by_turn(turn, self.moment))
    }

    /// A copy of the session that shows another moment than the player's.
    pub fn showing(self, moment: Memo<Moment>) -> Self {
        Self { moment, position: memo(move |_| moment.read().cursor.counters().steps), ..self }
    }

    /// Replaces the run. Everything on the page is derived from the player, so nothing goes stale.
    pub fn start(self, run: Run) {
        self.restart.run(run);
    }

    /// One of the panels' options, to read and to write.
    pub fn option<T: Clone + PartialEq + Send + Sync>(
        self,
        part: fn(&mut PanelOptions) -> &mut T,
    ) -> Field<T> {
        Field::from(self.panels).part(part)
    }

    /// The current question in Predict mode, or `None` when that mode is off.
    pub fn question(self) -> Option<Question> {
        self.predicts.get().then(|| {
            self.playback.track(RedrawTurn::Board);
            self.player.with(|player| {
                Question::at(player.timeline(), player.position(), self.naming.get())
            })
        })
    }

    /// Reads the trace, without subscribing to each change of the player.
    pub fn with_trace<T>(self, read: impl FnOnce(&Trace) -> T) -> T {
        read(self.player.read_untracked().timeline())
    }
}
