//! Hand histories: PHH, which it also writes, and poker sites' own text, from files, folders and zips.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! let file = "variant = 'NT'
//!     antes = [0, 0]
//!     blinds_or_straddles = [1, 2]
//!     min_bet = 2
//!     starting_stacks = [200, 200]
//!     actions = ['d dh p1 AsAh', 'd dh p2 ????', 'p2 f']";
//! let mut nets = Vec::new();
//! let _ = drill_history::read_stream("hand.phh", file.as_bytes(), &mut |hand| {
//!     nets.push(hand.map(|history| history.net(0).to_string()));
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(nets, [Ok("1".to_owned())]);
//! ```

mod amount;
mod archive;
mod copies;
mod currency;
mod dates;
mod files;
mod format;
mod history;
mod lines;
mod phh;
mod refusal;
mod sites;
mod stakes;
mod summary;
mod text;

pub use amount::Amount;
pub use archive::MOST_UNPACKED_BYTES;
pub use files::{files_at, read_file, read_file_with_summaries};
pub use format::{MOST_PHH_BYTES, decode};
pub use history::History;
pub use phh::{PhhError, read_histories};
pub use refusal::{Each, Refusal};
pub use sites::{SITES_READ, SiteError, read_site_hands};
pub use stakes::BuyIn;
pub use summary::{EachSummary, TournamentSummary};
pub use text::{read_stream, read_stream_with_summaries};
