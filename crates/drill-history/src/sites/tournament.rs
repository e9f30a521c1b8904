//! What a header says of its tournament.

/// Words of a tournament's name, in lower case. A double or nothing pays equal prizes, as a satellite does.
const BOUNTY_WORDS: [&str; 6] = ["bounty", "bounties", "knockout", "ko", "pko", "mystery"];
const SATELLITE_WORDS: [&str; 8] =
    ["satellite", "sat", "satty", "qualifier", "qualif", "step", "seats", "nothing"];
/// A buy-in with this many parts has a bounty beside the prize pool's share and the fee.
const PARTS_WITH_A_BOUNTY: usize = 3;

pub(super) struct TournamentHeader {
    pub(super) number: Option<String>,
    pub(super) has_bounties: bool,
    pub(super) is_satellite: bool,
}

fn digits(text: &str) -> Option<String> {
    Some(text.chars().take_while(char::is_ascii_digit).collect()).filter(|digits: &String| !digits.is_empty())
}

impl TournamentHeader {
    /// `line` names the tournament. Winamax gives its number only in the table's name, as `Name(123)#0`.
    pub(super) fn read<'a>(line: &str, mut header: impl Iterator<Item = &'a str>) -> Self {
        let in_the_table = |line: &str| digits(line.rsplit_once(")#")?.0.rsplit_once('(')?.1);
        let lower_case = line.to_lowercase();
        let words: Vec<_> = lower_case.split(|letter: char| !letter.is_alphabetic()).collect();
        let has_any = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
        Self {
            number: line
                .split_once("Tournament #")
                .and_then(|(_, rest)| digits(rest))
                .or_else(|| header.find_map(in_the_table)),
            has_bounties: has_any(&BOUNTY_WORDS) || line.split('+').count() >= PARTS_WITH_A_BOUNTY,
            is_satellite: has_any(&SATELLITE_WORDS),
        }
    }
}

#[test]
fn bounties_and_satellites_are_known_by_the_buy_in_or_the_name() {
    let read = |line| {
        let header = TournamentHeader::read(line, ["Table: 'Deep(77)#003' 6-max"].into_iter());
        (header.number.unwrap(), header.has_bounties, header.is_satellite)
    };
    assert_eq!(read("Hand #1: Tournament #42, $10+$1 USD Hold'em"), ("42".into(), false, false));
    assert_eq!(read("Hand #1: Tournament #42, $5+$5+$1 USD Hold'em"), ("42".into(), true, false));
    assert_eq!(read("Hand #1: Tournament #42, Bounty Hunters $10 Hold'em"), ("42".into(), true, false));
    assert_eq!(read("Tournament \"Qualif Main\" buyIn: 9€ + 1€"), ("77".into(), false, true));
    assert_eq!(read("Tournament \"Saturday Tokyo\" buyIn: 9€ + 1€"), ("77".into(), false, false));
}
