//! What a player may do at a point of the tree.

use drill_core::{ActionKind, Street};

use super::street_tree::Point;
use crate::{Action, Error, Game, Line, Player};

/// A player who is to act. Amounts are chips on this street.
pub(super) struct ToAct<'a> {
    pub(super) game: &'a Game,
    pub(super) street: Street,
    pub(super) at: &'a Point,
    pub(super) player: Player,
    /// What each player had spent when the street began.
    pub(super) before: u32,
    pub(super) raises: u8,
}

impl ToAct<'_> {
    fn put_in(&self, player: Player) -> u32 {
        self.at.spent[player] - self.before
    }

    fn faced(&self) -> u32 {
        self.put_in(self.player.other())
    }

    fn owed(&self) -> u32 {
        self.faced() - self.put_in(self.player)
    }

    fn all_in(&self) -> u32 {
        self.game.stack - self.before
    }

    /// A raise adds at least as much as the bet or raise before it, unless it is all-in.
    fn min_amount(&self) -> u32 {
        (self.faced() + self.owed().max(1)).min(self.all_in())
    }

    fn bet_or_raise(&self) -> ActionKind {
        ActionKind::bet_or_raise(self.faced() > 0)
    }

    /// From the most passive.
    pub(super) fn actions(&self) -> Result<Vec<Action>, Error> {
        let action = |kind, amount| Action { kind, amount };
        let mut actions = match self.faced() {
            0 => vec![action(ActionKind::Check, 0)],
            _ => vec![action(ActionKind::Fold, 0), action(ActionKind::Call, self.owed())],
        };
        if self.faced() < self.all_in() {
            let mut amounts = self.usual_amounts();
            for line in self.game.played.iter().chain([&self.game.forced]) {
                amounts.extend(self.played_amount(line)?);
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

    fn usual_amounts(&self) -> Vec<u32> {
        let offered = self.game.sizes(self.street);
        let is_a_lead = self.player == Player::Oop && self.at.aggressor == Some(Player::Ip);
        let sizes: &[_] = match self.faced() {
            0 if is_a_lead && self.game.no_leads => &[],
            0 => &offered.bets[self.player].0,
            _ if self.raises >= self.game.max_raises => &[],
            _ => &offered.raises[self.player].0,
        };
        let pot = self.game.pot + 2 * (self.before + self.faced());
        sizes.iter().map(|size| self.fitted(size.chips(pot, self.faced()))).collect()
    }

    /// The nearest legal amount, or all-in where that passes the threshold.
    fn fitted(&self, amount: u32) -> u32 {
        let legal = amount.clamp(self.min_amount(), self.all_in());
        let commits =
            |percent: f32| 100.0 * f64::from(legal) >= f64::from(percent) * f64::from(self.all_in());
        if self.game.all_in_threshold.is_some_and(commits) { self.all_in() } else { legal }
    }

    /// The bet or raise that this line makes here, if it comes this way and makes one.
    fn played_amount(&self, line: &Line) -> Result<Option<u32>, Error> {
        let step = line.steps.get(self.at.line.len()).filter(|_| line.starts_with(&self.at.line));
        let Some(step) = step.filter(|step| step.kind == self.bet_or_raise()) else { return Ok(None) };
        let legal = self.min_amount()..=self.all_in();
        if step.amount.is_some_and(|amount| legal.contains(&amount)) {
            return Ok(step.amount);
        }
        let cause = format!("\"{step}\" needs an amount from {} to {}", legal.start(), legal.end());
        Err(Error::Played { line: line.to_string(), cause })
    }
}
