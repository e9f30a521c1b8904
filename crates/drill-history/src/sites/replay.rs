//! Plays a record through the table.

use drill_core::{Card, Street};
use drill_eval::Board;
use drill_table::{Action, Chips, Hand, Legal, Next, RuleError};

use super::accounts;
use super::line::SiteError;
use super::money::{HUNDREDTHS, Money, in_units};
use super::record::{CUT_OFF, Entry, Play, Record};
use super::seating::Seating;
use super::tournament::TournamentHeader;
use crate::History;
use crate::amount::CENT_DECIMALS;

struct Replayer<'a> {
    seating: &'a Seating<'a>,
    history: History,
    /// By seat, all that the text has put in.
    put_in: Vec<Chips>,
    /// Seats that have folded before their turn, as a player does by leaving the table.
    early_folds: Vec<usize>,
}

impl Replayer<'_> {
    /// A rule's refusal, with names and amounts as the history has them.
    fn in_words(&self, error: RuleError) -> String {
        let history = &self.history;
        match error {
            RuleError::Illegal(legal) => {
                format!("{} may {}", history.player(legal.seat), legal.phrase(|chips| history.amount(chips)))
            }
            RuleError::OutOfTurn(Next::Action(seat)) => {
                format!("it is {}'s turn to act", history.player(seat))
            }
            RuleError::Seat(seat, fault) => format!("{} {fault}", history.player(seat)),
            error => error.to_string(),
        }
    }

    fn play_early_folds(&mut self) -> Result<(), RuleError> {
        while matches!(self.history.hand.table().next(), Next::Action(seat) if self.early_folds.contains(&seat))
        {
            self.history.hand.act(Action::Fold)?;
        }
        Ok(())
    }

    /// Sites differ in what they print where nobody can match all of a call or a raise. Either is a call here.
    fn wager(&self, legal: Legal, added: Chips, is_call: bool) -> Result<Action, RuleError> {
        let table = self.history.hand.table();
        let total = table.seats()[legal.seat].bet + added;
        let most_to_match = table.most_to_match(legal.seat);
        if total > table.highest_bet() && most_to_match > table.highest_bet() && !is_call {
            Ok(Action::RaiseTo(total))
        } else if added == legal.to_call || total >= most_to_match && most_to_match <= table.highest_bet() {
            Ok(Action::CheckOrCall)
        } else {
            Err(RuleError::Illegal(legal))
        }
    }

    /// Winamax counts the raiser's dead blind in what a raise comes to.
    fn live_total(&self, seat: usize, by: Option<Money>, to: Money) -> Chips {
        let table = self.history.hand.table();
        let total = self.seating.chips(to);
        let dead = table.setup().dead_blinds.get(seat).copied().unwrap_or(0);
        let has_the_dead = by.is_some_and(|by| table.highest_bet() + self.seating.chips(by) + dead == total);
        if has_the_dead && table.board().street() == Street::Preflop { total - dead } else { total }
    }

    /// The table has a first round even in a bomb pot, where nobody may bet.
    fn deal_board(&mut self, cards: &[Card]) -> Result<(), RuleError> {
        let hand = &mut self.history.hand;
        let is_skipped = hand.table().board().cards().is_empty() && self.seating.record.is_a_bomb_pot();
        while is_skipped && hand.table().legal().is_some() {
            hand.act(Action::CheckOrCall)?;
        }
        hand.deal_board(cards)
    }

    fn play(&mut self, seat: usize, play: Play) -> Result<(), RuleError> {
        let table = self.history.hand.table();
        let added = match play {
            Play::Fold | Play::Check => 0,
            Play::Call(money) | Play::Add(money) => self.seating.chips(money),
            Play::Raise { by, to } => self.live_total(seat, by, to).saturating_sub(table.seats()[seat].bet),
        };
        self.put_in[seat] += added;
        if self.put_in[seat] > table.setup().stacks[seat] {
            return Err(RuleError::Seat(seat, "puts in more than the stack that the hand began with"));
        }
        let action = match (table.legal(), play) {
            (Some(legal), Play::Fold) if legal.seat != seat => {
                self.early_folds.push(seat);
                return Ok(());
            }
            (Some(legal), _) if legal.seat != seat => return Err(RuleError::OutOfTurn(table.next())),
            (Some(_), Play::Fold) => Action::Fold,
            (Some(legal), _) => self.wager(legal, added, matches!(play, Play::Call(_) | Play::Check))?,
            // Some sites give a turn to a player whom nobody can bet against.
            (None, Play::Fold | Play::Check | Play::Call(_)) => return Ok(()),
            (None, _) => return Err(RuleError::OutOfTurn(table.next())),
        };
        self.history.hand.act(action)
    }

    /// A site may print only the cards that differ from the first board's.
    fn run_again(&mut self, last_cards: &[Card]) -> Result<(), RuleError> {
        let hand = &mut self.history.hand;
        let whole = Street::River.board_len();
        let shared = hand.table().board().cards().iter().take(whole - last_cards.len());
        let cards: Vec<_> = shared.chain(last_cards).copied().collect();
        hand.run_again(Board::new(&cards).map_err(|_| RuleError::BoardLength(whole))?)
    }

    fn step(&mut self, step: &Entry) -> Result<(), RuleError> {
        match step {
            Entry::Play { player, play } => self.play(self.seating.seat_of(*player), *play),
            Entry::Cards(cards) => self.deal_board(cards),
            Entry::Rerun(cards) => self.run_again(cards),
        }?;
        self.play_early_folds()
    }

    /// A winner who shows nothing is the last to give up, and so keeps the pot.
    fn show_down(&mut self) -> Result<(), RuleError> {
        let hand = &mut self.history.hand;
        if hand.table().next() != Next::Showdown {
            return Ok(());
        }
        let live =
            self.seating.players().enumerate().filter(|&(seat, _)| hand.table().seats()[seat].is_live());
        let mut live: Vec<_> = live.collect();
        let has_several_winners = live.iter().filter(|(_, player)| !player.collected.is_empty()).count() > 1;
        live.sort_by_key(|(_, player)| (!player.has_shown, !player.collected.is_empty()));
        live.into_iter().try_for_each(|(seat, player)| match player.cards {
            // 888 says "mucks", with the cards, of a player who wins only a side pot.
            Some(cards) if player.has_shown || has_several_winners && !player.collected.is_empty() => {
                hand.show(seat, cards)
            }
            _ => hand.muck(seat),
        })
    }

    fn deal(&mut self) -> Result<(), RuleError> {
        self.seating.players().enumerate().try_for_each(|(seat, player)| {
            let cards = player.cards.map_or([None, None], |hand| hand.cards().map(Some));
            self.history.hand.deal_hole(seat, cards)
        })
    }
}

