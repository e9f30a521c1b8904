//! The export: a profile's answers as JSON, written and read back.

use std::io::Write;
use std::ops::RangeInclusive;

use drill_preflop::RangeSheet;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use crate::exercise::MOST_OPTIONS;
use crate::store::Store;
use crate::{Answer, Error, ProfileName, Time};

const FORMAT_VERSION: u64 = 1;
const OPTIONS: RangeInclusive<usize> = 1..=MOST_OPTIONS;
/// From 1970 to the end of the year 9999.
const TIMES: RangeInclusive<Time> = 0..=253_402_300_799;

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Imported {
    /// Whose the answers have become.
    pub profile: ProfileName,
    /// How many were new to that profile.
    pub added: usize,
    /// How many it had already.
    pub already_there: usize,
}

pub(crate) fn write(store: &Store, profile: &ProfileName, mut out: impl Write) -> Result<(), Error> {
    let name = serde_json::json!(profile);
    let mut text = format!("{{\"format_version\":{FORMAT_VERSION},\"profile\":{name},\"answers\":[");
    let mut after = 0;
    let mut joint = "";
    loop {
        let page = store.answers(profile, after)?;
        for answer in &page {
            text += &format!("{joint}\n{}", serde_json::to_string(answer).map_err(Error::storage)?);
            after = answer.number;
            joint = ",";
        }
        text += if page.is_empty() { "\n]}\n" } else { "" };
        out.write_all(std::mem::take(&mut text).as_bytes()).map_err(Error::Export)?;
        if page.is_empty() {
            return out.flush().map_err(Error::Export);
        }
    }
}

#[derive(Deserialize)]
struct Version {
    format_version: Option<u64>,
}

#[derive(Deserialize)]
pub(crate) struct Export {
    pub(crate) profile: ProfileName,
    pub(crate) answers: Vec<Answer>,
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
        Some("its time is not in seconds since 1970")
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

pub(crate) fn read(json: &str) -> Result<Export, Error> {
    let json = json.trim_start_matches('\u{feff}');
    if json.trim().is_empty() {
        return Err(Error::invalid("it is empty"));
    }
    match parse::<Version>(json)?.format_version {
        Some(FORMAT_VERSION) => {}
        Some(newer) if newer > FORMAT_VERSION => {
            return Err(Error::Invalid(format!(
                "a newer release wrote it (format {newer}; this one reads up to {FORMAT_VERSION}), so upgrade drill"
            )));
        }
        _ => return Err(Error::invalid("it is not an export; `drill stats --export` writes one")),
    }
    let export: Export = parse(json)?;
    match export.answers.iter().zip(1..).find_map(|(answer, place)| Some((place, fault(answer)?))) {
        Some((place, fault)) => Err(Error::Invalid(format!("answer {place} is damaged: {fault}"))),
        None => Ok(export),
    }
}
