//! The lines that start with a player's name.

use super::{Entry, Play, Post, Posting, Record, needed, two_cards};
use crate::sites::line::Line;
use crate::sites::money::{Money, amount};
use crate::sites::site::Raise;

#[derive(Clone, Copy)]
enum Verb {
    Posts(Post),
    Folds,
    Checks,
    Calls,
    Bets,
    Raises,
    Shows,
    Mucks,
    Collects,
    /// The house pays, and takes the hand's place in the pot.
    SellsTheHand,
    IsPaidForCashOut,
    PaysForCashOut,
    /// It costs nothing until the premium is paid.
    TakesInsurance,
    PaysAPremium,
    IsPaidOnInsurance,
}

/// What follows a name, on any site. One that starts another comes after it.
const VERBS: &[(&str, Verb)] = &[
    ("folds", Verb::Folds),
    ("checks", Verb::Checks),
    ("calls ", Verb::Calls),
    ("bets ", Verb::Bets),
    ("raises ", Verb::Raises),
    ("posts the ante ", Verb::Posts(Post::Ante)),
    ("posts ante ", Verb::Posts(Post::Ante)),
    ("posts bomb pot ", Verb::Posts(Post::Ante)),
    ("posts the bomb pot ", Verb::Posts(Post::Ante)),
    ("posts small blind ", Verb::Posts(Post::SmallBlind)),
    ("posts big blind ", Verb::Posts(Post::BigBlind)),
    ("posts small & big blinds ", Verb::Posts(Post::BothBlinds)),
    ("posts dead blind ", Verb::Posts(Post::BothBlinds)),
    ("posts dead big blind ", Verb::Posts(Post::BothBlinds)),
    ("posts dead small blind ", Verb::Posts(Post::Dead)),
    ("posts missed blind ", Verb::Posts(Post::Dead)),
    ("posts straddle ", Verb::Posts(Post::Straddle)),
    ("straddle ", Verb::Posts(Post::Straddle)),
    ("straddles ", Verb::Posts(Post::Straddle)),
    ("shows ", Verb::Shows),
    ("mucks [", Verb::Mucks),
    ("collected ", Verb::Collects),
    ("cashed out the hand for ", Verb::SellsTheHand),
    ("Receives Cashout ", Verb::IsPaidForCashOut),
    ("Pays Cashout Risk ", Verb::PaysForCashOut),
    ("get an all-in insurance", Verb::TakesInsurance),
    ("pay premium of all-in insurance", Verb::PaysAPremium),
    ("get compensation of all-in insurance", Verb::IsPaidOnInsurance),
    ("get a compensation of all-in insurance", Verb::IsPaidOnInsurance),
];
/// What 888 puts before a winner's name, at a table where the cards can be run twice.
const RUNOUTS: [&str; 2] = ["First runout ", "Second runout "];

const TWICE: &str = "the player has already cashed out this hand";

struct Sentence<'t> {
    player: usize,
    verb: Verb,
    /// From the verb on.
    predicate: &'t str,
}

/// The amount of `calls 20`, or the sum of `posts dead blind [1 + 2]`.
fn money(text: &str) -> Result<Money, String> {
    if text.contains('[') && !text.contains(']') {
        return Err("the line is cut off".to_owned());
    }
    text.split(" + ").map(|part| needed(amount(part))).sum()
}

impl Record<'_> {
    /// A name can hold anything, even another name and a verb, so the longest that fits is taken.
    fn sentence<'t>(&self, text: &'t str) -> Option<Sentence<'t>> {
        let readings = self.players.iter().enumerate().filter_map(|(player, seated)| {
            let after = text.strip_prefix(seated.name)?;
            let predicate = after.strip_prefix(':').unwrap_or(after).strip_prefix(' ')?.trim_start();
            let &(_, verb) = VERBS.iter().find(|(words, _)| predicate.starts_with(words))?;
            Some(Sentence { player, verb, predicate })
        });
        readings.min_by_key(|sentence| sentence.predicate.len())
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

    /// A name may hold a number or a currency's sign.
    pub(super) fn without_a_name<'t>(&self, text: &'t str) -> &'t str {
        let rests = self.players.iter().filter_map(|player| text.strip_prefix(player.name));
        rests.min_by_key(|rest| rest.len()).unwrap_or(text)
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

    /// False where the line is not a player's.
    pub(super) fn read_player_line(&mut self, line: &Line, before: &Line) -> Result<bool, String> {
        let of_a_runout = || self.sentence(RUNOUTS.iter().find_map(|words| line.text.strip_prefix(words))?);
        let Some(Sentence { player, verb, predicate }) = self.sentence(&line.text).or_else(of_a_runout)
        else {
            return Ok(false);
        };
        // No sum that the site prints would show these to be doubled.
        let is_unchecked = matches!(verb, Verb::Posts(_) | Verb::PaysAPremium | Verb::IsPaidOnInsurance);
        if is_unchecked && line.text == before.text {
            return Err("the line is there twice".to_owned());
        }
        let play = match verb {
            Verb::Folds => Play::Fold,
            Verb::Checks => Play::Check,
            Verb::Calls => Play::Call(money(predicate)?),
            Verb::Bets => Play::Add(money(predicate)?),
            Verb::Raises => self.raise(predicate)?,
            _ => return self.note(player, verb, predicate).map(|()| true),
        };
        self.players[player].is_dealt_in = true;
        self.steps.push((line.number, Entry::Play { player, play }));
        Ok(true)
    }

    /// Keeps what a player does out of turn.
    fn note(&mut self, place: usize, verb: Verb, predicate: &str) -> Result<(), String> {
        let player = &mut self.players[place];
        match verb {
            Verb::Posts(post) => {
                player.is_dealt_in = true;
                let money = money(predicate)?;
                self.postings.push(Posting {
                    player: place,
                    post: self.post_of(post, money, predicate),
                    money,
                });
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
            Verb::Folds | Verb::Checks | Verb::Calls | Verb::Bets | Verb::Raises | Verb::TakesInsurance => {}
        }
        Ok(())
    }
}
