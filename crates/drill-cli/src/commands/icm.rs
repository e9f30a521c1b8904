//! `drill icm`.

use anyhow::Result;
use drill_preflop::{BubbleFactor, TypedAmount, Valuation, read_payouts, split_amounts};

use crate::output::OutputArgs;
use crate::paint::{bold, dim, paragraph};
use crate::units::to_hundredths;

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

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let stacks = TypedAmount::read_alike(&split_amounts(&self.stacks)?, "a stack")?;
        let payouts = read_payouts(&split_amounts(&self.payouts)?)?;
        let valuation = Valuation::new(stacks, &payouts, self.table)?;
        self.output.one(&valuation, || text(&valuation))
    }
}

fn text(valuation: &Valuation) -> String {
    let chips: f64 = valuation.stacks.iter().sum();
    let prizes: f64 = valuation.payouts.iter().sum();
    let mut lines = vec![dim(format_args!(
        "{:>6}{:>14}{:>10}{:>14}{:>11}",
        "Player", "Stack", "Of chips", "Equity", "Of prizes"
    ))];
    for ((stack, equity), number) in valuation.stacks.iter().zip(&valuation.icm.equities).zip(1..) {
        let of_chips = 100.0 * stack / chips;
        let of_prizes = 100.0 * equity / prizes;
        lines.push(format!(
            "{number:>6}{stack:>14}{of_chips:>9.1}%{}{of_prizes:>10.2}%",
            bold(format_args!("{equity:>14.2}"))
        ));
    }
    let method = if valuation.icm.exact {
        "Every finishing order was counted."
    } else {
        "It is integrated numerically, to within a millionth of the prizes."
    };
    let paid = match valuation.payouts.len() {
        1 => "the winner".to_owned(),
        places => format!("the top {places}"),
    };
    lines.push(format!("\n{}", paragraph(&format!(
            "Equity is the expected prize by Malmuth-Harville ICM, which ignores skill and the blinds. {method} \
             These players share {prizes:.2}, paid to {paid}."
        ), 0)));
    lines.push(match valuation.table {
        Some(table) if !valuation.bubble_factors.is_empty() => matrices(valuation, table),
        Some(_) => "\nNobody can gain by winning an all-in, so there are no bubble factors.".to_owned(),
        None => "\nFor bubble factors, list your own table first and give its size with --table.".to_owned(),
    });
    lines.join("\n")
}

fn matrices(valuation: &Valuation, table: usize) -> String {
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
                    valuation.bubble_factors.iter().find(|pair| pair.seat == seat && pair.against == against);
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
