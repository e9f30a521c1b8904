//! An option's grade, and how it compares with the others in frequency and EV.

use drill_core::{ActionKind, Grade, Percent};

use super::{Offer, Subject};
use crate::narration::Worth;

fn how_often(frequency: f32) -> String {
    match frequency {
        0.0 => "never does this".to_owned(),
        ..0.005 => "almost never does this".to_owned(),
        1.0 => "always does this".to_owned(),
        0.995.. => "almost always does this".to_owned(),
        _ => format!("does this {} of the time", Percent(frequency)),
    }
}

impl Subject<'_> {
    /// In chips. Adding zero turns a negative zero positive.
    pub(super) fn ev(&self, action: usize) -> f32 {
        self.play.evs[action] + 0.0
    }

    pub(super) fn loss(&self, action: usize, options: Offer) -> f32 {
        (self.ev(options.best) - self.ev(action)).max(0.0)
    }

    pub(super) fn grade(&self, action: usize, options: Offer) -> Grade {
        self.node.grade(self.play, action, options.best)
    }

    pub(super) fn verdict(&self, action: usize, options: Offer) -> String {
        let behind = self.worth(self.ev(options.best)) - self.worth(self.ev(action));
        let comparison = match self.grade(action, options) {
            Grade::Best => self.against_the_next_best(options),
            Grade::Acceptable if behind < Worth::ZERO => format!(
                "It shows {} more than the best option, which counts as a tie: the solve is not exact.",
                Worth::ZERO - behind
            ),
            Grade::Acceptable if behind == Worth::ZERO => {
                "It is worth as much as the best option.".to_owned()
            }
            Grade::Acceptable => format!("It is within {behind} of the best option."),
            Grade::Mistake => format!(
                "It is worth {behind} less than the best option, or {} of the pot.",
                Percent(self.loss(action, options) / self.decision().pot as f32)
            ),
        };
        format!("With this hand the solver {}. {comparison}", how_often(self.play.strategy[action]))
    }

    fn against_the_next_best(&self, options: Offer) -> String {
        let others = options.shown.iter().copied().filter(|&action| action != options.best);
        let next =
            others.max_by(|&one, &other| self.ev(one).total_cmp(&self.ev(other))).expect("there is a choice");
        let name = self.text(next).gerund().to_string();
        let own = self.worth(self.ev(options.best));
        let other = self.worth(self.ev(next));
        if other > own {
            format!(
                "It is worth {own} and {name} shows {other}, which counts as a tie: the solve is not exact."
            )
        } else if other == own {
            format!("It is worth {own}, and so is {name}.")
        } else if self.decision().actions[options.best].kind == ActionKind::Fold {
            format!("The next-best option, {name}, loses {}.", own - other)
        } else {
            format!("It is worth {own}, against {other} for the next-best option, {name}.")
        }
    }
}
