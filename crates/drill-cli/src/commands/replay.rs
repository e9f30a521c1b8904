//! `drill replay`.

use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;
use drill_history::{Amount, History};
use drill_table::{Chips, Event, Next, tell};
use serde::Serialize;

use crate::histories::{FileArgs, HistoryFiles};
use crate::output::OutputArgs;
use crate::paint::{self, bold, dim, plain};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// Write the hands as one .phhs file, in place of telling them
    #[arg(long, conflicts_with = "format")]
    phh: bool,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Replayed<'a> {
    hand: &'a str,
    players: Vec<String>,
    /// False where the history stops early. The stacks then leave out what is still in the pot.
    finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<String>,
    /// What is still in the middle.
    pot: Amount,
    /// What was played for.
    total_pot: Amount,
    /// The part of that which the house took.
    rake: Amount,
    /// Null where the file does not give the stack.
    finishing_stacks: Vec<Option<Amount>>,
    net: Vec<Amount>,
}

/// Longer names are printed whole, but the others are not padded to them.
const WIDEST_NAME: usize = 40;

impl<'a> Replayed<'a> {
    fn new(history: &'a History) -> Self {
        let table = history.hand.table();
        let seats = || 0..table.seats().len();
        Self {
            hand: history.number.as_deref().unwrap_or("1"),
            players: seats().map(|seat| history.player(seat)).collect(),
            finished: table.next() == Next::Over,
            unfinished: history.why_unfinished(),
            pot: history.amount(table.pot()),
            total_pot: history.amount(table.total_pot()),
            rake: history.amount(table.rake()),
            finishing_stacks: seats().map(|seat| stack(history, seat, table.seats()[seat].stack)).collect(),
            net: seats().map(|seat| history.net(seat)).collect(),
        }
    }
}

fn stack(history: &History, seat: usize, chips: Chips) -> Option<Amount> {
    history.knows_stack(seat).then(|| history.amount(chips))
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let file = self.file.open(&self.output)?;
        if self.phh {
            return self.export(&file);
        }
        let mut output = self.output.list()?;
        let tally = file.for_each(|history| {
            let replayed = Replayed::new(&history);
            Ok(output.item(&replayed, || text(&history, &replayed))?)
        })?;
        if tally.good > 0 {
            output.finish()?;
        }
        tally.all_good()
    }

    fn export(&self, files: &HistoryFiles) -> Result<()> {
        let mut sink = self.output.sink()?;
        // TOML allows a heading once.
        let mut headings = HashSet::new();
        let tally = files.for_each(|mut history| {
            let number = history.number.take().unwrap_or_else(|| "1".to_owned());
            let copies = (2..).map(|copy| format!("{number} ({copy})"));
            let mut names = [number.clone()].into_iter().chain(copies);
            history.number = names.find(|name| headings.insert(name.clone()));
            Ok(write!(sink, "{history}")?)
        })?;
        if tally.good > 0 {
            sink.finish()?;
        }
        tally.all_good()
    }
}

fn text(history: &History, replayed: &Replayed) -> String {
    let table = history.hand.table();
    let name = |seat: usize| plain(&replayed.players[seat]);
    let width = replayed.players.iter().map(|name| name.chars().count()).max().unwrap_or(0).min(WIDEST_NAME);
    let mut lines = vec![bold(format_args!("Hand {}", plain(replayed.hand)))];
    for (seat, &chips) in table.setup().stacks.iter().enumerate() {
        let cards = history.hand.view(seat).map_or(dim("?? ??"), |view| paint::cards(&view.hand.cards()));
        lines.push(format!(
            "  {:<6}{:width$}  {cards}  {}",
            table.seat_name(seat).abbreviation(),
            name(seat),
            stack(history, seat, chips).map_or("stack unknown".to_owned(), |stack| stack.to_string())
        ));
    }
    lines.push(bold("Preflop"));
    for (event, line) in table.events().iter().zip(tell(table, name, |chips| history.amount(chips))) {
        lines.push(if matches!(event, Event::Board { .. }) { bold(line) } else { format!("  {line}") });
    }
    if let Some(why) = &replayed.unfinished {
        lines.push(format!("{}, with {} in the pot.", plain(why), replayed.pot));
    }
    let stacks = replayed.finishing_stacks.iter().enumerate().map(|(seat, stack)| match stack {
        Some(stack) => format!("{} {stack}", name(seat)),
        None => format!("{} unknown (net {})", name(seat), replayed.net[seat]),
    });
    lines.push(format!("{} {}\n", bold("Stacks:"), stacks.collect::<Vec<_>>().join(", ")));
    lines.join("\n")
}
