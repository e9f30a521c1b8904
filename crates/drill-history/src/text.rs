//! Finds the format of one text file of hands, and has it read.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use crate::format::{Format, TextFile, decode, encoding_of};
use crate::phh::Phh;
use crate::sites::{IPoker, PokerNow, SiteText, has_part_of_a_hand};
use crate::{Each, EachSummary, Refusal};

/// The first that recognises a file reads it.
const FORMATS: &[&dyn Format] = &[&IPoker, &PokerNow, &SiteText, &Phh];
/// In a folder or a zip, a file with one of these endings is read or refused. Any other is too, if it looks like hands.
const ENDINGS: [&str; 10] = ["txt", "phh", "phhs", "xml", "csv", "ohh", "zip", "7z", "rar", "gz"];
pub(crate) const ZIP_MARK: &[u8] = b"PK";
/// In bytes, how much of a file tells its format, and a site's file's encoding.
const HEAD: u64 = 32_000;

fn format_of(head: &str) -> Option<&'static dyn Format> {
    FORMATS.iter().copied().find(|format| format.recognises(head))
}

/// Whether the start of a file has any sign of a hand.
fn has_hands(stream: impl Read) -> bool {
    let mut head = Vec::new();
    // One that cannot be read is kept, so that reading it says why.
    let is_unreadable = stream.take(HEAD).read_to_end(&mut head).is_err();
    let head = decode(&head);
    is_unreadable || format_of(&head).is_some() || has_part_of_a_hand(&head)
}

/// Whether a file that nobody has named is worth opening. Systems leave hidden files in folders and zips.
pub(crate) fn is_wanted<Stream: Read>(path: &Path, open: impl FnOnce() -> Option<Stream>) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    let ending = path.extension().unwrap_or_default();
    let is_known = ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
    !is_hidden && (is_known || open().is_some_and(has_hands))
}

fn try_read(
    name: &str,
    mut stream: impl Read,
    length: Option<u64>,
    each: &mut Each,
    summaries: &mut EachSummary,
) -> io::Result<ControlFlow<()>> {
    let mut head = Vec::new();
    stream.by_ref().take(HEAD).read_to_end(&mut head)?;
    if head.starts_with(ZIP_MARK) {
        return Err(io::Error::other(
            "a zip cannot be read from a pipe or from another zip; unpack it first",
        ));
    }
    let encoding = encoding_of(&head, (head.len() as u64) < HEAD);
    // PHH's keys may come after a long comment.
    let format = format_of(&encoding.decode(&head).0).unwrap_or(&Phh);
    format.read(
        TextFile {
            name,
            length,
            encoding,
            bytes: &mut head.chain(stream),
            summaries: &mut |summary| summaries(summary),
        },
        each,
    )
}

/// `length` is in bytes, where it is known.
pub(crate) fn read(
    name: &str,
    stream: impl Read,
    length: Option<u64>,
    each: &mut Each,
    summaries: &mut EachSummary,
) -> ControlFlow<()> {
    try_read(name, stream, length, each, summaries)
        .unwrap_or_else(|error| each(Err(Refusal::of_file(name, error))))
}

/// Reads text, in the encoding that a browser would take it for.
pub fn read_stream(name: &str, stream: impl Read, each: &mut Each) -> ControlFlow<()> {
    read_stream_with_summaries(name, stream, each, &mut drop)
}

/// The same, with each tournament summary that the text holds.
pub fn read_stream_with_summaries(
    name: &str,
    stream: impl Read,
    each: &mut Each,
    summaries: &mut EachSummary,
) -> ControlFlow<()> {
    read(name, stream, None, each, summaries)
}
