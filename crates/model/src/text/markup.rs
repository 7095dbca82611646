//! Escapes text for HTML and SVG.

use std::borrow::Cow;

/// Makes a text safe inside HTML or SVG that is written as a string, between tags or in a
/// double-quoted attribute. `view!` needs none of this.
pub fn escape(text: &str) -> Cow<'_, str> {
    html_escape::encode_double_quoted_attribute(text)
}
