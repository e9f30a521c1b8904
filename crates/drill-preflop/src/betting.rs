//! Plays the betting before the flop at the sizes that online players use.

use drill_core::{ActionKind, Position, Street, capitalised, listed};
use drill_table::{Action, Chips, Hand, Next, Setup, Table, phrases};

/// In big blinds. Up to these stacks, opens and then 3-bets are smaller.
const SMALL_OPENS_UP_TO: Chips = 25;
const SMALL_THREE_BETS_UP_TO: Chips = 40;
/// In percent of the big blind.
const SMALL_OPEN: Chips = 200;
const USUAL_OPEN: Chips = 250;
const SMALL_BLINDS_EXTRA: Chips = 50;
const RAISE_OVER_LIMPERS: Chips = 300;
const FOR_EACH_LIMPER: Chips = 100;
const OUT_OF_POSITION_TO_LIMPERS: Chips = 100;
/// In percent of the 3-bet.
const FOUR_BET: Chips = 230;

/// A hand with no known cards, in which players act by position and everyone between them folds.
///
/// ```
/// use drill_core::{ActionKind, Position};
/// use drill_preflop::Betting;
///
/// let opened = Betting::cash(6, 200, 2).and_then(|betting| betting.act(Position::CO, ActionKind::Raise));
/// let hand = opened.and_then(|betting| betting.fold_to(Position::BB)).expect("the line is legal").into_hand();
/// assert_eq!(hand.table().pot(), 8);
/// ```
#[derive(Clone, Debug)]
pub struct Betting(Hand);

impl Betting {
    /// `None` where the table cannot be set up.
    pub fn new(setup: Setup) -> Option<Self> {
        let seats = setup.stacks.len();
        let mut hand = Hand::new(setup).ok()?;
        (0..seats).try_for_each(|seat| hand.deal_hole(seat, [None, None])).ok()?;
        Some(Self(hand))
    }

    /// Equal stacks and no ante. Amounts are chips, and the big blind should be even.
    pub fn cash(players: usize, stack: Chips, big_blind: Chips) -> Option<Self> {
        Self::new(Setup::new(big_blind / 2, big_blind, vec![stack; players]))
    }

    /// Folds everyone until it is this player's turn. `None` where that turn does not come before the flop.
    pub fn fold_to(mut self, position: Position) -> Option<Self> {
        while self.to_act()? != position {
            self.0.act(Action::Fold).ok()?;
        }
        Some(self)
    }

    /// Folds to a player, who folds, checks, calls, or raises by the usual amount. `None` where that is not legal.
    pub fn act(self, position: Position, kind: ActionKind) -> Option<Self> {
        let betting = self.fold_to(position)?;
        let action = usual_action(betting.table(), kind);
        betting.play(action)
    }

    /// Folds everyone who is still to act, and gives the hand once the flop is due.
    pub fn finish(mut self) -> Option<Hand> {
        while self.to_act().is_some() {
            self.0.act(Action::Fold).ok()?;
        }
        (self.table().next() == Next::Board(Street::Flop)).then_some(self.0)
    }

    pub fn into_hand(self) -> Hand {
        self.0
    }

    pub(crate) fn table(&self) -> &Table {
        self.0.table()
    }

    pub(crate) fn play(mut self, action: Action) -> Option<Self> {
        self.0.act(action).ok()?;
        Some(self)
    }

    fn to_act(&self) -> Option<Position> {
        self.table().legal().map(|legal| self.table().position(legal.seat))
    }
}

/// What has happened before the flop, as this player sees it.
pub(crate) fn story(table: &Table, hero: Position) -> String {
    let phrases = phrases(table, hero, Street::Preflop);
    match table.moves().next() {
        None => "You are first to act.".to_owned(),
        Some(_) if phrases.is_empty() => "Everyone before you folds.".to_owned(),
        Some(_) => capitalised(&listed(&phrases)) + ".",
    }
}

/// The action of this kind for the player to act before the flop. A raise may be more than the rules allow.
pub(crate) fn usual_action(table: &Table, kind: ActionKind) -> Action {
    match (kind, table.legal()) {
        (ActionKind::Bet | ActionKind::Raise, Some(legal)) => Action::RaiseTo(usual_raise(table, legal.seat)),
        (ActionKind::Fold, _) => Action::Fold,
        _ => Action::CheckOrCall,
    }
}

/// The total to which this seat raises before the flop in the charts' lines. It comes to whole halves of a big
/// blind, and may be more than the rules allow.
pub fn usual_raise(table: &Table, seat: usize) -> Chips {
    let big_blind = table.setup().min_bet;
    let half_blind = (big_blind / 2).max(1);
    let percent_of =
        |chips: Chips, percent: Chips| (chips * percent + 50 * half_blind) / (100 * half_blind) * half_blind;
    let stack = table.setup().stacks[seat];
    // A straddle is the blind that an open is measured in.
    let to_limp =
        table.setup().straddlers().map(|seat| table.setup().blinds[seat]).fold(big_blind, Chips::max);

    let raises: Vec<_> = table.moves().filter(|made| made.kind.is_aggressive()).collect();
    let since_the_last_raise = table.moves().rev().take_while(|made| !made.kind.is_aggressive());
    let callers: Vec<_> = since_the_last_raise.filter(|made| made.kind == ActionKind::Call).collect();
    let caller_count = callers.len() as Chips;
    // After the flop, the lower seat acts first.
    match raises[..] {
        [] if callers.is_empty() => {
            let usual = if stack <= SMALL_OPENS_UP_TO * big_blind { SMALL_OPEN } else { USUAL_OPEN };
            let extra = if table.position(seat) == Position::SB { SMALL_BLINDS_EXTRA } else { 0 };
            percent_of(to_limp, usual + extra)
        }
        [] => {
            let is_in_position = callers.iter().all(|limp| limp.seat < seat);
            let extra = if is_in_position { 0 } else { OUT_OF_POSITION_TO_LIMPERS };
            percent_of(to_limp, RAISE_OVER_LIMPERS + FOR_EACH_LIMPER * caller_count + extra)
        }
        [open] => {
            let is_short = stack <= SMALL_THREE_BETS_UP_TO * big_blind;
            let is_in_position = open.seat < seat;
            let percent = match (is_short, is_in_position) {
                (true, true) => 260,
                (true, false) => 340,
                (false, true) => 300,
                (false, false) => 440,
            };
            percent_of(open.total, percent) + caller_count * open.total
        }
        [_, three_bet] => percent_of(three_bet.total, FOUR_BET),
        _ => stack,
    }
}
