//! Cuts a site's text into hands and tournament summaries.

use super::line::{Line, SiteError};
use super::record::is_summary;
use super::site::{Opening, Site};
use super::stray::Stray;
use super::summaries::{self, Summary};
use crate::History;

/// Of a hand's lines, only this many are kept. Text between the hands of an e-mail counts.
const MOST_LINES: usize = 2000;
/// A summary may have a line for each entrant.
const MOST_SUMMARY_LINES: usize = 300_000;

#[expect(clippy::large_enum_variant, reason = "nearly every piece is a hand")]
pub(super) enum Piece {
    /// A refusal may also be of text that only looks like a hand.
    Hand(Result<History, SiteError>),
    Summary(Summary),
}

/// The text of one hand.
struct Draft {
    site: &'static Site,
    number: Option<String>,
    /// There is at least the first.
    lines: Vec<Line>,
    /// Whether its play is over, so that what follows may be no part of it.
    is_summed_up: bool,
}

fn keep(lines: &mut Vec<Line>, most: usize, number: usize, text: &str) {
    if !text.is_empty() && lines.len() < most {
        lines.push(Line { number, text: text.to_owned() });
    }
}

impl Draft {
    fn add(&mut self, number: usize, text: &str) {
        let is_an_ending =
            !self.lines.is_empty() && self.site.endings.iter().any(|words| text.starts_with(words));
        self.is_summed_up |= is_an_ending || is_summary(text);
        if self.number.is_none() {
            self.number = self.site.number_in(text).map(str::to_owned);
        }
        keep(&mut self.lines, MOST_LINES, number, text);
    }

    /// A summary's own seats, in another language, look like those of a hand.
    fn owns(&self, text: &str) -> bool {
        !self.is_summed_up || self.site.language.is_some_and(|language| text.starts_with(language.seat))
    }

    fn read(mut self) -> Piece {
        self.site.language.inspect(|language| language.translate(&mut self.lines));
        Piece::Hand(super::played((self.site.read)(self.site, &self.lines), self.number))
    }
}

#[derive(Default)]
struct Splitter {
    /// At most one of these two is under way.
    draft: Option<Draft>,
    summary: Option<Summary>,
    /// The text that is being passed over, which is refused only once.
    stray: Option<Stray>,
}

impl Splitter {
    fn finish(&mut self) -> Option<Piece> {
        self.draft.take().map(Draft::read).or_else(|| self.summary.take().map(Piece::Summary))
    }

    /// Gives the piece that this line ends, and any refusal of the one that it starts.
    fn push(&mut self, number: usize, text: &str) -> [Option<Piece>; 2] {
        let opening = Opening::find(text);
        // Where files were joined, a hand may start in the middle of another's last line.
        let before = text[..opening.as_ref().map_or(text.len(), Opening::start)].trim();
        let is_between_hands = self.draft.as_ref().map_or(self.stray.is_none(), |draft| !draft.owns(before));
        if is_between_hands && opening.is_none() && summaries::is_first_line(before) {
            let ended = self.finish();
            self.summary = Some(Summary(vec![Line { number, text: before.to_owned() }]));
            return [ended, None];
        }
        let stray = match opening {
            Some(Opening::OtherSite(name)) => Some(Stray::OtherSite(name)),
            None if is_between_hands => Stray::of(before),
            _ => None,
        };
        if let Some(stray) = stray {
            let is_news = self.stray.replace(stray) != Some(stray);
            let refusal = || Piece::Hand(Err(SiteError::at(number, stray.refusal())));
            return [self.finish(), is_news.then(refusal)];
        }
        if let Some(draft) = &mut self.draft {
            draft.add(number, before);
        }
        if let Some(Summary(lines)) = &mut self.summary {
            keep(lines, MOST_SUMMARY_LINES, number, before);
        }
        let Some(Opening::Hand { site, start, hand }) = opening else { return [None, None] };
        let hand = Some(hand.to_owned()).filter(|hand| !hand.is_empty());
        let mut draft = Draft { site, number: hand, lines: Vec::new(), is_summed_up: false };
        draft.add(number, text[start..].trim());
        let ended = self.finish();
        self.stray = None;
        self.draft = Some(draft);
        [ended, None]
    }
}

pub(super) fn split(lines: impl IntoIterator<Item = impl AsRef<str>>) -> impl Iterator<Item = Piece> {
    let mut splitter = Splitter::default();
    let numbered = lines.into_iter().zip(1..).map(Some).chain([None]);
    let pieces = numbered.flat_map(move |line| match line {
        Some((text, number)) if text.as_ref().is_ascii() => splitter.push(number, text.as_ref()),
        Some((text, number)) => {
            splitter.push(number, &text.as_ref().replace(['\u{a0}', '\u{202f}', '\u{feff}'], " "))
        }
        None => [splitter.finish(), None],
    });
    pieces.flatten()
}
