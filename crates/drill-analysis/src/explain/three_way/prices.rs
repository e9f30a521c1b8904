//! A call or a fold in a pot of three.

use drill_core::{ActionKind, Percent, Phrase, phrase};

use super::ThreeWayReasons;
use crate::Concept;
use crate::explain::Explainer;
use crate::explain::reasons::Argument;
use crate::explain::reply::FEW;
use crate::explain::rivals::Side;

impl ThreeWayReasons<'_> {
    /// The equity that a call needs if nobody puts more in, where there is one pot whose chips are all worth the same.
    fn price(&self, call: usize) -> Option<f32> {
        let game = self.explainer.game();
        let action = self.explainer.decision().actions[call];
        let called = self.explainer.node.round.after(action);
        let is_level = |player| called.seats[player].bet == called.faced() || called.to_act() == Some(player);
        let has_one_pot = called.live().all(is_level) && game.short.is_none_or(|short| short.side_pot == 0);
        let pot = called.pot() as f32 - game.rake.map_or(0.0, |rake| rake.of(called.pot().into()));
        (has_one_pot && game.prizes.is_none()).then(|| action.amount as f32 / pot)
    }

    /// The bettor's hands that hero beats now, or else those that beat hero.
    fn against_the_bettor(&self, is_for_calling: bool) -> Option<Phrase> {
        let (bettor, rivals) = self.live.first()?;
        let worse =
            rivals.named(Side::Worse, |_| 1.0).filter(|hands| is_for_calling && hands.part.share >= FEW);
        let (hands, key, template) = match worse {
            Some(hands) => {
                (hands, "three-way.ahead-of", "You are ahead of {share} of {villain}'s range ({names}).")
            }
            None => (
                rivals.named(Side::Better, |_| 1.0)?,
                "three-way.behind",
                "You are behind {share} of {villain}'s range ({names}).",
            ),
        };
        Some(phrase!(
            key,
            template,
            share = hands.share(),
            villain = self.explainer.seats[*bettor],
            names = hands.names
        ))
    }

    pub(super) fn at_a_price(&self, action: usize, reason: &mut Argument) {
        let Explainer { node, seats, .. } = self.explainer;
        let actions = &node.decision.actions;
        let call = actions.iter().position(|it| it.kind == ActionKind::Call).expect("a bet can be called");
        let cost = self.explainer.bb(actions[call].amount);
        let equity = Percent(self.equity);
        let price = self.price(call);
        reason.teach(Concept::Price);
        reason.say(match price.map(Percent) {
            Some(needs) if node.round.after(actions[call]).to_act().is_some() => phrase!(
                "three-way.price-with-one-behind",
                "A call costs {cost} and needs {needs} equity if nobody puts more in, and against both opponents you have {equity}.",
                cost,
                needs,
                equity
            ),
            Some(needs) if self.is_river() => {
                phrase!(
                    "three-way.price",
                    "A call costs {cost} and needs {needs} equity, and you have {equity}.",
                    cost,
                    needs,
                    equity
                )
            }
            Some(needs) => phrase!(
                "three-way.price-before-later-bets",
                "A call costs {cost} and needs {needs} equity before any later bets, and you have {equity}.",
                cost,
                needs,
                equity
            ),
            None => phrase!(
                "three-way.cost",
                "A call costs {cost}, and you have {equity} equity against all who are in.",
                cost,
                equity
            ),
        });
        if price.is_some_and(|needs| self.equity > needs) && self.explainer.ev(call) < 0.0 && !self.is_river()
        {
            reason.say(phrase!(
                "three-way.does-not-realise",
                "But there is more betting to come, in which this hand wins less than its equity, so a call loses."
            ));
        }
        let is_for_calling = self.explainer.ev(call) > 0.0;
        if !is_for_calling || self.is_river() || self.explainer.has_showdown_value() {
            reason.sentences.extend(self.against_the_bettor(is_for_calling));
        }
        reason.sentences.extend(self.explainer.draw().filter(|_| is_for_calling));
        if let Some(next) = self.explainer.stage.reply(node, call).filter(|_| action == call) {
            let often = |kind| Percent(self.chance_of_all(&[next], kind));
            reason.say(phrase!(
                "three-way.behind-a-call",
                "{villain} is still to act, and after your call folds {folds}, calls {calls} and raises {raises}.",
                villain = seats[next.decision.player],
                folds = often(ActionKind::Fold),
                calls = often(ActionKind::Call),
                raises = often(ActionKind::Raise)
            ));
        }
    }
}
