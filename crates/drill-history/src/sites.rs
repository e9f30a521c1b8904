//! The hand histories that poker sites write.
//!
//! One reader serves every site. A hand's text becomes a `Record`, which is seated, played through
//! [`Table`](drill_table::Table), and then held to the sums that the site printed.

mod accounts;
mod cards;
mod header;
mod line;
mod money;
mod record;
mod replay;
mod seating;
mod site;
mod stray;
mod tournament;

use std::io;
use std::ops::ControlFlow;

use line::Line;
pub use line::SiteError;
use record::Record;
use site::{Opening, Site};
use stray::Stray;

use crate::format::{Format, TextFile};
use crate::{Each, History, Refusal};

/// Of a hand's lines, only this many are kept. Text between the hands of an e-mail counts.
const MOST_LINES: usize = 2000;

/// The text of one hand.
struct Draft {
    site: &'static Site,
    number: String,
    /// There is at least the first.
    lines: Vec<Line>,
    /// Whether its summary has begun, so that what follows may be no part of it.
    is_summed_up: bool,
}

impl Draft {
    fn add(&mut self, number: usize, text: &str) {
        self.is_summed_up |= record::is_summary(text);
        if !text.is_empty() && self.lines.len() < MOST_LINES {
            self.lines.push(Line { number, text: text.to_owned() });
        }
    }

    fn read(self) -> Result<History, SiteError> {
        match Record::read(self.site, &self.lines).and_then(|record| replay::history(&record)) {
            Ok(history) => Ok(History { number: Some(self.number), ..history.with_stakes() }),
            Err(error) => Err(SiteError { number: Some(self.number), ..error }),
        }
    }
}

/// Cuts lines into hands.
#[derive(Default)]
struct Splitter {
    draft: Option<Draft>,
    /// The text that is being passed over, which is refused only once.
    stray: Option<Stray>,
}

impl Splitter {
    /// Gives the hand that this line ends, and any refusal of the one that it starts.
    fn push(&mut self, number: usize, text: &str) -> [Option<Result<History, SiteError>>; 2] {
        let opening = Opening::find(text);
        // Where files were joined, a hand may start in the middle of another's last line.
        let before = text[..opening.as_ref().map_or(text.len(), Opening::start)].trim();
        let is_between_hands = self.draft.as_ref().map_or(self.stray.is_none(), |draft| draft.is_summed_up);
        let stray = match opening {
            Some(Opening::OtherSite(name)) => Some(Stray::OtherSite(name)),
            None if is_between_hands => Stray::of(before),
            _ => None,
        };
        if let Some(stray) = stray {
            let is_news = self.stray.replace(stray) != Some(stray);
            let refusal = || SiteError::at(number, stray.refusal());
            return [self.draft.take().map(Draft::read), is_news.then(refusal).map(Err)];
        }
        if let Some(draft) = &mut self.draft {
            draft.add(number, before);
        }
        let Some(Opening::Hand { site, start, hand }) = opening else { return [None, None] };
        let mut draft = Draft { site, number: hand.to_owned(), lines: Vec::new(), is_summed_up: false };
        draft.add(number, text[start..].trim());
        self.stray = None;
        [self.draft.replace(draft).map(Draft::read), None]
    }
}

/// The text that PokerStars, GGPoker, Winamax and 888 write.
pub(crate) struct SiteText;

impl Format for SiteText {
    /// It has the first line of a hand, even of a site that cannot be read, or starts as a tournament's summary does.
    fn recognises(&self, head: &str) -> bool {
        stray::is_tournament_summary(head.trim_start().lines().next().unwrap_or_default())
            || head.split(['\r', '\n']).any(|line| Opening::find(&line.replace('\u{a0}', " ")).is_some())
    }

    fn read(&self, file: TextFile, each: &mut Each) -> io::Result<ControlFlow<()>> {
        let name = file.name;
        let refusal =
            |error: SiteError| Refusal { is_hand: error.number.is_some(), ..Refusal::of_file(name, error) };
        let mut outcome = Ok(());
        let lines = file.lines().map_while(|line| line.map_err(|error| outcome = Err(error)).ok());
        let flow = read_site_hands(lines).try_for_each(|hand| each(hand.map_err(refusal)));
        outcome.map(|()| flow)
    }
}

/// Whether a text has lines of a hand whose first line is damaged or unknown.
pub(crate) fn has_part_of_a_hand(text: &str) -> bool {
    text.split(['\r', '\n']).any(|line| Stray::of(line.trim()) == Some(Stray::Hand))
}

/// Replays each no-limit hold'em hand of a history from PokerStars, GGPoker, Winamax or 888, holding one at a time.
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
    let mut splitter = Splitter::default();
    let numbered = lines.into_iter().zip(1..).map(Some).chain([None]);
    let outcomes = numbered.flat_map(move |line| match line {
        Some((text, number)) if text.as_ref().is_ascii() => splitter.push(number, text.as_ref()),
        Some((text, number)) => {
            splitter.push(number, &text.as_ref().replace(['\u{a0}', '\u{202f}', '\u{feff}'], " "))
        }
        None => [splitter.draft.take().map(Draft::read), None],
    });
    outcomes.flatten()
}
