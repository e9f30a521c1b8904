//! A decision whose strategy is given, and not solved.

use std::fmt;
use std::str::FromStr;

use drill_eval::{Range, SuitMap};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Error, Line};

/// How far shares may be from adding up to 1, so that three thirds can be typed as 0.33.
const SLACK: f32 = 0.0101;

/// Fixes how hands play one decision. The rest of the game, and any hand that is not named, adapts.
///
/// It is written `bet 66=0.7,0.3,0` for every hand, or `bet 66@AA,KhQh=0,0,1` for some. A line with no
/// cards holds on every turn and river. Where two locks name a hand at a decision, the later stands.
///
/// ```
/// use drill_solver::{Game, Player, SolveOptions, solve};
///
/// // Against a bluff-catcher who always folds, the whole pot is won.
/// let mut game = Game::new("Kd9s6h3c2d".parse()?, "AA,87s".parse()?, "QQ".parse()?, 100, 100)
///     .with_sizes("100".parse()?, "none".parse()?);
/// game.locks.push("bet 100=1,0".parse()?);
/// assert!(solve(&game, &SolveOptions::default().target(0.01))?.ev(Player::Oop) > 99.9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Lock {
    pub(crate) line: Line,
    /// `None` for every hand.
    pub(crate) hands: Option<Range>,
    pub(crate) shares: Vec<f32>,
}

impl Lock {
    /// After this line, every hand takes the actions with these shares, from the most passive. The shares
    /// must add up to 1.
    pub fn new(line: Line, shares: Vec<f32>) -> Result<Self, Error> {
        let lock = Self { line, hands: None, shares };
        let total: f32 = lock.shares.iter().sum();
        if !lock.shares.iter().all(|share| (0.0..=1.0).contains(share)) {
            return Err(lock.error("each share is a number from 0 to 1"));
        }
        if (total - 1.0).abs() > SLACK {
            return Err(lock.error(format_args!("the shares add up to {total:.2}, and must add up to 1")));
        }
        Ok(lock)
    }

    /// The same for these hands alone. Their weights do not matter.
    #[must_use]
    pub fn for_hands(self, hands: &Range) -> Self {
        Self { hands: Some(hands.iter().map(|(hand, _)| (hand, 1.0)).collect()), ..self }
    }

    pub(crate) fn error(&self, cause: impl fmt::Display) -> Error {
        Error::Lock { line: self.line.to_string(), cause: cause.to_string() }
    }

    pub(crate) fn renamed(&self, map: SuitMap) -> Self {
        let cards = self.line.cards.iter().map(|&card| map.card(card)).collect();
        Self {
            line: Line { cards, ..self.line.clone() },
            hands: self.hands.as_ref().map(|hands| map.range(hands)),
            shares: self.shares.clone(),
        }
    }
}

impl FromStr for Lock {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (decision, shares) = text.split_once('=').unwrap_or((text, ""));
        let (line, hands) = match decision.split_once('@') {
            Some((line, hands)) => (line, Some(hands)),
            None => (decision, None),
        };
        let line: Line = line.parse()?;
        let refusal = |cause: String| Error::Lock { line: line.to_string(), cause };
        let hands = hands.map(str::parse::<Range>).transpose().map_err(|error| refusal(error.to_string()))?;
        if hands.iter().flat_map(Range::iter).any(|(_, weight)| weight < 1.0) {
            return Err(refusal("a hand is locked whole, so give it no weight".into()));
        }
        let shares: Result<_, _> = shares.split(',').map(|share| share.trim().parse()).collect();
        let shares = shares
            .map_err(|_| refusal("end it with a share for each action, as in \"bet 66=0.7,0.3,0\"".into()))?;
        let lock = Self::new(line, shares)?;
        Ok(match hands {
            Some(hands) => lock.for_hands(&hands),
            None => lock,
        })
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hands = self.hands.as_ref().map_or(String::new(), |hands| format!("@{hands}"));
        let shares: Vec<_> = self.shares.iter().map(f32::to_string).collect();
        write!(f, "{}{hands}={}", self.line, shares.join(","))
    }
}
