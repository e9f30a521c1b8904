//! Hero's turn at a table of short stacks, as a hand in play and in words.

use drill_core::{BigBlinds, Cards, GameType, Position, capitalised};
use drill_eval::Combo;
use drill_table::{Action, Chips, Setup};
use drill_tournament::{Ante, Tournament};

use crate::Betting;

pub(super) const BIG_BLIND: u32 = GameType::Tournament.big_blind();

/// Seats are in the order of acting.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) hero: usize,
    /// With none, hero is first in.
    pub(super) jammer: Option<usize>,
}

/// An amount of a game, in the chips of a drill.
fn chips(amount: f64, game: &Tournament) -> Chips {
    (amount / game.big_blind * f64::from(BIG_BLIND)).round() as Chips
}

impl Turn {
    /// `None` where the turn cannot come, as when hero is all-in from a blind.
    pub(super) fn betting(self, game: &Tournament) -> Option<Betting> {
        let players = game.stacks.len();
        let positions = Position::at_table(players)?;
        // The table's seats start from the left of the button.
        let mut stacks: Vec<_> = game.stacks.iter().map(|&stack| chips(stack, game)).collect();
        stacks.rotate_right(if players == 2 { 1 } else { 2 });
        let mut setup = Setup::new(chips(game.small_blind, game), BIG_BLIND.into(), stacks);
        match game.ante {
            Ante::Each(ante) => setup.antes.fill(chips(ante, game)),
            Ante::BigBlind(ante) => setup.antes[usize::from(players > 2)] = chips(ante, game),
        }
        let mut betting = Betting::new(setup)?;
        if let Some(jammer) = self.jammer {
            betting = betting.fold_to(positions[jammer])?;
            let all_in = betting.table().legal()?.nearest(Action::RaiseTo(Chips::MAX));
            betting = betting.play(all_in)?;
        }
        betting.fold_to(positions[self.hero])
    }

    /// `stakes` says what the table plays for.
    pub(super) fn question(self, stakes: &str, game: &Tournament, hand: Combo) -> String {
        let players = game.stacks.len();
        let positions = Position::at_table(players).expect("the table has been solved");
        let in_big_blinds = |amount| BigBlinds::new(chips(amount, game), Chips::from(BIG_BLIND));
        let stack = |seat: usize| in_big_blinds(game.stacks[seat]);
        let others = (0..players).filter(|&seat| seat != self.hero);
        let others: Vec<_> =
            others.map(|seat| format!("{} {}", positions[seat].abbreviation(), stack(seat))).collect();
        let ante = match game.ante {
            Ante::Each(0.0) | Ante::BigBlind(0.0) => "There is no ante.".to_owned(),
            Ante::Each(ante) => format!("Everyone antes {}.", in_big_blinds(ante)),
            Ante::BigBlind(ante) => format!("The big blind antes {} for the table.", in_big_blinds(ante)),
        };
        let action = match self.jammer {
            Some(jammer) => {
                let between = if self.hero > jammer + 1 { " and it is folded to you" } else { "" };
                capitalised(&format!("{} moves all-in{between}.", positions[jammer].player()))
            }
            None if self.hero == 0 => "You are first to act.".to_owned(),
            None => "Everyone before you folds.".to_owned(),
        };
        format!(
            "{stakes} You have {} {}, with {} before posting. The other {} {}. {ante} {action} \
             Only all-in or fold is in question: limps and smaller raises are left out. What do you do?",
            Cards(&hand.cards()),
            positions[self.hero].place(),
            stack(self.hero),
            if players == 2 { "stack is" } else { "stacks are" },
            others.join(", "),
        )
    }
}
