//! A hand, with what its record says of it.

use drill_eval::Combo;
use drill_table::{Chips, Hand, Next};

use crate::{Amount, BuyIn};

pub(crate) const GGPOKER: &str = "GGPoker";
pub(crate) const POKERNOW: &str = "PokerNow";
/// These sites give players new names for each hand or table.
const ANONYMOUS_SITES: [&str; 4] = ["Ignition", "Bovada", "Bodog", GGPOKER];

/// A recorded hand. It displays as PHH, which [`read_histories`](crate::read_histories) reads back.
///
/// ```
/// use drill_core::{Deck, Dice};
/// use drill_history::History;
/// use drill_table::{Action, Hand, Setup};
///
/// let mut hand = Hand::new(Setup::new(5, 10, vec![1000, 1000]))?;
/// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
/// hand.act(Action::Fold)?;
/// assert!(History::new(hand).to_string().contains("finishing_stacks = [1005, 995]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct History {
    /// Its site's or venue's number for it, or else its heading in a `.phhs` file.
    pub number: Option<String>,
    /// A name for each seat, or none at all.
    pub players: Vec<String>,
    /// The hand, as far as it went.
    pub hand: Hand,
    /// How long each of the hand's moves took, in milliseconds, or nothing. The key is `_think_ms`.
    pub think_ms: Vec<u32>,
    /// The seat of the player whose history it is. The key is `_hero`.
    pub hero: Option<usize>,
    /// The cards of the player whose history it is, where it does not say who that is. The key is `_owners_cards`.
    pub(crate) owners_cards: Option<Combo>,
    /// The poker site that dealt it. The key is `_site`.
    pub site: Option<String>,
    /// Where it was played, as PHH that is not from a site's own text gives it.
    pub venue: Option<String>,
    /// Whether its number is that venue's, and no mere heading.
    pub(crate) has_venues_number: bool,
    /// When it began, by the history's own clock, as `2024-03-09 21:05:00` or the date alone. The key is `_played_at`.
    pub played_at: Option<String>,
    /// The sign of the money that a cash game is for, such as `$`. The key is `_currency`.
    pub currency: Option<String>,
    /// Whether it is known to be a tournament's. The key is `_tournament`.
    pub is_tournament: bool,
    /// The site's number for that tournament. The key is `_tournament_number`.
    pub tournament_number: Option<String>,
    /// Whether knocking a player out wins a bounty, where that is known. The key is `_has_bounties`.
    pub(crate) has_bounties: Option<bool>,
    /// Whether the tournament's name says that its prizes are seats. The key is `_satellite`.
    pub(crate) is_satellite: bool,
    /// Whether it is a spin, whose winner takes all. The key is `_spin`.
    pub(crate) is_spin: bool,
    /// Where a tournament with bounties gives it. The key is `_buy_in`.
    pub buy_in: Option<BuyIn>,
    /// By seat, the progressive bounty on each player, in the buy-in's money. A knockout pays half of it at once. It is
    /// empty where the seats show none. The key is `_bounties`.
    pub bounties: Vec<f64>,
    /// The level of the blinds in a tournament with bounties, from 1. The key is `_level`.
    pub level: Option<u32>,
    /// A chip is this many decimal places of the file's unit: 2 for a hand in dollars and cents.
    pub(crate) decimals: u32,
    /// The seats whose stacks the file gives as `inf`.
    pub(crate) unknown_stacks: Vec<usize>,
}

impl History {
    /// A hand in whole chips, with no heading, names or times.
    pub fn new(hand: Hand) -> Self {
        Self {
            number: None,
            players: Vec::new(),
            hand,
            think_ms: Vec::new(),
            hero: None,
            owners_cards: None,
            site: None,
            venue: None,
            has_venues_number: false,
            played_at: None,
            currency: None,
            is_tournament: false,
            tournament_number: None,
            has_bounties: None,
            is_satellite: false,
            is_spin: false,
            buy_in: None,
            bounties: Vec::new(),
            level: None,
            decimals: 0,
            unknown_stacks: Vec::new(),
        }
    }

