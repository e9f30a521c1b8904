//! What a reader of one way of writing hands is given, and must do.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::lines::Lines;
use crate::{Each, EachSummary};

/// In bytes, the largest file that is held in memory whole, as PHH and PokerNow's log are. Any other is read a hand at a time.
pub const MOST_PHH_BYTES: u64 = 256_000_000;
const MEGABYTE: u64 = 1_000_000;
/// `chardetng` takes the likeliest region as a top-level domain. This one favours Windows-1252.
const WESTERN: &[u8] = b"uk";

/// A way of writing hands. Each is listed in `FORMATS`.
pub(crate) trait Format {
    /// Whether a file that starts with this text is in this format.
    fn recognises(&self, head: &str) -> bool;

    /// Gives each hand or its refusal to `each`. An error refuses the rest of the file.
    fn read(&self, file: TextFile, each: &mut Each) -> io::Result<ControlFlow<()>>;
}

pub(crate) struct TextFile<'a> {
    pub(crate) name: &'a str,
    /// In bytes, where it is known.
    pub(crate) length: Option<u64>,
    /// As far as the start of the file tells.
    pub(crate) encoding: &'static Encoding,
    pub(crate) bytes: &'a mut dyn Read,
    pub(crate) summaries: &'a mut EachSummary<'a>,
}

/// As UTF-8.
pub(crate) fn decoded(encoding: &'static Encoding, bytes: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(bytes))
}

pub(crate) fn lines(
    encoding: &'static Encoding,
    bytes: impl Read,
) -> impl Iterator<Item = io::Result<String>> {
    let mut lines = Lines::new(decoded(encoding, bytes));
    std::iter::from_fn(move || lines.read().transpose())
}

impl TextFile<'_> {
    /// The whole text, in which every line ends with LF.
    pub(crate) fn text(self) -> io::Result<String> {
        let mut bytes = Vec::new();
        if self.length > Some(MOST_PHH_BYTES)
            || self.bytes.take(MOST_PHH_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_PHH_BYTES
        {
            return Err(io::Error::other(format!(
                "it is over the limit of {} MB",
                MOST_PHH_BYTES / MEGABYTE
            )));
        }
        Ok(decode(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
    }
}

pub(crate) fn encoding_of(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(Some(WESTERN), Utf8Detection::Allow)
}

/// A file's text, in the encoding that a browser would take it for.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes, true).decode(bytes).0.into_owned()
}
