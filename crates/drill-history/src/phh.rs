//! PHH, the open TOML format for hand histories.

mod actions;
mod extras;
mod read;
mod sections;
mod standard;
mod toml_text;
mod write;

use std::io;
use std::ops::ControlFlow;

pub use read::{PhhError, read_histories};

use crate::format::{Format, TextFile};
use crate::{Each, Refusal, SITES_READ};

/// Every hand has these keys.
const TELLTALE_KEYS: [&str; 2] = ["variant", "actions"];

pub(crate) fn is_telltale_key(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| TELLTALE_KEYS.contains(&key.trim()))
}

pub(crate) struct Phh;

impl Format for Phh {
    fn recognises(&self, head: &str) -> bool {
        head.split(['\r', '\n']).any(is_telltale_key)
    }

    fn read(&self, file: TextFile, each: &mut Each) -> io::Result<ControlFlow<()>> {
        let name = file.name;
        let text = file.text()?;
        if text.trim().is_empty() {
            return Err(io::Error::other("it is empty"));
        }
        if !TELLTALE_KEYS.iter().any(|key| text.contains(key)) && !name.to_lowercase().contains(".phh") {
            return Err(io::Error::other(format!(
                "it is neither PHH nor a hand history from one of {SITES_READ}"
            )));
        }
        let refusal = |error| Refusal { is_hand: true, ..Refusal::of_file(name, error) };
        Ok(read_histories(&text).try_for_each(|hand| each(hand.map_err(refusal))))
    }
}
