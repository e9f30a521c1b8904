//! Charts as a source of ranges.

use std::ops::RangeInclusive;

use drill_core::RangeSheet;
use drill_eval::{ChartRange, Charts};
use drill_table::{Chips, Table};

use super::{Situation, view};
use crate::{NoRange, RangeSource};

/// In big blinds, the effective stacks that the charts were written for.
const CHART_DEPTHS: RangeInclusive<Chips> = 80..=125;

impl RangeSource for Charts {
    fn decision(&self, table: &Table) -> Result<RangeSheet, NoRange> {
        let situation =
            Situation::at(table).ok_or_else(|| NoRange("nobody is to act before the flop".to_owned()))?;
        Ok(view::sheet(&situation, self))
    }

    fn range(&self, table: &Table, seat: usize) -> Result<ChartRange, NoRange> {
        Ok(table.preflop_line().range(seat, self))
    }

    fn misfits(&self, table: &Table, seats: &[usize]) -> Vec<String> {
        let setup = table.setup();
        let depth = seats.iter().map(|&seat| setup.stacks[seat]).min().unwrap_or(0);
        let mut sentences = Vec::new();
        if !CHART_DEPTHS.contains(&(depth / setup.min_bet)) {
            sentences
                .push(format!("The charts are for 100 BB, and stand in at {}.", table.in_big_blinds(depth)));
        }
        if setup.antes.iter().any(|&ante| ante > 0) {
            sentences
                .push("The charts are for play with no ante, and stand in for play with one.".to_owned());
        }
        sentences
    }
}
