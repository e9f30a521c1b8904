//! A study's line and locks, as text.

use std::fmt;
use std::str::FromStr;

use drill_core::{ActionKind, Card};
use drill_solver::{Action, Round};

const MOST_LOCKS: usize = 20;
/// No hand is longer, and following a line costs its length squared.
const MOST_STEPS: usize = 200;
const LONGEST_QUOTE: usize = 40;

/// An action, or the card that starts a street.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineStep {
    Act(Action),
    Deal(Card),
}

fn quoted(text: &str) -> String {
    format!("{:?}", text.trim().chars().take(LONGEST_QUOTE).collect::<String>())
}

fn action(text: &str) -> Option<Action> {
    let mut words = text.split_whitespace();
    let kind = words.next()?.parse().ok()?;
    let amount = words.next().map_or(Ok(0), str::parse).ok()?;
    words.next().is_none().then_some(Action { kind, amount })
}

/// Steps parted by commas.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Steps(pub(super) Vec<LineStep>);

impl Steps {
    pub(super) fn with(&self, step: LineStep) -> Self {
        Self([&self.0[..], &[step]].concat())
    }

    /// The same from this start, with the cost of each call that names none.
    pub(super) fn priced(&self, start: &Round) -> Self {
        let next = |round: &mut Round, &step: &LineStep| {
            let LineStep::Act(mut action) = step else {
                *round = round.next_street();
                return Some(step);
            };
            if action.kind == ActionKind::Call && action.amount == 0 {
                action.amount = round.owed();
            }
            *round = round.after(action);
            Some(LineStep::Act(action))
        };
        Self(self.0.iter().scan(start.clone(), next).collect())
    }

    /// Where the last street's actions start.
    pub(super) fn street_start(&self) -> usize {
        self.0.iter().rposition(|step| matches!(step, LineStep::Deal(_))).map_or(0, |card| card + 1)
    }

    /// The actions from this step to the next card.
    pub(super) fn actions_from(&self, start: usize) -> Vec<Action> {
        let action = |step: &LineStep| if let LineStep::Act(action) = *step { Some(action) } else { None };
        self.0[start..].iter().map_while(action).collect()
    }
}

impl FromStr for Steps {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let step = |part: &str| {
            let step =
                action(part).map(LineStep::Act).or_else(|| part.trim().parse().ok().map(LineStep::Deal));
            step.ok_or_else(|| {
                format!(
                    "{} is not a card, or an action such as check or bet 75, in whole chips",
                    quoted(part)
                )
            })
        };
        let parts = text.split(',').filter(|part| !part.trim().is_empty());
        if parts.clone().count() > MOST_STEPS {
            return Err(format!("it has over {MOST_STEPS} steps"));
        }
        parts.map(step).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |step: &LineStep| match step {
            LineStep::Act(action) => action.to_string(),
            LineStep::Deal(card) => card.to_string(),
        };
        f.write_str(&self.0.iter().map(text).collect::<Vec<_>>().join(", "))
    }
}

/// At the decision after a line, the whole range takes an action with a share.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Held {
    pub(super) line: Steps,
    pub(super) action: Action,
    pub(super) percent: f32,
}

impl Held {
    /// The same within its own street.
    pub(super) fn on_its_street(&self) -> drill_analysis::Held {
        let line = self.line.actions_from(self.line.street_start());
        drill_analysis::Held { line, action: self.action, share: self.percent / 100.0 }
    }

    fn parse(text: &str) -> Option<Self> {
        let [line, taken, percent] = text.split('=').collect::<Vec<_>>()[..] else { return None };
        let percent = percent.trim().parse().ok().filter(|percent| (0.0..=100.0).contains(percent))?;
        Some(Self { action: action(taken)?, line: line.parse().ok()?, percent })
    }

    pub(super) fn priced(&self, start: &Round) -> Self {
        let mut line = self.line.with(LineStep::Act(self.action)).priced(start);
        let Some(LineStep::Act(action)) = line.0.pop() else { unreachable!("it ends with the action") };
        Self { line, action, percent: self.percent }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Locks(pub(super) Vec<Held>);

impl Locks {
    /// All but those of one decision.
    pub(super) fn without(&self, line: &Steps) -> Self {
        Self(self.0.iter().filter(|held| held.line != *line).cloned().collect())
    }
}

impl FromStr for Locks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refusal =
            |part| format!("{} is not a line, an action and a percentage from 0 to 100", quoted(part));
        let parts = text.split(';').filter(|part| !part.trim().is_empty());
        let locks: Vec<_> =
            parts.map(|part| Held::parse(part).ok_or_else(|| refusal(part))).collect::<Result<_, _>>()?;
        if locks.len() > MOST_LOCKS {
            return Err(format!("a study has at most {MOST_LOCKS}"));
        }
        Ok(Self(locks))
    }
}

impl fmt::Display for Locks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |Held { line, action, percent }: &Held| format!("{line}={action}={percent}");
        f.write_str(&self.0.iter().map(text).collect::<Vec<_>>().join(";"))
    }
}
