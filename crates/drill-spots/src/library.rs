//! The library of solved flops, and its file.

mod flop;

use std::sync::LazyLock;

pub use flop::SolvedFlop;

use drill_core::PotType;

const MAGIC: &[u8; 8] = b"DRILLFLP";
const VERSION: u32 = 1;

/// Why some bytes are not a flop library.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LibraryError {
    #[error("this is not a flop library")]
    NotALibrary,
    #[error("the flop library has format version {0}, and this release reads version {VERSION}")]
    Version(u32),
    /// It has been cut short or changed.
    #[error("the flop library is damaged: {0}")]
    Damaged(&'static str),
}

/// Solved flops. Only the flop's own betting is kept; turns and rivers are solved again when needed.
///
/// A file is `DRILLFLP`, the format version and a CRC-32 of the rest (both little-endian `u32`), and
/// then the flops in the postcard encoding.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    flops: Vec<SolvedFlop>,
}

impl Library {
    /// The library that ships in this crate.
    pub fn builtin() -> Result<&'static Self, LibraryError> {
        static BUILTIN: LazyLock<Result<Library, LibraryError>> =
            LazyLock::new(|| Library::from_bytes(include_bytes!("../data/flops.bin")));
        BUILTIN.as_ref().map_err(Clone::clone)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LibraryError> {
        let cut_short = || LibraryError::Damaged("it is cut short");
        let rest = bytes.strip_prefix(MAGIC).ok_or(LibraryError::NotALibrary)?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(cut_short)?;
        if u32::from_le_bytes(*version) != VERSION {
            return Err(LibraryError::Version(u32::from_le_bytes(*version)));
        }
        if u32::from_le_bytes(*checksum) != crc32fast::hash(body) {
            return Err(LibraryError::Damaged("its checksum is wrong"));
        }
        let stored: Vec<flop::Stored> =
            postcard::from_bytes(body).map_err(|_| LibraryError::Damaged("it does not decode"))?;
        stored.into_iter().map(SolvedFlop::checked).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let stored: Vec<_> = self.flops.iter().map(SolvedFlop::stored).collect();
        let body = postcard::to_stdvec(&stored).expect("plain data always encodes");
        [&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    pub fn flops(&self, pot_type: PotType) -> impl Iterator<Item = &SolvedFlop> {
        self.flops.iter().filter(move |flop| flop.pot_type() == pot_type)
    }
}

impl FromIterator<SolvedFlop> for Library {
    fn from_iter<I: IntoIterator<Item = SolvedFlop>>(flops: I) -> Self {
        Self { flops: flops.into_iter().collect() }
    }
}
