//! The preflop charts of `charts.toml`.

mod lookup;

use std::sync::LazyLock;

use drill_core::{ActionKind, Position};
pub use lookup::ChartMatch;
use serde::Deserialize;

use crate::{HandClass, Range};

/// A decision before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PreflopSpot {
    /// Everyone has folded to hero. There is no villain.
    Open,
    /// One or more players have limped. There is no villain.
    Isolate,
    /// Villain has opened, and nobody has called.
    FacingOpen,
    /// Villain has opened, and someone has called.
    Squeeze,
    /// Hero opened, and villain has 3-bet.
    FacingThreeBet,
    /// There has been an open and a 3-bet, and hero has not yet acted. There is no villain.
    ColdThreeBet,
    /// Hero 3-bet, and villain has 4-bet.
    FacingFourBet,
    /// Only the small blind has limped, and hero is the big blind. There is no villain.
    FacingSmallBlindLimp,
    /// Hero limped, and villain has raised.
    FacingIsolation,
    /// Hero opened and was called, and villain has 3-bet.
    FacingSqueeze,
    /// Hero called an open, and villain has 3-bet.
    FacingSqueezeAsCaller,
    /// Villain has 4-bet, and the 3-bet was not hero's.
    ColdFourBet,
    /// Villain has made the 5-bet, or a later raise.
    FacingFiveBet,
}

/// How often each hand raises, calls and folds in one spot.
///
/// The charts are for six-handed play at 100 BB. They are model-labelled: no solver produced them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    spot: PreflopSpot,
    hero: Vec<Position>,
    /// Empty for any seat.
    #[serde(default)]
    villain: Vec<Position>,
    raise: Range,
    #[serde(default)]
    call: Range,
    /// For a chart that never calls, the hands of a player who calls all the same.
    #[serde(default)]
    pub(crate) rare_call: Range,
    /// Fold, call and raise for each class.
    #[serde(skip)]
    mixes: Vec<[f32; 3]>,
}

/// A set of charts.
#[derive(Clone, Debug)]
pub struct Charts {
    charts: Vec<Chart>,
}

impl Charts {
    /// The project's own charts, which are model-labelled.
    pub fn builtin() -> &'static Self {
        &CHARTS
    }
}

static CHARTS: LazyLock<Charts> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        chart: Vec<Chart>,
    }
    let File { chart: mut charts } =
        toml::from_str(include_str!("../charts.toml")).unwrap_or_else(|error| panic!("charts.toml: {error}"));
    for chart in &mut charts {
        let mix = |class: HandClass| {
            let hand = class.combos().next().expect("a class has combos");
            let (call, raise) = (chart.call.weight(hand), chart.raise.weight(hand));
            assert!(
                call + raise < 1.001,
                "charts.toml: {class} is over 100% in {:?} {:?}",
                chart.spot,
                chart.hero
            );
            [(1.0 - call - raise).max(0.0), call, raise]
        };
        chart.mixes = HandClass::all().map(mix).collect();
    }
    Charts { charts }
});

impl Chart {
    /// The chart of a spot, or `None` where those seats cannot be in it. `villain` is ignored where the
    /// spot has none. The extra early seats of a nine-handed table play as the first six-handed one that
    /// can be in the spot.
    pub fn of(spot: PreflopSpot, hero: Position, villain: Position) -> Option<&'static Self> {
        let six_handed = |seat| if seat < Position::HJ { Position::UTG } else { seat };
        let (hero, villain) = match spot {
            PreflopSpot::FacingOpen | PreflopSpot::Squeeze if villain < hero => {
                (hero.max(Position::HJ), six_handed(villain))
            }
            PreflopSpot::FacingThreeBet if hero < villain => (six_handed(hero), villain.max(Position::HJ)),
            _ => (six_handed(hero), six_handed(villain)),
        };
        CHARTS.charts.iter().find(|chart| {
            chart.spot == spot
                && chart.hero.contains(&hero)
                && (chart.villain.is_empty() || chart.villain.contains(&villain))
        })
    }

    /// The opening chart of a seat. The big blind has none.
    pub fn open(hero: Position) -> Option<&'static Self> {
        Self::of(PreflopSpot::Open, hero, hero)
    }

    /// The hands that raise, weighted by how often.
    pub fn raises(&self) -> &Range {
        &self.raise
    }

    /// The hands that call, weighted by how often.
    pub fn calls(&self) -> &Range {
        &self.call
    }

    /// How often a hand takes an action. A check counts as a call, and a bet as a raise.
    #[inline]
    pub fn frequency(&self, hand: HandClass, action: ActionKind) -> f32 {
        let [fold, call, raise] = self.mixes[hand.index()];
        match action {
            ActionKind::Fold => fold,
            ActionKind::Check | ActionKind::Call => call,
            ActionKind::Bet | ActionKind::Raise => raise,
        }
    }

    /// What a hand does most often. A tie goes to the more aggressive action.
    pub fn main_action(&self, hand: HandClass) -> ActionKind {
        let more_often =
            |best, next| if self.frequency(hand, next) >= self.frequency(hand, best) { next } else { best };
        [ActionKind::Call, ActionKind::Raise].into_iter().fold(ActionKind::Fold, more_often)
    }
}
