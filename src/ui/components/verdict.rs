//! The parts of a card that gives a verdict.

use leptos::prelude::*;
use model::Tone;
use model::text::Narration;

use super::{Glyph, Icon, Prose};

#[component]
pub fn Headline(headline: Narration, #[prop(optional)] has_code: bool) -> impl IntoView {
    let Narration { tone, lead, sentence } = headline;
    view! {
        <p class="verdict-sentence" role="status">
            <VerdictIcon tone />
            <span>
                <strong>{lead}</strong>
                " "
                {if has_code {
                    view! { <Prose text=sentence /> }.into_any()
                } else {
                    sentence.into_any()
                }}
            </span>
        </p>
    }
}

#[component]
pub fn VerdictIcon(tone: Tone) -> impl IntoView {
    // In a verdict the amber tone does not mean a backtrack, so it does not get the backtrack arrow.
    let glyph = if tone == Tone::Backtrack { Glyph::MINUS } else { Glyph::of(tone) };
    view! { <Icon glyph /> }
}

/// Says whose file is on show.
#[component]
pub fn FileName(#[prop(into)] name: Signal<Option<String>>) -> impl IntoView {
    view! {
        <p class="note file-name" hidden=move || name.read().is_none()>
            <samp>{move || name.get()}</samp>
        </p>
    }
}
