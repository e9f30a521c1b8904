//! What is said of a draw that faces an all-in.

use drill_analysis::{hand_distance, story};
use drill_core::{
    Basis, Card, Drill, Grade, Outcome, Percent, Phrase, PhraseValue, Position, Street, listed, phrase,
};
use drill_eval::{Board, Holding, Made, Standing, evidence};
use drill_table::Action;

use super::{AllIn, BIG_BLIND, Draw};
use crate::any_hand::situation::holding_hint;

/// A difference between a draw's equity and its chance of completing that is worth explaining.
const TELLING: f32 = 0.03;

impl Draw {
    fn outs(&self) -> u32 {
        self.holding.draws.outs.len() as u32
    }
}

impl AllIn {
    fn assumption(&self) -> String {
        let draws = if self.has_draws {
            ", and with any flush draw or eight-out straight draw"
        } else {
            ", and with nothing else"
        };
        format!("Assume that {} does this with top pair or better{draws}.", self.villain.player())
    }

    /// What a call wins or loses, without the sign.
    fn worth(&self, draw: &Draw) -> PhraseValue {
        let big_blinds = self.call_ev(draw).abs() / BIG_BLIND as f32;
        PhraseValue::big_blinds(big_blinds.into(), format!("{big_blinds:.1} BB"))
    }

    /// The turn cards that complete no draw, but put a hand that is behind most of the range ahead of most of it.
    fn other_outs(&self, draw: &Draw) -> u32 {
        let Holding { hand, draws, .. } = draw.holding;
        let leads = |board: &Board| Standing::of(hand, board, &self.range).is_some_and(|it| it.behind > 0.5);
        let is_out = |card: &Card| {
            let is_other = !draws.outs.contains(*card) && !hand.set().contains(*card);
            is_other && self.table.board().with(*card).is_some_and(|turn| leads(&turn))
        };
        if leads(self.table.board()) { 0 } else { Card::ALL.into_iter().filter(is_out).count() as u32 }
    }

    fn outs(&self, draw: &Draw) -> Vec<Phrase> {
        let (_, chance) = draw.holding.draws.chances(Street::Flop);
        let count = phrase!(
            "all-in.outs-to-the-draw",
            "You have {outs} outs to your draw, and one comes by the river {chance} of the time.",
            outs = draw.outs(),
            chance = Percent(chance)
        );
        let others = self.other_outs(draw);
        let gap = match draw.equity - chance {
            _ if others > 1 => phrase!(
                "all-in.other-outs",
                "Another {others} cards improve your hand enough to put you ahead of most of that range.",
                others
            ),
            TELLING.. => phrase!(
                "all-in.equity-above-outs",
                "Your equity is higher than that, since the hand can win in other ways."
            ),
            shortfall if shortfall <= -TELLING => {
                phrase!(
                    "all-in.equity-below-outs",
                    "Your equity is lower than that, since you can get there and still not win."
                )
            }
            _ => return vec![count],
        };
        vec![count, gap]
    }

    fn contrast(&self, draw: &Draw) -> Option<[Phrase; 2]> {
        let unlike = self.sure_draws().filter(|other| self.calls(other) != self.calls(draw));
        let other = unlike.min_by_key(|other| hand_distance(draw.holding.hand, other.holding.hand))?;
        let (key, template) = match self.calls(other) {
            true => ("contrast.draw-should-call", "It should call, with {equity} equity to your {yours}."),
            false => ("contrast.draw-should-fold", "It should fold, with {equity} equity to your {yours}."),
        };
        Some([
            phrase!(
                "contrast.draw",
                "The nearest draw that clearly plays differently is {cards}: {holding}.",
                cards = other.holding.hand.cards(),
                holding = other.holding.phrase()
            ),
            phrase!(key, template, equity = Percent(other.equity), yours = Percent(draw.equity)),
        ])
    }

