//! Writes a hand as PHH.

use std::fmt::{self, Display, Write};

use drill_core::{ActionKind, Cards};
use drill_table::{Chips, Event, Next};

use super::toml_text::{list, quoted};
use crate::{Amount, History};

impl History {
    fn actions(&self, is_seen: impl Fn(usize) -> bool) -> Vec<String> {
        let table = self.hand.table();
        let holes = (0..table.seats().len()).filter_map(|seat| {
            let is_known = is_seen(seat) || table.seats()[seat].shown.is_some();
            let cards = self
                .hand
                .hole_cards(seat)?
                .map(|card| card.filter(|_| is_known).map_or("??".to_owned(), |card| card.to_string()));
            Some(format!("'d dh p{} {}'", seat + 1, cards.concat()))
        });
        let later = table.events().iter().filter_map(|event| {
            Some(match *event {
                Event::Move(action) => match action.kind {
                    ActionKind::Fold => format!("'p{} f'", action.seat + 1),
                    ActionKind::Check | ActionKind::Call => format!("'p{} cc'", action.seat + 1),
                    ActionKind::Bet | ActionKind::Raise => {
                        format!("'p{} cbr {}'", action.seat + 1, self.amount(action.total))
                    }
                },
                Event::Board { board } => format!("'d db {:#}'", Cards(board.new_cards())),
                Event::Show { seat, hand } => format!("'p{} sm {hand}'", seat + 1),
                Event::Muck { seat } => format!("'p{} sm'", seat + 1),
                _ => return None,
            })
        });
        holes.chain(later).collect()
    }

    fn write_play(&self, f: &mut fmt::Formatter<'_>, is_seen: impl Fn(usize) -> bool) -> fmt::Result {
        let table = self.hand.table();
        let amount = |&chips: &Chips| self.amount(chips);
        let setup = table.setup();
        match &self.number {
            Some(number) if number.parse::<u64>().is_ok() => writeln!(f, "[{number}]")?,
            // A heading cannot be a string of several lines, which these signs may call for, or start as our keys do.
            Some(name) => {
                writeln!(f, "[{}]", quoted(name.replace(['"', '\\'], "-").trim_start_matches('_')))?
            }
            None => {}
        }
        writeln!(f, "variant = 'NT'\nante_trimming_status = {}", setup.trims_antes)?;
        let blind =
            |seat| Amount { is_negative: setup.newcomers.contains(&seat), ..amount(&setup.blinds[seat]) };
        let ante = |seat| self.amount(setup.antes[seat] + setup.dead_blinds.get(seat).unwrap_or(&0));
        list(f, "antes", setup.posting_order().map(ante))?;
        list(f, "blinds_or_straddles", setup.posting_order().map(blind))?;
        writeln!(f, "min_bet = {}", amount(&setup.min_bet))?;
        let stack =
            |(seat, chips)| if self.knows_stack(seat) { amount(chips).to_string() } else { "inf".to_owned() };
        list(f, "starting_stacks", setup.stacks.iter().enumerate().map(stack))?;
        list(f, "actions", self.actions(is_seen))?;
        if !self.players.is_empty() {
            list(f, "players", self.players.iter().map(|name| quoted(name)))?;
        }
        if table.next() == Next::Over {
            list(f, "finishing_stacks", table.seats().iter().map(|seat| &seat.stack).enumerate().map(stack))?;
        }
        if !self.think_ms.is_empty() {
            list(f, "_think_ms", &self.think_ms)?;
        }
        self.write_extras(f)
    }

    pub(crate) fn without_standard_keys(&self) -> impl Display {
        fmt::from_fn(|f| self.write_play(f, |_| true))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, is_seen: impl Fn(usize) -> bool) -> fmt::Result {
        self.write_play(f, is_seen)?;
        self.write_standard(f)?;
        f.write_char('\n')
    }

    /// The hand as PHH, with only the cards that this seat saw.
    pub fn as_seen_by(&self, seat: usize) -> impl Display {
        fmt::from_fn(move |f| self.write(f, |other| other == seat))
    }
}

impl Display for History {
    /// The hand as PHH, with every known card. Numbered hands, one after another, make a `.phhs` file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, |_| true)
    }
}
