//! A page's setup bar: N, the controls that its main task needs, and an Options button for the
//! rest.

use engine::Size;
use leptos::prelude::*;
use model::text::format;
use model::text::words::controls as words;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Button, Glyph, Icon, NumberField, Segment, Slider};
use crate::platform::screen;
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;

/// A page's board size N, with its maximum and its presets.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub n: Field<u64>,
    pub largest: usize,
    pub presets: [u64; 3],
}

impl Sizes {
    pub fn of(size: Field<Size>, largest: usize, presets: [u64; 3]) -> Self {
        let n = Field::derive(
            move || size.get().get() as u64,
            move |n| Size::new(format::index(n)).into_iter().for_each(|picked| size.set(picked)),
        );
        Self { n, largest, presets }
    }
}

#[component]
pub fn SetupBar(
    sizes: Sizes,
    /// More [`OptionGroup`]s, shown after the group for the board size.
    #[prop(optional, into)]
    options: ViewFn,
    children: Children,
) -> impl IntoView {
    let (shell, Sizes { n, largest, presets }) = (Shell::get(), sizes);
    let n = Field::derive(
        move || n.get(),
        move |picked| {
            shell.clear_alerts();
            if picked != n.peek() {
                n.set(picked);
            }
        },
    );
    let preset = move |preset: u64| {
        let is_pressed = Signal::derive(move || n.get() == preset);
        view! { <Segment label=format::compact(preset) is_pressed on_press=move |()| n.set(preset) /> }
    };
    view! {
        <div class="toolbar setup">
            <NumberField label=words::N value=n max=largest as u64 />
            {children()}
            <OptionsButton>
                <OptionGroup legend=words::BOARD_SIZE>
                    <Slider
                        label=words::BOARD_SIZE
                        value=n
                        min=1
                        max=largest.min(Size::MAX) as u64
                    />
                    <div class="segments" role="group" aria-label=words::SIZE_PRESETS>
                        {presets.map(preset)}
                    </div>
                </OptionGroup>
                {options.run()}
            </OptionsButton>
        </div>
    }
}

/// The Options button, and the popover of [`OptionGroup`]s that it opens.
#[component]
pub fn OptionsButton(children: Children) -> impl IntoView {
    // On a phone the options would cover an alert, so this attribute makes the style sheet move it.
    let mark =
        |is_open: bool| screen::set_root_attribute("data-options", is_open.then_some("open"));
    on_cleanup(move || mark(false));
    view! {
        <button type="button" class="button compact" title=words::OPTIONS popovertarget="options">
            <Icon glyph=Glyph::SLIDERS />
            <span class="label">{words::OPTIONS}</span>
        </button>
        <section
            id="options"
            class="page-options"
            popover="auto"
            aria-label=words::OPTIONS
            on:toggle:target=move |event| mark(
                event.target().matches(":popover-open").unwrap_or(false),
            )
        >
            <header>
                <h2>{words::OPTIONS}</h2>
                <Button label=words::DONE class="small" on_press=|()| close_options() />
            </header>
            {children()}
        </section>
    }
}

/// Closes the Options popover. Call this after a choice whose result the popover would cover.
pub fn close_options() {
    if let Some(options) = document().get_element_by_id("options") {
        _ = options.unchecked_into::<HtmlElement>().hide_popover();
    }
}

#[component]
pub fn OptionGroup(legend: &'static str, children: Children) -> impl IntoView {
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="toolbar">{children()}</div>
        </fieldset>
    }
}
