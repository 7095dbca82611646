use leptos::prelude::*;
use model::Tone;

/// A line drawing on a 24×24 grid, as the data of an SVG path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph(pub &'static str);

impl Glyph {
    pub const PLAY: Self = Self("M7 4.5v15L19.5 12z");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const BACK: Self = Self("m14.5 6-6 6 6 6");
    pub const FORWARD: Self = Self("m9.5 6 6 6-6 6");
    pub const SKIP_BACK: Self = Self("m11 6-6 6 6 6m8-12-6 6 6 6");
    pub const SKIP_FORWARD: Self = Self("m13 6 6 6-6 6M5 6l6 6-6 6");
    pub const START: Self = Self("M6 5.5v13M18 6l-8 6 8 6z");
    pub const END: Self = Self("M18 5.5v13M6 6l8 6-8 6z");
    pub const DOWN: Self = Self("m6 9.5 6 6 6-6");
    pub const CROSS: Self = Self("m6 6 12 12M18 6 6 18");
    pub const TICK: Self = Self("m4.5 12.5 5 5 10-11");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10");
    pub const REDO: Self = Self("m15 4 5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H14");
    pub const ROTATE: Self = Self("M19.5 13a7.5 7.5 0 1 1-2.6-6.7L20 9m0-5v5h-5");
    pub const MIRROR: Self = Self("M12 3v18M8 8l-5 4 5 4zm8 0 5 4-5 4z");
    pub const FLIP: Self = Self("M3 12h18M8 8l4-5 4 5zm0 8 4 5 4-5z");
    pub const BULB: Self = Self("M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zm1 4h4");
    pub const IMPORT: Self = Self("M8 5H5v16h14V5h-3M8 3h8v4H8zm1 9h6m-6 4h4");
    pub const DOWNLOAD: Self = Self("M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const ENLARGE: Self = Self("M14 4h6v6m0-6-6.5 6.5M10 20H4v-6m0 6 6.5-6.5");
    pub const SHRINK: Self = Self("M20 10h-6V4m0 6 6.5-6.5M4 14h6v6m0-6-6.5 6.5");
    pub const SCREEN: Self = Self("M3.5 4.5h17v11.5h-17zM12 16v4m-4 0h8");
    pub const HELP: Self = Self(
        "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.6a2.5 2.5 0 1 1 3.6 2.2q-1.1.6-1.1 1.6m0 3.2v.1",
    );
    pub const DIAMOND: Self = Self("m12 3.5 8.5 8.5-8.5 8.5L3.5 12z");
    pub const LENS: Self = Self("M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L20 20");
    pub const INFO: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 8.5v5m0-8.7v.1");
    pub const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1");
    pub const LINK: Self = Self(
        "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
    );
    pub const SOUND: Self =
        Self("M3.5 9.5v5H7l5 4v-13l-5 4zM15.5 9a4.2 4.2 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12");
    pub const SILENCE: Self = Self("M3.5 9.5v5H7l5 4v-13l-5 4zM16 9.5l5 5m0-5-5 5");
    pub const GEAR: Self = Self(
        "M9.2 5.7 9.9 2.7 14.1 2.7 14.8 5.7 16.1 6.4 18.9 5.5 21.1 9.2 18.9 11.3 18.9 12.7 21.1 14.8 18.9 18.5 16.1 17.6 14.8 18.3 14.1 21.3 9.9 21.3 9.2 18.3 7.9 17.6 5.1 18.5 2.9 14.8 5.1 12.7 5.1 11.3 2.9 9.2 5.1 5.5 7.9 6.4zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
    );
    pub const SLIDERS: Self = Self(
        "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m-5 10a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
    );

    /// The icon that accompanies a tone's colour, for people who cannot tell the colours apart.
    pub const fn of(tone: Tone) -> Self {
        match tone {
            Tone::Neutral => Self::INFO,
            Tone::Trying => Self::LENS,
            Tone::Safe => Self::TICK,
            Tone::Conflict => Self::CROSS,
            Tone::Backtrack => Self::UNDO,
            Tone::Solution => Self::DIAMOND,
        }
    }
}

#[component]
pub fn Icon(#[prop(into)] glyph: Signal<Glyph>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || glyph.get().0 />
        </svg>
    }
}
