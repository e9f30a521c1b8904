//! The rules of a betting round, for two or three players.

use drill_core::ActionKind;

use crate::{Action, ByPlayer, Player};

/// One player's chips, and part in the betting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Chips behind.
    pub stack: u32,
    /// Chips put in on this street.
    pub bet: u32,
    /// Chips put in since the game's start, this street's included.
    pub spent: u32,
    pub has_folded: bool,
    /// Since the last full bet or raise.
    has_acted: bool,
}

impl Seat {
    fn can_act(&self) -> bool {
        !self.has_folded && self.stack > 0
    }
}

/// Where the betting stands after some actions.
///
/// ```
/// use drill_core::ActionKind;
/// use drill_solver::{Action, ByPlayer, Player, Round};
///
/// let start = Round::new(90, ByPlayer { oop: 300, middle: Some(40), ip: 300 });
/// let round = start.after(Action { kind: ActionKind::Bet, amount: 60 });
/// assert_eq!((round.to_act(), round.owed()), (Some(Player::Middle), 40));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub seats: ByPlayer<Seat>,
    first_pot: u32,
    to_act: Option<Player>,
    /// What the last full bet or raise added.
    least_raise: u32,
    pub(crate) raises: u8,
    /// Who bet or raised last on this street.
    pub(crate) aggressor: Option<Player>,
    /// The same for the street before.
    pub(crate) earlier_aggressor: Option<Player>,
}

impl Round {
    /// The start of a street, with this much in the pot and behind.
    pub fn new(pot: u32, stacks: ByPlayer<u32>) -> Self {
        let seats = stacks.map(|stack| Seat { stack, ..Seat::default() });
        Self::starting(pot, seats, None)
    }

    fn starting(first_pot: u32, seats: ByPlayer<Seat>, earlier_aggressor: Option<Player>) -> Self {
        let mut round = Self {
            seats,
            first_pot,
            to_act: None,
            least_raise: 1,
            raises: 0,
            aggressor: None,
            earlier_aggressor,
        };
        round.to_act = seats.players().iter().copied().find(|&player| round.must_act(player));
        round
    }

    /// `None` once the street is over.
    pub fn to_act(&self) -> Option<Player> {
        self.to_act
    }

    /// Every chip in the middle.
    pub fn pot(&self) -> u32 {
        self.first_pot + self.seats.map(|seat| seat.spent).sum()
    }

    /// The players who have not folded.
    pub fn live(&self) -> impl Iterator<Item = Player> + Clone {
        self.seats.players().iter().copied().filter(|&player| !self.seats[player].has_folded)
    }

    /// A player's opponents who have not folded, from the next to act.
    pub fn live_opponents(&self, player: Player) -> impl Iterator<Item = Player> + Clone {
        self.seats.opponents(player).filter(|&other| !self.seats[other].has_folded)
    }

    /// Whether all but one have folded.
    pub fn is_won(&self) -> bool {
        self.live().count() == 1
    }

    /// Whether two players can still bet against each other.
    pub fn has_chips_behind(&self) -> bool {
        self.seats.iter().filter(|seat| seat.can_act()).count() > 1
    }

    /// The street's highest bet.
    pub fn faced(&self) -> u32 {
        self.seats.iter().map(|seat| seat.bet).fold(0, u32::max)
    }

    /// What a call costs the player to act.
    pub fn owed(&self) -> u32 {
        self.to_act.map_or(0, |player| self.seats[player].stack.min(self.faced() - self.seats[player].bet))
    }

    /// The most that a player can bet or raise to, and have matched.
    pub fn all_in(&self, player: Player) -> u32 {
        let most = |player: Player| self.seats[player].stack + self.seats[player].bet;
        self.live_opponents(player).map(most).fold(0, u32::max).min(most(player))
    }

    /// The least and the most that the player to act may bet or raise to. An all-in that is less than a full raise
    /// does not let those who have acted raise again.
    pub(crate) fn wagers(&self) -> Option<std::ops::RangeInclusive<u32>> {
        let player = self.to_act.filter(|&player| !self.seats[player].has_acted)?;
        let all_in = self.all_in(player);
        (self.faced() < all_in).then(|| (self.faced() + self.least_raise).min(all_in)..=all_in)
    }

    /// Whether the player to act is ahead of the one who bet or raised last on the street before.
    pub(crate) fn would_lead(&self) -> bool {
        let is_behind = |other: Player| Some(other) != self.to_act && self.must_act(other);
        self.earlier_aggressor.is_some_and(is_behind)
    }

    /// The opponent whose bet a player faces, or else the next who can act, or else the next.
    pub fn villain(&self, player: Player) -> Option<Player> {
        let mut opponents = self.live_opponents(player);
        let next = opponents.clone().find(|&other| self.seats[other].can_act()).or_else(|| opponents.next());
        self.aggressor.filter(|&other| other != player).or(next)
    }

    fn must_act(&self, player: Player) -> bool {
        let seat = &self.seats[player];
        seat.can_act() && (seat.bet < self.faced() || !seat.has_acted && self.has_chips_behind())
    }

    /// An action at a table as the solver has it: a call costs what is owed, and chips that nobody can match are left out.
    pub fn fitted(&self, action: Action) -> Action {
        let all_in = self.to_act.map_or(0, |player| self.all_in(player));
        match action.kind {
            ActionKind::Fold | ActionKind::Check => action,
            ActionKind::Bet | ActionKind::Raise if all_in > self.faced() => {
                Action { amount: action.amount.min(all_in), ..action }
            }
            _ => Action { kind: ActionKind::Call, amount: self.owed() },
        }
    }

    /// After an action of the player whose turn it is. An action with nobody to take it changes nothing.
    #[must_use]
    pub fn after(&self, action: Action) -> Self {
        let mut next = self.clone();
        let Some(player) = self.to_act else { return next };
        let paid = match action.kind {
            ActionKind::Fold | ActionKind::Check => 0,
            ActionKind::Call => self.owed(),
            ActionKind::Bet | ActionKind::Raise => {
                next.raise(player, action);
                action.amount.saturating_sub(self.seats[player].bet).min(self.seats[player].stack)
            }
        };
        let seat = &mut next.seats[player];
        seat.stack -= paid;
        seat.bet += paid;
        seat.spent += paid;
        seat.has_acted = true;
        seat.has_folded = action.kind == ActionKind::Fold;
        next.to_act = self.seats.opponents(player).find(|&other| !next.is_won() && next.must_act(other));
        next
    }

    fn raise(&mut self, player: Player, action: Action) {
        let added = action.amount.saturating_sub(self.faced());
        if added >= self.least_raise {
            self.least_raise = added;
            self.seats.opponents(player).for_each(|other| self.seats[other].has_acted = false);
        }
        self.raises = self.raises.saturating_add(u8::from(action.kind == ActionKind::Raise));
        self.aggressor = Some(player);
    }

    /// After these actions of one street.
    #[must_use]
    pub fn after_all(&self, line: &[Action]) -> Self {
        line.iter().fold(self.clone(), |round, &action| round.after(action))
    }

    #[must_use]
    pub fn next_street(&self) -> Self {
        let seats = self.seats.map(|seat| Seat { bet: 0, has_acted: false, ..seat });
        Self::starting(self.first_pot, seats, self.aggressor)
    }
}
