//! The claims about frequencies and EVs, and about the hand of a contrast.

use drill_core::ActionKind::{Call, Fold, Raise};
use drill_core::Grade;
use drill_eval::{HandKind, Holding};

use super::Claim;
use super::count::Hand;

impl Claim<'_> {
    fn of_a_contrast(&self, other: &Hand) -> Option<bool> {
        let hand = self.hand;
        let its_best = hand.node.best_action(other.play);
        let bold = its_best.max(self.best);
        let both = |figure: &dyn Fn(&Hand) -> f32| {
            self.share("its", figure(other)) && self.share("yours", figure(hand))
        };
        Some(match self.key() {
            "contrast.hand" => {
                let holding = self.inner("holding");
                let read = Holding::read(other.play.hand, hand.board())?.to_string();
                let is_unpaired = HandKind::of(other.play.hand, hand.board())? <= HandKind::AceHigh;
                let is_described = match holding.key() {
                    "contrast.other-suits" => other.play.hand.class() == hand.play.hand.class(),
                    // With no card to come, two overcards are called a high card.
                    _ => holding.phrase.text == read || is_unpaired && read.contains(&holding.phrase.text),
                };
                is_described && its_best != self.best && other.play.strategy[self.best] <= 0.1
            }
            "contrast.action" => {
                self.action("action") == its_best
                    && hand.node.grade(other.play, self.best, its_best) == Grade::Mistake
            }
            "contrast.prefers" => {
                self.action("action") == its_best
                    && other.play.strategy[its_best] >= other.play.strategy[self.best]
            }
            "contrast.worth" => self.chips("loss", other.play.evs[its_best] - other.play.evs[self.best]),
            "contrast.equity" => both(&|it| it.equity_against_all()),
            "contrast.slow-play" => {
                both(&|it| it.equity(&it.villain()))
                    && (self.number("its") > self.number("yours")) == (its_best < self.best)
            }
            "contrast.equity-and-price" => {
                both(&|it| it.equity(&it.villain()))
                    && self.share("needs", hand.break_even(hand.node.round.owed()))
            }
            "contrast.cards-to-lead" => both(&|it| it.cards_to_lead()),
            "contrast.when-called" | "contrast.when-called-or-raised" => {
                both(&|it| it.equity(&it.answering(bold, &[Call, Raise])))
            }
            "contrast.protection" => {
                let gains_more = self.number("its") > self.number("yours");
                both(&|it| 1.0 - it.equity(&it.answering(bold, &[Fold])))
                    && gains_more == (self.inner("gainer").key() == "contrast.it-gains")
            }
            "contrast.blockers" => both(&|it| it.answering(bold, &[Fold]).share()),
            _ => return None,
        })
    }

    pub(super) fn of_a_verdict(&self) -> Option<bool> {
        let Hand { node, play, .. } = *self.hand;
        let frequency = play.strategy[self.option];
        let loss = play.evs[self.best] - play.evs[self.option];
        let next = || {
            let next = self.action("next");
            assert!((0..play.evs.len()).all(|it| it == self.best || play.evs[it] <= play.evs[next]));
            play.evs[next]
        };
        Some(match self.key() {
            "solver.never" => frequency == 0.0,
            "solver.almost-never" => frequency < 0.005,
            "solver.always" => frequency == 1.0,
            "solver.almost-always" => frequency >= 0.995,
            "solver.sometimes" => self.share("share", frequency),
            "reply.approximate" => node.overall[self.option] < 0.021,
            "ev.above-the-best" => self.chips("ahead", -loss),
            "ev.same-as-the-best" => loss.abs() < 0.1,
            "ev.near-the-best" => self.chips("behind", loss),
            "ev.below-the-best" => {
                self.chips("behind", loss) && self.share("share", loss / node.decision.pot as f32)
            }
            "ev.best" | "ev.best-in-a-tie" => {
                self.chips("own", play.evs[self.best]) && self.chips("other", next())
            }
            "ev.best-and-equal" => self.chips("own", play.evs[self.best]) && self.chips("own", next()),
            "ev.best-fold" => self.chips("loss", -next()),
            _ => return self.of_a_contrast(self.other?),
        })
    }
}
