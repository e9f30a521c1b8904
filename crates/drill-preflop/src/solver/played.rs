//! Ranges for the game at any table, with its own stacks, posts, sizes and stakes.
//!
//! Each turn at which somebody put chips in is solved, with the ranges that the earlier ones left.

use std::fmt;
use std::sync::{Arc, LazyLock};

use drill_core::{ActionKind, Dice, Percent, RangeSheet, Street};
use drill_eval::{ChartMatch, ChartRange, Charts, Combo, Range};
use drill_table::{Action, Hand, Move, Table};

use super::plausible::{self, RangeDoubt};
use super::room::{Effort, has_entered};
use super::row::{COMBOS, Row};
use super::turns::{SolvedTurn, Turns, dealt, is_a_limp};
use super::{PreflopError, Reached};
use crate::endings::Endings;
use crate::{NoRange, RangeSource};

/// In a range for the flop, a hand with less than this share of the greatest weight is left out. A quick solve leaves more such
/// hands than it should. Weights are in hundredths.
const LEAST_WEIGHT: f32 = 0.04;
const LEAST_QUICK_WEIGHT: f32 = 0.12;
const WEIGHT_STEPS: f32 = 100.0;
/// A chart that leaves fewer combos than this for an action has no range for it.
const FEWEST_CHARTED_COMBOS: f32 = 1.0;

const MADE_UP: &str = "partly made-up range";
const OWN_CHARTS: &str = "The ranges so far come from your own charts, where you have one.";

impl From<PreflopError> for NoRange {
    fn from(error: PreflopError) -> Self {
        Self(error.to_string())
    }
}

/// A hand with no known cards, some way into its betting before the flop.
struct Betted {
    hand: Hand,
    ranges: Vec<Row>,
    stand_ins: Vec<(usize, String)>,
    /// The seats whose range is in good part made up, and those that an own chart has shaped.
    made_up: Vec<usize>,
    charted: Vec<usize>,
}

fn made_up(table: &Table, made: &Move, range: &Row) -> String {
    let does = match made.kind {
        ActionKind::Call if table.moves().all(|it| !it.kind.is_aggressive()) => "limps",
        ActionKind::Call => "calls",
        ActionKind::Check => "checks",
        _ => "raises that way",
    };
    format!(
        "The solver {does} there less often than people do, so {} is given a {MADE_UP} of {} of hands.",
        table.seat_name(made.seat).player(),
        Percent(range.mean(&COMBOS))
    )
}

/// The ranges of the solved game, or a player's own charts wherever those have one for the seats. Solves run on rayon's
/// current pool, and take up to about a second. Threads may share it, and a clone shares its solves.
///
/// ```
/// use drill_core::{ActionKind, Position};
/// use drill_preflop::{Betting, RangeSource, SolvedRanges};
///
/// // With 15 BB, the button has opened.
/// let opened = Betting::cash(6, 150, 10).and_then(|betting| betting.act(Position::BTN, ActionKind::Raise));
/// let hand = opened.expect("the button can open").into_hand();
/// let button = SolvedRanges::default().range(hand.table(), 5)?;
/// assert_eq!(button.range.weight("7h2d".parse().expect("two cards")), 0.0);
/// # Ok::<(), drill_preflop::NoRange>(())
/// ```
#[derive(Clone)]
pub struct SolvedRanges {
    turns: Arc<Turns>,
    own: Option<Arc<Charts>>,
    effort: Effort,
}

impl fmt::Debug for SolvedRanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolvedRanges").finish_non_exhaustive()
    }
}

impl Default for SolvedRanges {
    /// With no charts. All that are made this way share their solves.
    fn default() -> Self {
        static TURNS: LazyLock<Arc<Turns>> = LazyLock::new(Arc::default);
        Self { turns: Arc::clone(&TURNS), own: None, effort: Effort::Careful }
    }
}

impl SolvedRanges {
    /// With those of the charts that are not built in.
    pub fn new(charts: &Charts) -> Self {
        Self { own: (!charts.is_builtin()).then(|| Arc::new(charts.clone())), ..Self::default() }
    }

