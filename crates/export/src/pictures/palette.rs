//! The colours of a theme. They are read from the site's own style sheet, so that a file has the page's.

use model::store::settings::BoardTheme;
use model::{Choice, Tone};

use crate::Background;

const THEMES: &str = include_str!("../../../../style/themes.css");

/// Each colour by its name in the style sheet. Of two with one name, the later holds.
pub struct Palette(Vec<(&'static str, &'static str)>);

impl Palette {
    pub fn new(theme: BoardTheme, background: Background) -> Self {
        let own = format!(r#"[data-board-theme="{}"]"#, theme.id());
        let rules = THEMES.split('}').filter_map(|rule| rule.split_once('{'));
        let applies = |selector: &str| selector.contains(":root") || selector.contains(&own);
        let declarations = rules.filter(|rule| applies(rule.0)).flat_map(|rule| rule.1.split(';'));
        let colour = |declaration: &'static str| {
            let (name, value) = declaration.trim().strip_prefix("--")?.split_once(": ")?;
            let pair = value.strip_prefix("light-dark(").and_then(|pair| pair.split_once(", "));
            Some(match (pair, background) {
                (Some((light, _)), Background::Light) => (name, light),
                (Some((_, dark)), Background::Dark) => (name, dark.trim_end_matches(')')),
                (None, _) => (name, value),
            })
        };
        Self(declarations.filter_map(colour).collect())
    }

    /// Black ink, and squares pale enough to write on.
    pub fn for_paper() -> Self {
        let mut palette = Self::new(BoardTheme::Monochrome, Background::Light);
        for (name, colour) in &mut palette.0 {
            *colour = match *name {
                "dark-square" => "#e8e8e8",
                "light-square" | "queen-edge" | "casing" => "#ffffff",
                _ if name.ends_with("-wash") => "#ffffff",
                _ => "#000000",
            };
        }
        palette
    }

    /// As `#rrggbb`.
    pub fn colour(&self, name: &str) -> &'static str {
        &self.value(name)[..7]
    }

    pub fn opacity(&self, name: &str) -> f64 {
        u8::from_str_radix(&self.value(name)[7..], 16).map_or(1.0, |alpha| f64::from(alpha) / 255.0)
    }

    /// A tone's strokes on the board, and the square under them.
    pub fn ink_and_wash(&self, tone: Tone) -> [&'static str; 2] {
        let names = match tone {
            Tone::Neutral => ["mini-queen", "light-square"],
            Tone::Trying => ["trying-ink", "trying-wash"],
            Tone::Safe | Tone::Solution => ["safe-ink", "safe-wash"],
            Tone::Conflict => ["conflict-ink", "conflict-wash"],
            Tone::Backtrack => ["backtrack-ink", "backtrack-wash"],
        };
        names.map(|name| self.colour(name))
    }

    /// A tone's words.
    pub fn lettering(&self, tone: Tone) -> &'static str {
        self.colour(match tone {
            Tone::Neutral => "text",
            Tone::Trying => "accent",
            Tone::Safe | Tone::Solution => "green",
            Tone::Conflict => "red",
            Tone::Backtrack => "amber",
        })
    }

    fn value(&self, name: &str) -> &'static str {
        self.0.iter().rfind(|colour| colour.0 == name).expect("the style sheet has this colour").1
    }
}
