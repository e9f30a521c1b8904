//! Who saw the flop, and with what.

use std::ops::RangeInclusive;

use drill_core::{ActionKind, Street};
use drill_eval::Charts;
use drill_solver::{ByPlayer, Player};
use drill_table::{Chips, Table};

use crate::unsupported::MOST_CHIPS;
use crate::{Start, Unsupported};

/// In big blinds, the effective stacks that the charts were written for.
const CHART_DEPTHS: RangeInclusive<Chips> = 80..=125;

/// A pot that is heads-up from the flop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeadsUp {
    /// The two seats.
    pub seats: ByPlayer<usize>,
    /// The flop, with the ranges that the preflop line leaves. Antes and folded players' chips are in its pot.
    pub flop: Start,
    /// The table's least bet.
    pub least_bet: u32,
    /// A sentence for each way in which the charts do not fit this pot.
    pub stand_ins: Vec<String>,
    /// Whether a chart that is not built in has shaped either range.
    pub has_own_charts: bool,
}

fn solver_chips(chips: Chips) -> Result<u32, Unsupported> {
    u32::try_from(chips).ok().filter(|&chips| chips <= MOST_CHIPS).ok_or(Unsupported::TooManyChips)
}

/// The seats that saw the flop. After the flop, the lower seat acts first.
fn seats(table: &Table) -> Result<ByPlayer<usize>, Unsupported> {
    let folded_preflop = |seat| {
        table.moves().any(|it| it.seat == seat && it.street == Street::Preflop && it.kind == ActionKind::Fold)
    };
    let seats: Vec<_> = (0..table.seats().len()).filter(|&seat| !folded_preflop(seat)).collect();
    match seats[..] {
        [oop, ip] => Ok(ByPlayer { oop, ip }),
        _ => Err(Unsupported::Multiway(seats.len())),
    }
}

/// How the stakes differ from those that the charts were written for.
fn other_stakes(table: &Table, seats: ByPlayer<usize>) -> Vec<String> {
    let setup = table.setup();
    let depth = setup.stacks[seats.oop].min(setup.stacks[seats.ip]);
    let mut sentences = Vec::new();
    if !CHART_DEPTHS.contains(&(depth / setup.min_bet)) {
        sentences.push(format!("The charts are for 100 BB, and stand in at {}.", table.in_big_blinds(depth)));
    }
    if setup.antes.iter().any(|&ante| ante > 0) {
        sentences.push("The charts are for play with no ante, and stand in for play with one.".to_owned());
    }
    sentences
}

impl HeadsUp {
    /// Reads a table at any decision from the flop on.
    ///
    /// # Errors
    /// When nobody is to act, the flop has not come, more than two saw it, or the amounts are too large.
    pub fn of(table: &Table, charts: &Charts) -> Result<Self, Unsupported> {
        table.legal().ok_or(Unsupported::NoDecision)?;
        if table.board().street() == Street::Preflop {
            return Err(Unsupported::Preflop);
        }
        let seats = seats(table)?;
        let paid_since = seats.map(|seat| {
            let moves = table.moves().filter(|it| it.seat == seat && it.street > Street::Preflop);
            moves.map(|it| it.paid).sum::<Chips>()
        });
        let stacks = ByPlayer::from_fn(|player| table.seats()[seats[player]].stack + paid_since[player]);

        let line = table.preflop_line();
        let charted = seats.map(|seat| line.range(seat, charts));
        let mut stand_ins = Vec::new();
        for sentence in Player::ALL.iter().flat_map(|&player| &charted[player].stand_ins) {
            if !stand_ins.contains(sentence) {
                stand_ins.push(sentence.clone());
            }
        }
        stand_ins.extend(other_stakes(table, seats));

        let mut decisions = Player::ALL.iter().flat_map(|&player| line.decisions(seats[player]));
        let has_own_charts = decisions.any(|(decision, _)| !charts.chart(&decision).is_builtin());

        let flop = Start {
            board: table.board().on(Street::Flop),
            ranges: charted.map(|charted| charted.range),
            pot: solver_chips(table.pot() - paid_since.oop - paid_since.ip)?,
            stack: solver_chips(stacks.oop.min(stacks.ip))?,
        };
        Ok(Self { seats, flop, least_bet: solver_chips(table.setup().min_bet)?, stand_ins, has_own_charts })
    }
}
