//! What tells one site's histories from another's.

/// What the amount of a raise is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Raise {
    /// `raises 40 to 60`.
    ToTotal,
    /// `raises [40]`.
    ChipsAdded,
}

/// What the summary gives as the total pot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Total {
    BeforeRake,
    AfterRake,
    /// Neither the total nor the rake is given.
    Unstated,
}

pub(super) struct Site {
    pub(super) name: &'static str,
    /// The words with which a hand can start.
    openings: &'static [&'static str],
    /// What comes just before the hand's number, in its first line.
    before_number: &'static str,
    /// No-limit hold'em, as the site and those who copy its format write it, in lower case and with no apostrophe.
    pub(super) games: &'static [&'static str],
    pub(super) raise: Raise,
    pub(super) total: Total,
    /// Whether an uncalled bet can go back with no word. Elsewhere it is printed, or is among the winnings.
    pub(super) returns_silently: bool,
}

/// PokerStars comes first.
static SITES: [Site; 4] = [
    Site {
        name: "PokerStars",
        openings: &["PokerStars Hand #", "PokerStars Game #", "PokerStars Zoom ", "PokerStars Home Game "],
        before_number: "#",
        games: &[
            "holdem no limit",
            "no limit holdem",
            "no limit texas holdem",
            "holdem nl",
            "nl holdem",
            "nl texas holdem",
        ],
        raise: Raise::ToTotal,
        total: Total::BeforeRake,
        returns_silently: false,
    },
    Site {
        name: "GGPoker",
        openings: &["GGPoker Hand #", "Poker Hand #"],
        before_number: "#",
        games: &["holdem no limit"],
        raise: Raise::ToTotal,
        total: Total::BeforeRake,
        returns_silently: false,
    },
    Site {
        name: "Winamax",
        openings: &["Winamax Poker - "],
        before_number: "HandId: #",
        games: &["holdem no limit"],
        raise: Raise::ToTotal,
        total: Total::AfterRake,
        returns_silently: false,
    },
    Site {
        name: "888",
        openings: &["***** "],
        before_number: "Hand History for Game ",
        games: &["no limit holdem"],
        raise: Raise::ChipsAdded,
        total: Total::Unstated,
        returns_silently: true,
    },
];

/// How a hand starts, and the name of its site, for sites that are not read.
const OTHER_SITES: [(&str, &str); 18] = [
    ("***** Hand History for Game", "partypoker"),
    ("***** Hand History For Game", "partypoker"),
    ("***** Betfair", "Betfair"),
    ("***** History for hand", "Ongame"),
    ("Full Tilt Poker Game #", "Full Tilt"),
    ("FullTiltPoker Game #", "Full Tilt"),
    ("Ignition Hand #", "Ignition"),
    ("Bovada Hand #", "Bovada"),
    ("Bodog Hand #", "Bodog"),
    ("CoinPoker Hand #", "CoinPoker"),
    ("Unibet Hand #", "Unibet"),
    ("Game Hand #", "the Winning Poker Network"),
    ("Game started at:", "the Winning Poker Network"),
    ("Stage #", "Absolute Poker"),
    ("<session sessioncode", "iPoker"),
    ("GAME #", "iPoker"),
    ("Main PokerStars n", "PokerStars in French"),
    ("PokerStars Hand Nr", "PokerStars in German"),
];

/// The most words before `Hand #` in the name of a skin.
const MOST_NAME_WORDS: usize = 3;

/// The number of a hand in PokerStars' format under another name, as in `Betfair Hand #12: `.
fn hand_of_a_skin(line: &str) -> Option<&str> {
    let (name, after) = line.split_once(" Hand #").or_else(|| line.split_once(" Game #"))?;
    let is_a_name = name.split(' ').count() <= MOST_NAME_WORDS
        && name.chars().all(|letter| letter.is_alphanumeric() || " .".contains(letter));
    let (hand, _) = after.split_once(": ")?;
    (is_a_name && !hand.is_empty() && hand.bytes().all(|byte| byte.is_ascii_digit())).then_some(hand)
}

/// The first line of a hand.
pub(super) enum Opening<'a> {
    /// `start` is where in the line it starts, and `hand` is its number.
    Hand { site: &'static Site, start: usize, hand: &'a str },
    /// The name of a site whose hands are not read.
    OtherSite(&'static str),
}

impl<'a> Opening<'a> {
    pub(super) fn find(line: &'a str) -> Option<Self> {
        let trimmed = line.trim_start();
        if let Some(&(_, name)) = OTHER_SITES.iter().find(|(opening, _)| trimmed.starts_with(opening)) {
            return Some(Self::OtherSite(name));
        }
        let may_open = line.contains('#') || line.contains("*****");
        if !may_open || line.contains(" said, \"") {
            return None;
        }
        let of_a_skin = || Some(Self::Hand { site: &SITES[0], start: 0, hand: hand_of_a_skin(trimmed)? });
        let of_a_site = SITES.iter().find_map(|site| {
            let start = site.openings.iter().find_map(|opening| line.find(opening))?;
            let (_, after) = line[start..].split_once(site.before_number)?;
            let hand = after.split([':', ' ']).next()?;
            let is_a_number = hand.contains(|letter: char| letter.is_ascii_digit())
                && hand.chars().all(|letter| letter.is_ascii_alphanumeric() || "-.".contains(letter));
            is_a_number.then_some(Self::Hand { site, start, hand })
        });
        of_a_site.or_else(of_a_skin)
    }

    pub(super) fn start(&self) -> usize {
        if let Self::Hand { start, .. } = *self { start } else { 0 }
    }
}
