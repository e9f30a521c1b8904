//! The kinds of line that several sites write alike.

use drill_core::Street;
use drill_eval::Combo;

use super::{Entry, Record};
use crate::sites::cards::bracketed;
use crate::sites::line::{Line, SiteError};
use crate::sites::money::{Money, amount};
use crate::sites::unknown_line;

pub(in crate::sites) const CUT_OFF: &str = "the hand is cut off before the end of its summary";

pub(in crate::sites) fn is_summary(line: &str) -> bool {
    line.starts_with('*') && line.to_uppercase().contains("* SUMMARY *")
}

/// The number and the rest of a line such as `Seat 3: …`.
pub(in crate::sites) fn seat_line(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.strip_prefix(['S', 's'])?.strip_prefix("eat ")?.split_once(": ")?;
    Some((number.parse().ok()?, rest))
}

/// The name and stack of `Ann (B) (1,500 in chips, $2 bounty) is sitting out`.
fn name_and_stack(text: &str) -> Option<(&str, Money)> {
    text.rmatch_indices(" (").find_map(|(start, opening)| {
        let (inside, _) = text[start + opening.len()..].split_once(')')?;
        Some((text[..start].trim(), amount(inside)?))
    })
}

pub(in crate::sites) fn needed(money: Option<Money>) -> Result<Money, String> {
    money.ok_or_else(|| "its amount cannot be read".to_owned())
}

/// The hand in a text's first brackets.
pub(in crate::sites) fn two_cards(text: &str) -> Result<Option<Combo>, String> {
    match bracketed(text.split_inclusive(']').next().unwrap_or_default())?[..] {
        [one, other] => Combo::new(one, other).map(Some).ok_or_else(|| format!("{one} is dealt twice")),
        [] | [_] => Ok(None),
        ref cards => Err(format!("a player has {} cards, and only hold'em can be read", cards.len())),
    }
}

impl Record {
    /// It grows with each line that no total of the site's would show to be doubled.
    fn unchecked_entries(&self) -> (usize, Money) {
        (self.postings.len(), self.players.iter().map(|player| player.cash_out + player.cash_out_cost).sum())
    }

    /// Has each line read, and names the one that fails.
    pub(in crate::sites) fn read_lines(
        &mut self,
        lines: &[Line],
        mut read: impl FnMut(&mut Self, &Line) -> Result<(), String>,
    ) -> Result<(), SiteError> {
        for (place, line) in lines.iter().enumerate() {
            let before = (place > 0 && lines[place - 1].text == line.text).then(|| self.unchecked_entries());
            read(self, line).map_err(|cause| SiteError::at(line.number, cause))?;
            if before.is_some_and(|before| before != self.unchecked_entries()) {
                return Err(SiteError::at(line.number, "the line is there twice"));
            }
        }
        Ok(())
    }

    /// Reads what follows `Seat 3: ` above the play.
    pub(in crate::sites) fn read_seat(&mut self, seat_number: u32, text: &str) -> Result<(), String> {
        let (name, stack) = name_and_stack(text).ok_or("the seat's name and stack cannot be read")?;
        let place = self.seat(seat_number, name, stack)?;
        let after_the_name = text.trim_start()[name.len()..].to_lowercase();
        let last_amount = |(before, _): (&str, _)| before.rsplit(", ").next().and_then(amount).unwrap_or(0);
        self.players[place].bounty = after_the_name.split_once("bounty").map(last_amount);
        Ok(())
    }

    /// Reads what follows `Dealt to `.
    pub(in crate::sites) fn read_deal(&mut self, text: &str) -> Result<(), String> {
        let named = self.players.iter_mut().filter_map(|player| {
            let cards = text.strip_prefix(&player.name).filter(|rest| rest.starts_with(" ["))?;
            Some((player, cards))
        });
        if let Some((player, cards)) = named.max_by_key(|(player, _)| player.name.len()) {
            player.cards = two_cards(cards)?;
            player.is_hero = player.cards.is_some();
        }
        Ok(())
    }

    /// Reads what follows `Uncalled bet `.
    pub(in crate::sites) fn read_return(&mut self, text: &str) -> Result<(), String> {
        let (money, name) = text.split_once(" returned to ").ok_or("it names no player")?;
        let place = self.place_of(name)?;
        self.players[place].returned += needed(amount(money))?;
        Ok(())
    }

    /// The player whose name starts a text, and the rest. A name may start another, so the longest is taken.
    pub(in crate::sites) fn subject<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        let places = self.players.iter().enumerate();
        let rests = places.filter_map(|(place, player)| Some((place, text.strip_prefix(&player.name)?)));
        rests.min_by_key(|(_, rest)| rest.len())
    }

    /// Refuses a line that no reader knows, if it may move money. A name may hold a number or a currency's sign.
    pub(in crate::sites) fn pass_over(&self, text: &str) -> Result<(), String> {
        unknown_line::check(self.subject(text).map_or(text, |(_, rest)| rest), self.summary_line.is_some())
    }

    /// Reads a line such as `*** FLOP *** [2c 7d 9h]`.
    pub(in crate::sites) fn read_heading(&mut self, line: &Line) -> Result<(), String> {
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
}
