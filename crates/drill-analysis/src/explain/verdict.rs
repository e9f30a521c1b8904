//! An option's grade, and how it compares with the others in frequency and EV.

use drill_core::{ActionKind, Grade, Percent, Phrase, phrase};

use super::{Explainer, Shortlist};
use crate::narration::Worth;

fn how_often(frequency: f32) -> Phrase {
    match frequency {
        0.0 => phrase!("solver.never", "With this hand the solver never does this."),
        ..0.005 => phrase!("solver.almost-never", "With this hand the solver almost never does this."),
        1.0 => phrase!("solver.always", "With this hand the solver always does this."),
        0.995.. => phrase!("solver.almost-always", "With this hand the solver almost always does this."),
        _ => phrase!(
            "solver.sometimes",
            "With this hand the solver does this {share} of the time.",
            share = Percent(frequency)
        ),
    }
}

impl Explainer<'_> {
    /// In chips. Adding zero turns a negative zero positive.
    pub(super) fn ev(&self, action: usize) -> f32 {
        self.play.evs[action] + 0.0
    }

    pub(super) fn loss(&self, action: usize, options: Shortlist) -> f32 {
        (self.ev(options.best) - self.ev(action)).max(0.0)
    }

    pub(super) fn grade(&self, action: usize, options: Shortlist) -> Grade {
        self.node.grade(self.play, action, options.best)
    }

    pub(super) fn verdict(&self, action: usize, options: Shortlist) -> [Phrase; 2] {
        let behind = self.worth(self.ev(options.best)) - self.worth(self.ev(action));
        let comparison = match self.grade(action, options) {
            Grade::Best => self.against_the_next_best(options),
            Grade::Acceptable if behind < Worth::ZERO => phrase!(
                "ev.above-the-best",
                "It shows {ahead} more than the best option, which counts as a tie: the solve is not exact.",
                ahead = Worth::ZERO - behind
            ),
            Grade::Acceptable if behind == Worth::ZERO => {
                phrase!("ev.same-as-the-best", "It is worth as much as the best option.")
            }
            Grade::Acceptable => {
                phrase!("ev.near-the-best", "It is within {behind} of the best option.", behind)
            }
            Grade::Mistake => phrase!(
                "ev.below-the-best",
                "It is worth {behind} less than the best option, or {share} of the pot.",
                behind,
                share = Percent(self.loss(action, options) / self.decision().pot as f32)
            ),
        };
        [how_often(self.play.strategy[action]), comparison]
    }

    fn against_the_next_best(&self, options: Shortlist) -> Phrase {
        let others = options.shown.iter().copied().filter(|&action| action != options.best);
        let next =
            others.max_by(|&one, &other| self.ev(one).total_cmp(&self.ev(other))).expect("there is a choice");
        let own = self.worth(self.ev(options.best));
        let other = self.worth(self.ev(next));
        let next = self.text(next).gerund_value();
        if other > own {
            phrase!(
                "ev.best-in-a-tie",
                "It is worth {own} and {next} shows {other}, which counts as a tie: the solve is not exact.",
                own,
                next,
                other
            )
        } else if other == own {
            phrase!("ev.best-and-equal", "It is worth {own}, and so is {next}.", own, next)
        } else if self.decision().actions[options.best].kind == ActionKind::Fold {
            phrase!("ev.best-fold", "The next-best option, {next}, loses {loss}.", next, loss = own - other)
        } else {
            phrase!(
                "ev.best",
                "It is worth {own}, against {other} for the next-best option, {next}.",
                own,
                other,
                next
            )
        }
    }
}
