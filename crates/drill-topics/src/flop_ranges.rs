//! The chart ranges with which a scene's two main players reach the flop.

use std::sync::OnceLock;

use drill_core::ActionKind::{self, Call, Raise};
use drill_core::Position::{self, BB, BTN, CO};
use drill_eval::{Charts, Range};

use crate::betting::Opening;
use crate::preflop_charts::{empty_line, seat_number};
use crate::scene::{MOST_SEATS, Scene};

/// The hands with which each player reaches the flop.
#[derive(Clone, Copy)]
pub(crate) struct FlopRanges {
    pub(crate) hero: &'static Range,
    pub(crate) villain: &'static Range,
}

impl FlopRanges {
    /// `None` before the flop.
    pub(crate) fn of(scene: &Scene) -> Option<Self> {
        let opening = scene.betting?.opening;
        let raiser = if opening == Opening::Defended { scene.villain } else { scene.hero };
        let pot = match opening {
            Opening::ThreeBet => RaisedPot::three_bet(),
            _ if scene.is_multiway() => RaisedPot::multiway(raiser),
            _ => RaisedPot::heads_up(raiser),
        };
        Some(match opening {
            Opening::Defended => Self { hero: &pot.big_blind, villain: &pot.raiser },
            Opening::Raised | Opening::ThreeBet => Self { hero: &pot.raiser, villain: &pot.big_blind },
        })
    }
}

/// The ranges of the last raiser and of the big blind who calls. Each is worked out once.
struct RaisedPot {
    raiser: Range,
    big_blind: Range,
}

type ByRaiser = [OnceLock<RaisedPot>; MOST_SEATS];

impl RaisedPot {
    fn after(actions: &[(Position, ActionKind)], raiser: Position) -> Self {
        let mut line = empty_line();
        for &(position, kind) in actions {
            line.push(seat_number(position), position, kind);
        }
        let range = |position| line.range(seat_number(position), Charts::builtin()).range;
        Self { raiser: range(raiser), big_blind: range(BB) }
    }

    fn heads_up(raiser: Position) -> &'static Self {
        static POTS: ByRaiser = [const { OnceLock::new() }; MOST_SEATS];
        POTS[seat_number(raiser)].get_or_init(|| Self::after(&[(raiser, Raise), (BB, Call)], raiser))
    }

    /// The button stands for all the other callers.
    fn multiway(raiser: Position) -> &'static Self {
        static POTS: ByRaiser = [const { OnceLock::new() }; MOST_SEATS];
        POTS[seat_number(raiser)]
            .get_or_init(|| Self::after(&[(raiser, Raise), (BTN, Call), (BB, Call)], raiser))
    }

    fn three_bet() -> &'static Self {
        static POT: OnceLock<RaisedPot> = OnceLock::new();
        POT.get_or_init(|| Self::after(&[(CO, Raise), (BTN, Raise), (BB, Call)], BTN))
    }
}
