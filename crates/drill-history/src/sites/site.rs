//! What tells one site's histories from another's.

use super::line::{Line, SiteError};
use super::record::Record;
use super::words::{Language, PORTUGUESE, SPANISH};
use super::{ignition, partypoker, pokerstars, wpn};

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

type Reader = fn(&'static Site, &[Line]) -> Result<Record, SiteError>;

/// One way in which a site writes its hands.
pub(super) struct Site {
    pub(super) name: &'static str,
    /// The words with which a hand can start.
    openings: &'static [&'static str],
    /// What comes just before the hand's number, and just after it.
    around_the_number: [&'static str; 2],
    is_numbered_on_its_second_line: bool,
    /// How a line starts after which the play is over, beside a summary's heading.
    pub(super) endings: &'static [&'static str],
    pub(super) language: Option<&'static Language>,
    pub(super) read: Reader,
    pub(super) raise: Raise,
    pub(super) total: Total,
    /// Whether an uncalled bet can go back with no word. Elsewhere it is printed, or is among the winnings.
    pub(super) returns_silently: bool,
}

const POKERSTARS: Site = Site {
    name: "PokerStars",
    openings: &["PokerStars Hand #", "PokerStars Game #", "PokerStars Zoom ", "PokerStars Home Game "],
    around_the_number: ["#", ""],
    is_numbered_on_its_second_line: false,
    endings: &[],
    language: None,
    read: pokerstars::read,
    raise: Raise::ToTotal,
    total: Total::BeforeRake,
    returns_silently: false,
};

const IGNITION: Site = Site {
    name: "Ignition",
    openings: &["Ignition Hand #"],
    read: ignition::read,
    raise: Raise::ChipsAdded,
    ..POKERSTARS
};

const WPN: Site = Site {
    name: "WPN",
    openings: &["Game Hand #", "Hand #"],
    around_the_number: ["#", " - "],
    read: wpn::read,
    raise: Raise::ChipsAdded,
    total: Total::AfterRake,
    ..POKERSTARS
};

/// These two have files of their own kinds, and so no openings.
pub(super) static IPOKER: Site = Site { name: "iPoker", openings: &[], ..POKERSTARS };
pub(super) static POKERNOW: Site = Site { name: crate::history::POKERNOW, openings: &[], ..POKERSTARS };

/// The first that fits a line counts.
static SITES: [Site; 12] = [
    POKERSTARS,
    Site {
        openings: &["Mano n.º ", "Mano n.° "],
        around_the_number: [" n.", " de "],
        endings: &["*** RESUMEN ***"],
        language: Some(&SPANISH),
        ..POKERSTARS
    },
    Site {
        openings: &["Mão PokerStars #", "Mão Zoom PokerStars #", "Mão PokerStars Zoom #", "Mão #"],
        endings: &["*** SUMÁRIO ***", "*** RESUMO ***"],
        language: Some(&PORTUGUESE),
        ..POKERSTARS
    },
    Site { name: "GGPoker", openings: &["GGPoker Hand #", "Poker Hand #"], ..POKERSTARS },
    Site {
        name: "Winamax",
        openings: &["Winamax Poker - "],
        around_the_number: ["HandId: #", ""],
        total: Total::AfterRake,
        ..POKERSTARS
    },
    Site {
        name: "PartyPoker",
        openings: &["***** Hand History for Game ", "***** Hand History For Game "],
        around_the_number: [" Game ", ""],
        endings: &["Game #", "#Game No"],
        read: partypoker::read,
        raise: Raise::ChipsAdded,
        ..POKERSTARS
    },
    Site {
        name: "888",
        openings: &["***** "],
        around_the_number: ["Hand History for Game ", ""],
        raise: Raise::ChipsAdded,
        total: Total::Unstated,
        returns_silently: true,
        ..POKERSTARS
    },
    IGNITION,
    Site { name: "Bovada", openings: &["Bovada Hand #"], ..IGNITION },
    Site {
        name: "Bodog",
        openings: &["Bodog Hand #", "Bodog.com Hand #", "Bodog.eu Hand #", "Bodog UK Hand #"],
        ..IGNITION
    },
    WPN,
    Site {
        openings: &[wpn::older::START],
        around_the_number: [wpn::older::NUMBER, ""],
        is_numbered_on_its_second_line: true,
        endings: &[wpn::older::END],
        read: wpn::older::read,
        ..WPN
    },
];

/// How a hand starts, and the name of its site, for sites that are not read.
const OTHER_SITES: [(&str, &str); 11] = [
    ("***** Betfair", "Betfair"),
    ("***** History for hand", "Ongame"),
    ("Full Tilt Poker Game #", "Full Tilt"),
    ("FullTiltPoker Game #", "Full Tilt"),
    ("CoinPoker Hand #", "CoinPoker"),
    ("Unibet Hand #", "Unibet"),
    ("Stage #", "Absolute Poker"),
    ("<session sessioncode", "iPoker that is joined to other text"),
    ("GAME #", "iPoker as text, and not as XML"),
    ("Main PokerStars n", "PokerStars in French"),
    ("PokerStars Hand Nr", "PokerStars in German"),
];
/// Every opening has one of these, which most lines are quickly seen to lack.
const SIGNS_OF_AN_OPENING: [&str; 4] = ["#", "*****", wpn::older::START, "Mano n."];

impl Site {
    pub(super) fn number_in<'a>(&self, line: &'a str) -> Option<&'a str> {
        let [before, after] = self.around_the_number;
        let rest = line.split_once(before)?.1.trim_start_matches(['º', '°', ' ']);
        let hand = rest.split([':', ' ']).next()?;
        let is_a_number = hand.contains(|letter: char| letter.is_ascii_digit())
            && hand.chars().all(|letter| letter.is_ascii_alphanumeric() || "-.".contains(letter));
        (is_a_number && rest[hand.len()..].starts_with(after)).then_some(hand)
    }
}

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
    /// `start` is where in the line it starts, and `hand` is its number, or empty where that comes later.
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
        let may_open = SIGNS_OF_AN_OPENING.iter().any(|sign| line.contains(sign));
        if !may_open || line.contains(" said, \"") {
            return None;
        }
        let of_a_skin = || Some(Self::Hand { site: &SITES[0], start: 0, hand: hand_of_a_skin(trimmed)? });
        let of_a_site = SITES.iter().find_map(|site| {
            let start = site.openings.iter().find_map(|opening| line.find(opening))?;
            let hand = if site.is_numbered_on_its_second_line { "" } else { site.number_in(&line[start..])? };
            Some(Self::Hand { site, start, hand })
        });
        of_a_site.or_else(of_a_skin)
    }

    pub(super) fn start(&self) -> usize {
        if let Self::Hand { start, .. } = *self { start } else { 0 }
    }
}
