//! What a player may do at a point of the tree.

use std::ops::RangeInclusive;

use drill_core::{ActionKind, Street};

use super::street_tree::Point;
use crate::{Action, Error, Game, Line, Player};

/// A player who is to act. Amounts are chips on this street.
pub(super) struct ToAct<'a> {
    pub(super) game: &'a Game,
    pub(super) street: Street,
    pub(super) at: &'a Point,
    pub(super) player: Player,
}

impl ToAct<'_> {
    fn bet_or_raise(&self) -> ActionKind {
        ActionKind::bet_or_raise(self.at.round.faced() > 0)
    }

    /// From the most passive.
    pub(super) fn actions(&self) -> Result<Vec<Action>, Error> {
        let action = |kind, amount| Action { kind, amount };
        let mut actions = match self.at.round.owed() {
            0 => vec![action(ActionKind::Check, 0)],
            owed => vec![action(ActionKind::Fold, 0), action(ActionKind::Call, owed)],
        };
        if let Some(legal) = self.at.round.wagers() {
            let mut amounts = self.usual_amounts(&legal);
            for line in self.game.played.iter().chain([&self.game.forced]) {
                amounts.extend(self.played_amount(line, &legal)?);
            }
            amounts.sort_unstable();
            amounts.dedup();
            actions.extend(amounts.into_iter().map(|amount| action(self.bet_or_raise(), amount)));
        }
        self.forced(actions)
    }

    /// Keeps the one action that the game's forced line takes here, if it is that long.
    fn forced(&self, actions: Vec<Action>) -> Result<Vec<Action>, Error> {
        let line = &self.game.forced;
        let Some(step) = line.steps.get(self.at.line.len()) else { return Ok(actions) };
        let taken = actions.iter().find(|&&action| step.matches(action));
        taken.map(|&action| vec![action]).ok_or_else(|| Error::Played {
            line: line.to_string(),
            cause: format!("\"{step}\" is not among {}", Line::new(&actions, &[])),
        })
    }

    fn usual_amounts(&self, legal: &RangeInclusive<u32>) -> Vec<u32> {
        let round = &self.at.round;
        let offered = self.game.sizes(self.street);
        let sizes = match round.faced() {
            0 if self.game.no_leads && round.would_lead() => &[],
            0 => &offered.bets_of(self.player).0[..],
            _ if round.raises >= self.game.max_raises => &[],
            _ => &offered.raises_of(self.player).0[..],
        };
        let pot = round.pot() + round.owed();
        sizes.iter().map(|size| self.fitted(size.chips(pot, round.faced()), legal)).collect()
    }

    /// The nearest legal amount, or all-in where that passes the threshold.
    fn fitted(&self, amount: u32, legal: &RangeInclusive<u32>) -> u32 {
        let all_in = *legal.end();
        let amount = amount.clamp(*legal.start(), all_in);
        let commits = |percent: f32| 100.0 * f64::from(amount) >= f64::from(percent) * f64::from(all_in);
        if self.game.all_in_threshold.is_some_and(commits) { all_in } else { amount }
    }

    /// The bet or raise that this line makes here, if it comes this way and makes one.
    fn played_amount(&self, line: &Line, legal: &RangeInclusive<u32>) -> Result<Option<u32>, Error> {
        let step = line.steps.get(self.at.line.len()).filter(|_| line.starts_with(&self.at.line));
        let Some(step) = step.filter(|step| step.kind == self.bet_or_raise()) else { return Ok(None) };
        if step.amount.is_some_and(|amount| legal.contains(&amount)) {
            return Ok(step.amount);
        }
        let cause = format!("\"{step}\" needs an amount from {} to {}", legal.start(), legal.end());
        Err(Error::Played { line: line.to_string(), cause })
    }
}
