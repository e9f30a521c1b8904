//! What is to be solved.

use drill_core::{ActionKind, Card, Street};
use drill_eval::{Board, Range};
use serde::{Deserialize, Serialize};

use crate::limits::{MOST_CHIPS, MOST_LISTED, MOST_RAKE};
use crate::worth::Worth;
use crate::{
    BetSizes, ByPlayer, Decision, Error, Line, Lock, Player, Prizes, RaiseSizes, Rake, Round, ShortStack,
};

const DEFAULT_MAX_RAISES: u8 = 3;

fn check_rake(rake: Rake) -> Result<(), Error> {
    if !(0.0..=MOST_RAKE).contains(&rake.percent) {
        return Err(Error::Rake(rake.percent));
    }
    match rake.cap {
        Some(cap) if !(0.0..f32::INFINITY).contains(&cap) => Err(Error::RakeCap(cap)),
        _ => Ok(()),
    }
}

/// The sizes on one street. A middle player who is given none has the out-of-position player's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StreetSizes {
    pub bets: ByPlayer<BetSizes>,
    pub raises: ByPlayer<RaiseSizes>,
}

fn sizes_of<T>(sizes: &ByPlayer<T>, player: Player) -> &T {
    if sizes.players().contains(&player) { &sizes[player] } else { &sizes.oop }
}

impl StreetSizes {
    pub fn new(bets: BetSizes, raises: RaiseSizes) -> Self {
        Self { bets: ByPlayer::both(bets), raises: ByPlayer::both(raises) }
    }

    pub fn bets_of(&self, player: Player) -> &BetSizes {
        sizes_of(&self.bets, player)
    }

    pub fn raises_of(&self, player: Player) -> &RaiseSizes {
        sizes_of(&self.raises, player)
    }

    /// The sizes of these players, in their new places.
    pub(crate) fn of(&self, players: ByPlayer<Player>) -> Self {
        Self {
            bets: players.map(|player| self.bets_of(player).clone()),
            raises: players.map(|player| self.raises_of(player).clone()),
        }
    }
}

/// A spot and its betting tree. Amounts are whole chips.
///
/// A bet is its percentage of the current pot, rounded half up and capped at the stack. Equal amounts
/// merge, and no all-in is added unless it is listed.
///
/// ```
/// use drill_solver::{Game, Line, Rake, StreetSizes};
///
/// let oop = "99-22,AJs-A6s".parse()?;
/// let ip = "22+,A2s+".parse()?;
/// let mut game = Game::new("Td9d6hQc".parse()?, oop, ip, 100, 400).with_sizes("33,75".parse()?, "3x".parse()?);
/// game.river = StreetSizes::new("allin".parse()?, "none".parse()?);
/// game.rake = Some(Rake::new(5.0, Some(6.0)));
///
/// // A size that was really played joins the usual ones.
/// let line: Line = "check, bet 41".parse()?;
/// assert!(line.check(&game).is_err());
/// game.played.push(line.clone());
/// assert!(line.check(&game).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Game {
    /// A flop, turn or river.
    pub board: Board,
    /// The range of the player who acts first.
    pub oop: Range,
    /// The range of a third player, who acts second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub middle: Option<Range>,
    /// The range of the player who acts last.
    pub ip: Range,
    /// The pot at the start.
    pub pot: u32,
    /// What each player has behind, but for one who is `short`.
    pub stack: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub short: Option<ShortStack>,
    pub flop: StreetSizes,
    pub turn: StreetSizes,
    pub river: StreetSizes,
    /// The most raises on one street.
    pub max_raises: u8,
    /// Lines that the tree must hold besides, with their exact amounts, such as the one that a real hand took.
    /// They hold on every turn and river, whatever cards they name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub played: Vec<Line>,
    /// A size that takes at least this percentage of the street's stack becomes all-in. Played amounts stay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub all_in_threshold: Option<f32>,
    /// Whether a player must check to an opponent who bet or raised last on the street before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_leads: bool,
    /// Who bet or raised last on the street before the game's first. Only `no_leads` uses it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aggressor: Option<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rake: Option<Rake>,
    /// What chips are worth, where that is not their count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prizes: Option<Prizes>,
    /// The actions that every hand takes from the start, so that the game begins in the middle of a street.
    #[serde(default, skip_serializing_if = "Line::is_empty")]
    pub forced: Line,
    /// Decisions whose strategies are given.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locks: Vec<Lock>,
}

impl Game {
    /// A game with no sizes yet, and at most three raises a street.
    pub fn new(board: Board, oop: Range, ip: Range, pot: u32, stack: u32) -> Self {
        Self {
            board,
            oop,
            middle: None,
            ip,
            pot,
            stack,
            short: None,
            flop: StreetSizes::default(),
            turn: StreetSizes::default(),
            river: StreetSizes::default(),
            max_raises: DEFAULT_MAX_RAISES,
            played: Vec::new(),
            all_in_threshold: None,
            no_leads: false,
            aggressor: None,
            rake: None,
            prizes: None,
            forced: Line::default(),
            locks: Vec::new(),
        }
    }

    /// The game with these sizes for all players on every street.
    #[must_use]
    pub fn with_sizes(self, bets: BetSizes, raises: RaiseSizes) -> Self {
        let sizes = StreetSizes::new(bets, raises);
        Self { flop: sizes.clone(), turn: sizes.clone(), river: sizes, ..self }
    }

