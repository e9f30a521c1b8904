//! A tournament's prizes, as its player gives them.

use std::collections::HashMap;
use std::str::FromStr;

use drill_history::{History, TournamentSummary};
use drill_preflop::{TournamentError, read_payouts, split_amounts};
use drill_table::{Chips, Payouts};

const MOST_ENTRIES: Chips = 1_000_000;

/// Why some text is not a tournament's prizes.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PrizesError {
    #[error(transparent)]
    Payouts(#[from] TournamentError),
    #[error(
        "{0:?} is neither the entries, as in \"180 entries\", nor the starting stack, as in \"5000 chips\""
    )]
    Part(String),
    #[error(
        "the entries must be from 2 to {MOST_ENTRIES}, and need the starting stack too, as in \"180 entries; 5000 chips\""
    )]
    Entries,
    #[error("{prizes} prizes are too many for {entries} entries")]
    FewEntries { entries: Chips, prizes: usize },
    #[error(
        "{0:?} is not a prize and how many win it, as in \"120x6\", for up to {MOST_ENTRIES} places in all"
    )]
    Run(String),
    /// Lines are numbered from 1.
    #[error("line {0}: {1}")]
    Line(usize, String),
}

/// The prizes from first place down, and optionally the entries and the starting stack. With the entries, the prizes hold
/// for the whole tournament. Without them, each table's players count as all who are left.
///
/// ```
/// use drill_review::GivenPrizes;
///
/// assert!(!"50, 30, 20".parse::<GivenPrizes>()?.is_for_every_table());
/// assert!("$900, $540, $300, $120x6; 180 entries; 5,000 chips".parse::<GivenPrizes>()?.is_for_every_table());
/// # Ok::<(), drill_review::PrizesError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct GivenPrizes {
    pub(crate) payouts: Payouts,
    entries: Option<Chips>,
    pub(crate) starting_stack: Option<Chips>,
}

impl From<Payouts> for GivenPrizes {
    fn from(payouts: Payouts) -> Self {
        Self { payouts, entries: None, starting_stack: None }
    }
}

/// A whole number with or without marks between its thousands, among words.
fn count(part: &str) -> Option<Chips> {
    const DIGITS_IN_A_GROUP: usize = 3;
    let number = part.trim_matches(|letter: char| !letter.is_ascii_digit());
    let groups: Vec<_> = number.split([',', '.', ' ', '\'', '\u{a0}']).collect();
    let is_plain = groups[1..].iter().all(|group| group.len() == DIGITS_IN_A_GROUP)
        && !part.contains(&format!("{number}k"))
        && !part.contains(&format!("-{number}"));
    groups.concat().parse().ok().filter(|&count| is_plain && count > 0)
}

/// Gives `120x6` a place for each of its six.
fn written_out(items: Vec<String>) -> Result<Vec<String>, PrizesError> {
    let mut prizes = Vec::new();
    for item in &items {
        let (prize, times) = item.split_once(['x', 'X', '×']).unwrap_or((item, "1"));
        let fits = |&times: &u32| times > 0 && prizes.len() as Chips + Chips::from(times) <= MOST_ENTRIES;
        let times = times.parse().ok().filter(fits).ok_or_else(|| PrizesError::Run(item.clone()))?;
        prizes.extend(std::iter::repeat_n(prize.to_owned(), times as usize));
    }
    Ok(prizes)
}

impl FromStr for GivenPrizes {
    type Err = PrizesError;

    fn from_str(text: &str) -> Result<Self, PrizesError> {
        let mut prizes = Vec::new();
        let mut entries = None;
        let mut starting_stack = None;
        for part in text.split(';') {
            let words = part.to_lowercase();
            let count = || count(&words).ok_or_else(|| PrizesError::Part(part.trim().to_owned()));
            if ["entr", "player"].iter().any(|word| words.contains(word)) {
                entries = Some(count()?);
            } else if ["chip", "stack"].iter().any(|word| words.contains(word)) {
                starting_stack = Some(count()?);
            } else if !part.trim().is_empty() {
                prizes.push(part);
            }
        }
        if entries.is_some_and(|entries| starting_stack.is_none() || !(2..=MOST_ENTRIES).contains(&entries)) {
            return Err(PrizesError::Entries);
        }
        let prizes = written_out(split_amounts(&prizes.join(";"))?)?;
        if let Some(entries) = entries.filter(|&entries| entries < prizes.len() as Chips) {
            return Err(PrizesError::FewEntries { entries, prizes: prizes.len() });
        }
        Ok(Self { payouts: read_payouts(&prizes)?, entries, starting_stack })
    }
}

impl GivenPrizes {
    /// Only this many hands at the start of a tournament are worth trying for its starting stack.
    pub const FIRST_HANDS: usize = 3;

    pub fn is_for_every_table(&self) -> bool {
        self.entries.is_some()
    }

    /// A summary's prizes as a player would type them, where it lists them and this hand of it shows the starting stack.
    pub fn text_of(summary: &TournamentSummary, history: &History) -> Option<String> {
        let run = |equal: &[f64]| {
            if equal.len() == 1 { equal[0].to_string() } else { format!("{}x{}", equal[0], equal.len()) }
        };
        let prizes: Vec<_> = summary.prizes.chunk_by(|one, next| one == next).map(run).collect();
        let stack = summary.starting_stack(history)?;
        let text = format!("{}; {} entries; {stack} chips", prizes.join(", "), summary.entries?);
        text.parse::<Self>().is_ok().then_some(text)
    }

    /// All the chips of the tournament, where they are known.
    pub(crate) fn chips(&self) -> Option<f64> {
        Some(self.entries? as f64 * self.starting_stack? as f64)
    }

    /// Reads a line for each tournament, such as `3688115389: 50, 30, 20`. A line that starts with `#` and a space is a
    /// comment.
    pub fn by_tournament(text: &str) -> Result<HashMap<String, Self>, PrizesError> {
        let mut all = HashMap::new();
        for (line, place) in text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
            let numbered = line.strip_prefix('#').unwrap_or(line);
            if line.is_empty()
                || line.starts_with('#') && !numbered.starts_with(|it: char| it.is_ascii_digit())
            {
                continue;
            }
            let fault = |cause: String| PrizesError::Line(place, cause);
            let parts = numbered.split_once(':').map(|(number, prizes)| (number.trim(), prizes));
            let (number, prizes) = parts
                .filter(|(number, _)| !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()))
                .ok_or_else(|| fault("start it with the tournament's number and a colon".to_owned()))?;
            let prizes = prizes.parse().map_err(|error: PrizesError| fault(error.to_string()))?;
            if all.insert(number.to_owned(), prizes).is_some() {
                return Err(fault(format!("tournament {number} is given twice")));
            }
        }
        Ok(all)
    }
}

#[test]
fn a_run_of_equal_prizes_is_written_out() {
    assert_eq!(
        "$90, $12x3; 9 entries; 500 chips".parse::<GivenPrizes>(),
        "90, 12, 12, 12; 9 entries; 500 chips".parse()
    );
    for (text, cause) in
        [("90, 12x0", "how many"), ("12x2000000", "how many"), ("9, 3x2; 2 entries; 500 chips", "too many")]
    {
        assert!(text.parse::<GivenPrizes>().unwrap_err().to_string().contains(cause), "{text}");
    }
}
