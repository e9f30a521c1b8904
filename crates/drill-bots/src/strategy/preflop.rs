//! The base strategy before the flop: the charts, as an order of hands and two widths.

use std::sync::OnceLock;

use drill_core::ActionKind::{self, Call, Raise};
use drill_core::Position;
use drill_eval::{Chart, HandClass, PreflopSpot};
use drill_table::{Action, Chips, Legal, SeatView};

use super::stakes::effective_stack;
use super::starting_hands::places;
use super::{Care, Choice, times};

/// In big blinds, the effective stack up to which raises are smaller than the charts' own.
const SHORT_STACK: f32 = 40.0;
/// A raise of more than this share of the effective stack could not fold afterwards.
const COMMITTING_SHARE: f32 = 0.4;

/// What a raise comes to. `multiple` is of the bet faced, and is the size for a deep stack.
fn raise_to(view: &SeatView, spot: PreflopSpot, multiple: f32, callers: u8) -> Chips {
    let stack = effective_stack(view);
    let blind = view.table.setup().min_bet;
    let depth = stack as f32 / blind as f32;
    let (jams_up_to, short_multiple) = match spot {
        PreflopSpot::Open => (12.0, 2.0),
        PreflopSpot::Isolate => (15.0, 2.5),
        _ => (25.0, multiple * 0.85),
    };
    let multiple = if depth <= SHORT_STACK { short_multiple } else { multiple };
    let total = times(view.table.highest_bet().max(blind), multiple + f32::from(callers));
    if depth <= jams_up_to || total > times(stack, COMMITTING_SHARE) { stack } else { total }
}

/// A chart as an order of hands for raising, and one for playing at all, with the share that does each.
struct Ordered {
    chart: &'static Chart,
    places: [[f32; HandClass::COUNT]; 2],
    widths: [f32; 2],
}

fn ordered(spot: PreflopSpot, hero: Position, villain: Position) -> &'static Ordered {
    static CACHE: [[[OnceLock<Box<Ordered>>; 9]; 9]; 8] =
        [const { [const { [const { OnceLock::new() }; 9] }; 9] }; 8];
    CACHE[spot as usize][hero as usize][villain as usize].get_or_init(|| {
        // Straddles and limp-raises bring spots that have no chart of their own.
        let chart = Chart::of(spot, hero, villain).or_else(|| match spot {
            PreflopSpot::Open => Chart::open(Position::SB),
            PreflopSpot::FacingOpen | PreflopSpot::Squeeze => {
                Chart::of(PreflopSpot::FacingOpen, Position::BTN, Position::CO)
            }
            _ => Chart::of(PreflopSpot::FacingThreeBet, Position::CO, Position::BTN),
        });
        let chart = chart.expect("the stand-in charts exist");
        let sum = |class, actions: &[ActionKind]| {
            actions.iter().map(|&action| chart.frequency(class, action)).sum::<f32>()
        };
        let (raises, calls) =
            (chart.raises().total_weight() as f32 / 1326.0, chart.calls().total_weight() as f32 / 1326.0);
        Box::new(Ordered {
            chart,
            places: [places(|class| sum(class, &[Raise])), places(|class| sum(class, &[Raise, Call]))],
            widths: [raises, raises + calls],
        })
    })
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Preflop {
    pub(crate) spot: PreflopSpot,
    pub(crate) chart: &'static Chart,
    /// The share of all hands that are better to raise with, and better to play.
    pub(crate) places: [f32; 2],
    /// The share of all hands that raise, and that play.
    pub(crate) widths: [f32; 2],
    /// What a call costs, in big blinds.
    pub(crate) cost: f32,
    pub(crate) raise_to: Chips,
}

impl Preflop {
    pub(crate) fn base(view: &SeatView, legal: &Legal, care: Care) -> Self {
        let (table, mut raisers, mut callers) = (view.table, Vec::new(), 0);
        for action in table.moves() {
            match action.kind {
                Raise | ActionKind::Bet => (_, callers) = (raisers.push(action.seat), 0),
                Call => callers += 1,
                _ => {}
            }
        }
        let hero = table.position(view.seat);
        let villain = raisers.last().map_or(hero, |&seat| table.position(seat));
        // The usual size of the bet faced, in big blinds, and the multiple of it that a raise comes to.
        let (spot, usual, multiple) = match raisers[..] {
            [] if callers == 0 => (PreflopSpot::Open, 1.0, 2.5),
            [] => (PreflopSpot::Isolate, 1.0, 3.0),
            [_] if callers == 0 => (PreflopSpot::FacingOpen, 2.5, if hero.is_blind() { 4.0 } else { 3.0 }),
            [_] => (PreflopSpot::Squeeze, 2.5, 3.0),
            [opener, _] if opener == view.seat => (PreflopSpot::FacingThreeBet, 10.0, 2.3),
            [_, _] => (PreflopSpot::ColdThreeBet, 10.0, 2.3),
            _ => (PreflopSpot::FacingFourBet, 24.0, 100.0),
        };
        let (chart, blind) = (ordered(spot, hero, villain), table.setup().min_bet as f32);
        let size = (table.seats()[view.seat].bet + legal.to_call) as f32 / blind;
        let dearness = (usual / size).min(1.0).sqrt() * if raisers.len() > 3 { 0.6 } else { 1.0 };
        // With two at the table the charts' seats are far too tight.
        let room = if table.seats().len() == 2 { 1.6 } else { 1.0 };
        // A player who ignores position opens the same hands from every seat.
        let blind_to_position = if spot == PreflopSpot::Open { 1.0 - care.position } else { 0.0 };
        let widths = chart.widths.map(|width| (width + (0.26 - width) * blind_to_position) * dearness * room);
        Self {
            spot,
            chart: chart.chart,
            places: chart.places.each_ref().map(|places| places[view.hand.class().index()]),
            widths,
            cost: legal.to_call as f32 / blind,
            raise_to: raise_to(view, spot, multiple, callers),
        }
    }

    pub(crate) fn choose(&self) -> Choice {
        let action = match [0, 1].map(|line| self.places[line] < self.widths[line]) {
            [true, _] => Action::RaiseTo(self.raise_to),
            [false, true] => Action::CheckOrCall,
            [false, false] => Action::Fold,
        };
        let [raise, play] =
            [0, 1].map(|line| 2.0 * (self.places[line] / self.widths[line].max(0.001) - 1.0).abs());
        Choice { action, clarity: raise.min(play).min(1.0) }
    }
}
