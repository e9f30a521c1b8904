//! Reads charts from text.

use std::str::FromStr;

use drill_core::{Position, find_by_name, same_name};
use strum::{IntoStaticStr, VariantArray};

use super::coverage::{Coverage, Seats, TableSize};
use super::{Chart, Charts, PreflopSpot};
use crate::{Range, RangeError};

const HEADING_EXAMPLE: &str = "[facing open] BB vs BTN";
/// The most that a hand's weights may add up to, which leaves room for rounding.
const MOST_TOTAL_WEIGHT: f32 = 1.001;

/// Why some text is not a set of charts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ChartError {
    /// The line, from 1.
    pub line: usize,
    pub cause: String,
}

/// What comes before the colon of a line of hands.
#[derive(Clone, Copy, PartialEq, strum::Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Label {
    Raise,
    Call,
    #[strum(serialize = "rare call")]
    RareCall,
}

/// What a heading may say in brackets.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    HeadsUp,
    SixHanded,
    NineHanded,
    InPosition,
    OutOfPosition,
}

/// A line without its comment.
#[derive(Clone, Copy)]
struct TextLine<'a> {
    number: usize,
    text: &'a str,
}

impl TextLine<'_> {
    fn error(self, cause: impl ToString) -> ChartError {
        ChartError { line: self.number, cause: cause.to_string() }
    }

    /// A weight group, such as `[50]`, starts with a bracket too.
    fn is_heading(self) -> bool {
        self.text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(char::is_alphabetic))
    }

    /// The word before a colon, unless that is a hand with its weight.
    fn label(&self) -> Option<&str> {
        let (word, _) = self.text.split_once(':')?;
        let is_words = word.chars().all(|letter| letter.is_alphabetic() || " -_\t".contains(letter));
        (is_words && word.parse::<Range>().is_err()).then_some(word)
    }
}

impl FromStr for Charts {
    type Err = ChartError;

    fn from_str(text: &str) -> Result<Self, ChartError> {
        Self::read(text, Some(Self::builtin()))
    }
}

impl Charts {
    pub(super) fn read(text: &str, base: Option<&'static Self>) -> Result<Self, ChartError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let numbered = text.trim_start_matches('\u{feff}').lines().zip(1..).map(|(line, number)| {
            let text = line.split_once('#').map_or(line, |(before, _)| before).trim();
            TextLine { number, text }
        });
        let lines: Vec<_> = numbered.filter(|line| !line.text.is_empty()).collect();
        if lines.is_empty() {
            let cause = format!("there is no chart; one starts with a heading such as {HEADING_EXAMPLE}");
            return Err(ChartError { line: 1, cause });
        }

        let mut charts: Vec<Chart> = Vec::new();
        let mut heading_lines = Vec::new();
        for block in lines.chunk_by(|_, next| !next.is_heading()) {
            let heading = block[0];
            let coverage = read_heading(heading.text).map_err(|cause| heading.error(cause))?;
            if let Some(earlier) = charts.iter().position(|chart| chart.coverage.clashes_with(&coverage)) {
                let line = heading_lines[earlier];
                return Err(
                    heading.error(format!("the chart on line {line} already covers some of these seats"))
                );
            }
            charts.push(read_chart(coverage, heading, &block[1..])?);
            heading_lines.push(heading.number);
        }
        charts.sort_by_key(|Chart { coverage, .. }| {
            (coverage.villains.is_none(), coverage.is_in_position.is_none())
        });
        Ok(Self { charts, base })
    }
}

