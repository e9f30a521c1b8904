//! The hand histories that poker sites write.
//!
//! Each format has a reader that turns a hand into a `Record`. That is seated, played through
//! [`Table`](drill_table::Table), and then held to the sums that the site printed.

mod accounts;
mod cards;
mod header;
mod ignition;
mod ipoker;
mod line;
mod money;
mod partypoker;
mod pokernow;
mod pokerstars;
mod record;
mod replay;
mod seating;
mod site;
mod splitter;
mod stray;
mod summaries;
mod tournament;
mod unknown_line;
mod words;
mod wpn;

use std::io;
use std::ops::ControlFlow;

pub(crate) use ipoker::IPoker;
pub use line::SiteError;
pub(crate) use pokernow::PokerNow;
use record::Record;
use site::Opening;
use splitter::{Piece, split};
use stray::Stray;

use crate::format::{Format, TextFile, lines};
use crate::{Each, History};

/// The sites whose histories can be read, in words.
pub const SITES_READ: &str =
    "PokerStars, GGPoker, Winamax, 888, WPN, PartyPoker, iPoker, Ignition, Bovada and PokerNow";

/// Plays what a reader has read.
fn played(record: Result<Record, SiteError>, number: Option<String>) -> Result<History, SiteError> {
    match record.and_then(|record| replay::history(&record)) {
        Ok(history) => Ok(History { number, ..history.with_stakes() }),
        Err(error) => Err(SiteError { number, ..error }),
    }
}

/// The plain text that most sites write.
pub(crate) struct SiteText;

impl Format for SiteText {
    /// It has the first line of a hand, even of a site that cannot be read, or that of a tournament's summary.
    fn recognises(&self, head: &str) -> bool {
        let is_a_start = |line: &str| summaries::is_first_line(line.trim()) || Opening::find(line).is_some();
        head.split(['\r', '\n']).any(|line| is_a_start(&line.replace('\u{a0}', " ")))
    }

    fn read(&self, file: TextFile, each: &mut Each) -> io::Result<ControlFlow<()>> {
        let TextFile { name, encoding, bytes, summaries, .. } = file;
        let mut outcome = Ok(());
        let lines = lines(encoding, bytes).map_while(|line| line.map_err(|error| outcome = Err(error)).ok());
        let flow = split(lines).try_for_each(|piece| match piece {
            Piece::Hand(hand) => each(hand.map_err(|error| error.refusal(name))),
            Piece::Summary(summary) => {
                summaries(summary.read().map_err(|error| error.refusal(name)));
                ControlFlow::Continue(())
            }
        });
        outcome.map(|()| flow)
    }
}

/// Whether a text has lines of a hand whose first line is damaged or unknown.
pub(crate) fn has_part_of_a_hand(text: &str) -> bool {
    text.split(['\r', '\n']).any(|line| Stray::of(line.trim()) == Some(Stray::Hand))
}

/// Replays each no-limit hold'em hand of a site's text, which is any but iPoker's and PokerNow's, holding one at a time.
/// A hand whose money does not add up is refused, and the rest go on. Text between hands is passed over, unless
/// it looks like a hand.
///
/// ```
/// let text = "
///     PokerStars Hand #7: Hold'em No Limit ($0.05/$0.10 USD) - 2024/03/09 21:05:00 ET
///     Table 'Vega' 2-max Seat #1 is the button
///     Seat 1: Ann ($10 in chips)
///     Seat 2: Bo ($10 in chips)
///     Ann: posts small blind $0.05
///     Bo: posts big blind $0.10
///     *** HOLE CARDS ***
///     Dealt to Ann [7c 2d]
///     Ann: folds
///     Uncalled bet ($0.05) returned to Bo
///     Bo collected $0.10 from pot
///     *** SUMMARY ***
///     Total pot $0.10 | Rake $0
/// ";
/// let history = drill_history::read_site_hands(text.lines()).next().unwrap()?;
/// assert_eq!(history.net(history.hero.unwrap()).to_string(), "-0.05");
/// # Ok::<(), drill_history::SiteError>(())
/// ```
pub fn read_site_hands(
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> impl Iterator<Item = Result<History, SiteError>> {
    split(lines).filter_map(|piece| match piece {
        Piece::Hand(hand) => Some(hand),
        Piece::Summary(_) => None,
    })
}
