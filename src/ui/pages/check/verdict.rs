//! The verdict card with its explanations, and the statistics below it.

use check::{Claim, Figures as Counts, Outcome, SizeSource, Standing};
use engine::Size;
use leptos::html;
use leptos::prelude::*;
use model::pages::check::{Selection, words};
use model::pages::program::{ProgramLink, words as program_words};
use model::text::words::controls;
use model::text::{Figure, Reading, format};
use model::{Choice, Tone};

use super::ReportState;
use super::corrections::CorrectButton;
use super::dialogs::ReportButton;
use crate::ui::components::{
    Button, Figures, FileName, Glyph, Headline, Icon, NumberField, Select, Stat,
};
use crate::ui::glue::address::Address;
use crate::ui::glue::field::Field;
use crate::ui::glue::{memo, programs};

/// If a text with boards states more totals than this, the correct ones are not listed. The verdict
/// sums them up, or the report has them.
const MAX_CORRECT_TOTALS_LISTED: usize = 2;
/// The report has the rest.
const MAX_TOTALS_LISTED: usize = 30;

#[component]
pub fn VerdictCard(state: ReportState) -> impl IntoView {
    let ReportState { session, checked, .. } = state;
    let checked = checked.get_value();
    let headline = checked.headline();
    let explanation = |(lead, text): (&'static str, String)| {
        view! {
            <p>
                <strong>{lead}</strong>
                " "
                {text}
            </p>
        }
    };
    let note = |text: String| view! { <p class="note">{text}</p> };
    // The button that asked for this verdict may be gone, and the focus with it.
    let card = NodeRef::<html::Section>::new();
    card.on_load(move |card| {
        let is_focus_lost = document().active_element() == document().body().map(Into::into);
        if is_focus_lost && session.was_requested_by_user() {
            _ = card.focus();
        }
    });
    view! {
        <section
            node_ref=card
            tabindex="-1"
            class="card verdict-card"
            aria-label=words::VERDICT
            data-verdict=checked.report.verdict().id()
            data-result=checked.report.mark.map(|mark| mark.grade().id())
            data-tone=headline.tone.id()
        >
            <FileName name=checked.submission.file_name.clone() />
            <Headline headline=headline.clone() />
            {checked.explanations_beside_the_board().into_iter().map(explanation).collect_view()}
            <Interpretations state />
            <Totals state />
            {checked.notes().into_iter().map(note).collect_view()}
            <Actions state />
        </section>
    }
}

/// The two interpretations of an ambiguous text, for the user to choose between.
#[component]
fn Interpretations(state: ReportState) -> impl IntoView {
    let report = state.checked.read_value().report.clone();
    let (Outcome::Ambiguous(both), Some(ambiguity)) = (&report.outcome, report.ambiguity) else {
        return None;
    };
    let option = |is_other: bool| {
        let headline = words::headline(&both[usize::from(is_other)]);
        view! {
            <button
                type="button"
                class="reading"
                data-tone=headline.tone.id()
                on:click=move |_| {
                    state
                        .session
                        .correct(|corrections| corrections.is_other_reading = Some(is_other))
                }
            >
                <strong>{words::answer(both, ambiguity, is_other)}</strong>
                <span>{headline.sentence}</span>
            </button>
        }
    };
    Some(view! { <div class="readings">{[false, true].map(option)}</div> })
}

#[component]
fn Totals(state: ReportState) -> impl IntoView {
    let checked = state.checked.read_value();
    let is_worth_listing = |claim: &&Claim| {
        claim.standing == Standing::Wrong
            || checked.sets().is_empty()
            || checked.report.claims.len() <= MAX_CORRECT_TOTALS_LISTED
    };
    let item = |claim: &Claim| {
        let tone = match claim.standing {
            Standing::Right => Tone::Safe,
            Standing::Wrong => Tone::Conflict,
            Standing::CountsBoards | Standing::Unknown => Tone::Neutral,
        };
        view! {
            <li data-tone=tone.id()>
                <Icon glyph=Glyph::of(tone) />
                {words::claim(claim)}
            </li>
        }
    };
    let items: Vec<_> = checked
        .report
        .claims
        .iter()
        .filter(is_worth_listing)
        .take(MAX_TOTALS_LISTED)
        .map(item)
        .collect();
    (!items.is_empty()).then(|| view! { <ul class="totals">{items}</ul> })
}

