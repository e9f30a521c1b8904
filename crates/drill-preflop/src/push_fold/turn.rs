//! Hero's turn at a table of short stacks, as a hand in play and in words.

use drill_core::{BigBlinds, Cards, GameType, capitalised};
use drill_eval::Combo;
use drill_table::{Action, Chips, Setup};

use super::PushFold;
use crate::Betting;

pub(super) const BIG_BLIND: Chips = GameType::Tournament.big_blind() as Chips;

/// Seats are in the order of acting.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) hero: usize,
    /// With none, hero is first in.
    pub(super) jammer: Option<usize>,
}

/// An amount of a game, in the chips of a drill.
fn chips(amount: f64, setup: &Setup) -> Chips {
    (amount / setup.min_bet as f64 * BIG_BLIND as f64).round() as Chips
}

impl Turn {
    /// `None` where the turn cannot come, as when hero is all-in from a blind.
    pub(super) fn betting(self, solved: &PushFold) -> Option<Betting> {
        let positions = solved.positions();
        let mut setup = solved.setup.clone();
        for amount in [&mut setup.stacks, &mut setup.blinds, &mut setup.antes].into_iter().flatten() {
            *amount = chips(*amount as f64, &solved.setup);
        }
        setup.min_bet = BIG_BLIND;
        let mut betting = Betting::new(setup)?;
        if let Some(jammer) = self.jammer {
            betting = betting.fold_to(positions[jammer])?;
            let all_in = betting.table().legal()?.nearest(Action::RaiseTo(Chips::MAX));
            betting = betting.play(all_in)?;
        }
        betting.fold_to(positions[self.hero])
    }

    /// `stakes` says what the table plays for.
    pub(super) fn question(self, stakes: &str, solved: &PushFold, hand: Combo) -> String {
        let positions = solved.positions();
        let players = positions.len();
        let in_big_blinds = |amount| BigBlinds::new(chips(amount, &solved.setup), BIG_BLIND);
        let stack = |seat: usize| in_big_blinds(solved.stacks()[seat]);
        let others = (0..players).filter(|&seat| seat != self.hero);
        let others: Vec<_> =
            others.map(|seat| format!("{} {}", positions[seat].abbreviation(), stack(seat))).collect();
        let antes = in_big_blinds(solved.setup.antes.iter().sum::<Chips>() as f64);
        let ante = match solved.setup.ante_of_each() {
            Some(0) => "There is no ante.".to_owned(),
            Some(ante) => format!("Everyone antes {}.", in_big_blinds(ante as f64)),
            None => format!("The big blind antes {antes} for the table."),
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