/// Where several players' cards are given as dealt, the history has no one owner unless it calls one Hero.
fn hero(seating: &Seating) -> Option<usize> {
    let dealt: Vec<_> = seating.players().enumerate().filter(|(_, player)| player.is_hero).collect();
    dealt.iter().find(|(_, player)| dealt.len() == 1 || player.name == "Hero").map(|&(seat, _)| seat)
}

fn add_the_tournament(tournament: &TournamentHeader, seating: &Seating, history: &mut History) {
    /// A spin's players start with up to a third of this. Other tournaments with three seats a table are deeper.
    const MOST_CHIPS_IN_A_SPIN: Money = 3000 * HUNDREDTHS;
    const SEATS_IN_A_SPIN: usize = 3;
    let shows_bounties = seating.players().any(|player| player.bounty.is_some());
    let chips: Money = seating.players().map(|player| player.stack).sum();
    let is_short = tournament.is_three_handed && chips <= MOST_CHIPS_IN_A_SPIN;
    history.is_tournament = true;
    history.tournament_number.clone_from(&tournament.number);
    history.is_satellite = tournament.is_satellite;
    history.is_spin =
        (tournament.is_named_a_spin || is_short) && seating.players().count() <= SEATS_IN_A_SPIN;
    history.has_bounties =
        shows_bounties.then_some(true).or(tournament.has_bounties).or(history.is_spin.then_some(false));
    if history.has_bounties == Some(true) {
        history.buy_in = tournament.buy_in;
        history.level = tournament.level;
    }
    if shows_bounties {
        history.bounties = seating.players().map(|player| in_units(player.bounty.unwrap_or(0))).collect();
    }
}

pub(super) fn history(record: &Record) -> Result<History, SiteError> {
    let last_line = record.summary_line.unwrap_or(record.first_line);
    let sums = record.sums.as_ref().ok_or_else(|| SiteError::at(last_line, CUT_OFF))?;
    let seating = Seating::new(record);
    let posted = seating.posted();
    let hand = Hand::new(seating.setup(&posted)).map_err(|error| SiteError::at(record.first_line, error))?;
    let mut history = History::new(hand);
    history.players = seating.players().map(|player| player.name.clone()).collect();
    history.hero = hero(&seating);
    history.site = Some(record.site.name.to_owned());
    history.played_at.clone_from(&record.header.played_at);
    history.currency = record.header.currency.map(String::from);
    if let Some(tournament) = &record.header.tournament {
        add_the_tournament(tournament, &seating, &mut history);
    }
    history.decimals = if seating.chip == 1 { CENT_DECIMALS } else { 0 };

    let put_in = posted.iter().map(|posted| posted.total()).collect();
    let mut replay = Replayer { seating: &seating, history, put_in, early_folds: Vec::new() };
    replay.deal().map_err(|error| SiteError::at(record.first_line, replay.in_words(error)))?;
    // Where two boards are dealt side by side, the second counts only at a showdown.
    let (reruns, steps): (Vec<_>, Vec<_>) =
        record.steps.iter().partition(|(_, step)| matches!(step, Entry::Rerun(_)));
    for (line, step) in steps.into_iter().chain(reruns) {
        if matches!(step, Entry::Rerun(_)) && replay.history.hand.table().next() == Next::Over {
            break;
        }
        replay.step(step).map_err(|error| SiteError::at(*line, replay.in_words(error)))?;
    }
    replay.show_down().map_err(|error| SiteError::at(last_line, replay.in_words(error)))?;
    match replay.history.hand.table().next() {
        Next::Over => accounts::settle(&seating, sums, &replay.put_in, replay.history),
        next => Err(format!("the summary comes while {}", replay.in_words(RuleError::OutOfTurn(next)))),
    }
    .map_err(|cause| SiteError::at(last_line, cause))
}
