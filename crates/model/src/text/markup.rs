//! Escapes text for HTML and Markdown.

use std::borrow::Cow;

/// Makes a text safe inside HTML or SVG that is written as a string, between tags or in a
/// double-quoted attribute. `view!` needs none of this.
pub fn escape(text: &str) -> Cow<'_, str> {
    html_escape::encode_double_quoted_attribute(text)
}

/// Makes a text safe inside a line of Markdown.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        escaped.extend(r"\`*_[]<>&|~#!$@".contains(character).then_some('\\'));
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}
