//! Puts the sizes that were really played into a game's tree.

use drill_core::ActionKind;

use crate::{Action, Game, Line, Size};

/// A played size stands for a listed one that is up to this many times as large or small.
const NEAR: f32 = 2.0;

impl Game {
    /// Makes the tree hold a line of the first street. A bet or raise that it lacks takes the place of that player's
    /// nearest size, since of two close sizes the solver may give one hardly any hands. Where no size is near, the
    /// played one is added. An all-in is never replaced.
    ///
    /// ```
    /// use drill_solver::{Action, Game, Line};
    /// use drill_core::ActionKind;
    ///
    /// let mut game = Game::new("Kd9s6h3c2d".parse()?, "AA,87s".parse()?, "QQ".parse()?, 100, 400)
    ///     .with_sizes("33,75".parse()?, "3x".parse()?);
    /// game.adopt(&[Action { kind: ActionKind::Bet, amount: 60 }]);
    /// let has = |line: &str| line.parse::<Line>().is_ok_and(|line| line.check(&game).is_ok());
    /// assert!(has("bet 33") && has("bet 60") && !has("bet 75"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn adopt(&mut self, line: &[Action]) {
        let wagers = (1..=line.len()).map(|length| &line[..length]);
        let wagers: Vec<_> = wagers.filter(|taken| taken[taken.len() - 1].kind.is_aggressive()).collect();
        let others = self.played.len();
        for &taken in &wagers {
            let played = Line::new(taken, &[]);
            if played.check(self).is_err() {
                self.replace_the_nearest_size(taken);
            }
            // Only what the tree lacks is added, so that decisions which need the same tree share one solve.
            if played.check(self).is_err() {
                self.played.truncate(others);
                self.played.push(played);
            }
        }
    }

    /// The line ends with a bet or raise.
    fn replace_the_nearest_size(&mut self, line: &[Action]) {
        let Some((wager, earlier)) = line.split_last() else { return };
        let round = self.round().after_all(earlier);
        let Some(player) = round.to_act() else { return };
        let faced = round.faced();
        let pot = round.pot() + round.owed();
        let stack = round.all_in(player);
        let players = self.ranges().each(|player| player);
        let sizes = self.sizes_mut(self.board.street());
        *sizes = sizes.of(players);
        let (listed, played) = match wager.kind {
            ActionKind::Bet => (&mut sizes.bets[player].0, Size::Chips(wager.amount)),
            _ => {
                let multiple = f64::from(wager.amount) / f64::from(faced.max(1));
                (&mut sizes.raises[player].0, Size::Multiple(multiple))
            }
        };
        let added = |amount: u32| amount.saturating_sub(faced) as f32;
        let apart = |size: &Size| {
            let ratio = added(size.chips(pot, faced)) / added(wager.amount);
            ratio.max(1.0 / ratio)
        };
        let near = listed.iter_mut().filter(|size| size.chips(pot, faced) < stack && apart(size) <= NEAR);
        if let Some(nearest) = near.min_by(|one, other| apart(one).total_cmp(&apart(other))) {
            *nearest = played;
            listed.sort_by(Size::order);
        }
    }
}