    pub fn range(&self, player: Player) -> &Range {
        self.ranges()[player]
    }

    pub fn ranges(&self) -> ByPlayer<&Range> {
        ByPlayer { oop: &self.oop, middle: self.middle.as_ref(), ip: &self.ip }
    }

    /// The game with these ranges, and so with as many players.
    #[must_use]
    pub fn with_ranges(self, ByPlayer { oop, middle, ip }: ByPlayer<Range>) -> Self {
        Self { oop, middle, ip, ..self }
    }

    /// In the order in which they act.
    pub fn players(&self) -> &'static [Player] {
        self.ranges().players()
    }

    /// What each player has behind at the start.
    pub fn stacks(&self) -> ByPlayer<u32> {
        self.ranges().each(|player| ShortStack::stack_of(self.short, player).unwrap_or(self.stack))
    }

    /// The betting at the start.
    pub fn round(&self) -> Round {
        let mut round = Round::new(self.pot, self.stacks());
        round.earlier_aggressor = self.aggressor;
        round
    }

    /// Heads-up, what the player of a decision on the first street gains over a fold by putting in so many chips more and winning
    /// the pot as it then stands, and what that player loses by not winning it. Both count the rake and the prizes.
    pub fn gain_and_loss(&self, decision: &Decision, chips: u32) -> [f32; 2] {
        let call = decision.actions.iter().find(|action| action.kind == ActionKind::Call);
        let matched = decision.pot + call.map_or(0, |call| call.amount);
        let won = f64::from(decision.pot) - self.rake.map_or(0.0, |rake| rake.of(matched.into()).into());
        let worth = self.worth();
        let after_a_fold = -(worth.pot / 2.0 + f64::from(self.stack - decision.stack));
        let change = |chips: f64| {
            worth.of_gain(decision.player, after_a_fold + chips)
                - worth.of_gain(decision.player, after_a_fold)
        };
        [change(won), -change(-f64::from(chips))].map(|amount| amount as f32)
    }

    /// Heads-up, what the player of a decision gains over a fold there by winning the pot and by losing it, if the betting
    /// ends in this round.
    pub fn win_and_loss(&self, decision: &Decision, end: &Round) -> [f32; 2] {
        let matched = end.seats.iter().map(|seat| seat.spent).min().unwrap_or(0);
        let rake = self.rake.map_or(0.0, |rake| rake.of((self.pot + 2 * matched).into()));
        let worth = self.worth();
        let stake = worth.pot / 2.0 + f64::from(matched);
        let by_folding =
            worth.of_gain(decision.player, -(worth.pot / 2.0 + f64::from(self.stack - decision.stack)));
        [stake - f64::from(rake), -stake]
            .map(|chips| (worth.of_gain(decision.player, chips) - by_folding) as f32)
    }

    pub(crate) fn worth(&self) -> Worth {
        Worth {
            pot: self.pot.into(),
            stacks: self.stacks().map(f64::from),
            short: self.short,
            rake: self.rake,
            prizes: self.prizes.clone(),
        }
    }

    pub(crate) fn board_after(&self, cards: &[Card]) -> Result<Board, Error> {
        cards.iter().try_fold(self.board, |board, &card| board.with(card).ok_or(Error::Undealable(card)))
    }

    /// Checks all but the ranges and the lines.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.board.street() == Street::Preflop {
            return Err(Error::NoBoard);
        }
        for (name, chips) in [("pot", self.pot), ("stack", self.stack)] {
            if !(1..=MOST_CHIPS).contains(&chips) {
                return Err(Error::Chips(name, chips));
            }
        }
        if let Some(percent) = self.all_in_threshold.filter(|percent| !(1.0..=100.0).contains(percent)) {
            return Err(Error::AllInThreshold(percent));
        }
        for (name, count) in [("locks", self.locks.len()), ("played lines", self.played.len())] {
            if count > MOST_LISTED {
                return Err(Error::TooMany(name));
            }
        }
        self.locks.iter().try_for_each(|lock| self.board_after(lock.line.cards()).map(drop))?;
        let is_three_way = self.middle.is_some();
        let has_three_lists = |sizes: &&StreetSizes| sizes.bets.is_three_way() || sizes.raises.is_three_way();
        let names_the_middle = self.aggressor == Some(Player::Middle)
            || [&self.flop, &self.turn, &self.river].iter().any(has_three_lists);
        if names_the_middle && !is_three_way {
            return Err(Error::NoMiddle);
        }
        self.short.iter().try_for_each(|short| short.check(self.pot, self.stack, is_three_way))?;
        self.prizes.iter().try_for_each(|prizes| prizes.check(is_three_way))?;
        self.rake.map_or(Ok(()), check_rake)
    }

    pub fn sizes_mut(&mut self, street: Street) -> &mut StreetSizes {
        match street {
            Street::Preflop | Street::Flop => &mut self.flop,
            Street::Turn => &mut self.turn,
            Street::River => &mut self.river,
        }
    }

    pub(crate) fn sizes(&self, street: Street) -> &StreetSizes {
        match street {
            Street::Preflop | Street::Flop => &self.flop,
            Street::Turn => &self.turn,
            Street::River => &self.river,
        }
    }
}
