//! A seat's whole range, from a source before the flop and then from rules of thumb.

use drill_core::Street;
use drill_eval::{Board, Combo, Range, hand_equities};
use drill_preflop::{NoRange, RangeSource};
use drill_table::Table;

use crate::strategy::{TENTHS, Tendencies, narrowing_by_size, percentile_by_merit};

/// What a player by the book would hold after these actions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LikelyRange {
    pub range: Range,
}

/// The hands from the weakest, each with its weight times a factor for the share of the range that is weaker.
fn reweighted(mut ranked: Vec<(f32, Combo, f32)>, factor: impl Fn(f32) -> f32) -> Range {
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    let total: f32 = ranked.iter().map(|&(_, _, weight)| weight).sum();
    let mut weaker = 0.0;
    let mut weights = Vec::with_capacity(ranked.len());
    for equals in ranked.chunk_by(|one, next| one.0 == next.0) {
        let share = equals.iter().map(|&(_, _, weight)| weight).sum::<f32>() / total;
        weights.extend(equals.iter().map(|&(_, hand, weight)| (hand, weight * factor(weaker + share / 2.0))));
        weaker += share;
    }
    let heaviest = weights.iter().map(|&(_, weight)| weight).fold(0.0, f32::max);
    weights
        .into_iter()
        .filter(|&(_, weight)| weight > 0.0)
        .map(|(hand, weight)| (hand, weight / heaviest))
        .collect()
}

/// Ranks by equity against any hand, so that draws count.
fn after_street(range: &Range, board: &Board, tenths: [f32; TENTHS]) -> Range {
    let equities = hand_equities(range, &Range::full(), board);
    let ranked = equities.into_iter().map(|(hand, equity)| (equity, hand, range.weight(hand))).collect();
    reweighted(ranked, |weaker| tenths[((weaker * TENTHS as f32) as usize).min(TENTHS - 1)])
}

impl LikelyRange {
    /// This share of the range, from its best hands on a board.
    pub fn strongest(&self, share: f32, board: &Board) -> Range {
        let strengths = match board.street() {
            Street::Preflop => {
                self.range.iter().map(|(hand, _)| (hand, -percentile_by_merit(hand.class()))).collect()
            }
            _ => hand_equities(&self.range, &Range::full(), board),
        };
        let ranked = strengths.into_iter().map(|(hand, strength)| (strength, hand, self.range.weight(hand)));
        let strongest = reweighted(ranked.collect(), |weaker| f32::from(weaker >= 1.0 - share));
        if strongest.is_empty() { self.range.clone() } else { strongest }
    }

    /// A seat's range after its actions as far as the end of this street.
    pub fn of(
        table: &Table,
        seat: usize,
        through: Street,
        source: &dyn RangeSource,
    ) -> Result<Self, NoRange> {
        let line = table.preflop_line();
        let own_on = |street| table.moves().filter(move |made| made.seat == seat && made.street == street);
        let preflop = source.range(table, seat)?;
        let mut likely = Self { range: preflop.range };

        // A solve has already counted the size.
        let last = own_on(Street::Preflop).zip(line.decisions(seat)).last().filter(|_| !preflop.is_solved);
        let kept = last.map_or(1.0, |(made, (decision, _))| narrowing_by_size(table, made, &decision));
        if kept < 1.0 {
            let ranked =
                likely.range.iter().map(|(hand, weight)| (-percentile_by_merit(hand.class()), hand, weight));
            let range = reweighted(ranked.collect(), |weaker| f32::from(weaker >= 1.0 - kept));
            likely = Self { range: if range.is_empty() { likely.range } else { range } };
        }
        for street in [Street::Flop, Street::Turn, Street::River] {
            if street <= through && own_on(street).next().is_some() {
                let tenths = Tendencies::BY_THE_BOOK.postflop_weights(own_on(street));
                let range = after_street(&likely.range, &table.board().on(street), tenths);
                likely = Self { range };
            }
        }
        Ok(likely)
    }
}
