//! An action in words: as a label, and in a story.

use std::fmt::{self, Display, Formatter};

use crate::{ActionKind, BigBlinds, PhraseValue};

/// An action with its amount, ready to be put into words.
///
/// ```
/// use drill_core::{ActionKind, ActionText, BigBlinds};
///
/// let bet = ActionText::new(ActionKind::Bet, BigBlinds::new(15_u32, 2)).percent_of_pot(75);
/// assert_eq!(bet.label().to_string(), "Bet 7.5 BB (75% of the pot)");
/// assert_eq!(format!("the button {}", bet.third_person()), "the button bets 7.5 BB");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ActionText<Amount> {
    kind: ActionKind,
    amount: Amount,
    is_all_in: bool,
    percent_of_pot: Option<u32>,
    /// What players call it, where that is not the kind's name.
    verb: Option<&'static str>,
}

impl<Amount: Display> ActionText<Amount> {
    /// The amount is what a call costs, or what a bet or raise comes to on its street.
    pub fn new(kind: ActionKind, amount: Amount) -> Self {
        Self { kind, amount, is_all_in: false, percent_of_pot: None, verb: None }
    }

    #[must_use]
    pub fn all_in(self, is_all_in: bool) -> Self {
        Self { is_all_in, ..self }
    }

    /// The size that the label of a bet gives.
    #[must_use]
    pub fn percent_of_pot(self, percent: u32) -> Self {
        Self { percent_of_pot: Some(percent), ..self }
    }

    /// What players call this raise or call, in lower case: `3-bet`, `squeeze`, `limp`.
    #[must_use]
    pub fn called(self, verb: &'static str) -> Self {
        Self { verb: Some(verb), ..self }
    }

    fn verb(&self) -> &'static str {
        self.verb.unwrap_or(self.kind.name())
    }

    fn write_amount(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            ActionKind::Fold | ActionKind::Check => return Ok(()),
            ActionKind::Call if self.verb.is_some() => " for ",
            ActionKind::Call | ActionKind::Bet => " ",
            ActionKind::Raise => " to ",
        })?;
        self.amount.fmt(f)
    }

    /// For a button or an option: `Call 3 BB`, `Raise to 9 BB`, `All-in for 40 BB`.
    pub fn label(&self) -> impl Display {
        fmt::from_fn(move |f| {
            if self.is_all_in {
                f.write_str(if self.kind.is_aggressive() { "All-in for " } else { "Call all-in for " })?;
                return self.amount.fmt(f);
            }
            let mut letters = self.verb().chars();
            letters.next().map_or(Ok(()), |initial| initial.to_ascii_uppercase().fmt(f))?;
            f.write_str(letters.as_str())?;
            self.write_amount(f)?;
            match self.percent_of_pot {
                Some(percent) if self.kind == ActionKind::Bet => write!(f, " ({percent}% of the pot)"),
                _ => Ok(()),
            }
        })
    }

    /// What follows `you` in a story: `call 3 BB`, `bet 40 BB and are all-in`.
    pub fn second_person(&self) -> impl Display {
        self.told("", " and are all-in")
    }

    /// What follows a name in a story: `calls 3 BB`, `bets 40 BB and is all-in`.
    pub fn third_person(&self) -> impl Display {
        self.told("s", " and is all-in")
    }

    fn told(&self, ending: &'static str, all_in: &'static str) -> impl Display {
        fmt::from_fn(move |f| {
            write!(f, "{}{ending}", self.verb())?;
            self.write_amount(f)?;
            f.write_str(if self.is_all_in { all_in } else { "" })
        })
    }

    /// What follows `to` in advice: `call`, `bet 5 BB`, `move all-in`.
    pub fn infinitive(&self) -> impl Display {
        self.advised(self.verb(), "move all-in")
    }

    /// As the subject of a sentence: `calling`, `betting 5 BB`, `moving all-in`.
    pub fn gerund(&self) -> impl Display {
        let verb = match self.kind {
            ActionKind::Fold => "folding",
            ActionKind::Check => "checking",
            ActionKind::Call => "calling",
            ActionKind::Bet => "betting",
            ActionKind::Raise => "raising",
        };
        self.advised(verb, "moving all-in")
    }

    fn advised(&self, verb: &'static str, all_in: &'static str) -> impl Display {
        fmt::from_fn(move |f| {
            if !self.kind.is_aggressive() {
                return f.write_str(verb);
            }
            if self.is_all_in {
                return f.write_str(all_in);
            }
            f.write_str(verb)?;
            self.write_amount(f)
        })
    }
}

impl ActionText<BigBlinds> {
    pub fn infinitive_value(&self) -> PhraseValue {
        self.value(self.infinitive().to_string())
    }

    pub fn gerund_value(&self) -> PhraseValue {
        self.value(self.gerund().to_string())
    }

    fn value(&self, text: String) -> PhraseValue {
        PhraseValue::Action {
            value: self.kind,
            big_blinds: self.amount.value(),
            is_all_in: self.is_all_in,
            text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ActionKind::{Bet, Call, Check, Raise};

    fn forms(text: ActionText<u32>) -> String {
        let forms: [&dyn Display; 5] =
            [&text.label(), &text.second_person(), &text.third_person(), &text.infinitive(), &text.gerund()];
        forms.map(ToString::to_string).join(" | ")
    }

    #[test]
    fn each_kind_reads_well_in_each_form() {
        let text = |kind| ActionText::new(kind, 9);
        assert_eq!(forms(text(Check).percent_of_pot(0)), "Check | check | checks | check | checking");
        assert_eq!(forms(text(Call)), "Call 9 | call 9 | calls 9 | call | calling");
        assert_eq!(
            forms(text(Call).called("limp")),
            "Limp for 9 | limp for 9 | limps for 9 | limp | calling"
        );
        assert_eq!(
            forms(text(Raise).called("3-bet")),
            "3-bet to 9 | 3-bet to 9 | 3-bets to 9 | 3-bet to 9 | raising to 9"
        );
        assert_eq!(
            forms(text(Bet).all_in(true)),
            "All-in for 9 | bet 9 and are all-in | bets 9 and is all-in | move all-in | moving all-in"
        );
        assert_eq!(text(Call).all_in(true).label().to_string(), "Call all-in for 9");
    }
}
