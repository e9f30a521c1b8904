//! The base strategy before the flop: the chart's widths, fitted to the size of the bet faced.

use drill_eval::{PreflopDecision, PreflopSpot};
use drill_table::{Action, Chips, Legal, SeatView};

use super::stakes::effective_stack;
use super::{PlanOptions, PlannedAction, Shares, times};

/// In big blinds, the effective stack up to which raises are smaller than the charts' own.
const SHORT_STACK: f32 = 40.0;
/// A short stack's re-raise, as a share of a deep stack's.
const SHORT_RERAISE: f32 = 0.85;
/// In big blinds, the effective stack up to which a re-raise is all-in.
const RERAISE_JAMS_UP_TO: f32 = 25.0;
/// A raise of more than this share of the effective stack could not fold afterwards.
const COMMITTING_SHARE: f32 = 0.4;
/// A multiple of the bet faced that is more than any stack.
const ALL_IN: f32 = 100.0;
/// The share of all hands that a player who ignores position opens from any seat.
const ANY_SEAT_OPENS: f32 = 0.26;
const ANY_SEAT_OPENS_HEADS_UP: f32 = 0.5;
/// A hand is a plain case once its percentile is this share of a width away from that width.
const CLEAR_MARGIN: f32 = 0.5;
/// Keeps a division by a width of zero finite.
const LEAST_WIDTH: f32 = 0.001;

struct Sizes {
    /// The bet faced that the chart assumes, in big blinds.
    charted_bet: f32,
    /// What a raise comes to, as a multiple of the bet faced, before one more is added for each caller.
    deep_raise: f32,
    /// The same, up to [`SHORT_STACK`].
    short_raise: f32,
    /// In big blinds, the effective stack up to which a raise is all-in.
    jams_up_to: f32,
}

impl Sizes {
    fn of(decision: &PreflopDecision) -> Self {
        match (decision.spot, decision.raises) {
            (PreflopSpot::Open, _) => {
                Self { charted_bet: 1.0, deep_raise: 2.5, short_raise: 2.0, jams_up_to: 12.0 }
            }
            (_, 0) => Self { charted_bet: 1.0, deep_raise: 3.0, short_raise: 2.5, jams_up_to: 15.0 },
            (PreflopSpot::FacingOpen, _) if decision.hero.is_blind() => Self::facing(2.5).raising_by(4.0),
            (PreflopSpot::FacingIsolation, _) => Self::facing(4.0).raising_by(3.0),
            (_, 1) => Self::facing(2.5).raising_by(3.0),
            (_, 2) => Self::facing(10.0).raising_by(2.3),
            (_, 3) => Self::facing(24.0),
            _ => Self::facing(100.0),
        }
    }

    /// Against a raise to this many big blinds, where a re-raise is all-in.
    fn facing(charted_bet: f32) -> Self {
        Self { charted_bet, deep_raise: ALL_IN, short_raise: ALL_IN, jams_up_to: RERAISE_JAMS_UP_TO }
    }

    fn raising_by(self, multiple: f32) -> Self {
        Self { deep_raise: multiple, short_raise: multiple * SHORT_RERAISE, ..self }
    }

    fn raise_to(&self, view: &SeatView, callers: usize) -> Chips {
        let stack = effective_stack(view);
        let big_blind = view.table.setup().min_bet;
        let depth = stack as f32 / big_blind as f32;
        let multiple = if depth <= SHORT_STACK { self.short_raise } else { self.deep_raise };
        let total = times(view.table.highest_bet().max(big_blind), multiple + callers as f32);
        if depth <= self.jams_up_to || total > times(stack, COMMITTING_SHARE) { stack } else { total }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PreflopPlan {
    pub(crate) decision: PreflopDecision,
    /// The shares of all hands that rank above hero's for raising, and for playing.
    pub(crate) percentiles: Shares,
    /// The shares of all hands that raise, and that play.
    pub(crate) widths: Shares,
    /// The bet faced, as a multiple of the one that the chart assumes.
    pub(crate) bet_to_charted: f32,
    /// What a call costs, in big blinds.
    pub(crate) call_cost: f32,
    pub(crate) raise_to: Chips,
}

impl PreflopPlan {
    pub(crate) fn base(view: &SeatView, legal: &Legal, options: PlanOptions) -> Self {
        let table = view.table;
        let decision = table.preflop_line().facing(view.seat, table.position(view.seat));
        let ranked = options.charts.ranked(&decision);
        let sizes = Sizes::of(&decision);
        let big_blind = table.setup().min_bet as f32;
        let bet_faced = (table.seats()[view.seat].bet + legal.to_call) as f32 / big_blind;
        let bet_to_charted = bet_faced / sizes.charted_bet;

        let mut widths = ranked.widths;
        if decision.spot == PreflopSpot::Open {
            let any_seat = if decision.players == 2 { ANY_SEAT_OPENS_HEADS_UP } else { ANY_SEAT_OPENS };
            widths = widths.map(|width| width + (any_seat - width) * (1.0 - options.position_awareness));
        }
        Self {
            decision,
            percentiles: ranked.percentiles(view.hand.class()),
            // Fewer hands play against a larger bet, though not in full proportion.
            widths: widths.times(1.0 / bet_to_charted.max(1.0).sqrt()),
            bet_to_charted,
            call_cost: legal.to_call as f32 / big_blind,
            raise_to: sizes.raise_to(view, decision.callers),
        }
    }

    pub(crate) fn choose(&self) -> PlannedAction {
        let Self { percentiles, widths, .. } = *self;
        let action = if percentiles.raise < widths.raise {
            Action::RaiseTo(self.raise_to)
        } else if percentiles.play < widths.play {
            Action::CheckOrCall
        } else {
            Action::Fold
        };
        let margin = |percentile: f32, width: f32| (percentile / width.max(LEAST_WIDTH) - 1.0).abs();
        let nearest = margin(percentiles.raise, widths.raise).min(margin(percentiles.play, widths.play));
        PlannedAction { action, clarity: (nearest / CLEAR_MARGIN).min(1.0) }
    }
}
