use engine::search::{MoveRule, Strategy};
use leptos::prelude::*;
use model::pages::search::{FIGURES, Outcome, Verdict, words};
use model::text::{Figure, Reading};
use model::{Choice, Tone};

use super::replay::Replay;
use super::session::Session;
use crate::ui::components::{Button, FigureTooltip, StatValue, unless_number_refused};
use crate::ui::glue::{Each, Show, aria, memo};

#[component]
pub fn Results(session: Session, replay: Replay) -> impl IntoView {
    let Session { link, problem, outcomes, remarks, .. } = session;
    let heading = |(figure, _): (Figure, _)| {
        view! {
            <th scope="col" class="figure">
                <FigureTooltip figure>{figure.label}</FigureTooltip>
            </th>
        }
    };
    let is_stuck = move || {
        let (problem, is_unreachable) =
            (problem.get(), |outcome: &Outcome| outcome.verdict == Verdict::Unreachable);
        matches!(problem.moves, MoveRule::Safer | MoveRule::NoWorse)
            && problem.size.has_solution()
            && outcomes.read().iter().any(is_unreachable)
    };
    let settings = session.settings();
    let allow_any = unless_number_refused(move || {
        settings.edit(|link| link.problem.moves = MoveRule::Any);
        session.run();
    });
    view! {
        <section
            class="card telemetry results"
            class:not-run=move || outcomes.read().is_empty()
            aria-label=words::RESULTS
        >
            <table>
                <thead>
                    <tr>
                        <th scope="col">{words::STRATEGY}</th>
                        {FIGURES.map(heading)}
                        <th scope="col">{words::VERDICT}</th>
                    </tr>
                </thead>
                <tbody>
                    <Each
                        each=move || link.get().strategies()
                        key=|strategy| *strategy as usize
                        let:strategy
                    >
                        <Row session replay strategy />
                    </Each>
                </tbody>
            </table>
            <div class="remarks" role="status">
                {move || {
                    remarks.get().into_iter().map(|remark| view! { <p>{remark}</p> }).collect_view()
                }}
                <Show when=is_stuck>
                    <Button label=words::ALLOW_ANY_MOVES class="small" on_press=allow_any />
                </Show>
            </div>
        </section>
    }
}

#[component]
fn Row(session: Session, replay: Replay, strategy: Strategy) -> impl IntoView {
    let outcome = memo(move |_| {
        session.outcomes.read().iter().find(|outcome| outcome.strategy == strategy).cloned()
    });
    let cell = move |(figure, read): (Figure, fn(&Outcome) -> Reading)| {
        view! {
            <td class="figure">
                <StatValue
                    figure
                    reading=memo(move |_| {
                        outcome.read().as_ref().map_or_else(Reading::unknown, read)
                    })
                />
            </td>
        }
    };
    let verdict = memo(move |_| {
        let shortest = session.shortest.get();
        let verdict = |outcome: &Outcome| {
            let tone = match outcome.verdict {
                Verdict::Solved if !outcome.is_suboptimal(shortest) => Tone::Safe,
                Verdict::Searching => Tone::Trying,
                Verdict::Crashed | Verdict::NotStarted => Tone::Conflict,
                Verdict::Solved
                | Verdict::Unreachable
                | Verdict::MemoryLimit
                | Verdict::Cancelled => Tone::Backtrack,
            };
            (tone, outcome.verdict_text(shortest))
        };
        outcome.read().as_ref().map_or((Tone::Neutral, words::NOT_RUN_YET), verdict)
    });
    view! {
        <tr data-strategy=strategy.id()>
            <th scope="row">
                <button
                    type="button"
                    class="button small"
                    title=words::REPLAY_HINT
                    aria-pressed=move || aria(replay.strategy.get() == strategy)
                    on:click=move |_| replay.picked.set(Some(strategy))
                >
                    {strategy.name()}
                </button>
            </th>
            {FIGURES.map(cell)}
            <td class="verdict" data-tone=move || verdict.get().0.id()>
                {move || verdict.get().1}
            </td>
        </tr>
    }
}