    /// Keeps its solves in this folder too, up to this many bytes. It needs the `cache` feature.
    #[cfg(feature = "cache")]
    #[must_use]
    pub fn with_cache(self, folder: impl Into<std::path::PathBuf>, most_bytes: u64) -> Self {
        Self {
            turns: Arc::new(Turns::new(super::PreflopSolver::default().with_cache(folder, most_bytes))),
            ..self
        }
    }

    /// The same with shorter solves, in which deep stacks are rounded for a player who is first in.
    #[must_use]
    pub fn quick(self) -> Self {
        Self { effort: Effort::Quick, ..self }
    }

    /// The player's own chart for the turn that a table has come to.
    fn own_chart(&self, table: &Table) -> Option<ChartMatch<'_>> {
        let seat = table.legal()?.seat;
        let found = self.own.as_ref()?.chart(&table.preflop_line().facing(seat, table.position(seat)));
        (!found.is_builtin() && found.fits_the_seats()).then_some(found)
    }

    fn take_by_chart(&self, betted: &mut Betted, made: &Move) -> Option<()> {
        let found = self.own_chart(betted.hand.table())?;
        let shares = Row::by_class(|class| match made.kind {
            ActionKind::Call => found.chart.seen_calls().class_mean(class),
            ActionKind::Check => 1.0 - found.chart.raises().class_mean(class),
            kind => found.chart.frequency(class, kind),
        });
        let range =
            Some(betted.ranges[made.seat] * &shares).filter(|it| it.dot(&COMBOS) >= FEWEST_CHARTED_COMBOS)?;
        betted.ranges[made.seat] = range;
        betted.stand_ins.extend(found.misfits().into_iter().map(|sentence| (made.seat, sentence)));
        betted.charted.push(made.seat);
        Some(())
    }

    fn take_by_solve(&self, betted: &mut Betted, made: &Move) -> Result<(), NoRange> {
        let table = betted.hand.table();
        let is_sketched = self.effort == Effort::Quick && is_a_limp(table, made.action());
        let effort = if is_sketched { Effort::Sketch } else { self.effort };
        let turn = &self.turns.taking(&betted.hand, &betted.ranges, Some(made.action()), effort)?.turn;
        let place = turn.place_of(made.action()).expect("the tree holds the action");
        let (shares, is_made_up) = plausible::shares(table, turn, place);
        let range = turn.reach * &shares;
        if is_made_up {
            // The sentence about an earlier range of this seat no longer holds.
            betted.stand_ins.retain(|(seat, sentence)| *seat != made.seat || !sentence.contains(MADE_UP));
            betted.stand_ins.push((made.seat, made_up(table, made, &range)));
            betted.made_up.push(made.seat);
        }
        betted.ranges[made.seat] = range;
        Ok(())
    }

    /// After this many of a table's first moves. A fold leaves a range as it was.
    fn after(&self, table: &Table, moves: usize) -> Result<Betted, NoRange> {
        let mut betted = Betted {
            hand: dealt(table.setup()),
            ranges: vec![Row::by_class(|_| 1.0); table.seats().len()],
            stand_ins: Vec::new(),
            made_up: Vec::new(),
            charted: Vec::new(),
        };
        for made in table.moves().take(moves) {
            if made.kind != ActionKind::Fold && self.take_by_chart(&mut betted, made).is_none() {
                self.take_by_solve(&mut betted, made)?;
            }
            betted.hand.act(made.action()).expect("the table has played it");
        }
        Ok(betted)
    }

    /// The turn that a table has come to before the flop, with the usual options and any that is to be `weighed`.
    pub fn reach(&self, table: &Table, weighed: Option<Action>) -> Result<Reached, NoRange> {
        let is_a_turn = table.legal().is_some() && table.board().street() == Street::Preflop;
        is_a_turn.then_some(()).ok_or_else(|| NoRange("nobody is to act before the flop".to_owned()))?;
        let Betted { hand, ranges, mut stand_ins, made_up, charted } = self.after(table, usize::MAX)?;
        stand_ins.extend(charted.into_iter().map(|seat| (seat, OWN_CHARTS.to_owned())));
        let solved = self.turns.weighing(&hand, &ranges, weighed, self.effort)?;
        let endings = Endings::new(hand.table().setup());
        let is_in = |seat: usize| !hand.table().seats()[seat].folded;
        stand_ins.retain(|&(seat, _)| is_in(seat));
        Ok(Reached {
            is_made_up: made_up.into_iter().any(is_in),
            decision: Some(solved.turn),
            unit: endings.unit(),
            seat_evs: solved.evs,
            exploitability: solved.exploitability,
            is_solved_again: true,
            big_blind_worth: endings.big_blind_worth() as f32,
            flop_errors: self.turns.solver().flops().errors(),
            hand,
            ranges,
            stand_ins,
        })
    }

    /// Plays a hand as the solver does, for the player to act before the flop.
    pub fn sample(&self, table: &Table, hand: Combo, dice: &mut Dice) -> Result<Action, NoRange> {
        let turn = self.reach(table, None)?.decision.expect("somebody is to act");
        let choices: Vec<_> = turn.moves.iter().map(Move::action).zip(turn.strategy(hand.class())).collect();
        Ok(dice.pick_weighted(&choices).expect("a strategy adds up to 1"))
    }

    /// The same turn again: with a doubt about each opponent who has put chips in, or with none, carefully.
    pub fn reconsider(
        &self,
        reached: &Reached,
        weighed: Option<Action>,
        doubt: Option<RangeDoubt>,
    ) -> Result<Reached, NoRange> {
        let table = reached.hand.table();
        let hero = table.legal().map(|legal| legal.seat);
        let varied = |(seat, range): (usize, &Row)| {
            doubt
                .filter(|_| Some(seat) != hero && has_entered(table, seat))
                .map_or(*range, |doubt| doubt.of(table, seat, range))
        };
        let ranges: Vec<_> = reached.ranges.iter().enumerate().map(varied).collect();
        let effort = doubt.map_or(Effort::Careful, |_| self.effort);
        let SolvedTurn { turn, evs, exploitability } =
            self.turns.weighing(&reached.hand, &ranges, weighed, effort)?;
        let endings = Endings::new(table.setup());
        Ok(Reached {
            decision: Some(turn),
            unit: endings.unit(),
            big_blind_worth: endings.big_blind_worth() as f32,
            seat_evs: evs,
            exploitability,
            ranges,
            ..reached.clone()
        })
    }
}