/// Reads `[spot] HEROES vs VILLAINS (conditions)`.
fn read_heading(text: &str) -> Result<Coverage, String> {
    let (spot, rest) = text
        .strip_prefix('[')
        .and_then(|text| text.split_once(']'))
        .ok_or_else(|| format!("expected a heading such as {HEADING_EXAMPLE}"))?;
    let spot = spot.parse::<PreflopSpot>().map_err(|error| error.to_string())?;
    let (seats, conditions) = match rest.split_once('(') {
        Some((seats, rest)) => {
            (seats, rest.strip_suffix(')').ok_or("the heading must end at its closing bracket")?)
        }
        None => (rest, ""),
    };

    let mut table = None;
    let mut is_in_position = None;
    for name in conditions.split(',').filter(|name| !name.trim().is_empty()) {
        let condition = find_by_name("condition", name.trim(), Condition::VARIANTS, Into::into);
        let is_repeated = match condition.map_err(|error| error.to_string())? {
            Condition::HeadsUp => table.replace(TableSize::HeadsUp).is_some(),
            Condition::SixHanded => table.replace(TableSize::SixHanded).is_some(),
            Condition::NineHanded => table.replace(TableSize::NineHanded).is_some(),
            Condition::InPosition => is_in_position.replace(true).is_some(),
            Condition::OutOfPosition => is_in_position.replace(false).is_some(),
        };
        if is_repeated {
            return Err("a heading gives at most one table size, and one of in or out of position".to_owned());
        }
    }
    let table = table.unwrap_or(TableSize::SixHanded);

    let words: Vec<_> = seats.split(',').flat_map(str::split_whitespace).collect();
    let mut sides = words.splitn(2, |word| same_name(word, "vs"));
    let heroes = read_seats(sides.next().unwrap_or_default(), table)?;
    let villains = sides.next().map(|words| read_seats(words, table)).transpose()?;
    if !spot.is_raised() && (villains.is_some() || is_in_position.is_some()) {
        return Err("nobody has raised in this spot, so it has no villain".to_owned());
    }
    let coverage = Coverage { spot, table, heroes, villains, is_in_position };
    coverage.why_impossible().map_or(Ok(coverage), |cause| Err(format!("this spot never comes up: {cause}")))
}

fn read_seats(words: &[&str], table: TableSize) -> Result<Seats, String> {
    let read = |word: &&str| match (word.parse::<Position>().map_err(|error| error.to_string())?, table) {
        (Position::LJ, TableSize::SixHanded) => Ok(Position::UTG),
        (Position::SB, TableSize::HeadsUp) => Ok(Position::BTN),
        (position, _) if table.positions().contains(&position) => Ok(position),
        (position, _) => Err(format!("a {table} table has no {}", position.abbreviation())),
    };
    let positions = match words {
        [] => return Err(format!("a seat is missing; expected a heading such as {HEADING_EXAMPLE}")),
        [word] if same_name(word, "any") => table.positions().to_vec(),
        _ => words.iter().map(read).collect::<Result<_, _>>()?,
    };
    Ok(Seats::new(&positions, table.players()))
}

fn read_chart(coverage: Coverage, heading: TextLine, body: &[TextLine]) -> Result<Chart, ChartError> {
    let mut raise = None;
    let mut call = None;
    let mut rare_call = None;
    for lines in body.chunk_by(|_, next| next.label().is_none()) {
        let first = lines[0];
        let name =
            first.label().ok_or_else(|| first.error("expected \"raise:\" or \"call:\" before the hands"))?;
        let label =
            find_by_name("action", name, Label::VARIANTS, Into::into).map_err(|error| first.error(error))?;
        let slot = match label {
            Label::Raise => &mut raise,
            Label::Call => &mut call,
            Label::RareCall => &mut rare_call,
        };
        if slot.replace(read_range(lines, name)?).is_some() {
            return Err(first.error(format!("this chart already has a \"{label}:\" line")));
        }
    }
    let raise = raise.unwrap_or_default();
    let call = call.unwrap_or_default();
    let rare_call = rare_call.unwrap_or_default();
    if raise.is_empty() && call.is_empty() {
        return Err(heading.error("this chart has no hand that raises or calls"));
    }
    if !call.is_empty() && !rare_call.is_empty() {
        return Err(heading.error("\"rare call:\" is only for a chart that never calls"));
    }
    if let Some((hand, _)) =
        call.iter().find(|&(hand, weight)| weight + raise.weight(hand) > MOST_TOTAL_WEIGHT)
    {
        return Err(heading.error(format!("{} raises and calls more than 100% of the time", hand.class())));
    }
    Ok(Chart::new(coverage, raise, call, rare_call))
}

/// Reads the hands after a label, and those on the lines that continue it.
fn read_range(lines: &[TextLine], label: &str) -> Result<Range, ChartError> {
    let joined = lines.iter().map(|line| line.text).collect::<Vec<_>>().join(",");
    match joined[label.len() + ":".len()..].parse() {
        Ok(range) => Ok(range),
        Err(RangeError::Empty) => Ok(Range::default()),
        Err(RangeError::Token { token, cause, .. }) => {
            let has_token =
                |line: &&TextLine| line.text.split([' ', '\t', ',', ';']).any(|word| word == token);
            let line = lines.iter().find(has_token).unwrap_or(&lines[0]);
            Err(line.error(format!("cannot read {token:?}: {cause}")))
        }
        Err(error) => Err(lines[0].error(error)),
    }
}
