//! Lines and locks as people type them.

use drill_core::ActionKind;
use drill_table::{Action, Chips, Hand, Move, Table};

use super::options::ToAct;
use super::{LockedHands, PreflopError, PreflopLock, TypedGame};
use crate::TypedAmount;

const MOST_QUOTED_CHARS: usize = 60;
const STEPS: &str = "type fold, check, call, raise, raise and its total, or all-in";

fn quoted(text: &str) -> String {
    text.trim().chars().take(MOST_QUOTED_CHARS).collect()
}

impl TypedGame {
    /// A move as a line has it.
    pub fn step(&self, made: &Move) -> String {
        match made.kind {
            ActionKind::Fold => "fold".to_owned(),
            ActionKind::Check => "check".to_owned(),
            ActionKind::Call => "call".to_owned(),
            _ => format!("raise {}", self.as_typed(made.total)),
        }
    }

    pub(super) fn line_text(&self, moves: impl Iterator<Item = Move>) -> String {
        moves.map(|made| self.step(&made)).collect::<Vec<_>>().join(", ")
    }

    fn action(&self, table: &Table, text: &str) -> Result<Action, String> {
        let legal = table.legal().ok_or("the betting before the flop is over")?;
        let lower = text.trim().to_lowercase();
        let (word, amount) = lower.split_once(char::is_whitespace).unwrap_or((&lower, ""));
        let amount = amount.trim_start().trim_start_matches("to").trim();
        let owes = legal.to_call > 0;
        let action = match (word, amount) {
            ("fold", "") => Some(Action::Fold),
            ("check", "") => (!owes).then_some(Action::CheckOrCall),
            ("call" | "limp", "") => owes.then_some(Action::CheckOrCall),
            ("all-in" | "allin" | "jam" | "shove", "") | ("all", "in") => {
                Some(legal.nearest(Action::RaiseTo(Chips::MAX)))
            }
            ("raise" | "open" | "3-bet" | "4-bet" | "3bet" | "4bet", "") => {
                ToAct { table, legal }.raise_totals(&self.game.sizes).first().copied().map(Action::RaiseTo)
            }
            ("raise" | "open" | "3-bet" | "4-bet" | "3bet" | "4bet", amount) => Some(Action::RaiseTo(
                self.chips(amount, "a raise").map_err(|error| error.to_string())?.round() as Chips,
            )),
            _ => return Err(STEPS.to_owned()),
        };
        let who = table.position(legal.seat).abbreviation();
        action
            .filter(|&action| legal.allows(action))
            .ok_or_else(|| format!("{who} may {}", legal.phrase(|chips| self.as_typed(chips))))
    }

    fn play(&self, text: &str) -> Result<Hand, PreflopError> {
        let mut hand = self.game.start()?;
        for (part, step) in text.split([',', ';']).filter(|part| !part.trim().is_empty()).zip(1..) {
            let refusal = |cause| PreflopError::Line { step, text: quoted(part), cause };
            let action = self.action(hand.table(), part).map_err(refusal)?;
            hand.act(action).map_err(|error| refusal(error.to_string()))?;
        }
        Ok(hand)
    }

    /// Reads a line such as `fold, raise 25, call`. An amount is the seat's total, in the typed unit or as `2.5bb`.
    pub fn line(&self, text: &str) -> Result<Vec<Action>, PreflopError> {
        Ok(self.play(text)?.table().moves().map(Move::action).collect())
    }

    /// Reads a lock such as `fold, fold = raise = 50%`, or one with a range in place of the percentage.
    pub(super) fn lock(&self, text: &str) -> Result<PreflopLock, PreflopError> {
        let refusal = |cause: String| PreflopError::Lock { text: quoted(text), cause };
        let parts: Vec<_> = text.split('=').map(str::trim).collect();
        let [line, action, hands] = match parts[..] {
            [action, hands] => ["", action, hands],
            [line, action, hands] => [line, action, hands],
            _ => {
                return Err(refusal(
                    "give a line, an action and its hands, as in \"fold, fold = raise = 50%\"".to_owned(),
                ));
            }
        };
        let hand = self.play(line).map_err(|error| refusal(error.to_string()))?;
        let hands = match TypedAmount::read(hands, "a share") {
            Ok(TypedAmount::Percent(percent)) if percent <= 100.0 => {
                LockedHands::Share((percent / 100.0) as f32)
            }
            Ok(TypedAmount::Percent(_)) => return Err(refusal("a share is at most 100%".to_owned())),
            // A pair such as 55 is a number too.
            Ok(_) => {
                return Err(refusal(
                    "give a share from 0% to 100% with its percent sign, or a range such as 55-55".to_owned(),
                ));
            }
            Err(_) => LockedHands::Range(hands.parse().map_err(|error| refusal(format!("{error}")))?),
        };
        let action = self.action(hand.table(), action).map_err(refusal)?;
        Ok(PreflopLock { line: hand.table().moves().map(Move::action).collect(), action, hands })
    }
}
