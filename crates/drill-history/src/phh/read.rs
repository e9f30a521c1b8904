//! Reads `.phh` and `.phhs` text.

use drill_table::{Chips, HEADS_UP, Hand, MOST_CHIPS, Next, Setup};
use serde::Deserialize;

use super::actions::PhhAction;
use super::extras::Extras;
use super::sections::{Section, sections};
use super::standard::Standard;
use crate::{History, amount};

/// What stands in for a stack that a history does not give.
const UNKNOWN_STACK: Chips = MOST_CHIPS;
/// The most characters of a bad action that an error quotes.
const LONGEST_QUOTE: usize = 80;
const NO_LIMIT_HOLDEM: &str = "NT";
/// The code and name of each other game that PHH knows.
const OTHER_VARIANTS: [(&str, &str); 10] = [
    ("FT", "fixed-limit hold'em"),
    ("NS", "short-deck hold'em"),
    ("PO", "pot-limit Omaha"),
    ("FO/8", "Omaha hi-lo"),
    ("F7S", "seven-card stud"),
    ("F7S/8", "stud hi-lo"),
    ("FR", "razz"),
    ("N2L1D", "deuce-to-seven single draw"),
    ("F2L3D", "deuce-to-seven triple draw"),
    ("FB", "badugi"),
];

/// All are optional, so that another variant is named before a missing key is.
#[derive(Deserialize)]
struct Fields {
    variant: Option<String>,
    #[serde(default)]
    ante_trimming_status: bool,
    antes: Option<Vec<f64>>,
    blinds_or_straddles: Option<Vec<f64>>,
    min_bet: Option<f64>,
    starting_stacks: Option<Vec<f64>>,
    actions: Option<Vec<String>>,
    #[serde(default)]
    players: Vec<String>,
    #[serde(default, rename = "_think_ms")]
    think_ms: Vec<u32>,
    #[serde(flatten)]
    extras: Extras,
    #[serde(flatten)]
    standard: Standard,
}

/// The amounts with which a hand starts, by seat and in the file's own unit.
struct Stakes {
    /// Infinite where it is unknown.
    stacks: Vec<f64>,
    /// Negative where a newcomer posts it out of turn.
    blinds: Vec<f64>,
    antes: Vec<f64>,
    min_bet: f64,
    trims_antes: bool,
}

impl Stakes {
    fn amounts(&self) -> impl Iterator<Item = f64> + Clone {
        let known_stacks = self.stacks.iter().copied().filter(|&stack| stack != f64::INFINITY);
        let blinds = self.blinds.iter().map(|blind| blind.abs());
        known_stacks.chain(blinds).chain(self.antes.iter().copied()).chain([self.min_bet])
    }

    fn unknown_stacks(&self) -> Vec<usize> {
        (0..self.stacks.len()).filter(|&seat| self.stacks[seat] == f64::INFINITY).collect()
    }

    fn setup(&self, decimals: u32) -> Setup {
        let chips = |amount: &f64| amount::chips(amount.abs(), decimals);
        let stack = |stack: &f64| if *stack == f64::INFINITY { UNKNOWN_STACK } else { chips(stack) };
        let mut setup = Setup::new(0, chips(&self.min_bet), self.stacks.iter().map(stack).collect());
        setup.blinds = self.blinds.iter().map(chips).collect();
        setup.antes = self.antes.iter().map(chips).collect();
        setup.trims_antes = self.trims_antes;
        setup.newcomers = (0..self.blinds.len()).filter(|&seat| self.blinds[seat] < 0.0).collect();
        setup.lenient = true;
        setup
    }
}

/// Why one hand of a file cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("hand {number}: {}{cause}", action.as_ref().map_or(String::new(), |(place, text)| format!("action {place}, {text:?}: ")))]
#[non_exhaustive]
pub struct PhhError {
    /// The hand's heading, or 1.
    pub number: String,
    /// The action at fault, with its place from 1.
    pub action: Option<(usize, String)>,
    pub cause: String,
}

/// A [`PhhError`] that does not yet know its hand.
struct Fault {
    action: Option<(usize, String)>,
    cause: String,
}

impl Fault {
    fn in_action(actions: &[String], place: usize, cause: String) -> Self {
        let quote = actions[place].chars().take(LONGEST_QUOTE).collect();
        Self { action: Some((place + 1, quote)), cause }
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self { action: None, cause }
    }
}

