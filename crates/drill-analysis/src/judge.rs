//! Finds a player's decision in the solves of a hand, and judges it.

use drill_core::{Dice, Grade};
use drill_eval::Combo;
use drill_table::{Action, Legal, Move, Table};

use crate::{Analysis, Hero, Located, PotInPlay, Unsupported, Verdict};

/// A recorded game may raise by less than the rules ask, where that is enough to put the opponent all-in.
fn is_playable(table: &Table, legal: &Legal, action: Action) -> bool {
    let covers = |(_, most)| matches!(action, Action::RaiseTo(total) if (table.most_to_match(legal.seat)..=most).contains(&total));
    legal.allows(action) || legal.raise.is_some_and(covers)
}

fn weighed_move(table: &Table, action: Action) -> Result<Move, Unsupported> {
    let legal = table.legal().ok_or(Unsupported::NoDecision)?;
    table.move_of(action).filter(|_| is_playable(table, &legal, action)).ok_or(Unsupported::Illegal(legal))
}

impl Analysis {
    /// Judges an action of the player whose turn it is, were this the player's hand. The verdict depends only
    /// on what that player can see. A mistake must also lose under each [doubt](Located::doubts).
    ///
    /// # Errors
    /// When four or more saw the flop, the hand or action is impossible, or a solve is too large.
    pub fn judge(&self, table: &Table, hand: Combo, action: Action) -> Result<Verdict, Unsupported> {
        weighed_move(table, action)?;
        let found = self.locate(table, &PotInPlay::of(table, self.ranges())?, hand, Some(action))?;
        let mut verdict = found.verdict();
        if verdict.grade == Grade::Mistake {
            let opinions = self.second_opinions(&found, &found.doubts())?;
            verdict.excuse(|option| found.doubt(option, &opinions).is_some());
        }
        Ok(verdict)
    }

    /// Plays this hand as the solver does, for the player whose turn it is. The action is legal.
    pub fn sample(&self, table: &Table, hand: Combo, dice: &mut Dice) -> Result<Action, Unsupported> {
        let legal = table.legal().ok_or(Unsupported::NoDecision)?;
        let found = self.locate(table, &PotInPlay::of(table, self.ranges())?, hand, None)?;
        Ok(found.sample(&legal, dice))
    }

    /// Solves as far as the decision of the player whose turn it is, in a tree that holds the `weighed` action.
    pub fn locate(
        &self,
        table: &Table,
        pot: &PotInPlay,
        hand: Combo,
        weighed: Option<Action>,
    ) -> Result<Located, Unsupported> {
        let weighed = weighed.map(|action| weighed_move(table, action)).transpose()?;
        self.locate_among(table, pot, hand, weighed.as_slice())
    }

    /// The same, in a tree that holds the moves that were really made from here to the street's end. The first is
    /// weighed. Only the sizes of the others count, and they let a street's decisions share one solve.
    pub fn locate_among(
        &self,
        table: &Table,
        pot: &PotInPlay,
        hand: Combo,
        moves: &[Move],
    ) -> Result<Located, Unsupported> {
        moves.first().map(|made| weighed_move(table, made.action())).transpose()?;
        if hand.set().overlaps(table.board().set()) {
            return Err(Unsupported::HandOnBoard(hand));
        }
        let player = table
            .legal()
            .and_then(|legal| pot.seats.player_with(&legal.seat))
            .ok_or(Unsupported::NoDecision)?;
        let hero = Hero::new(player, hand, pot.start.ranges.clone());
        self.arrive(table, pot, hero, moves)
    }
}