    /// Whether it has its owner's cards, and does not say whose they are.
    pub fn has_an_unnamed_owner(&self) -> bool {
        self.owners_cards.is_some()
    }

    /// Makes this seat's player its owner, who gets any cards that it gives with no name.
    pub fn set_hero(&mut self, seat: usize) {
        self.hero = Some(seat);
        if let Some(cards) = self.owners_cards.take() {
            // Cards that are seen elsewhere are not this player's.
            _ = self.hand.reveal(seat, cards);
        }
    }

    /// A seat's name, where it stands for the same player in other hands.
    pub fn lasting_name(&self, seat: usize) -> Option<&str> {
        let name = self.players.get(seat).filter(|name| !name.trim().is_empty())?;
        let is_a_seat = name.strip_prefix("Player").is_some_and(|number| number.parse::<u8>().is_ok());
        let is_anonymous = |site| ANONYMOUS_SITES.contains(&site) || site == "PartyPoker" && is_a_seat;
        (!self.site.as_deref().is_some_and(is_anonymous)).then_some(name)
    }

    pub fn source(&self) -> Option<&str> {
        self.site.as_deref().or(self.venue.as_deref())
    }

    /// An export tells two hands of one number apart by a suffix, which this leaves out.
    pub(crate) fn own_number(&self) -> &str {
        self.number.as_deref().unwrap_or("1").split(" (").next().unwrap_or_default()
    }

    pub fn is_numbered_at_source(&self) -> bool {
        self.site.is_some() || self.has_venues_number
    }

    /// Chips in the file's own unit.
    pub fn amount(&self, chips: Chips) -> Amount {
        Amount { chips, decimals: self.decimals, is_negative: false }
    }

    /// Whether the file gives this seat's stack. An unknown one is played as if it covered everyone.
    pub fn knows_stack(&self, seat: usize) -> bool {
        !self.unknown_stacks.contains(&seat)
    }

    /// What a seat has won, or as a negative amount lost. Chips that are still in the pot count as lost.
    ///
    /// # Panics
    /// When there is no such seat.
    pub fn net(&self, seat: usize) -> Amount {
        let table = self.hand.table();
        let before = table.setup().stacks[seat];
        let after = table.seats()[seat].stack;
        Amount { is_negative: after < before, ..self.amount(after.abs_diff(before)) }
    }

    /// Why the pots have not been awarded, as a sentence with no full stop. `None` where they have.
    pub fn why_unfinished(&self) -> Option<String> {
        let table = self.hand.table();
        match table.next() {
            Next::Over => None,
            Next::Showdown => {
                let is_hidden =
                    |&seat: &usize| table.seats()[seat].is_live() && self.hand.view(seat).is_none();
                let hidden: Vec<_> =
                    (0..table.seats().len()).filter(is_hidden).map(|seat| self.player(seat)).collect();
                Some(format!("The winner cannot be known without the cards of {}", hidden.join(" and ")))
            }
            _ => Some("The history stops here".to_owned()),
        }
    }

    /// The seat of the player with this name, or else with it in other capitals, or else of `p3` and the like.
    pub fn seat_of(&self, name: &str) -> Option<usize> {
        let name = name.trim();
        let mut seats = 0..self.hand.table().seats().len();
        let exact = self.players.iter().position(|player| player == name);
        exact
            .or_else(|| self.players.iter().position(|player| player.to_lowercase() == name.to_lowercase()))
            .or_else(|| seats.find(|seat| name.eq_ignore_ascii_case(&format!("p{}", seat + 1))))
    }

    /// A seat's name, or `p1` and so on.
    pub fn player(&self, seat: usize) -> String {
        self.players
            .get(seat)
            .filter(|name| !name.trim().is_empty())
            .map_or_else(|| format!("p{}", seat + 1), Clone::clone)
    }
}
