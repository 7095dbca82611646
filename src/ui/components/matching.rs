//! The "Match my numbers" dialog, for Watch and State search. It looks for the settings that
//! reproduce figures which the user types in.

use jobs::matching::{Candidate, MatchJob, Matches, Question, SearchFigures};
use leptos::prelude::*;
use model::Stage;
use model::pages::matching::{is_requested_by, link_to, parse_figures, words};
use model::text::words::failures;

use super::{
    Busy, Button, CancelButton, Dialog, ErrorMessage, Narrator, Sizes, SliderRow, close_options,
};
use crate::platform::location;
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{Show, memo};

/// The texts that were typed last. They are cached, since Apply rebuilds the page.
#[derive(Clone)]
struct TypedTexts(Vec<String>);

#[component]
pub fn MatchButton(is_open: RwSignal<bool>) -> impl IntoView {
    let open = move |()| {
        close_options();
        is_open.set(true);
    };
    view! { <Button label=words::MATCH_MY_NUMBERS on_press=open /> }
}

#[component]
pub fn MatchDialog(
    is_open: RwSignal<bool>,
    /// The labels of the figures to type.
    fields: &'static [&'static str],
    sizes: Sizes,
    #[prop(into)] question: Callback<SearchFigures, Question>,
    /// Called just before the runs start.
    #[prop(optional, into)]
    on_find: Option<Callback<()>>,
) -> impl IntoView {
    is_open.set(is_requested_by(&location::fragment()));
    view! {
        <Dialog title=words::MATCH_MY_NUMBERS is_open>
            <Matching is_open fields sizes question on_find />
        </Dialog>
    }
}

#[component]
fn Matching(
    is_open: RwSignal<bool>,
    fields: &'static [&'static str],
    sizes: Sizes,
    question: Callback<SearchFigures, Question>,
    on_find: Option<Callback<()>>,
) -> impl IntoView {
    let (shell, workers) = (Shell::get(), Workers::throttled());
    let labels = shell.settings().labels;
    let kept = recall().map(|TypedTexts(texts)| texts).filter(|texts| texts.len() == fields.len());
    let texts = StoredValue::new(kept.unwrap_or_else(|| vec![String::new(); fields.len()]));
    let (state, problem) =
        (RwSignal::new((Matches::default(), Stage::Ready)), RwSignal::new(String::new()));
    let reset = move |stage| {
        workers.stop();
        problem.set(String::new());
        state.set((Matches::default(), stage));
    };
    let find = move || match parse_figures(fields, &texts.read_value()) {
        Ok(figures) => {
            reset(Stage::Running);
            if let Some(on_find) = on_find {
                on_find.run(());
            }
            let job = MatchJob::new(question.run(figures));
            workers.start(
                job,
                move |matches, stage| state.set((matches, stage)),
                move |failure| {
                    problem.set(failures::of(failure, words::MATCHING_FAILED));
                    state.write().1 = Stage::Failed;
                },
            );
        }
        Err(reason) => problem.set(reason),
    };
    let cancel = move |()| {
        workers.flush();
        workers.stop();
        state.write().1.stop(Stage::Cancelled);
    };

    let field = move |(index, &label): (usize, &&'static str)| {
        let on_input = move |event| {
            texts.write_value()[index] = event_target_value(&event);
            keep(TypedTexts(texts.get_value()));
            reset(Stage::Ready);
        };
        view! {
            <label>
                {label}
                <input
                    class="text-field"
                    inputmode="numeric"
                    prop:value=texts.read_value()[index].clone()
                    on:input=on_input
                />
            </label>
        }
    };
    let is_running = memo(move |_| state.read().1 == Stage::Running);
    let current_question = move || {
        sizes.n.get();
        untrack(|| question.run(SearchFigures::default()))
    };
    let n = Field::derive(
        move || sizes.n.get(),
        move |n| {
            reset(Stage::Ready);
            sizes.n.set(n);
        },
    );
    let typed_figures = move || parse_figures(fields, &texts.read_value()).unwrap_or_default();
    let results = move || {
        let (matches, stage) = state.get();
        let is_exact = matches.exact > 0;
        let candidate_row = |candidate: &Candidate| {
            let [convention, figures] = words::candidate(candidate, labels);
            view! {
                <li>
                    <p>{convention}<span class="note">{figures}</span></p>
                    <a
                        class="button"
                        href=link_to(candidate, &current_question())
                            .map(|link| shell.internal_fragment(&link))
                        on:click=move |_| is_open.set(false)
                    >
                        {if is_exact { words::APPLY } else { words::SHOW }}
                    </a>
                </li>
            }
        };
        (is_exact || stage != Stage::Running).then(|| {
            view! {
                <ul class="matches">{matches.best.iter().map(candidate_row).collect_view()}</ul>
                <p class="note">
                    {(!is_exact).then(|| words::shortest_path_note(&matches, typed_figures()))}
                </p>
            }
        })
    };
    view! {
        <p>{move || words::invitation(&current_question(), labels)}</p>
        <SliderRow
            label=words::SIZE
            value=n
            min=1
            max=sizes.largest as u64
            text=Signal::derive(move || n.get().to_string())
        />
        <form
            class="toolbar match-form"
            on:submit=move |event| {
                event.prevent_default();
                find();
            }
        >
            {fields.iter().enumerate().map(field).collect_view()}
            <button class="button primary">{words::FIND}</button>
            <CancelButton is_running on_cancel=cancel />
        </form>
        <Busy when=is_running />
        <ErrorMessage reason=problem />
        <Show when=move || state.read().1 != Stage::Ready>
            <Narrator
                narration=memo(move |_| {
                    state.with(|(matches, stage)| words::verdict(matches, *stage))
                })
                mute_screen_reader=is_running
            />
        </Show>
        {results}
    }
}
