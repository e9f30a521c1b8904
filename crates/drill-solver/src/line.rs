//! The actions and cards that lead to a decision.

use std::fmt;
use std::str::FromStr;

use drill_core::{ActionKind, Card, parse_cards, same_name};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Action, Decision, Error};

const LINES_LISTED: usize = 20;
const LONGEST_QUOTE: usize = 40;

/// An action, whose amount may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ActionPattern {
    pub(crate) kind: ActionKind,
    pub(crate) amount: Option<u32>,
}

impl ActionPattern {
    /// Reads `check`, `bet` or `bet 75`.
    fn parse(text: &str) -> Option<Self> {
        let digits = &text[text.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..];
        let kind = ActionKind::ALL.into_iter().find(|kind| same_name(text, &format!("{kind}{digits}")))?;
        let amount = if digits.is_empty() { None } else { Some(digits.parse().ok()?) };
        Some(Self { kind, amount })
    }

    pub(crate) fn matches(self, action: Action) -> bool {
        self.kind == action.kind && self.amount.is_none_or(|amount| amount == action.amount)
    }
}

impl fmt::Display for ActionPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Action { kind: self.kind, amount: self.amount.unwrap_or(0) }.fmt(f)
    }
}

/// Actions from the start of a game, and the cards that came, written `check, bet 75, call, 2d`.
///
/// Amounts are chips: what a bet or raise comes to on its street. One that is left out means the smallest.
///
/// ```
/// use drill_solver::{Game, Line, Player, SolveOptions, solve};
///
/// let game = Game::new("Kd9s6h3c".parse()?, "AA,87s".parse()?, "QQ".parse()?, 100, 400)
///     .with_sizes("50".parse()?, "none".parse()?);
/// let line: Line = "bet 50, call, 2d, check".parse()?;
/// let decision = solve(&game, &SolveOptions::default())?.decision(&line)?;
/// assert_eq!(decision.player, Player::Ip);
/// assert_eq!(decision.pot, 200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Line {
    pub(crate) steps: Vec<ActionPattern>,
    pub(crate) cards: Vec<Card>,
}

impl Line {
    /// These actions, with these cards after the game's own board.
    pub fn new(actions: &[Action], cards: &[Card]) -> Self {
        let step = |action: &Action| ActionPattern {
            kind: action.kind,
            amount: Some(action.amount).filter(|&chips| chips > 0),
        };
        Self { steps: actions.iter().map(step).collect(), cards: cards.to_vec() }
    }

    /// The turn and river cards that it deals.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How many actions it has.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether it has no action and no card.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.cards.is_empty()
    }

    pub fn starts_with(&self, actions: &[Action]) -> bool {
        actions.len() <= self.steps.len()
            && self.steps.iter().zip(actions).all(|(step, &action)| step.matches(action))
    }

    pub(crate) fn without_cards(&self) -> Self {
        Self { steps: self.steps.clone(), cards: Vec::new() }
    }

    pub(crate) fn is(&self, actions: &[Action]) -> bool {
        actions.len() == self.steps.len() && self.starts_with(actions)
    }

    pub(crate) fn not_among<'a>(&self, known: impl Iterator<Item = &'a [Action]>) -> Error {
        let mut known: Vec<_> = known.collect();
        known.sort_by_key(|line| line.len().abs_diff(self.steps.len()));
        let known = known.into_iter().take(LINES_LISTED).map(|line| Self::new(line, &[]).to_string());
        Error::NoSuchLine { line: self.to_string(), known: known.collect() }
    }

    /// The decision that it leads to, among those of its last street.
    pub fn find<'a>(&self, decisions: &'a [Decision]) -> Result<&'a Decision, Error> {
        let found = decisions.iter().find(|decision| self.is(&decision.line));
        found.ok_or_else(|| self.not_among(decisions.iter().map(|decision| &decision.line[..])))
    }
}

impl FromStr for Line {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut line = Self::default();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            match ActionPattern::parse(part) {
                Some(step) => line.steps.push(step),
                None => {
                    let unreadable = |_| Error::Step(part.chars().take(LONGEST_QUOTE).collect());
                    line.cards.extend(parse_cards(part).map_err(unreadable)?);
                }
            }
        }
        Ok(line)
    }
}

impl fmt::Display for Line {
    /// The actions, and then the cards.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts =
            self.steps.iter().map(ActionPattern::to_string).chain(self.cards.iter().map(Card::to_string));
        f.write_str(&parts.collect::<Vec<_>>().join(", "))
    }
}
