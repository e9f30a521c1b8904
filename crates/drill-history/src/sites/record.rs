//! What a hand's text says, before any rule of poker is applied.

mod player_line;
mod unknown_line;

use drill_core::{Card, Street};
use drill_eval::Combo;

use super::cards::bracketed;
use super::header::Header;
use super::line::{Line, SiteError};
use super::money::{Money, amount};
use super::site::{Site, Total};

const HOUSE_MONEY: [&str; 3] = ["Cash Drop to Pot", "Hold-up to Pot", "Escape to Pot"];
const CUT_OFF: &str = "the hand is cut off before the end of its summary";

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
pub(super) struct Player<'a> {
    pub(super) seat_number: u32,
    pub(super) name: &'a str,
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

/// The summary's first line.
pub(super) struct Sums {
    /// `None` where it is rounded.
    pub(super) pot: Option<Money>,
    pub(super) fees: Money,
}

pub(super) struct Record<'a> {
    pub(super) site: &'static Site,
    pub(super) header: Header,
    pub(super) first_line: usize,
    /// The line of the sums, or else the summary's heading.
    pub(super) summary_line: Option<usize>,
    pub(super) players: Vec<Player<'a>>,
    pub(super) postings: Vec<Posting>,
    /// Each with its line.
    pub(super) steps: Vec<(usize, Entry)>,
    pub(super) house_money: Money,
    pub(super) sums: Option<Sums>,
    /// The cards of another board that is dealt a street at a time.
    rerun: Vec<Card>,
}

pub(super) fn is_summary(line: &str) -> bool {
    line.starts_with('*') && line.to_uppercase().contains("* SUMMARY *")
}

/// The number and the rest of a line such as `Seat 3: …`.
fn seat_line(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.strip_prefix("Seat ")?.split_once(": ")?;
    Some((number.parse().ok()?, rest))
}

/// The name and stack of `Ann (B) (1,500 in chips, $2 bounty) is sitting out`.
fn name_and_stack(text: &str) -> Option<(&str, Money)> {
    text.rmatch_indices(" (").find_map(|(start, opening)| {
        let (inside, _) = text[start + opening.len()..].split_once(')')?;
        Some((text[..start].trim(), amount(inside)?))
    })
}

fn needed(money: Option<Money>) -> Result<Money, String> {
    money.ok_or_else(|| "its amount cannot be read".to_owned())
}

fn two_cards(text: &str) -> Result<Option<Combo>, String> {
    match bracketed(text)?[..] {
        [one, other] => Combo::new(one, other).map(Some).ok_or_else(|| format!("{one} is dealt twice")),
        [] | [_] => Ok(None),
        ref cards => Err(format!("a player has {} cards, and only hold'em can be read", cards.len())),
    }
}

