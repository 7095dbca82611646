use leptos::prelude::*;

use super::replay::Replay;
use super::session::Session;
use crate::engine::search::{MoveRule, Strategy};
use crate::model::Choice;
use crate::model::pages::search::{FIGURES, Outcome, Verdict, remarks};
use crate::model::text::{Figure, Reading};
use crate::ui::components::{Button, Explained, StatValue};
use crate::ui::glue::{aria, keyed, memo, when};

#[component]
pub fn Results(session: Session, replay: Replay) -> impl IntoView {
    let Session { link, problem, outcomes, shortest, .. } = session;
    let heading = |(figure, _): (Figure, _)| view! { <th scope="col"><Explained figure>{figure.label}</Explained></th> };
    let remarks = memo(move |_| remarks(&problem.get(), &outcomes.read(), shortest.get()));
    let is_stuck = move || {
        let (problem, is_unreachable) =
            (problem.get(), |outcome: &Outcome| outcome.verdict == Verdict::Unreachable);
        problem.moves == MoveRule::Safer
            && problem.size.get() > 3
            && outcomes.read().iter().any(is_unreachable)
    };
    let settings = session.settings();
    let allow_any = move |()| {
        settings.edit(|link| link.problem.moves = MoveRule::Any);
        session.run();
    };
    view! {
        <section class="card telemetry results" aria-label="Results">
            <table>
                <thead>
                    <tr><th scope="col">"Strategy"</th>{FIGURES.map(heading)}<th scope="col">"Verdict"</th></tr>
                </thead>
                <tbody>
                    {keyed(move || link.get().strategies().into_iter().map(|strategy| strategy as usize).collect(), move |key| row(session, replay, Strategy::ALL[key]).into_any())}
                </tbody>
            </table>
            <div class="remarks" role="status">
                {move || remarks.get().into_iter().map(|remark| view! { <p>{remark}</p> }).collect_view()}
                {when(is_stuck, move || view! { <Button label="Allow any moves" class="small" on_press=allow_any /> }.into_any())}
            </div>
        </section>
    }
}

fn row(session: Session, replay: Replay, strategy: Strategy) -> impl IntoView {
    let outcome = memo(move |_| {
        session.outcomes.read().iter().find(|outcome| outcome.strategy == strategy).cloned()
    });
    let cell = move |(figure, read): (Figure, fn(&Outcome) -> Reading)| {
        view! { <td><StatValue figure reading=memo(move |_| outcome.read().as_ref().map_or_else(Reading::unknown, read)) /></td> }
    };
    let verdict = memo(move |_| {
        let shortest = session.shortest.get();
        let verdict = |outcome: &Outcome| {
            let tone = match outcome.verdict {
                Verdict::Solved if !outcome.is_roundabout(shortest) => "safe",
                Verdict::Searching => "trying",
                Verdict::Crashed | Verdict::NotStarted => "conflict",
                _ => "backtrack",
            };
            (tone, outcome.verdict_text(shortest))
        };
        outcome.read().as_ref().map_or(("neutral", "Not run yet"), verdict)
    });
    view! {
        <tr data-strategy=strategy.id()>
            <th scope="row">
                <button
                    type="button"
                    class="button small"
                    title="Replay this strategy"
                    aria-pressed=move || aria(replay.strategy.get() == strategy)
                    on:click=move |_| replay.picked.set(Some(strategy))
                >
                    {strategy.name()}
                </button>
            </th>
            {FIGURES.map(cell)}
            <td class="verdict" data-tone=move || verdict.get().0>{move || verdict.get().1}</td>
        </tr>
    }
}
