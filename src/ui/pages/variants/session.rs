//! The state of Variants: the board that is being edited, and the replay of its search.

use engine::Square;
use jobs::ProblemIndexJob;
use leptos::prelude::*;
use model::pages::Link;
use model::pages::variants::{Draft, Editor, Method, Moment, Replay, Tool, VariantsLink, words};
use model::playback::{Player, RedrawTurn, StopAt};

use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::{Shell, labels};
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{memo, sound};

#[derive(Clone, Copy)]
pub struct Session {
    shell: Shell,
    indexers: Workers,
    pub editor: RwSignal<Editor>,
    pub draft: Memo<Draft>,
    pub method: RwSignal<Method>,
    pub shows_letters: RwSignal<bool>,
    chosen_tool: RwSignal<Tool>,
    player: RwSignal<Player<Replay>>,
    pub playback: Playback,
    pub moment: Memo<Moment>,
}

impl Session {
    pub fn open(link: &VariantsLink) -> Self {
        let VariantsLink { draft: first_draft, method: first_method, .. } = *link;
        let (editor, labels) =
            (RwSignal::new(Editor::new(&first_draft, link.newest_queen)), labels());
        let player = RwSignal::new(Player::new(Replay::new(&first_draft, first_method)));
        let playback = Playback::with_staggered_redraws(player, Signal::stored(false));
        let session = Self {
            shell: Shell::get(),
            indexers: Workers::throttled(),
            editor,
            draft: memo(move |_| *editor.read().draft()),
            method: RwSignal::new(first_method),
            shows_letters: RwSignal::new(link.shows_letters),
            chosen_tool: RwSignal::new(link.tool),
            player,
            playback,
            moment: memo(move |_| {
                playback.track(RedrawTurn::Board);
                let player = player.read();
                let solver = player.timeline().seek(StopAt::Step, player.position(), None);
                Moment::of(player.timeline(), solver, labels.get())
            }),
        };
        session.index();
        let is_same_run =
            move || (session.draft.get(), session.method.get()) == (first_draft, first_method);
        playback.open_at(link.step, link.plays, Signal::derive(is_same_run));
        playback.publish(Callback::new(move |step| {
            let (method, shows_letters) = (session.method.get(), session.shows_letters.get());
            Link::Variants(VariantsLink {
                newest_queen: editor.read().newest_queen(),
                tool: session.tool(),
                method,
                shows_letters,
                step,
                ..VariantsLink::to(&session.draft.get())
            })
        }));
        session
    }

    /// The tool that the user chose, unless the board no longer has it.
    pub fn tool(self) -> Tool {
        Some(self.chosen_tool.get())
            .filter(|tool| self.draft.read().tools().contains(tool))
            .unwrap_or(Tool::Queen)
    }

    pub fn choose(self, tool: Tool) {
        self.chosen_tool.set(tool);
    }

    pub fn edit(self, change: impl FnOnce(&mut Editor)) {
        let before = self.draft.get_untracked();
        self.editor.update(change);
        if before != self.draft.get_untracked() {
            self.restart();
        }
    }

    pub fn replace(self, draft: &Draft) {
        self.edit(|editor| editor.edit(|old| *old = *draft));
    }

    pub fn tap(self, tool: Tool, square: Square) {
        let before = self.draft.read_untracked().queens;
        self.edit(|editor| editor.tap(tool, square));
        sound::play_move_sound(
            self.shell,
            &before,
            &self.moment.read_untracked().scene(None, false),
        );
    }

    pub fn set_method(self, method: Method) {
        self.method.set(method);
        self.restart();
    }

    /// Reads the replay, without subscribing to each change of the player.
    pub fn with_replay<T>(self, read: impl FnOnce(&Replay) -> T) -> T {
        read(self.player.read_untracked().timeline())
    }

    fn restart(self) {
        self.shell.clear_alerts();
        self.player.set(Player::new(untrack(|| Replay::new(&self.draft.get(), self.method.get()))));
        self.index();
    }

    fn index(self) {
        self.indexers.stop();
        let Some(job) = self.with_replay(|it| it.trace.as_ref().map(ProblemIndexJob::continuing))
        else {
            return;
        };
        let on_report = move |piece, _| self.player.write().grow(|replay| replay.append(piece));
        self.indexers.start(job, on_report, move |failure| {
            self.shell.alert_failure(failure, words::INDEX_FAILED);
            self.player.write().grow(Replay::abandon);
        });
    }
}
