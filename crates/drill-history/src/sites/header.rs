//! What the lines above the seats say of a hand.

use super::line::{Line, SiteError};
use super::money::{Money, lone_amount};
use super::tournament::TournamentHeader;

/// What a header has, and the game that it means. The first that is found counts.
const OTHER_GAMES: [(&str, &str); 14] = [
    ("6+ hold", "short-deck hold'em"),
    ("shortdeck", "short-deck hold'em"),
    ("short deck", "short-deck hold'em"),
    ("omaha", "Omaha"),
    ("plo", "Omaha"),
    ("courchevel", "Courchevel"),
    ("stud", "stud"),
    ("razz", "razz"),
    ("badugi", "badugi"),
    ("draw", "draw poker"),
    ("pot limit", "pot-limit hold'em"),
    ("hold'em limit", "fixed-limit hold'em"),
    ("fix", "fixed-limit hold'em"),
    ("limit hold", "fixed-limit hold'em"),
];

#[derive(Default)]
pub(super) struct Header {
    /// Both are 0 where only the play shows them.
    pub(super) small_blind: Money,
    pub(super) big_blind: Money,
    /// The most that a player can put in.
    pub(super) cap: Option<Money>,
    pub(super) button: Option<u32>,
    pub(super) currency: Option<&'static str>,
    pub(super) tournament: Option<TournamentHeader>,
    pub(super) played_at: Option<String>,
}

/// Names the game of a hand that is not no-limit hold'em. There is at least one line.
pub(super) fn refusal_of_game(lines: &[Line]) -> SiteError {
    let text: String = lines.iter().map(|line| line.text.to_lowercase()).collect();
    let cause = match OTHER_GAMES.iter().find(|(words, _)| text.contains(words)) {
        Some((_, name)) => format!("the game is {name}; only no-limit hold'em can be read"),
        None => "the game is not given as no-limit hold'em".to_owned(),
    };
    SiteError::at(lines[0].number, cause)
}

/// The blinds as a header gives them.
pub(super) struct Stakes<'a> {
    pub(super) text: &'a str,
    small_blind: Money,
    big_blind: Money,
}

impl<'a> Stakes<'a> {
    /// Reads amounts between slashes. The last two are the blinds.
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        match text.split('/').map(lone_amount).collect::<Option<Vec<_>>>()?[..] {
            [.., small_blind, big_blind] => Some(Self { text, small_blind, big_blind }),
            _ => None,
        }
    }

    /// From the last part of a line that has them.
    pub(super) fn of(line: &'a Line) -> Result<Self, SiteError> {
        let parts = line.text.split(['(', ')']).flat_map(|part| part.split(" - "));
        parts
            .filter_map(Self::parse)
            .last()
            .ok_or_else(|| SiteError::at(line.number, "the blinds cannot be read"))
    }

    pub(super) fn header(&self) -> Header {
        Header { small_blind: self.small_blind, big_blind: self.big_blind, ..Header::default() }
    }
}

pub(super) fn button(lines: &[Line]) -> Option<u32> {
    lines.iter().find_map(|line| {
        let (before, _) = line.text.rsplit_once(" is the button")?;
        before.rsplit([' ', '#']).next()?.parse().ok()
    })
}