    /// The reasons for folding and for calling.
    fn explanations(&self, draw: &Draw) -> [Vec<Phrase>; 2] {
        let equity = Percent(draw.equity);
        let needs = Percent(self.price());
        let worth = || self.worth(draw);
        let odds = phrase!(
            "all-in.odds",
            "You pay {cost} to win {pot}, which needs {needs} equity.",
            cost = self.table.in_big_blinds(self.cost().into()),
            pot = self.table.in_big_blinds(self.pot().into()),
            needs
        );
        let lesson = self.outs(draw).into_iter().chain(self.contrast(draw).into_iter().flatten());
        if self.calls(draw) {
            let folding = phrase!(
                "all-in.fold-gives-up",
                "A fold gives up the {worth} that a call earns on average: you have {equity} equity \
                 and need only {needs}.",
                worth = worth(),
                equity,
                needs
            );
            let calling = phrase!(
                "all-in.call-earns",
                "You have {equity}, so a call earns {worth} on average.",
                equity,
                worth = worth()
            );
            [vec![folding], [odds, calling].into_iter().chain(lesson).collect()]
        } else {
            let folding = phrase!(
                "price.short",
                "You have {equity} equity, short of the {needs} that a call needs.",
                equity,
                needs
            );
            let calling = phrase!(
                "all-in.call-loses",
                "You have only {equity}, so a call loses {worth} on average.",
                equity,
                worth = worth()
            );
            [[folding].into_iter().chain(lesson).collect(), vec![odds, calling]]
        }
    }

    fn summary(&self, draw: &Draw) -> String {
        let range = self.range.without(draw.holding.hand.set());
        let share = |is_of_the_part: &dyn Fn(Made) -> bool| {
            let is_in =
                |hand| Holding::read(hand, self.table.board()).is_some_and(|it| is_of_the_part(it.made));
            (range.scaled(|hand| f32::from(is_in(hand))).total_weight() / range.total_weight()) as f32
        };
        let parts = [
            (share(&|made| made >= Made::TwoPair), "two pair or better"),
            (share(&|made| matches!(made, Made::TopPair | Made::Overpair)), "top pair or an overpair"),
            (share(&|made| made < Made::TopPair), "draws"),
        ];
        let parts = parts.into_iter().filter(|&(share, _)| share > 0.0);
        let parts: Vec<_> = parts.map(|(share, name)| format!("{} is {name}", Percent(share))).collect();
        format!(
            "You hold {}, with {} equity against the assumed range. Of that range, {}.",
            draw.holding,
            Percent(draw.equity),
            listed(&parts)
        )
    }

    pub(super) fn teach(&self, draw: &Draw, grades: &[Grade]) -> Drill {
        let table = &self.table;
        let hand = draw.holding.hand;
        let text =
            format!("{} {} What do you do?", story(table, Position::BB.into(), hand), self.assumption());
        let mut question = table.question(hand, text);
        question.table.seats.retain(|seat| seat.is_active);
        question.hint = vec![
            holding_hint(draw.holding.phrase()),
            phrase!(
                "hint.price",
                "A call breaks even if you win {needs} of the time.",
                needs = Percent(self.price())
            ),
        ];
        let mut drill = Drill::new(question, Basis::Equity);
        let call_ev = f64::from(self.call_ev(draw)) / BIG_BLIND as f64;
        let options = [(Action::Fold, 0.0), (Action::CheckOrCall, call_ev)];
        for (((action, ev), reasons), &grade) in options.into_iter().zip(self.explanations(draw)).zip(grades)
        {
            let outcome =
                Outcome { ev: Some(ev), loss: Some(call_ev.max(0.0) - ev), ..Outcome::new(grade, reasons) };
            table.offer(&mut drill, &table.move_of(action).expect("it is hero's turn"), outcome);
        }
        let source = "The equity is exact, over every turn and river. The range is an assumption and is not solved: \
                      it takes those hands from the range for this line before the flop.";
        drill.solution.notes = vec![self.summary(draw), source.to_owned()];
        drill.solution.evidence = Some(evidence(hand, table.board(), Some(&self.range), table.price()));
        drill
    }
}
