//! `drill icm`.

use anyhow::Result;
use drill_tournament::{Amount, BubbleFactor, Icm, Payouts, bubble_factors, icm};
use serde::Serialize;

use crate::lists::amounts;
use crate::output::OutputArgs;
use crate::paint::{bold, dim, paragraph};
use crate::units::to_hundredths;

/// Up to this many stacks are taken to be one table.
const ONE_TABLE: usize = 10;
const COLUMN: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Everyone's chips, such as 5000,3000,1500 or "5,000 3,000 1,500"
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    stacks: String,
    /// The prizes from first place down, such as 500,300,200 or 50%,30%,20%
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    payouts: String,
    /// Give bubble factors among the first N stacks, up to 10 [default: all, where there are up to 10]
    #[arg(long, value_name = "N")]
    table: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Report {
    stacks: Vec<f64>,
    /// Those that are left to win.
    payouts: Vec<f64>,
    #[serde(flatten)]
    icm: Icm,
    bubble_factors: Vec<BubbleFactor>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let stacks = Amount::read_alike(&amounts("--stacks", &self.stacks)?, "a stack")?;
        let payouts = Payouts::read(&amounts("--payouts", &self.payouts)?)?;
        let table = self.table.or(Some(stacks.len()).filter(|&players| players <= ONE_TABLE));
        let report = Report {
            icm: icm(&stacks, &payouts)?,
            bubble_factors: table
                .map(|table| bubble_factors(&stacks, &payouts, table))
                .transpose()?
                .unwrap_or_default(),
            payouts: payouts.left_for(stacks.len()).to_vec(),
            stacks,
        };
        self.output.one(&report, || report.text(table))
    }
}

impl Report {
    fn text(&self, table: Option<usize>) -> String {
        let chips: f64 = self.stacks.iter().sum();
        let prizes: f64 = self.payouts.iter().sum();
        let mut lines = vec![dim(format_args!(
            "{:>6}{:>14}{:>10}{:>14}{:>11}",
            "Player", "Stack", "Of chips", "Equity", "Of prizes"
        ))];
        for ((stack, equity), number) in self.stacks.iter().zip(&self.icm.equities).zip(1..) {
            let of_chips = 100.0 * stack / chips;
            let of_prizes = 100.0 * equity / prizes;
            lines.push(format!(
                "{number:>6}{stack:>14}{of_chips:>9.1}%{}{of_prizes:>10.2}%",
                bold(format_args!("{equity:>14.2}"))
            ));
        }
        let method = if self.icm.exact {
            "Every finishing order was counted."
        } else {
            "It is integrated numerically, to within a millionth of the prizes."
        };
        let paid = match self.payouts.len() {
            1 => "the winner".to_owned(),
            places => format!("the top {places}"),
        };
        lines.push(format!("\n{}", paragraph(&format!(
            "Equity is the expected prize by Malmuth-Harville ICM, which ignores skill and the blinds. {method} \
             These players share {prizes:.2}, paid to {paid}."
        ), 0)));
        lines.push(match table {
            Some(table) if !self.bubble_factors.is_empty() => self.matrices(table),
            Some(_) => "\nNobody can gain by winning an all-in, so there are no bubble factors.".to_owned(),
            None => {
                "\nFor bubble factors, list your own table first and give its size with --table.".to_owned()
            }
        });
        lines.join("\n")
    }

    fn matrices(&self, table: usize) -> String {
        let matrix = |title: &str, meaning: &str, entry: &dyn Fn(&BubbleFactor) -> String| {
            let heading: String =
                (1..=table).map(|number| format!("{:>COLUMN$}", format!("vs {number}"))).collect();
            let mut lines = vec![
                format!("\n{}", bold(title)),
                dim(paragraph(meaning, 0)),
                dim(format_args!("Player{heading}")),
            ];
            for seat in 0..table {
                let cell = |against| {
                    let pair =
                        self.bubble_factors.iter().find(|pair| pair.seat == seat && pair.against == against);
                    format!(" {:>width$}", pair.map_or("·".to_owned(), entry), width = COLUMN - 1)
                };
                lines.push(format!("{:>6}{}", seat + 1, (0..table).map(cell).collect::<String>()));
            }
            lines.join("\n")
        };
        let factors =
            matrix("Bubble factors", "What losing an all-in costs, over what winning it gains.", &|pair| {
                format!("{:.2}", pair.factor)
            });
        let premiums = matrix(
            "Risk premiums",
            "The equity above 50% that an all-in needs to break even, with no blinds.",
            &|pair| format!("{:.1}%", to_hundredths(100.0 * pair.risk_premium as f32)),
        );
        format!("{factors}\n{premiums}")
    }
}
