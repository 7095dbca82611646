use export::{Preview, words};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use model::text::format::index;

use crate::ui::components::{Button, Glyph, Slider};
use crate::ui::glue::field::Field;
use crate::ui::glue::{effect, memo, slot};

/// Previews a table, a worksheet, or a sequence of frames that can be played. It opens on the last
/// frame, which has the most to show.
#[component]
pub fn PreviewPane(preview: RwSignal<Preview>) -> impl IntoView {
    let last_frame = memo(move |_| preview.read().frames.len().saturating_sub(1) as u64);
    let (wanted, is_playing) = (RwSignal::new(u64::MAX), RwSignal::new(false));
    let shown =
        Field::derive(move || wanted.get().min(last_frame.get()), move |frame| wanted.set(frame));
    let frame = move || preview.read().frames.get(index(shown.get())).cloned().unwrap_or_default();
    let advance = move || wanted.set((shown.peek() + 1) % (last_frame.get_untracked() + 1));
    let timer = slot();
    effect(move || {
        let should_advance = is_playing.get() && last_frame.get() > 0;
        timer.set_value(should_advance.then(|| Timeout::new(frame().1.into(), advance)));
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
            <div class="slider-row" hidden=move || last_frame.get() == 0>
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
                <Slider label=words::FRAME value=shown max=last_frame />
            </div>
        </div>
    }
}