impl RangeSource for SolvedRanges {
    fn decision(&self, table: &Table) -> Result<RangeSheet, NoRange> {
        match self.own.as_ref().filter(|_| self.own_chart(table).is_some()) {
            Some(charts) => charts.decision(table),
            None => Ok(self.reach(table, None)?.sheet().expect("somebody is to act")),
        }
    }

    fn range(&self, table: &Table, seat: usize) -> Result<ChartRange, NoRange> {
        let before_the_flop = table.moves().take_while(|made| made.street == Street::Preflop);
        let own =
            before_the_flop.zip(1..).filter(|(made, _)| made.seat == seat && made.kind != ActionKind::Fold);
        let betted = self.after(table, own.last().map_or(0, |(_, moves)| moves))?;
        let weights = &betted.ranges[seat];
        let most = weights.classes().iter().copied().fold(0.0, f32::max);
        let weights = weights.map(|weight| (WEIGHT_STEPS * weight / most).round() / WEIGHT_STEPS);
        let least = if self.effort == Effort::Quick { LEAST_QUICK_WEIGHT } else { LEAST_WEIGHT };
        let weights = weights.map(|weight| if weight >= least { weight } else { 0.0 });
        let mut range = ChartRange::from(Range::from_fn(|hand| weights[hand.class().index()]));
        range.stand_ins =
            betted.stand_ins.into_iter().filter(|it| it.0 == seat).map(|(_, sentence)| sentence).collect();
        range.is_widened = betted.made_up.contains(&seat);
        range.is_own = betted.charted.contains(&seat);
        range.is_solved = !range.is_own;
        Ok(range)
    }

    fn misfits(&self, table: &Table, seats: &[usize]) -> Vec<String> {
        let is_own = |&seat: &usize| self.range(table, seat).is_ok_and(|range| range.is_own);
        self.own
            .iter()
            .filter(|_| seats.iter().any(is_own))
            .flat_map(|charts| charts.misfits(table, seats))
            .collect()
    }
}
