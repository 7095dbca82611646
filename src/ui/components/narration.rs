use leptos::prelude::*;
use model::text::Narration;

use super::{Glyph, Icon, Prose};
use crate::ui::glue::memo;

/// The sentence under the board.
#[component]
pub fn Narrator(
    narration: Memo<Narration>,
    /// Turns off announcements. Set it during playback, which would otherwise flood a screen
    /// reader.
    #[prop(optional, into)]
    mute_screen_reader: Signal<bool>,
    /// What stands between backticks is code.
    #[prop(optional)]
    has_code: bool,
) -> impl IntoView {
    let tone = memo(move |_| narration.read().tone);
    let sentence = move || narration.read().sentence.clone();
    view! {
        <p
            class="narration"
            role="status"
            aria-live=move || if mute_screen_reader.get() { "off" } else { "polite" }
            data-tone=move || tone.get().id()
        >
            <Icon glyph=Signal::derive(move || Glyph::of(tone.get())) />
            <span>
                <strong>{move || narration.read().lead.clone()}</strong>
                " "
                {if has_code {
                    view! { <Prose text=Signal::derive(sentence) /> }.into_any()
                } else {
                    sentence.into_any()
                }}
            </span>
        </p>
    }
}
