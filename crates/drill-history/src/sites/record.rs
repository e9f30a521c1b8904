//! What a hand's text says, before any rule of poker is applied. Each site's reader fills one.

mod amounts;
mod lines;
mod verb;

use drill_core::Card;
use drill_eval::Combo;

pub(super) use lines::{CUT_OFF, is_summary, needed, seat_line, two_cards};
pub(super) use verb::{Verb, Verbs};

use super::header::Header;
use super::money::Money;
use super::site::Site;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Post {
    Ante,
    SmallBlind,
    BigBlind,
    /// A live big blind, and the rest dead.
    BothBlinds,
    Dead,
    Straddle,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Play {
    Fold,
    Check,
    Call(Money),
    /// A bet or raise, by the chips that it adds.
    Add(Money),
    /// `raises 40 to 60`.
    Raise {
        by: Option<Money>,
        to: Money,
    },
}

/// `player` is a place in the record's players.
pub(super) struct Posting {
    pub(super) player: usize,
    pub(super) post: Post,
    pub(super) money: Money,
}

pub(super) enum Entry {
    /// `player` is a place in the record's players.
    Play { player: usize, play: Play },
    /// A street's new cards.
    Cards(Vec<Card>),
    /// The last cards of another board.
    Rerun(Vec<Card>),
}

#[derive(Default)]
pub(super) struct Player {
    pub(super) seat_number: u32,
    pub(super) name: String,
    pub(super) stack: Money,
    /// It is 0 where its amount cannot be read.
    pub(super) bounty: Option<Money>,
    pub(super) cards: Option<Combo>,
    /// Whether the history gives the cards as they are dealt.
    pub(super) is_hero: bool,
    /// Whether the player posts or acts.
    pub(super) is_dealt_in: bool,
    pub(super) has_shown: bool,
    /// Uncalled bets, where they are printed.
    pub(super) returned: Money,
    pub(super) collected: Vec<Money>,
    /// What the house pays for a cash-out, or on insurance.
    pub(super) cash_out: Money,
    /// What the player pays for either.
    pub(super) cash_out_cost: Money,
    /// Whether a cash-out leaves any winnings to the house, with no `collected` line.
    pub(super) forfeits: bool,
}

/// What the house may have taken without a word.
#[derive(Clone, Copy, Default)]
pub(super) enum Untold {
    #[default]
    Nothing,
    /// The rake of a cash game.
    Rake,
    UpTo(Money),
}

/// The totals that the site prints.
#[derive(Default)]
pub(super) struct Sums {
    /// `None` where it is rounded or not given.
    pub(super) pot: Option<Money>,
    pub(super) fees: Money,
    pub(super) untold: Untold,
}

pub(super) struct Record {
    pub(super) site: &'static Site,
    pub(super) header: Header,
    pub(super) first_line: usize,
    /// The line of the sums, or else the summary's heading.
    pub(super) summary_line: Option<usize>,
    pub(super) players: Vec<Player>,
    pub(super) postings: Vec<Posting>,
    /// Each with its line.
    pub(super) steps: Vec<(usize, Entry)>,
    pub(super) house_money: Money,
    /// `None` until they have been read.
    pub(super) sums: Option<Sums>,
    /// The cards of another board that is dealt a street at a time.
    rerun: Vec<Card>,
}

impl Record {
    pub(super) fn new(site: &'static Site, header: Header, first_line: usize) -> Self {
        Self {
            site,
            header,
            first_line,
            summary_line: None,
            players: Vec::new(),
            postings: Vec::new(),
            steps: Vec::new(),
            house_money: 0,
            sums: None,
            rerun: Vec::new(),
        }
    }

    /// Gives the player's place.
    pub(super) fn seat(&mut self, seat_number: u32, name: &str, stack: Money) -> Result<usize, String> {
        if self.place_of(name).is_ok() {
            return Err("two seats have this name".to_owned());
        }
        self.players.push(Player { seat_number, name: name.to_owned(), stack, ..Player::default() });
        Ok(self.players.len() - 1)
    }

    pub(super) fn place_of(&self, name: &str) -> Result<usize, String> {
        let place = self.players.iter().position(|player| player.name == name.trim());
        place.ok_or_else(|| "it names no player of this hand".to_owned())
    }

    pub(super) fn post(&mut self, player: usize, post: Post, money: Money) {
        self.players[player].is_dealt_in = true;
        self.postings.push(Posting { player, post, money });
    }

    pub(super) fn play(&mut self, line: usize, player: usize, play: Play) {
        self.players[player].is_dealt_in = true;
        self.steps.push((line, Entry::Play { player, play }));
    }

    pub(super) fn has_posted(&self, post: Post) -> bool {
        self.postings.iter().any(|posting| posting.post == post)
    }

    /// Everyone pays to see the flop, with no blinds and no betting.
    pub(super) fn is_a_bomb_pot(&self) -> bool {
        let is_a_check = |(_, step): &&(usize, Entry)| matches!(step, Entry::Play { play: Play::Check, .. });
        let is_flop_next = matches!(self.steps.iter().find(|it| !is_a_check(it)), Some((_, Entry::Cards(_))));
        let all_post = |post| self.postings.iter().all(|posting| posting.post == post);
        self.header.tournament.is_none()
            && is_flop_next
            && self.postings.len() > 1
            && (all_post(Post::Ante) || all_post(Post::BigBlind))
    }
}
