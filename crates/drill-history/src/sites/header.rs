//! What the lines above the seats say of a hand.

use super::line::{Line, SiteError};
use super::money::{Money, amount, lone_amount};
use super::site::Site;
use super::tournament::TournamentHeader;
use crate::currency;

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
const SHORT_DECK: [&str; 3] = ["6+ hold", "shortdeck", "short deck"];
const PLAY_MONEY: [&str; 3] = ["(Play Money)", "(play money)", "(Practice Play)"];

pub(super) struct Header {
    pub(super) small_blind: Money,
    pub(super) big_blind: Money,
    /// The most that a player can put in.
    pub(super) cap: Option<Money>,
    pub(super) button: Option<u32>,
    pub(super) currency: Option<&'static str>,
    pub(super) tournament: Option<TournamentHeader>,
    pub(super) played_at: Option<String>,
}

fn refusal_of_game(lines: &[Line]) -> String {
    let text: String = lines.iter().map(|line| line.text.to_lowercase()).collect();
    match OTHER_GAMES.iter().find(|(words, _)| text.contains(words)) {
        Some((_, name)) => format!("the game is {name}; only no-limit hold'em can be read"),
        None => "the game is not given as no-limit hold'em, in English".to_owned(),
    }
}

/// The last part of a line that is amounts between slashes, and those amounts. The last two are the blinds.
fn stakes(line: &str) -> Option<(&str, Vec<Money>)> {
    let parts = line.split(['(', ')']).flat_map(|part| part.split(" - "));
    let lists =
        parts.filter_map(|part| Some((part, part.split('/').map(lone_amount).collect::<Option<Vec<_>>>()?)));
    lists.filter(|(_, amounts)| amounts.len() > 1).last()
}

/// Reads `2024/03/09 9:05:00` or `09 03 2024 09:05:00`.
fn played_at(line: &str) -> Option<String> {
    let words: Vec<_> = line.split([' ', '/']).filter(|word| !word.is_empty()).collect();
    words.windows(4).find_map(|window| {
        let numbers = window.iter().flat_map(|word| word.split(':')).map(|part| part.parse::<u32>().ok());
        let [first, month, third, hour, minute, second] = numbers.collect::<Option<Vec<_>>>()?[..] else {
            return None;
        };
        let year = first.max(third);
        let day = first.min(third);
        Some(format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"))
    })
}

fn button(line: &str) -> Option<u32> {
    let (before, _) = line.rsplit_once(" is the button")?;
    before.rsplit([' ', '#']).next()?.parse().ok()
}

impl Header {
    /// There is at least one line.
    pub(super) fn read(site: &Site, lines: &[Line]) -> Result<Self, SiteError> {
        let is_our_game = |line: &&Line| {
            let text = line.text.to_lowercase().replace(['\'', '’'], "").replace("no-limit", "no limit");
            site.games.iter().any(|game| text.contains(game))
                && !SHORT_DECK.iter().any(|it| text.contains(it))
        };
        let game = lines
            .iter()
            .find(is_our_game)
            .ok_or_else(|| SiteError::at(lines[0].number, refusal_of_game(lines)))?;
        let unreadable = || SiteError::at(game.number, "the blinds cannot be read");
        let (stakes_text, amounts) = stakes(&game.text).ok_or_else(unreadable)?;
        let [.., small_blind, big_blind] = amounts[..] else { return Err(unreadable()) };
        // A table's own name may have the word in it.
        let texts = lines.iter().map(|line| line.text.as_str());
        let named = Some(game.text.as_str()).filter(|text| text.contains("Tournament "));
        let named = named.or_else(|| texts.clone().find(|text| text.starts_with("Tournament #")));
        let is_play_money = texts.clone().any(|text| PLAY_MONEY.iter().any(|words| text.contains(words)));
        let is_for_money = named.is_none() && !is_play_money;
        let cap = game.text.split(" - ").find_map(|part| amount(part.strip_suffix(" Cap")?));
        Ok(Self {
            small_blind,
            big_blind,
            cap,
            button: lines.iter().find_map(|line| button(&line.text)),
            currency: currency::sign_in(stakes_text).filter(|_| is_for_money),
            tournament: named.map(|line| TournamentHeader::read(line, texts)),
            played_at: played_at(&game.text),
        })
    }
}
