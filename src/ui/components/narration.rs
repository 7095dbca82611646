use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::player::scene::{Narration, Tone};
use crate::ui::memo;

/// The sentence under the board.
#[component]
pub fn Narrator(
    narration: Memo<Narration>,
    /// Set during playback, which would otherwise flood a screen reader.
    #[prop(optional, into)]
    is_hushed: Signal<bool>,
) -> impl IntoView {
    let tone = memo(move |_| narration.read().tone);
    view! {
        <p
            class="narration"
            role="status"
            aria-live=move || if is_hushed.get() { "off" } else { "polite" }
            data-tone=move || tone_name(tone.get())
        >
            <Icon glyph=Signal::derive(move || Glyph::of(tone.get())) />
            <span>
                <strong>{move || narration.read().lead.clone()}</strong>
                " "
                {move || narration.read().sentence.clone()}
            </span>
        </p>
    }
}

/// The `data-tone` that the style sheets colour by.
pub const fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Neutral => "neutral",
        Tone::Trying => "trying",
        Tone::Safe => "safe",
        Tone::Conflict => "conflict",
        Tone::Backtrack => "backtrack",
        Tone::Solution => "solution",
    }
}
