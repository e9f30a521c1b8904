//! What a header says of its tournament.

use super::money::{Money, amount, in_units};
use crate::BuyIn;

/// Words of a tournament's name, in lower case. A double or nothing pays equal prizes, as a satellite does.
const BOUNTY_WORDS: [&str; 6] = ["bounty", "bounties", "knockout", "ko", "pko", "mystery"];
const SATELLITE_WORDS: [&str; 8] =
    ["satellite", "sat", "satty", "qualifier", "qualif", "step", "seats", "nothing"];
const SPIN_WORDS: [&str; 4] = ["spin", "spins", "expresso", "twister"];
const ROMAN_DIGITS: [(char, u32); 5] = [('i', 1), ('v', 5), ('x', 10), ('l', 50), ('c', 100)];
/// A buy-in with this many parts has a bounty beside the prize pool's share and the fee.
const PARTS_WITH_A_BOUNTY: usize = 3;

pub(super) struct TournamentHeader {
    pub(super) number: Option<String>,
    /// `None` where the site would not say.
    pub(super) has_bounties: Option<bool>,
    pub(super) is_satellite: bool,
    /// Whether its name is a spin's, and whether its table has three seats.
    pub(super) is_named_a_spin: bool,
    pub(super) is_three_handed: bool,
    pub(super) buy_in: Option<BuyIn>,
    pub(super) level: Option<u32>,
}

/// Reads `$5+$5+$1`.
fn buy_in(line: &str) -> Option<BuyIn> {
    let [before, bounty, _] = line.split('+').collect::<Vec<_>>()[..] else { return None };
    let part = |text: &str| amount(text).filter(|&money: &Money| money > 0).map(in_units);
    Some(BuyIn { for_prizes: part(before.trim_end().rsplit(' ').next()?)?, for_bounties: part(bounty)? })
}

/// Reads `level xiv`, `level14` or `level: 14`.
fn level(lower_case: &str) -> Option<u32> {
    let text = lower_case.rsplit_once("level")?.1.trim_start_matches([':', ' ']);
    let value =
        |letter| ROMAN_DIGITS.iter().find(|(digit, _)| *digit == letter).map(|&(_, value)| i64::from(value));
    let values: Vec<_> = text.chars().map_while(value).collect();
    let signed =
        |(place, &value): (usize, &i64)| if values.get(place + 1) > Some(&value) { -value } else { value };
    let roman = u32::try_from(values.iter().enumerate().map(signed).sum::<i64>()).ok();
    digits(text).and_then(|digits| digits.parse().ok()).or(roman).filter(|&level| level > 0)
}

fn digits(text: &str) -> Option<String> {
    Some(text.chars().take_while(char::is_ascii_digit).collect()).filter(|digits: &String| !digits.is_empty())
}

impl TournamentHeader {
    /// `line` names the tournament. Winamax gives its number only in the table's name, as `Name(123)#0`.
    pub(super) fn read<'a>(line: &str, mut header: impl Iterator<Item = &'a str> + Clone) -> Self {
        let in_the_table = |line: &str| digits(line.rsplit_once(")#")?.0.rsplit_once('(')?.1);
        let lower_case = line.to_lowercase();
        let words: Vec<_> = lower_case.split(|letter: char| !letter.is_alphabetic()).collect();
        let has_any = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
        Self {
            is_named_a_spin: has_any(&SPIN_WORDS),
            is_three_handed: header.clone().any(|line| line.contains(" 3-max")),
            buy_in: buy_in(line),
            level: level(&lower_case),
            number: line
                .split_once("Tournament #")
                .and_then(|(_, rest)| digits(rest))
                .or_else(|| header.find_map(in_the_table)),
            has_bounties: Some(has_any(&BOUNTY_WORDS) || line.split('+').count() >= PARTS_WITH_A_BOUNTY),
            is_satellite: has_any(&SATELLITE_WORDS),
        }
    }

    /// For a site whose header has no buy-in to show a bounty, and may have no name.
    pub(super) fn of_a_name_alone(self) -> Self {
        Self { has_bounties: self.has_bounties.filter(|&has_bounties| has_bounties), ..self }
    }
}

#[test]
fn bounties_and_satellites_are_known_by_the_buy_in_or_the_name() {
    let read = |line| {
        let header = TournamentHeader::read(line, ["Table: 'Deep(77)#003' 6-max"].into_iter());
        (header.number.unwrap(), header.has_bounties.unwrap(), header.is_satellite)
    };
    assert_eq!(read("Hand #1: Tournament #42, $10+$1 USD Hold'em"), ("42".into(), false, false));
    assert_eq!(read("Hand #1: Tournament #42, $5+$5+$1 USD Hold'em"), ("42".into(), true, false));
    assert_eq!(read("Hand #1: Tournament #42, Bounty Hunters $10 Hold'em"), ("42".into(), true, false));
    assert_eq!(read("Tournament \"Qualif Main\" buyIn: 9€ + 1€"), ("77".into(), false, true));
    assert_eq!(read("Tournament \"Saturday Tokyo\" buyIn: 9€ + 1€"), ("77".into(), false, false));
}

#[test]
fn a_buy_in_and_a_level_are_read_as_sites_print_them() {
    let header =
        TournamentHeader::read("Tournament #42, $1,000+$4.90+$1 USD - Level XIV (1/2)", [].into_iter());
    assert_eq!((header.buy_in, header.level), (Some([1000.0, 4.9].into()), Some(14)));
    assert_eq!(["level12(1/2)", "level: 0 - ", "level match"].map(level), [Some(12), None, None]);
}
