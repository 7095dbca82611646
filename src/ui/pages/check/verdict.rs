//! The verdict card with its explanations, and the statistics below it.

use check::{Claim, Figures as Counts, Outcome, SizeSource};
use engine::Size;
use leptos::html;
use leptos::prelude::*;
use model::Tone;
use model::pages::check::{Selection, tone_of, words};
use model::text::words::controls;
use model::text::{Figure, Reading, format};

use super::ReportState;
use super::dialogs::ReportButton;
use crate::ui::components::{Button, Figures, Glyph, Icon, NumberField, Select, Stat};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;

/// If a text with boards states more totals than this, the correct ones are not listed. The verdict
/// sums them up, or the report has them.
const MAX_CORRECT_TOTALS_LISTED: usize = 2;

#[component]
pub fn VerdictCard(state: ReportState) -> impl IntoView {
    let ReportState { session, checked, .. } = state;
    let size = memo(move |_| session.selection.get().size);
    let sentence = memo(move |_| checked.read_value().verdict_sentence(size.get()));
    let diagnosis = move || {
        let (lead, text) = checked.read_value().diagnosis(size.get())?;
        Some(view! {
            <p>
                <strong>{lead}</strong>
                " "
                {text}
            </p>
        })
    };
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
            data-verdict=move || checked.read_value().verdict(size.get()).id()
            data-tone=move || sentence.read().tone.id()
        >
            <p class="verdict-sentence" role="status">
                <Icon glyph=Signal::derive(move || glyph_of(sentence.read().tone)) />
                <span>
                    <strong>{move || sentence.read().lead.clone()}</strong>
                    " "
                    {move || sentence.read().sentence.clone()}
                </span>
            </p>
            {move || {
                checked
                    .read_value()
                    .warning(size.get())
                    .map(|text| view! { <p class="warning">{text}</p> })
            }}
            {diagnosis}
            <Interpretations state />
            <Totals state />
            {checked.read_value().other_sizes().map(|text| view! { <p>{text}</p> })}
            {checked
                .read_value()
                .how_it_was_read()
                .map(|text| view! { <p class="note">{text}</p> })}

            <Actions state />
        </section>
    }
}

/// In a verdict the amber tone does not mean a backtrack, so it does not get the backtrack arrow.
const fn glyph_of(tone: Tone) -> Glyph {
    match tone {
        Tone::Backtrack => Glyph::MINUS,
        tone => Glyph::of(tone),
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
        let figures = &both[usize::from(is_other)];
        view! {
            <button
                type="button"
                class="reading"
                data-tone=tone_of(figures.verdict).id()
                on:click=move |_| {
                    state.session.answer(|answers| answers.is_other_reading = Some(is_other))
                }
            >
                <strong>{words::reading(ambiguity, is_other)}</strong>
                <span>{words::describe_boards(figures)}</span>
            </button>
        }
    };
    Some(view! { <div class="readings">{[false, true].map(option)}</div> })
}

#[component]
fn Totals(state: ReportState) -> impl IntoView {
    let checked = state.checked.read_value();
    let is_worth_listing = |claim: &&Claim| {
        claim.is_right() != Some(true)
            || checked.sets().is_empty()
            || checked.report.claims.len() <= MAX_CORRECT_TOTALS_LISTED
    };
    let item = |claim: &Claim| {
        let tone = claim
            .is_right()
            .map_or(Tone::Neutral, |is_right| if is_right { Tone::Safe } else { Tone::Conflict });
        view! {
            <li data-tone=tone.id()>
                <Icon glyph=Glyph::of(tone) />
                {words::claim(claim)}
            </li>
        }
    };
    let items: Vec<_> = checked.report.claims.iter().filter(is_worth_listing).map(item).collect();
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
    let is_other = checked.answers.is_other_reading == Some(true);
    let other_way = move || {
        let swap = move |()| session.answer(|answers| answers.is_other_reading = Some(!is_other));
        view! { <Button label=words::READ_THE_OTHER_WAY class="small" on_press=swap /> }
    };
    let n = match checked.log() {
        Some(log) => (log.size_source != SizeSource::Drawn).then_some(log.size),
        None => checked.answers.n,
    };
    let size_field = |n: Size| {
        let set = move |chosen| {
            if format::index(chosen) != n.get() {
                session.answer(|answers| answers.n = Size::new(format::index(chosen)).ok());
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
    view! {
        <div class="toolbar">
            {(checked.sets().len() > 1).then(|| view! { <SizeMenu state /> })} {n.map(size_field)}
            {checked.report.first_mistake().map(to_mistake)}
            {(checked.report.ambiguity.is_some()
                && !matches!(checked.report.outcome, Outcome::Ambiguous(_)))
                .then(other_way)} <ReportButton state />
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
        count.map_or_else(Reading::unknown, |count| Reading::count(count as u64))
    };
    let stat = move |figure: Figure, count: fn(Counts) -> Option<usize>| {
        let reading = memo(move |_| {
            reading(checked.read_value().figures(session.selection.get().size).and_then(count))
        });
        view! { <Stat figure reading /> }
    };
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
            {stat(words::MISSING, |counts| counts.missing)}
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
