use leptos::prelude::*;
use model::text::words::controls as words;

use super::{Button, Glyph, Icon};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Show, memo};

/// The root of a page. `is_busy` is true until all that was asked for is computed and shown.
#[component]
pub fn Main(
    class: &'static str,
    heading: &'static str,
    /// Names what is being shown, where the controls that would say so are hidden.
    #[prop(optional, into)]
    subject: Signal<&'static str>,
    #[prop(into)] is_busy: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let shell = Shell::get();
    let is_busy = memo(move |_| is_busy.get() || shell.has_busy_part());
    view! {
        <main class=class data-state=move || if is_busy.get() { "busy" } else { "ready" }>
            <h1 class="visually-hidden">{heading}</h1>
            <p class="subject">{move || subject.get()}</p>
            {children()}
        </main>
    }
}

/// Marks the page as busy while `when` is true, for work that `Main` does not know about.
#[component]
pub fn Busy(#[prop(into)] when: Signal<bool>) -> impl IntoView {
    let shell = Shell::get();
    move || when.get().then(|| shell.mark_busy_until_cleanup())
}

#[component]
pub fn Panel(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    /// What goes beside the title.
    #[prop(optional, into)]
    aside: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card panel {class}") aria-label=title>
            <div class="panel-head">
                <h2>{title}</h2>
                {aside.run()}
            </div>
            <div class="panel-body">{children()}</div>
        </section>
    }
}

/// A placeholder that says what will appear in a panel. It is shown while `text` is `Some`.
#[component]
pub fn EmptyState(glyph: Glyph, #[prop(into)] text: Signal<Option<&'static str>>) -> impl IntoView {
    let text = memo(move |_| text.get());
    move || {
        text.get().map(|text| {
            view! {
                <p class="empty-state">
                    <Icon glyph />
                    {text}
                </p>
            }
        })
    }
}

/// Shows whether copying to the clipboard worked, and announces it to a screen reader.
#[component]
pub fn StatusLine(outcome: RwSignal<String>) -> impl IntoView {
    // The signal may outlive this dialog, so read it through a memo, which unsubscribes on cleanup.
    let outcome = memo(move |_| outcome.get());
    view! {
        <p class="note status" role="status">
            {move || outcome.get()}
        </p>
    }
}

/// An inline error message, for places where the page's own alert would be out of sight.
/// Shows nothing while `reason` is empty.
#[component]
pub fn ErrorMessage(#[prop(into)] reason: Signal<String>) -> impl IntoView {
    view! {
        <Show when=move || !reason.read().is_empty()>
            <p class="problem" role="alert">
                {move || reason.get()}
            </p>
        </Show>
    }
}

/// Says what an empty page is for.
#[component]
pub fn Invitation(title: &'static str, text: &'static str) -> impl IntoView {
    view! {
        <div class="invitation">
            <h2>{title}</h2>
            <p>{text}</p>
        </div>
    }
}

/// Says what work is running, for as long as there is a `text`.
#[component]
pub fn ProgressCard(
    text: Memo<Option<String>>,
    fraction: Signal<Option<f64>>,
    #[prop(optional, into)] on_cancel: Option<Callback<()>>,
) -> impl IntoView {
    view! {
        <Show when=move || text.read().is_some()>
            <div class="card checking">
                <span role="status">{move || text.get()}</span>
                <progress aria-label=move || text.get() value=move || fraction.get() />
                {on_cancel.map(|on_press| view! { <Button label=words::CANCEL on_press /> })}
            </div>
        </Show>
    }
}

/// Terms, each with what it means.
#[component]
pub fn Definitions(
    entries: &'static [(&'static str, &'static str)],
    #[prop(default = "examples")] class: &'static str,
) -> impl IntoView {
    let entry = |&(term, meaning): &(&'static str, &'static str)| {
        view! {
            <dt>{term}</dt>
            <dd>{meaning}</dd>
        }
    };
    view! { <dl class=class>{entries.iter().map(entry).collect_view()}</dl> }
}

#[component]
pub fn HowToPlay(
    rules: &'static str,
    ways: &'static [(&'static str, &'static str)],
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <Panel title=words::HOW_TO_PLAY class="prose">
            {children.map(|children| children())}
            <p>{rules}</p>
            <Definitions entries=ways />
        </Panel>
    }
}
