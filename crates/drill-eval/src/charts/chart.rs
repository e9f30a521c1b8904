//! One chart.

use drill_core::{ActionKind, Position};

use super::coverage::{Coverage, Seats, TableSize};
use super::{Charts, PreflopSpot};
use crate::preflop::acts_later;
use crate::{HandClass, Range};

/// How often each hand raises, calls and folds in one spot.
///
/// The built-in charts are for 100 BB. They are model-labelled: no solver produced them.
///
/// ```
/// use drill_core::{ActionKind, Position};
/// use drill_eval::{Chart, Combo, PreflopSpot};
///
/// let chart = Chart::of(PreflopSpot::FacingOpen, Position::BB, Position::BTN).expect("the spot is common");
/// let hand: Combo = "Kh9d".parse()?;
/// assert_eq!(chart.main_action(hand.class()), ActionKind::Call);
/// # Ok::<(), drill_core::CardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chart {
    pub(super) coverage: Coverage,
    raise: Range,
    call: Range,
    /// For a chart that never calls, the hands of a player who calls all the same.
    rare_call: Range,
    /// By [`HandClass::index`].
    mixes: Vec<Mix>,
}

/// How often a class of hand takes each action.
#[derive(Clone, Copy, Debug)]
struct Mix {
    fold: f32,
    call: f32,
    raise: f32,
}

impl Chart {
    pub(super) fn new(coverage: Coverage, raise: Range, call: Range, rare_call: Range) -> Self {
        let mix = |class| {
            let call = call.class_mean(class);
            let raise = raise.class_mean(class);
            Mix { fold: (1.0 - call - raise).max(0.0), call, raise }
        };
        let mixes = HandClass::all().map(mix).collect();
        Self { coverage, raise, call, rare_call, mixes }
    }

    /// The built-in six-handed chart of a spot, or `None` where those seats cannot be in it. `villain` is ignored
    /// where the spot has none. The extra early seats of a nine-handed table play as the first six-handed one
    /// that can be in the spot.
    ///
    /// [`Charts::chart`] also knows the size of the table, and always finds a chart.
    pub fn of(spot: PreflopSpot, hero: Position, villain: Position) -> Option<&'static Self> {
        let six_handed = |seat| if seat < Position::HJ { Position::UTG } else { seat };
        let after_the_first = |seat: Position| seat.max(Position::HJ);
        let is_hero_second = matches!(spot, PreflopSpot::FacingOpen | PreflopSpot::Squeeze) && villain < hero;
        let is_villain_second = spot == PreflopSpot::FacingThreeBet && hero < villain;
        let hero = if is_hero_second { after_the_first(hero) } else { six_handed(hero) };
        let villain = if is_villain_second { after_the_first(villain) } else { six_handed(villain) };

        let table = TableSize::SixHanded;
        let has = |seats: Seats, position| seats.overlaps(Seats::new(&[position], table.players()));
        let covering = Charts::builtin().iter().filter(|Self { coverage, .. }| {
            coverage.spot == spot
                && coverage.table == table
                && has(coverage.heroes, hero)
                && coverage.villains.is_none_or(|villains| has(villains, villain))
                && coverage.is_in_position.is_none_or(|side| side == acts_later(hero, villain))
        });
        // The most general one, where another is written for hero's side of the villain.
        covering.last()
    }

    /// The built-in six-handed opening chart of a seat. The big blind has none.
    pub fn open(hero: Position) -> Option<&'static Self> {
        Self::of(PreflopSpot::Open, hero, hero)
    }

    pub fn spot(&self) -> PreflopSpot {
        self.coverage.spot
    }

    /// The size of the table that it is written for: 2, 6 or 9.
    pub fn players(&self) -> usize {
        self.coverage.table.players()
    }

    /// What tells it from the other charts of its spot, such as `BB-vs-CO/BTN` or `any:heads-up`.
    pub fn seats_key(&self) -> String {
        self.coverage.seats_key()
    }

    /// The hands that raise, weighted by how often.
    pub fn raises(&self) -> &Range {
        &self.raise
    }

    /// The hands that call, weighted by how often.
    pub fn calls(&self) -> &Range {
        &self.call
    }

    /// The hands of a player who is seen to call. They are [`Chart::calls`], unless the chart never calls: then
    /// they are a typical range for such a call, which is no advice, and is empty if the chart gives none.
    pub fn seen_calls(&self) -> &Range {
        if self.call.is_empty() { &self.rare_call } else { &self.call }
    }

    /// How often a hand takes an action. A check counts as a call, and a bet as a raise.
    #[inline]
    pub fn frequency(&self, hand: HandClass, action: ActionKind) -> f32 {
        let mix = self.mixes[hand.index()];
        match action {
            ActionKind::Fold => mix.fold,
            ActionKind::Check | ActionKind::Call => mix.call,
            ActionKind::Bet | ActionKind::Raise => mix.raise,
        }
    }

    /// What a hand does most often. A tie goes to the more aggressive action.
    pub fn main_action(&self, hand: HandClass) -> ActionKind {
        let more_often =
            |best, next| if self.frequency(hand, next) >= self.frequency(hand, best) { next } else { best };
        [ActionKind::Call, ActionKind::Raise].into_iter().fold(ActionKind::Fold, more_often)
    }
}
