//! `drill replay`.

use anyhow::Result;
use drill_table::{Amount, Event, History, Next, tell};
use serde::Serialize;

use crate::histories::FileArgs;
use crate::output::OutputArgs;
use crate::paint::{self, bold, dim, plain};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Replayed<'a> {
    hand: &'a str,
    players: Vec<String>,
    /// False where the history stops early. The stacks then leave out what is still in the pot.
    finished: bool,
    pot: Amount,
    finishing_stacks: Vec<Amount>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let file = self.file.open()?;
        let mut output = self.output.list()?;
        let tally = file.for_each(|history| {
            let table = history.hand.table();
            let replayed = Replayed {
                hand: history.number.as_deref().unwrap_or("1"),
                players: (0..table.seats().len()).map(|seat| history.player(seat)).collect(),
                finished: table.next() == Next::Over,
                pot: history.amount(table.pot()),
                finishing_stacks: table.stacks().into_iter().map(|chips| history.amount(chips)).collect(),
            };
            Ok(output.item(&replayed, || text(&history, &replayed))?)
        })?;
        if tally.good > 0 {
            output.finish()?;
        }
        tally.all_good()
    }
}

fn text(history: &History, replayed: &Replayed) -> String {
    let (table, name) = (history.hand.table(), |seat: usize| plain(&replayed.players[seat]));
    let width = replayed.players.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut lines = vec![bold(format_args!("Hand {}", plain(replayed.hand)))];
    for (seat, &stack) in table.setup().stacks.iter().enumerate() {
        let cards = history.hand.view(seat).map_or(dim("?? ??"), |view| paint::cards(&view.hand.cards()));
        lines.push(format!(
            "  {:<6}{:width$}  {cards}  {}",
            table.position(seat).abbreviation(),
            name(seat),
            history.amount(stack)
        ));
    }
    lines.push(bold("Preflop"));
    for (event, line) in table.events().iter().zip(tell(table, name, |chips| history.amount(chips))) {
        lines.push(if matches!(event, Event::Board { .. }) { bold(line) } else { format!("  {line}") });
    }
    if !replayed.finished {
        lines.push(format!("The history stops here, with {} in the pot.", replayed.pot));
    }
    let stacks =
        replayed.finishing_stacks.iter().enumerate().map(|(seat, stack)| format!("{} {stack}", name(seat)));
    lines.push(format!("{} {}\n", bold("Stacks:"), stacks.collect::<Vec<_>>().join(", ")));
    lines.join("\n")
}
