//! One text file of hands.

use std::io::{self, BufReader, Read};
use std::ops::ControlFlow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use drill_table::{is_site_text, looks_like_hands, read_histories, read_site_hands};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::lines::Lines;
use crate::{Each, MOST_PHH_BYTES, Refusal, archive};

/// `chardetng` takes the likeliest region as a top-level domain. This one favours Windows-1252.
const WESTERN: &[u8] = b"uk";
/// In bytes, how much of a file tells its kind, and a site's file's encoding.
const HEAD: u64 = 32_000;
const MEGABYTE: u64 = 1_000_000;
const NOT_HANDS: &str =
    "it is neither PHH nor an English hand history from PokerStars, GGPoker, Winamax or 888";

fn encoding_of(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(Some(WESTERN), Utf8Detection::Allow)
}

/// Whether the start of a file has any sign of a hand.
pub(crate) fn has_hands(stream: impl Read) -> bool {
    let mut head = Vec::new();
    // One that cannot be read is kept, so that reading it says why.
    stream.take(HEAD).read_to_end(&mut head).is_err() || looks_like_hands(&decode(&head))
}

/// A file's text, in the encoding that a browser would take it for.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes, true).decode(bytes).0.into_owned()
}

fn read_site(
    name: &str,
    stream: impl Read,
    encoding: &'static Encoding,
    each: &mut Each,
) -> io::Result<ControlFlow<()>> {
    let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(stream);
    let mut lines = Lines::new(BufReader::new(decoded));
    let mut outcome = Ok(());
    let until_a_failure = std::iter::from_fn(|| {
        lines.read().unwrap_or_else(|error| {
            outcome = Err(error);
            None
        })
    });
    let flow =
        read_site_hands(until_a_failure).try_for_each(|hand| {
            each(hand.map_err(|error| Refusal {
                is_hand: error.number.is_some(),
                ..Refusal::of_file(name, error)
            }))
        });
    outcome.map(|()| flow)
}

fn read_phh(
    name: &str,
    stream: impl Read,
    length: Option<u64>,
    each: &mut Each,
) -> io::Result<ControlFlow<()>> {
    let too_large = || io::Error::other(format!("it is over the limit of {} MB", MOST_PHH_BYTES / MEGABYTE));
    if length > Some(MOST_PHH_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    if stream.take(MOST_PHH_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_PHH_BYTES {
        return Err(too_large());
    }
    let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    if text.trim().is_empty() {
        return Err(io::Error::other("it is empty"));
    }
    if !["variant", "actions"].iter().any(|key| text.contains(key)) && !name.to_lowercase().contains(".phh") {
        return Err(io::Error::other(NOT_HANDS));
    }
    let refusal = |error| Refusal { is_hand: true, ..Refusal::of_file(name, error) };
    Ok(read_histories(&text).try_for_each(|hand| each(hand.map_err(refusal))))
}

fn read_any(
    name: &str,
    mut stream: impl Read,
    length: Option<u64>,
    each: &mut Each,
) -> io::Result<ControlFlow<()>> {
    let mut head = Vec::new();
    stream.by_ref().take(HEAD).read_to_end(&mut head)?;
    let encoding = encoding_of(&head, (head.len() as u64) < HEAD);
    let (start, ..) = encoding.decode(&head);
    let whole = head.chain(stream);
    if head.starts_with(archive::MARK) {
        Err(io::Error::other("a zip cannot be read from a pipe or from another zip; unpack it first"))
    } else if is_site_text(&start) {
        read_site(name, whole, encoding, each)
    } else {
        read_phh(name, whole, length, each)
    }
}

/// `length` is in bytes, where it is known.
pub(crate) fn read(name: &str, stream: impl Read, length: Option<u64>, each: &mut Each) -> ControlFlow<()> {
    read_any(name, stream, length, each).unwrap_or_else(|error| each(Err(Refusal::of_file(name, error))))
}
