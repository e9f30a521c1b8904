//! The export: all that a profile has as JSON, written and read back.

use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;

use drill_core::RangeSheet;
use drill_eval::Charts;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::json;

use crate::backup::{Export, ExportedHand};
use crate::{Answer, Error, PaintedRange, ProfileName, Store, Time, read_prizes, read_stored};

const FORMAT_VERSION: u64 = 2;
const BAD_TIME: &str = "its time is not in seconds since 1970";
const OPTIONS: RangeInclusive<usize> = 1..=u8::MAX as usize;
/// From 1970 to the end of the year 9999.
const TIMES: RangeInclusive<Time> = 0..=253_402_300_799;

/// Writes an object whose lists have an item on each line, and are never held whole.
struct Writer<Out: Write> {
    out: BufWriter<Out>,
    is_first_item: bool,
}

impl<Out: Write> Writer<Out> {
    fn text(&mut self, text: &str) -> Result<(), Error> {
        self.out.write_all(text.as_bytes()).map_err(Error::Export)
    }

    fn item(&mut self, item: &impl Serialize) -> Result<(), Error> {
        let joint = if std::mem::take(&mut self.is_first_item) { "" } else { "," };
        self.text(&format!("{joint}\n{}", serde_json::to_string(item).map_err(Error::storage)?))
    }

    fn list(&mut self, name: &str, items: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        self.text(&format!(",\"{name}\":["))?;
        self.is_first_item = true;
        items(self)?;
        self.text("\n]")
    }
}

/// Writes all that a profile has as JSON. `store` should be a snapshot.
pub fn write_export(store: &Store, profile: &ProfileName, out: impl Write) -> Result<(), Error> {
    let mut out = Writer { out: BufWriter::new(out), is_first_item: true };
    let (name, charts) = (json!(profile), json!(store.charts()?));
    out.text(&format!("{{\"format_version\":{FORMAT_VERSION},\"profile\":{name},\"charts\":{charts}"))?;
    out.list("answers", |out| {
        let mut after = 0;
        while let page @ [.., last] = &store.answers(profile, after)?[..] {
            page.iter().try_for_each(|answer| out.item(answer))?;
            after = last.number;
        }
        Ok(())
    })?;
    out.list("hands", |out| store.each_hand(profile, |hand| out.item(hand)))?;
    out.list("tournaments", |out| store.summaries(profile)?.iter().try_for_each(|it| out.item(it)))?;
    out.list("paintings", |out| {
        store.paintings(profile, u32::MAX)?.iter().rev().try_for_each(|it| out.item(it))
    })?;
    out.list("earlier_charts", |out| store.earlier_charts()?.iter().try_for_each(|it| out.item(it)))?;
    out.text("}\n")?;
    out.out.flush().map_err(Error::Export)
}

#[derive(Deserialize)]
struct Version {
    format_version: Option<u64>,
}

impl Export {
    /// The first part that could not be stored, and why.
    fn fault(&self) -> Option<String> {
        let of_a_hand = |hand: &ExportedHand| {
            let prizes = hand.prizes.as_deref().and_then(|prizes| read_prizes(prizes).err());
            read_stored(&hand.phh)
                .err()
                .map(|_| "its PHH cannot be replayed")
                .or(prizes.map(|_| "its prizes are unreadable"))
        };
        let damaged = |kind, (fault, place): (Option<&str>, usize)| {
            Some(format!("{kind} {place} is damaged: {}", fault?))
        };
        let of_a_painting = |it: &PaintedRange| (!TIMES.contains(&it.time)).then_some(BAD_TIME);
        (self.answers.iter().map(fault).zip(1..).find_map(|it| damaged("answer", it)))
            .or_else(|| self.hands.iter().map(of_a_hand).zip(1..).find_map(|it| damaged("hand", it)))
            .or_else(|| {
                self.paintings.iter().map(of_a_painting).zip(1..).find_map(|it| damaged("painting", it))
            })
            .or_else(|| {
                Some(format!("its charts are damaged: {}", self.charts.as_ref()?.parse::<Charts>().err()?))
            })
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        let fault = match error.classify() {
            Category::Eof => "it is cut short",
            Category::Data => "it is not as `drill stats --export` writes it: a field is missing or wrong",
            Category::Syntax | Category::Io => "it is not valid JSON",
        };
        Error::Invalid(format!("{fault} at line {}, column {}", error.line(), error.column()))
    })
}

/// Why an answer could not be scheduled or shown.
fn fault(answer: &Answer) -> Option<&'static str> {
    let Answer { question, solution, .. } = answer;
    let options = &solution.options;
    let has_odd_mix = solution.strategy.as_ref().is_some_and(|strategy| {
        let actions = strategy.actions.len();
        strategy.overall.len() != actions || strategy.grid.iter().any(|cell| cell.mix.len() > actions)
    });
    if !TIMES.contains(&answer.time) {
        Some(BAD_TIME)
    } else if !OPTIONS.contains(&options.len()) || options.len() != question.options.len() {
        Some("its options do not match its solution")
    } else if options.get(answer.choice).is_none_or(|chosen| chosen.grade != answer.grade) {
        Some("its choice is not an option with its grade")
    } else if options.iter().filter_map(|option| option.ev_lost).any(|ev| !ev.is_finite()) {
        Some("its lost EV is out of range")
    } else if question.big_blind == 0 {
        Some("its big blind is 0")
    } else if has_odd_mix || !solution.ranges.iter().all(RangeSheet::is_whole) {
        Some("its strategy does not match its actions")
    } else {
        None
    }
}

/// Reads an export, and refuses one that could not be stored whole.
pub fn read_export(json: &str) -> Result<Export, Error> {
    let json = json.trim_start_matches('\u{feff}');
    if json.trim().is_empty() {
        return Err(Error::invalid("it is empty"));
    }
    match parse::<Version>(json)?.format_version {
        Some(1..=FORMAT_VERSION) => {}
        Some(newer) if newer > FORMAT_VERSION => {
            return Err(Error::Invalid(format!(
                "a newer release wrote it (format {newer}; this one reads up to {FORMAT_VERSION}), so upgrade drill"
            )));
        }
        _ => return Err(Error::invalid("it is not an export; `drill stats --export` writes one")),
    }
    let export: Export = parse(json)?;
    export.fault().map_or(Ok(export), |fault| Err(Error::Invalid(fault)))
}