#[component]
fn Actions(state: ReportState) -> impl IntoView {
    let ReportState { session, requested_line, .. } = state;
    let checked = state.checked.read_value();
    let to_mistake = |line| {
        view! {
            <Button
                label=words::GO_TO_FIRST_MISTAKE
                class="small"
                on_press=move |()| requested_line.set(Some(line))
            />
        }
    };
    let is_other = checked.corrections.is_other_reading == Some(true);
    let other_way = move || {
        let swap =
            move |()| session.correct(|corrections| corrections.is_other_reading = Some(!is_other));
        view! { <Button label=words::READ_THE_OTHER_WAY class="small" on_press=swap /> }
    };
    let n = checked
        .log()
        .filter(|log| log.size_source != SizeSource::Drawn && session.task.is_none())
        .map(|log| log.size);
    let size_field = |n: Size| {
        let set = move |chosen| {
            if format::index(chosen) != n.get() {
                session
                    .correct(|corrections| corrections.n = Size::new(format::index(chosen)).ok());
            }
        };
        view! {
            <NumberField
                label=controls::N
                value=Field::new(n.get() as u64, set)
                max=Size::MAX as u64
            />
        }
    };
    let address = Address::get();
    let run_it = checked.is_python().then(|| {
        let code = checked.submission.text.clone();
        view! {
            <Button
                label=program_words::RUN_IT
                class="primary"
                on_press=move |()| programs::open(
                    address,
                    ProgramLink {
                        task: session.task,
                        ..programs::link_with(&code)
                    },
                    true,
                )
            />
        }
    });
    view! {
        <div class="toolbar">
            {run_it} {(checked.sets().len() > 1).then(|| view! { <SizeMenu state /> })}
            {n.map(size_field)} {checked.report.first_mistake().map(to_mistake)}
            {(checked.report.ambiguity.is_some()
                && !matches!(checked.report.outcome, Outcome::Ambiguous(_)))
                .then(other_way)}
            {(checked.line_count() > 0).then(|| view! { <CorrectButton state /> })}
            <ReportButton state />
        </div>
    }
}

#[component]
fn SizeMenu(state: ReportState) -> impl IntoView {
    let ReportState { session, checked, .. } = state;
    let picked = Signal::derive(move || {
        let selected_size = checked.read_value().set(session.selection.get().size).map(|set| set.n);
        selected_size.unwrap_or_default().to_string()
    });
    let named = |figures: &Counts| {
        (figures.n.to_string(), Signal::stored(words::size_and_verdict(figures)))
    };
    let options = checked.read_value().report.figures().iter().map(named).collect();
    let on_pick = move |n: String| {
        session.selection.set(Selection { size: n.parse().ok(), ..Selection::default() })
    };
    view! { <Select label=words::SELECTED_SIZE class="button small" options picked on_pick /> }
}

#[component]
pub fn Statistics(state: ReportState) -> impl IntoView {
    let ReportState { session, checked, .. } = state;
    let reading = |count: Option<usize>| {
        count.map_or_else(Reading::not_applicable, |count| Reading::count(count as u64))
    };
    let stat = move |figure: Figure, count: fn(Counts) -> Option<usize>| {
        let reading = memo(move |_| {
            reading(checked.read_value().figures(session.selection.get().size).and_then(count))
        });
        view! { <Stat figure reading /> }
    };
    let wants_every_solution =
        memo(move |_| checked.read_value().wants_every_solution(session.selection.get().size));
    let moves = checked.read_value().log().map(|log| log.moves.len());
    let first_mistake = checked.read_value().report.first_mistake();
    view! {
        <Figures>
            {match moves {
                Some(_) => {
                    view! { <Stat figure=words::MOVES reading=memo(move |_| reading(moves)) /> }
                }
                None => stat(words::BOARDS, |counts| Some(counts.boards)),
            }} {stat(words::VALID, |counts| Some(counts.valid))}
            {moves.is_none().then(|| stat(words::REPEATS, |counts| Some(counts.repeats)))}
            <div class="missing" hidden=move || !wants_every_solution.get()>
                {stat(words::MISSING, |counts| counts.missing)}
            </div>
            {moves
                .map(|_| {
                    view! {
                        <Stat
                            figure=words::FIRST_MISTAKE
                            reading=memo(move |_| words::line_reading(first_mistake))
                        />
                    }
                })}
        </Figures>
    }
}
