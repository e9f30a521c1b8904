//! Drills as a text file that Anki imports.

use anyhow::Result;
use csv::WriterBuilder;
use drill_gen::Drill;

use super::html;

/// The ticket is the note's ID, so that importing a drill twice makes one card.
const HEADER: &str =
    "#separator:tab\n#html:true\n#notetype:Basic\n#deck:Poker Drill\n#tags column:3\n#guid column:4\n";

/// The first drill's note comes after the header.
pub(super) fn note(drill: &Drill, number: u64) -> Result<Vec<u8>> {
    let question = drill.question();
    let aligned = |side| format!("<div style='text-align:left'>{side}</div>");
    let tags = format!("poker-drill::{} poker-drill::{}", question.topic.feature(), question.difficulty);
    let start = if number == 1 { HEADER } else { "" };
    let mut writer = WriterBuilder::new().delimiter(b'\t').from_writer(Vec::from(start));
    writer.write_record([
        aligned(html::question(&question)),
        aligned(html::answer(drill)),
        tags,
        drill.ticket().to_string(),
    ])?;
    Ok(writer.into_inner()?)
}