impl<'a> Record<'a> {
    pub(super) fn read(site: &'static Site, lines: &'a [Line]) -> Result<Self, SiteError> {
        let cut_off = || SiteError::at(lines[lines.len() - 1].number, CUT_OFF);
        let seats_start =
            lines.iter().position(|line| seat_line(&line.text).is_some()).ok_or_else(cut_off)?;
        let mut record = Self {
            site,
            header: Header::read(site, &lines[..seats_start])?,
            first_line: lines[0].number,
            summary_line: None,
            players: Vec::new(),
            postings: Vec::new(),
            steps: Vec::new(),
            house_money: 0,
            sums: None,
            rerun: Vec::new(),
        };
        if !lines.iter().any(|line| is_summary(&line.text)) {
            return Err(cut_off());
        }
        for (before, line) in lines[seats_start - 1..].iter().zip(&lines[seats_start..]) {
            record.read_line(line, before).map_err(|cause| SiteError::at(line.number, cause))?;
        }
        if record.is_a_bomb_pot() {
            record.postings.iter_mut().for_each(|posting| posting.post = Post::Ante);
        }
        let has_sums = record.sums.is_some() || site.total == Total::Unstated;
        if has_sums { Ok(record) } else { Err(cut_off()) }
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

    /// A line that says nothing of the cards or the money is passed over.
    fn read_line(&mut self, line: &'a Line, before: &Line) -> Result<(), String> {
        let text = line.text.as_str();
        if self.read_player_line(line, before)? {
            Ok(())
        } else if let Some((number, rest)) = seat_line(text) {
            self.read_seat(number, rest)
        } else if text.starts_with("**") {
            self.read_heading(line)
        } else if let Some(rest) = text.strip_prefix("Dealt to ") {
            self.read_deal(rest)
        } else if let Some(rest) = text.strip_prefix("Uncalled bet ") {
            let (money, name) = rest.split_once(" returned to ").ok_or("it names no player")?;
            let player = self.players.iter_mut().find(|player| player.name == name.trim());
            player.ok_or("it names no player of this hand")?.returned += needed(amount(money))?;
            Ok(())
        } else if let Some(rest) = text.strip_prefix("Total pot ") {
            self.read_sums(line.number, rest)
        } else if HOUSE_MONEY.iter().any(|words| text.starts_with(words)) {
            self.house_money += needed(amount(text))?;
            Ok(())
        } else if text.starts_with("Hand cancelled") {
            Err("the site cancelled the hand".to_owned())
        } else {
            unknown_line::check(self.without_a_name(text), self.summary_line.is_some())
        }
    }

    fn read_seat(&mut self, seat_number: u32, text: &'a str) -> Result<(), String> {
        if self.summary_line.is_none() {
            let (name, stack) = name_and_stack(text).ok_or("the seat's name and stack cannot be read")?;
            if self.players.iter().any(|player| player.name == name) {
                return Err("two seats have this name".to_owned());
            }
            let after_the_name = text.trim_start()[name.len()..].to_lowercase();
            let last_amount =
                |(before, _): (&str, _)| before.rsplit(", ").next().and_then(amount).unwrap_or(0);
            let bounty = after_the_name.split_once("bounty").map(last_amount);
            self.players.push(Player { seat_number, name, stack, bounty, ..Player::default() });
        } else if let Some(player) = self.players.iter_mut().find(|player| player.seat_number == seat_number)
        {
            // The summary gives the cards that were mucked at the showdown.
            let seen = text.strip_prefix(player.name).and_then(|rest| two_cards(rest).ok()?);
            player.cards = player.cards.or(seen);
            player.has_shown |= seen.is_some() && text.contains(" showed [");
        }
        Ok(())
    }

    fn read_deal(&mut self, text: &str) -> Result<(), String> {
        let named = self.players.iter_mut().filter_map(|player| {
            let cards = text.strip_prefix(player.name).filter(|rest| rest.starts_with(" ["))?;
            Some((player, cards))
        });
        if let Some((player, cards)) = named.max_by_key(|(player, _)| player.name.len()) {
            player.cards = two_cards(cards)?;
            player.is_hero = player.cards.is_some();
        }
        Ok(())
    }

    fn read_heading(&mut self, line: &Line) -> Result<(), String> {
        let title = line.text.trim_start_matches('*').split('*').next().unwrap_or_default();
        let title = title.trim().to_lowercase();
        let last_cards = |count: usize| {
            let cards = bracketed(&line.text)?;
            Ok::<_, String>(cards[cards.len().saturating_sub(count)..].to_vec())
        };
        let mut words = title.split(' ').filter(|&word| word != "dealing" && word != "runout");
        let street = words.next_back().unwrap_or_default();
        let new_cards = match street {
            "flop" if title != "pre flop" => last_cards(Street::Flop.board_len())?,
            "turn" | "river" => last_cards(1)?,
            "summary" if words.next().is_none() => {
                self.summary_line = Some(line.number);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let is_another_board =
            words.any(|word| word != "first") || self.board_len() == Street::River.board_len();
        if !is_another_board {
            self.steps.push((line.number, Entry::Cards(new_cards)));
            return Ok(());
        }
        self.rerun.extend(new_cards);
        if street == "river" {
            // Some sites print the whole board again with its river.
            let printed = last_cards(Street::River.board_len())?;
            let dealt = std::mem::take(&mut self.rerun);
            self.steps.push((line.number, Entry::Rerun(if printed.len() > 1 { printed } else { dealt })));
        }
        Ok(())
    }

    fn board_len(&self) -> usize {
        self.steps.iter().map(|(_, step)| if let Entry::Cards(cards) = step { cards.len() } else { 0 }).sum()
    }

    /// Reads `$4.60 | Rake $0.14 | Jackpot $0.07`.
    fn read_sums(&mut self, line: usize, text: &str) -> Result<(), String> {
        let mut parts = text.split('|');
        let pot = parts.next().and_then(amount);
        let fees = parts.filter(|part| !part.contains("No rake")).map(|part| needed(amount(part)));
        self.sums = Some(Sums { pot, fees: fees.sum::<Result<_, _>>()? });
        self.summary_line = Some(line);
        Ok(())
    }
}
