//! Lists of stacks and prizes, as flags give them.

use anyhow::Result;
use drill_tournament::split_amounts;

/// The digits after a comma that marks thousands.
const GROUP: usize = 3;

/// The items of a flag's list. It warns where the commas that part them could be marking thousands.
pub(crate) fn amounts(flag: &str, text: &str) -> Result<Vec<String>> {
    let items = split_amounts(text)?;
    let has_only_groups = text.split(',').all(|item| item.len() <= GROUP && item.parse::<u16>().is_ok());
    if has_only_groups && items.windows(2).any(|pair| pair[0].len() < GROUP && pair[1].len() == GROUP) {
        anstream::eprintln!(
            "warning: {flag} is read as {} amounts; if its commas mark thousands, put spaces between the amounts",
            items.len()
        );
    }
    Ok(items)
}
