use export::{Preview, words};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use model::text::format::index;

use crate::ui::components::{Button, Glyph, Slider};
use crate::ui::glue::field::Field;
use crate::ui::glue::{effect, memo, slot};

/// A table, a sheet, or pictures to play through. Pictures open on the last, which has most to show.
#[component]
pub fn PreviewPane(preview: RwSignal<Preview>) -> impl IntoView {
    let last = memo(move |_| preview.read().frames.len().saturating_sub(1) as u64);
    let (wanted, is_playing) = (RwSignal::new(u64::MAX), RwSignal::new(false));
    let shown = Field::derive(move || wanted.get().min(last.get()), move |frame| wanted.set(frame));
    let frame = move || preview.read().frames.get(index(shown.get())).cloned().unwrap_or_default();
    let advance = move || wanted.set((shown.peek() + 1) % (last.get_untracked() + 1));
    let timer = slot();
    effect(move || {
        let is_due = is_playing.get() && last.get() > 0;
        timer.set_value(is_due.then(|| Timeout::new(frame().1.into(), advance)));
    });
    let toggle = move |()| {
        if !is_playing.get_untracked() {
            advance();
        }
        is_playing.set(!is_playing.get_untracked());
    };
    view! {
        <div class="stack">
            <div
                class="preview"
                role="region"
                aria-label=words::PREVIEW
                tabindex="0"
                inner_html=move || frame().0
            />
            <div class="slider-row" hidden=move || last.get() == 0>
                <Button
                    label=Signal::derive(move || {
                        if is_playing.get() { words::PAUSE_PREVIEW } else { words::PLAY_PREVIEW }
                    })
                    glyph=Signal::derive(move || {
                        if is_playing.get() { Glyph::PAUSE } else { Glyph::PLAY }
                    })
                    class="icon-only"
                    on_press=toggle
                />
                <Slider label=words::FRAME value=shown max=last />
            </div>
        </div>
    }
}
