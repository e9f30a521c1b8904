//! What a player is said to do.

use super::{Play, Post, Posting, Record, needed, two_cards};
use crate::sites::money::{Money, amount};
use crate::sites::site::Raise;

#[derive(Clone, Copy)]
pub(in crate::sites) enum Verb {
    Posts(Post),
    Folds,
    Checks,
    Calls,
    Bets,
    Raises,
    Shows,
    Mucks,
    Collects,
    /// An uncalled bet.
    GetsBack,
    /// The house pays, and takes the hand's place in the pot.
    SellsTheHand,
    IsPaidForCashOut,
    PaysForCashOut,
    /// It changes nothing, whatever amount it names.
    Other,
    PaysAPremium,
    IsPaidOnInsurance,
}

/// The words that may follow a name on one site. One that starts another comes after it.
pub(in crate::sites) type Verbs = &'static [(&'static str, Verb)];

const TWICE: &str = "the player has already cashed out this hand";

/// The amount of `calls 20`, or the sum of `posts dead blind [1 + 2]`.
fn money(text: &str) -> Result<Money, String> {
    if text.contains('[') && !text.contains(']') {
        return Err("the line is cut off".to_owned());
    }
    let amounts = text.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    amounts.split(" + ").map(|part| needed(amount(part))).sum()
}

impl Record {
    /// Reads a line that is a name and one of these verbs. False where it is none. A name can hold anything, even
    /// another name and a verb, so the longest that fits is taken.
    pub(in crate::sites) fn read_sentence(
        &mut self,
        line: usize,
        text: &str,
        verbs: Verbs,
    ) -> Result<bool, String> {
        let readings = self.players.iter().enumerate().filter_map(|(player, seated)| {
            let after = text.strip_prefix(&seated.name)?;
            let predicate = after.strip_prefix(':').unwrap_or(after).strip_prefix(' ')?.trim_start();
            let &(_, verb) = verbs.iter().find(|(words, _)| predicate.starts_with(words))?;
            Some((player, verb, predicate))
        });
        let Some((player, verb, predicate)) = readings.min_by_key(|(.., predicate)| predicate.len()) else {
            return Ok(false);
        };
        self.act(line, player, verb, predicate).map(|()| true)
    }

    fn raise(&self, text: &str) -> Result<Play, String> {
        match self.site.raise {
            Raise::ChipsAdded => money(text).map(Play::Add),
            Raise::ToTotal => {
                let (by, to) = text.split_once(" to ").unwrap_or_default();
                Ok(Play::Raise { by: amount(by), to: needed(amount(to))? })
            }
        }
    }

    /// A converter writes a straddle as a second, larger big blind.
    fn post_of(&self, post: Post, money: Money, predicate: &str) -> Post {
        let is_smaller_big_blind =
            |earlier: &Posting| earlier.post == Post::BigBlind && earlier.money < money;
        let is_a_straddle = money > self.header.big_blind && self.postings.iter().any(is_smaller_big_blind);
        match post {
            Post::SmallBlind if predicate.ends_with("out of position") => Post::Dead,
            Post::BigBlind if is_a_straddle => Post::Straddle,
            post => post,
        }
    }

    /// `predicate` is the line from the verb on.
    pub(in crate::sites) fn act(
        &mut self,
        line: usize,
        place: usize,
        verb: Verb,
        predicate: &str,
    ) -> Result<(), String> {
        let player = &mut self.players[place];
        match verb {
            Verb::Folds => self.play(line, place, Play::Fold),
            Verb::Checks => self.play(line, place, Play::Check),
            Verb::Calls => self.play(line, place, Play::Call(money(predicate)?)),
            Verb::Bets => self.play(line, place, Play::Add(money(predicate)?)),
            Verb::Raises => self.play(line, place, self.raise(predicate)?),
            Verb::Posts(post) => {
                let money = money(predicate)?;
                self.post(place, self.post_of(post, money, predicate), money);
            }
            Verb::SellsTheHand | Verb::IsPaidForCashOut if player.cash_out > 0 => {
                return Err(TWICE.to_owned());
            }
            Verb::PaysForCashOut if player.cash_out_cost > 0 => return Err(TWICE.to_owned()),
            Verb::Shows | Verb::Mucks => {
                let cards = two_cards(predicate)?;
                if cards.zip(player.cards).is_some_and(|(shown, dealt)| shown != dealt) {
                    return Err("these are not the cards that the player was dealt".to_owned());
                }
                player.cards = player.cards.or(cards);
                player.has_shown |= cards.is_some() && matches!(verb, Verb::Shows);
            }
            Verb::Collects => player.collected.push(money(predicate)?),
            Verb::SellsTheHand => {
                player.cash_out += needed(amount(predicate))?;
                player.forfeits = true;
            }
            Verb::IsPaidForCashOut | Verb::IsPaidOnInsurance => player.cash_out += money(predicate)?,
            Verb::PaysForCashOut | Verb::PaysAPremium => player.cash_out_cost += money(predicate)?,
            Verb::GetsBack => player.returned += money(predicate)?,
            Verb::Other => {}
        }
        Ok(())
    }
}