/// Replays the hand of a `.phh` file, or each hand of a `.phhs` file. `finishing_stacks` is never read.
/// The rules are [lenient](Setup::lenient).
///
/// ```
/// let text = "
///     variant = 'NT'
///     antes = [0, 0]
///     blinds_or_straddles = [0.25, 0.5]
///     min_bet = 0.5
///     starting_stacks = [50, 50]
///     actions = ['d dh p1 AsAh', 'd dh p2 ????', 'p2 f']
/// ";
/// let history = drill_history::read_histories(text).next().unwrap()?;
/// assert_eq!(history.net(0).to_string(), "0.25");
/// # Ok::<(), drill_history::PhhError>(())
/// ```
pub fn read_histories(text: &str) -> impl Iterator<Item = Result<History, PhhError>> {
    sections(text.trim_start_matches('\u{feff}')).into_iter().map(|section| {
        let history = read_fields(&section).and_then(|fields| replay(fields, section.heading));
        history.map_err(|Fault { action, cause }| PhhError {
            number: section.heading.unwrap_or("1").to_owned(),
            action,
            cause,
        })
    })
}

fn read_fields(section: &Section) -> Result<Fields, Fault> {
    // Text pasted from a web page has no-break spaces, which TOML does not count as spaces.
    let text = section.text.replace('\u{a0}', " ");
    toml::from_str(&text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = section.first_line + before.filter(|&byte| byte == b'\n').count();
        format!("line {line}: {}", error.message()).into()
    })
}

fn required<T>(value: Option<T>, key: &str) -> Result<T, String> {
    value.ok_or_else(|| format!("the key `{key}` is missing"))
}

fn check_variant(variant: &str) -> Result<(), String> {
    let variant = variant.trim().to_uppercase();
    if variant == NO_LIMIT_HOLDEM {
        return Ok(());
    }
    let known = OTHER_VARIANTS.iter().find(|(code, _)| *code == variant);
    let name = known.map_or("an unknown game", |(_, name)| name);
    Err(format!("variant {variant:?} is {name}; only no-limit hold'em ({NO_LIMIT_HOLDEM:?}) can be replayed"))
}

fn replay(fields: Fields, heading: Option<&str>) -> Result<History, Fault> {
    check_variant(&required(fields.variant, "variant")?)?;
    let mut stakes = Stakes {
        stacks: required(fields.starting_stacks, "starting_stacks")?,
        blinds: required(fields.blinds_or_straddles, "blinds_or_straddles")?,
        antes: required(fields.antes, "antes")?,
        min_bet: required(fields.min_bet, "min_bet")?,
        trims_antes: fields.ante_trimming_status,
    };
    let actions = required(fields.actions, "actions")?;
    // PHH lists these from the small blind, who heads-up has the last seat.
    if stakes.stacks.len() == HEADS_UP {
        stakes.blinds.reverse();
        stakes.antes.reverse();
    }
    if !fields.players.is_empty() && fields.players.len() != stakes.stacks.len() {
        return Err("there must be as many players as there are seats".to_owned().into());
    }

    let mut steps = Vec::with_capacity(actions.len());
    for (place, text) in actions.iter().enumerate() {
        steps.push(PhhAction::parse(text).map_err(|cause| Fault::in_action(&actions, place, cause))?);
    }
    let raises = steps
        .iter()
        .filter_map(|step| if let PhhAction::RaiseTo(_, total) = *step { Some(total) } else { None });
    let mut extras = fields.extras;
    let mut standard = fields.standard;
    if extras.has_winnings() {
        standard.winnings.clear();
    }
    let paid = extras.amounts().chain(standard.winnings.iter().copied());
    let decimals = amount::decimals(stakes.amounts().chain(raises).chain(paid))?;
    let mut setup = stakes.setup(decimals);
    extras.add_to_setup(&mut setup, decimals);
    let mut history = History {
        players: fields.players.iter().map(|name| name.trim().to_owned()).collect(),
        think_ms: fields.think_ms,
        decimals,
        unknown_stacks: stakes.unknown_stacks(),
        ..History::new(Hand::new(setup).map_err(|error| error.to_string())?)
    };
    for (place, step) in steps.iter().enumerate() {
        history.play(step).map_err(|cause| Fault::in_action(&actions, place, cause))?;
        extras.run_again(&mut history)?;
    }
    if history.hand.table().next() == Next::Showdown {
        history.show_the_rest();
    }
    if history.think_ms.len() != history.hand.table().moves().count() {
        history.think_ms.clear();
    }
    standard.pay_out(&mut history)?;
    let mut history = extras.finish(history)?;
    standard.describe(&mut history, heading);
    Ok(history.with_stakes())
}
