//! Writes TOML's lists and strings, each on one line.

use std::fmt::{self, Display};

pub(super) fn list<T: Display>(
    f: &mut fmt::Formatter<'_>,
    key: &str,
    items: impl IntoIterator<Item = T>,
) -> fmt::Result {
    write!(f, "{key} = [")?;
    for (place, item) in items.into_iter().enumerate() {
        write!(f, "{}{item}", if place > 0 { ", " } else { "" })?;
    }
    f.write_str("]\n")
}

/// A TOML string on one line, so that no name can pass for a heading.
pub(super) fn quoted(text: &str) -> toml::Value {
    text.replace(char::is_control, " ").into()
}
