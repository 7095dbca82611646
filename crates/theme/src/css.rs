//! The colours as CSS custom properties.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;
use strum::VariantArray;

use crate::{BoardTheme, InterfaceColours};

/// The interface's colours, for the light and the dark scheme, and then each board theme's.
pub fn style_sheet() -> String {
    let (light, dark) = (by_name(&InterfaceColours::LIGHT), by_name(&InterfaceColours::DARK));
    let both = light.into_iter().map(|(name, light)| {
        let value = format!("light-dark({light},{})", dark[&name]);
        (name, value)
    });
    let mut sheet = rule(":root", both);
    for &theme in BoardTheme::VARIANTS {
        let id: &str = theme.into();
        let root = if theme == BoardTheme::default() { ":root," } else { "" };
        sheet += &rule(&format!(r#"{root}[data-board-theme="{id}"]"#), by_name(theme.colours()));
    }
    sheet
}

fn by_name(colours: &impl Serialize) -> BTreeMap<String, String> {
    serde_json::to_value(colours)
        .and_then(serde_json::from_value)
        .expect("every field is a colour, which is serialised as a string")
}

fn rule(selector: &str, properties: impl IntoIterator<Item = (String, String)>) -> String {
    let mut rule = format!("{selector}{{");
    for (name, value) in properties {
        _ = write!(rule, "--{name}:{value};");
    }
    rule + "}\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_field_becomes_a_custom_property() {
        let sheet = super::style_sheet();
        let rule_of = |selector| sheet.lines().find(|rule| rule.starts_with(selector)).unwrap();
        assert!(rule_of(":root{").contains("--on-accent:light-dark(#ffffff,#0a1524);"));
        assert!(rule_of(r#":root,[data-board-theme="slate"]"#).contains("--band:#3d9bff66;"));
        assert!(rule_of(r#"[data-board-theme="obsidian"]"#).contains("--heat-1:#46303f;"));
    }
}
