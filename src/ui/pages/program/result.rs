//! The card with a run's verdict, the line to look at, and whatever the run needs next.

use leptos::html;
use leptos::prelude::*;
use model::Choice;
use model::pages::Link;
use model::pages::check::{CheckLink, words as check_words};
use model::pages::program::{Replay, RunOptions, words};
use model::text::Reading;
use program::{Ending, Obstacle};

use super::session::Session;
use crate::ui::components::{Button, Headline, Prose, StatValue};
use crate::ui::glue::address::Address;
use crate::ui::glue::{Show, memo, submissions};

#[component]
pub fn ResultCard(session: Session, replay: Replay) -> impl IntoView {
    let (analysis, headline) =
        (replay.analysis.clone(), words::headline(&replay, session.seconds.get_value()));
    let has_ended = analysis.ending.id().is_some();
    let explanation = |(lead, text): (&'static str, String)| {
        view! {
            <p>
                <strong>{lead}</strong>
                " "
                <Prose text />
            </p>
        }
    };
    view! {
        <section
            class="card verdict-card"
            aria-label=check_words::VERDICT
            data-verdict=has_ended.then(|| analysis.verdict().id())
            data-result=analysis.grade().filter(|_| has_ended).map(Choice::id)
            data-ending=analysis.ending.id()
            data-tone=headline.tone.id()
        >
            <Headline headline=headline.clone() has_code=true />
            <Finding replay=replay.clone() />
            {words::explanations(&replay).into_iter().map(explanation).collect_view()}
            <Question session replay=replay.clone() />
            <Show when=move || session.is_out_of_date.get()>
                <p class="stale-note" role="status">
                    {words::OUT_OF_DATE}
                </p>
            </Show>
            <Actions session replay />
        </section>
    }
}

#[component]
fn Finding(replay: Replay) -> impl IntoView {
    let (analysis, line) = (&replay.analysis, replay.analysis.suspect_line());
    let reading =
        memo(move |_| line.map_or_else(Reading::unknown, |line| Reading::count(line as u64)));
    let sentence =
        analysis.finding.as_ref().map(|finding| words::describe_finding(analysis, finding));
    view! {
        <p class="finding" hidden=sentence.is_none()>
            <strong hidden=line
                .is_none()>
                {words::SUSPECT_LINE.label} " " <StatValue figure=words::SUSPECT_LINE reading /> ":"
            </strong>
            {line.is_none().then(|| view! { <strong>{words::WHAT_HAPPENED}</strong> })}
            " "
            <Prose text=sentence.clone().unwrap_or_default() />
        </p>
    }
}

/// What a run needs before it can go on, with a field to give it in.
#[component]
fn Question(session: Session, replay: Replay) -> impl IntoView {
    type Apply = fn(&mut RunOptions, &str);
    let (set_call, set_args): (Apply, Apply) =
        (|it, call| it.call = call.into(), |it, args| it.args = args.into());
    let request = &replay.request;
    let (label, action, first_value, apply) = match &replay.analysis.ending {
        Ending::WantsInput => {
            (words::ANSWER, words::SEND, String::new(), RunOptions::answer as Apply)
        }
        Ending::CannotRunHere(_, Obstacle::MissingArguments) => {
            (words::ARGUMENTS, words::USE_THESE_ARGUMENTS, request.args.join(" "), set_args)
        }
        Ending::CannotRunHere(_, Obstacle::BadCall) => {
            (words::CALL, words::USE_THIS_CALL, request.call.clone(), set_call)
        }
        _ => (words::CALL, words::USE_THIS_CALL, replay.analysis.suggested_call.clone()?, set_call),
    };
    let prompt = (replay.analysis.ending == Ending::WantsInput).then(|| replay.prompt().to_owned());
    let field = NodeRef::<html::Input>::new();
    field.on_load(|field| _ = field.focus());
    let send = move || {
        if let Some(field) = field.get_untracked() {
            session.run_with(|options| apply(options, &field.value()));
        }
    };
    Some(view! {
        <div class="toolbar question">
            {prompt
                .filter(|prompt| !prompt.is_empty())
                .map(|prompt| view! { <code id="prompt">{prompt}</code> })}
            <input
                node_ref=field
                class="text-field code-field"
                aria-label=label
                aria-describedby="prompt"
                spellcheck="false"
                autocapitalize="off"
                value=first_value
                on:keydown=move |event| {
                    if event.key() == "Enter" {
                        send()
                    }
                }
            /> <Button label=action class="primary" on_press=move |()| send() />
        </div>
    })
}

#[component]
fn Actions(session: Session, replay: Replay) -> impl IntoView {
    let (address, analysis) = (Address::get(), replay.analysis.clone());
    let to_the_fault =
        analysis.finding.as_ref().map(|finding| finding.step).filter(|&step| step > 0).map(
            |step| {
                view! {
                    <Button
                        label=words::SHOW_THE_STEP
                        class="small"
                        disabled=memo(move |_| session.position.get() == step)
                        on_press=move |()| session.requested_step.set(Some(step as u64))
                    />
                }
            },
        );
    let longer = session
        .options
        .read_untracked()
        .longer_limit()
        .filter(|_| analysis.ending == Ending::TimedOut)
        .map(|(seconds, label)| {
            view! {
                <Button
                    label
                    class="small"
                    on_press=move |()| session.run_with(|options| options.seconds = seconds)
                />
            }
        });
    let ask_again = (!replay.request.usable_input().is_empty()).then(|| {
        view! {
            <Button
                label=words::ASK_AGAIN
                class="small"
                on_press=move |()| session.run_with(|options| options.input.clear())
            />
        }
    });
    let has_output = analysis.ending.id().is_some() && !analysis.output.trim().is_empty();
    let open_in_check = move |()| {
        let submission = match session.file_name.get_untracked() {
            Some(name) => submissions::private(analysis.output.clone(), name),
            None => submissions::new(analysis.output.to_string(), None),
        };
        submissions::keep_for_link(&submission);
        let corrections = analysis.corrections.clone();
        address.go_to(&Link::Check(CheckLink {
            task: session.task,
            text: submission.linked,
            corrections,
            ..CheckLink::default()
        }));
    };
    let notes = words::notes(&replay).join(" ");
    view! {
        <div class="toolbar">
            {to_the_fault} {longer} {ask_again}
            {has_output
                .then(|| {
                    view! {
                        <Button label=words::OPEN_IN_CHECK class="small" on_press=open_in_check />
                    }
                })}
            {(!notes.is_empty())
                .then(|| {
                    view! {
                        <span class="note">
                            <Prose text=notes />
                        </span>
                    }
                })}
        </div>
    }
}
