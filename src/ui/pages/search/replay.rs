//! What the board and the transport are replaying: a strategy's path, or its expansions.

use leptos::prelude::*;

use super::session::Session;
use crate::engine::Extent;
use crate::jobs::{Ending, Expansions, ExpansionsJob, Node, SearchPlan, State, Strategy};
use crate::platform::runner::{self, JobEvent};
use crate::player::playback::Player;
use crate::player::search::View;
use crate::player::timeline::Frames;
use crate::player::{choices, format};
use crate::ui::playback::Playback;
use crate::ui::shell::Shell;
use crate::ui::{effect, memo, slot};

choices! {
    pub enum Tab {
        Charts = "charts", "Charts";
        Path = "path", "Path";
        Steps = "steps", "Search steps";
        Rounds = "rounds", "IDS rounds";
    }
}

#[derive(Clone, Copy)]
pub struct Replay {
    pub tab: RwSignal<Tab>,
    pub picked: RwSignal<Option<Strategy>>,
    pub strategy: Memo<Strategy>,
    pub path: Memo<Vec<State>>,
    pub playback: Playback,
    pub position: Memo<usize>,
    pub view: Memo<View>,
    pub is_recording: Memo<bool>,
}

impl Replay {
    pub fn new(session: Session) -> Self {
        let Session { link, problem, outcomes, .. } = session;
        let (tab, picked) = (RwSignal::new(Tab::Charts), RwSignal::new(None));
        let path_of = move |strategy| {
            outcomes
                .read()
                .iter()
                .find(|outcome| outcome.strategy == strategy)?
                .path()
                .map(<[_]>::to_vec)
        };
        let is_stepping = memo(move |_| tab.get() == Tab::Steps);
        // Until the user picks one, it is the first to have a path, and stays so as others finish.
        let strategy = memo(move |before: Option<&Strategy>| {
            let chosen = link.get().strategies();
            let kept =
                before.copied().filter(|&before| is_stepping.get() || path_of(before).is_some());
            let solved = chosen.iter().copied().find(|&strategy| path_of(strategy).is_some());
            [picked.get(), kept, solved]
                .into_iter()
                .flatten()
                .find(|strategy| chosen.contains(strategy))
                .unwrap_or(chosen[0])
        });
        let path = memo(move |_| path_of(strategy.get()).unwrap_or_default());

        let player = RwSignal::new(Player::new(Frames::new(0, Extent::Complete, false)));
        let playback = Playback::by_steps(player);
        let position = memo(move |_| format::index(playback.status.get().position));
        let recorded = RwSignal::new(Expansions::default());
        // The view can be worked out for a new problem before the effect has cleared the old steps.
        let replayed = RwSignal::new(problem.get_untracked());
        let (shell, job) = (Shell::get(), slot());
        effect(move || {
            let plan = SearchPlan {
                problem: problem.get(),
                strategy: strategy.get(),
                memory: Expansions::MEMORY,
            };
            recorded.set(Expansions::default());
            replayed.set(plan.problem);
            if is_stepping.get() {
                player.set(Player::new(Frames::new(0, Extent::Growing, false)));
                job.set_value(Some(runner::start(ExpansionsJob::new(plan), move |event| {
                    record(event, recorded, player, shell)
                })));
            } else {
                job.set_value(None);
                player.set(Player::new(Frames::new(
                    path.read().len().saturating_sub(1),
                    Extent::Complete,
                    true,
                )));
            }
        });

        let view = memo(move |_| {
            let at = position.get();
            let view =
                at.checked_sub(1).filter(|_| replayed.get() == problem.get()).and_then(|before| {
                    if is_stepping.get() {
                        recorded.read().list.get(before).cloned().map(View::Expansion)
                    } else {
                        let path = path.read();
                        Some(View::Move {
                            before: *path.get(before)?,
                            node: Node { state: *path.get(at)?, g: u32::try_from(at).ok()? },
                        })
                    }
                });
            view.unwrap_or(View::Start(problem.get().start))
        });
        let is_recording = memo(move |_| playback.status.get().extent == Extent::Growing);
        Self { tab, picked, strategy, path, playback, position, view, is_recording }
    }
}

fn record(
    event: JobEvent<Expansions>,
    recorded: RwSignal<Expansions>,
    player: RwSignal<Player<Frames>>,
    shell: Shell,
) {
    let (part, extent) = match event {
        JobEvent::Started => return,
        JobEvent::Progress(part) => (part, Extent::Growing),
        JobEvent::Done(part)
            if matches!(part.ending, Some(Ending::Solved(_) | Ending::Unreachable)) =>
        {
            (part, Extent::Complete)
        }
        JobEvent::Done(part) => (part, Extent::Truncated),
        JobEvent::Failed(failure) => {
            shell.alert(format!("{failure} The search’s steps were not all recorded."));
            (Expansions::default(), Extent::Truncated)
        }
    };
    recorded.write().list.extend(part.list);
    let frames = Frames::new(recorded.read_untracked().list.len(), extent, false);
    player.write().grow(|timeline| *timeline = frames);
}
