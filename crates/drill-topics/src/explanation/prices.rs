//! What a call or a bet costs, said only where the figure bears on the option.

use drill_core::{ActionKind, GameType, Grade, Percent, Phrase, Street, phrase};
use drill_eval::{Holding, required_equity};

use super::{Explainer, is_a_bluff};

impl Explainer<'_> {
    /// The price decides between a call and a fold where no betting follows. Elsewhere it only backs a call.
    pub(super) fn price_the_call(&self, action: ActionKind, grade: Grade) -> Option<Phrase> {
        let scene = self.scene;
        let price = self.cards.evidence.price.filter(|_| scene.bet > 0)?;
        let street = self.cards.board.street();
        let ends_the_betting = street == Street::River || scene.villain_is_all_in();
        let decides = ends_the_betting && !self.best.is_aggressive();
        let backs_the_call = action == ActionKind::Call && grade == Grade::Best;
        if !decides && !backs_the_call {
            return None;
        }
        let cost = self.in_big_blinds(scene.owed());
        let pot = self.in_big_blinds(scene.whole_pot());
        let needs = Percent(price);
        let of_the_price = |key, template| phrase!(key, template, cost, pot, needs);
        Some(match self.cards.holding {
            _ if !ends_the_betting => of_the_price(
                "price.call-with-bets-to-come",
                "A call pays {cost} to win {pot}, which needs {needs} equity if no more chips go in.",
            ),
            Some(holding) if street < Street::River && grade != Grade::Best => {
                let (_, by_the_river) = holding.draws.chances(street);
                phrase!(
                    "price.call-with-a-draw",
                    "A call pays {cost} to win {pot}, which needs {needs} equity, and your draw comes in \
                     {chance} of the time.",
                    cost,
                    pot,
                    needs,
                    chance = Percent(by_the_river)
                )
            }
            _ => of_the_price("price.call", "A call pays {cost} to win {pot}, which needs {needs} equity."),
        })
    }

    pub(super) fn price_the_bet(&self, amount: u32, grade: Grade) -> Vec<Phrase> {
        match self.cards.holding {
            None if self.scene.game == GameType::Tournament => self.price_the_jam().into(),
            None if self.best == ActionKind::Fold && grade == Grade::Mistake => {
                vec![self.price_the_bluff(amount, false)]
            }
            Some(holding) if is_a_bluff(&holding) => {
                vec![self.price_the_bluff(amount, holding.draws.is_strong())]
            }
            Some(holding) if self.charges_draws(&holding) => {
                let needs =
                    Percent(required_equity(amount - self.scene.bet, self.scene.whole_pot() + amount));
                vec![phrase!(
                    "price.opponent",
                    "An opponent needs {needs} equity to call, if no more chips go in.",
                    needs
                )]
            }
            _ => Vec::new(),
        }
    }

    fn charges_draws(&self, holding: &Holding) -> bool {
        !holding.is_unpaired() && self.best.is_aggressive() && self.cards.board.street() < Street::River
    }

    fn price_the_bluff(&self, amount: u32, has_outs: bool) -> Phrase {
        let folds = Percent(self.scene.folds_needed(amount));
        if has_outs {
            phrase!(
                "price.bluff-with-outs",
                "As a pure bluff, this size must win at once {folds} of the time to break even, and your \
                 outs lower that figure.",
                folds
            )
        } else {
            phrase!(
                "price.bluff",
                "As a pure bluff, this size must win at once {folds} of the time to break even.",
                folds
            )
        }
    }

    fn price_the_jam(&self) -> [Phrase; 2] {
        let scene = self.scene;
        let risk = self.in_big_blinds(scene.effective_stack());
        let pot = self.in_big_blinds(scene.whole_pot());
        if scene.effective_stack() < scene.stack {
            let left = self.in_big_blinds(scene.stack - scene.effective_stack());
            [
                phrase!(
                    "jam.risks-part",
                    "You risk {risk}, all that either blind can call, to win {pot}.",
                    risk,
                    pot
                ),
                phrase!("jam.leaves", "Losing would leave you {left}.", left),
            ]
        } else {
            let gain = Percent(scene.whole_pot() as f32 / scene.stack as f32);
            [
                phrase!(
                    "jam.risks-all",
                    "You risk all {risk} to win {pot}, which adds {gain} to your stack.",
                    risk,
                    pot,
                    gain
                ),
                phrase!("jam.busts", "Losing would put you out."),
            ]
        }
    }
}
