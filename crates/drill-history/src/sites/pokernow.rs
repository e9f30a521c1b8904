//! PokerNow's log: CSV with the newest line first, in which "your hand" has no name.

mod hand;

use std::collections::HashMap;
use std::io;
use std::ops::ControlFlow;

use hand::{LoggedHand, START};

use super::line::Line;
use crate::format::{Format, TextFile};
use crate::{Each, History, dates};

/// A spreadsheet may have saved the log with any of these between its columns.
const DELIMITERS: [char; 3] = [',', ';', '\t'];
const COLUMNS: [&str; 2] = ["entry", "at"];

struct Row {
    line: Line,
    /// Such as `2022-01-13T19:53:17.974Z`.
    at: String,
}

/// The delimiter, and the places of the columns that are read.
fn layout(head: &str) -> Option<(char, [usize; 2])> {
    let header = head.lines().next()?.replace('"', "");
    DELIMITERS.into_iter().find_map(|mark| {
        let [entry, at] =
            COLUMNS.map(|name| header.split(mark).position(|it| it.trim().eq_ignore_ascii_case(name)));
        Some((mark, [entry?, at?]))
    })
}

/// Oldest first.
fn rows(text: &str) -> csv::Result<Vec<Row>> {
    let Some((delimiter, [entry, at])) = layout(text) else { return Ok(Vec::new()) };
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter as u8).flexible(true).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        let number = record.position().map_or(0, |position| position.line() as usize);
        let field = |place| record.get(place).unwrap_or_default().trim().to_owned();
        Row { line: Line { number, text: field(entry) }, at: field(at) }
    };
    let mut rows = reader.records().map(|record| record.map(row)).collect::<csv::Result<Vec<_>>>()?;
    let times = || rows.iter().map(|row| &row.at).filter(|at| !at.is_empty());
    if times().next() >= times().next_back() {
        rows.reverse();
    }
    Ok(rows)
}

/// The ID of the player who has shown the owner's cards, or else of the only one who is dealt in just when the owner is.
fn owner(hands: &[LoggedHand]) -> Option<String> {
    if let Some(id) = hands.iter().find_map(LoggedHand::who_shows_the_owners_cards) {
        return Some(id.to_owned());
    }
    let owners_hands = hands.iter().filter(|hand| hand.owners_cards().is_some()).count();
    let mut dealt: HashMap<&str, Vec<bool>> = HashMap::new();
    for hand in hands {
        hand.ids().for_each(|id| dealt.entry(id).or_default().push(hand.owners_cards().is_some()));
    }
    dealt.retain(|_, hands| hands.len() == owners_hands && hands.iter().all(|&is_owners| is_owners));
    dealt.keys().next().filter(|_| dealt.len() == 1).map(|&id| id.to_owned())
}

pub(crate) struct PokerNow;

impl Format for PokerNow {
    fn recognises(&self, head: &str) -> bool {
        layout(&head.replace('\r', "\n")).is_some()
    }

    fn read(&self, file: TextFile, each: &mut Each) -> io::Result<ControlFlow<()>> {
        let name = file.name;
        let mut hands: Vec<LoggedHand> = Vec::new();
        for Row { line, at } in rows(&file.text()?)? {
            match hands.last_mut() {
                _ if line.text.starts_with(START) => {
                    hands.push(LoggedHand {
                        lines: vec![line],
                        played_at: dates::moment(&at.replace('T', " ")),
                    });
                }
                Some(hand) => hand.lines.push(line),
                None => {}
            }
        }
        if hands.is_empty() {
            return Err(io::Error::other("the log has no hand"));
        }
        let owner = owner(&hands);
        Ok(hands.iter().try_for_each(|hand| {
            let owners_cards = hand.owners_cards().filter(|_| owner.is_none());
            let history = super::played(hand.read(owner.as_deref()), hand.number());
            each(
                history
                    .map(|history| History { owners_cards, ..history })
                    .map_err(|error| error.refusal(name)),
            )
        }))
    }
}
