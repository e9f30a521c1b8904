//! What a call or a bet costs, said only where the figure bears on the option.

use drill_core::{ActionKind, GameType, Grade, Percent, Street};
use drill_eval::{Holding, required_equity};

use super::{Explainer, is_a_bluff};
use crate::text::{InBigBlinds, Text, say};

impl Explainer<'_> {
    /// The price decides between a call and a fold where no betting follows. Elsewhere it only backs a call.
    pub(super) fn price_the_call(&self, action: ActionKind, grade: Grade, text: &mut Text) {
        let scene = self.scene;
        let Some(price) = self.cards.evidence.price.filter(|_| scene.bet > 0) else { return };
        let street = self.cards.board.street();
        let ends_the_betting = street == Street::River || scene.villain_is_all_in();
        let decides = ends_the_betting && !self.best.is_aggressive();
        let backs_the_call = action == ActionKind::Call && grade == Grade::Best;
        if !decides && !backs_the_call {
            return;
        }
        say!(text, " A call pays ", InBigBlinds(scene.owed()), " to win ", InBigBlinds(scene.whole_pot()));
        say!(text, ", which needs ", Percent(price), " equity");
        match self.cards.holding {
            _ if !ends_the_betting => say!(text, " if no more chips go in."),
            Some(holding) if street < Street::River && grade != Grade::Best => {
                let (_, by_the_river) = holding.draws.chances(street);
                say!(text, ", and your draw comes in ", Percent(by_the_river), " of the time.");
            }
            _ => say!(text, "."),
        }
    }

    pub(super) fn price_the_bet(&self, amount: u32, grade: Grade, text: &mut Text) {
        match self.cards.holding {
            None if self.scene.game == GameType::Tournament => self.price_the_jam(text),
            None if self.best == ActionKind::Fold && grade == Grade::Mistake => {
                self.price_the_bluff(amount, "", text);
            }
            None => {}
            Some(holding) if is_a_bluff(&holding) => {
                let outs = if holding.draws.is_strong() { ", and your outs lower that figure" } else { "" };
                self.price_the_bluff(amount, outs, text);
            }
            Some(holding) if self.charges_draws(&holding) => {
                let price = required_equity(amount - self.scene.bet, self.scene.whole_pot() + amount);
                say!(text, " An opponent needs ", Percent(price), " equity to call, if no more chips go in.");
            }
            Some(_) => {}
        }
    }

    fn charges_draws(&self, holding: &Holding) -> bool {
        !holding.is_unpaired() && self.best.is_aggressive() && self.cards.board.street() < Street::River
    }

    fn price_the_bluff(&self, amount: u32, outs: &str, text: &mut Text) {
        let folds = Percent(self.scene.folds_needed(amount));
        say!(text, " As a pure bluff, this size must win at once ", folds);
        say!(text, " of the time to break even", outs, ".");
    }

    fn price_the_jam(&self, text: &mut Text) {
        let scene = self.scene;
        let at_risk = scene.effective_stack();
        let pot = InBigBlinds(scene.whole_pot());
        if at_risk < scene.stack {
            say!(text, " You risk ", InBigBlinds(at_risk), ", all that either blind can call,");
            say!(text, " to win ", pot, ".");
            say!(text, " Losing would leave you ", InBigBlinds(scene.stack - at_risk), ".");
        } else {
            let gain = Percent(scene.whole_pot() as f32 / scene.stack as f32);
            say!(text, " You risk all ", InBigBlinds(at_risk), " to win ", pot);
            say!(text, ", which adds ", gain, " to your stack.");
            say!(text, " Losing would put you out.");
        }
    }
}
