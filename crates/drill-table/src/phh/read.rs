//! Reads `.phh` and `.phhs` text.

use serde::Deserialize;

use super::actions::Step;
use super::sections::{Section, sections};
use super::{History, PhhError, amount};
use crate::setup::UNKNOWN_STACK;
use crate::{Hand, Next, Setup};

const VARIANTS: [(&str, &str); 10] = [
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
}

/// Replays the hand of a `.phh` file, or each hand of a `.phhs` file. `finishing_stacks` is never read.
///
/// Recorded games do some things that the strict rules do not, and these are accepted: a fold with
/// nothing to pay, a short raise that still covers every opponent, a raise of one big blind over a
/// straddle, and a raise by a player who faces a street's first bet when that is a short all-in.
pub fn read_histories(text: &str) -> impl Iterator<Item = Result<History, PhhError>> {
    sections(text.trim_start_matches('\u{feff}')).into_iter().map(|section| {
        let Section { heading: number, first_line: line, text } = section;
        let error = |action, cause| PhhError { number: number.unwrap_or("1").to_owned(), action, cause };
        // Text pasted from a web page has no-break spaces, which TOML does not count as spaces.
        let text = &text.replace('\u{a0}', " ");
        let fields: Fields = toml::from_str(text).map_err(|fault| {
            let before = text.bytes().take(fault.span().map_or(0, |span| span.start));
            error(
                None,
                format!("line {}: {}", line + before.filter(|&byte| byte == b'\n').count(), fault.message()),
            )
        })?;
        let history = replay(fields).map_err(|(action, cause)| error(action, cause))?;
        Ok(History { number: number.map(str::to_owned), ..history })
    })
}

fn replay(fields: Fields) -> Result<History, (Option<(usize, String)>, String)> {
    let missing = |key| (None, format!("the key `{key}` is missing"));
    let variant = fields.variant.ok_or_else(|| missing("variant"))?.trim().to_uppercase();
    if variant != "NT" {
        let name =
            VARIANTS.iter().find(|(code, _)| *code == variant).map_or("an unknown game", |(_, name)| name);
        return Err((
            None,
            format!("variant {variant:?} is {name}; only no-limit hold'em (\"NT\") can be replayed"),
        ));
    }
    let stacks = fields.starting_stacks.ok_or_else(|| missing("starting_stacks"))?;
    let mut blinds = fields.blinds_or_straddles.ok_or_else(|| missing("blinds_or_straddles"))?;
    let mut antes = fields.antes.ok_or_else(|| missing("antes"))?;
    let min_bet = fields.min_bet.ok_or_else(|| missing("min_bet"))?;
    let actions = fields.actions.ok_or_else(|| missing("actions"))?;
    if stacks.len() == 2 {
        blinds.reverse();
        antes.reverse();
    }
    if ![0, stacks.len()].contains(&fields.players.len()) {
        return Err((None, "there must be as many players as there are seats".to_owned()));
    }

    let at = |place: usize, cause| (Some((place + 1, actions[place].chars().take(80).collect())), cause);
    let steps =
        actions.iter().enumerate().map(|(place, text)| Step::parse(text).map_err(|cause| at(place, cause)));
    let steps = steps.collect::<Result<Vec<_>, _>>()?;
    let totals =
        steps.iter().filter_map(|step| if let Step::RaiseTo(_, total) = step { Some(total) } else { None });
    // A blind is negative where a newcomer posts it out of turn, and a stack is infinite where it is unknown.
    let newcomers = (0..blinds.len()).filter(|&seat| blinds[seat] < 0.0).collect();
    let blinds: Vec<_> = blinds.into_iter().map(f64::abs).collect();
    let unknown_stacks: Vec<_> = (0..stacks.len()).filter(|&seat| stacks[seat] == f64::INFINITY).collect();
    let known_stacks = stacks.iter().filter(|&&stack| stack != f64::INFINITY);
    let amounts = known_stacks.chain(&blinds).chain(&antes).chain([&min_bet]).chain(totals);
    let decimals = amount::decimals(amounts.copied()).map_err(|cause| (None, cause))?;
    let chips = |amounts: &[f64]| amounts.iter().map(|&amount| amount::chips(amount, decimals)).collect();
    let mut setup = Setup {
        stacks: chips(&stacks),
        blinds: chips(&blinds),
        antes: chips(&antes),
        min_bet: amount::chips(min_bet, decimals),
        trims_antes: fields.ante_trimming_status,
        newcomers,
        lenient: true,
    };
    for &seat in &unknown_stacks {
        setup.stacks[seat] = UNKNOWN_STACK;
    }
    let hand = Hand::new(setup).map_err(|error| (None, error.to_string()))?;

    let players = fields.players.iter().map(|name| name.trim().to_owned()).collect();
    let mut history =
        History { number: None, players, hand, think_ms: fields.think_ms, decimals, unknown_stacks };
    for (place, step) in steps.iter().enumerate() {
        history.play(step).map_err(|cause| at(place, cause))?;
    }
    if history.hand.table().next() == Next::Showdown {
        history.show_the_rest();
    }
    if history.think_ms.len() != history.hand.table().moves().count() {
        history.think_ms.clear();
    }
    Ok(history)
}
