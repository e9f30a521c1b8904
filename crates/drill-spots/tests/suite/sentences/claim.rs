//! A sentence taken apart into its shape and its numbers, and the true figures to hold them against.

use drill_core::ActionKind::{self, *};
use drill_core::{Grade, Street};
use drill_eval::Holding;

use super::truth::{Hands, Truth};

/// Rounding to a whole percent, and the library's 255ths.
const SHARE_TOLERANCE: f32 = 0.0075;
const CHIPS_IN_A_BLIND: f32 = 10.0;

pub(super) struct Claim<'a> {
    pub(super) truth: &'a Truth<'a>,
    /// The sentence in lower case, with `#` for a number, `V` for villain and `ACT` for a named action.
    pub(super) shape: String,
    numbers: Vec<f32>,
    /// The option that is explained, and the action that the sentence names, or else that option.
    pub(super) own: usize,
    pub(super) named: usize,
    pub(super) grade: Grade,
    counts_raises: bool,
}

fn without_numbers(text: &str) -> (String, Vec<f32>) {
    let mut numbers = Vec::new();
    let mask = |word: &str| {
        let digits = word.trim_end_matches(['%', ',', ':', '.']);
        let Ok(number) = digits.parse::<f32>() else { return word.to_owned() };
        numbers.push(number);
        word.replacen(digits, "#", 1)
    };
    let shape = text.split(' ').map(mask).collect::<Vec<_>>().join(" ");
    (shape, numbers)
}

impl<'a> Claim<'a> {
    pub(super) fn read(truth: &'a Truth<'a>, option: usize, sentence: &str) -> Self {
        let spot = truth.spot;
        let villain = spot.drill.question.table.opponents().next().unwrap().position.player().to_lowercase();
        let mut text = sentence.trim_end_matches('.').to_lowercase().replace(&villain, "V");
        let own = truth.place_of(option);
        let mut named = own;
        for (place, action) in truth.decision.actions.iter().enumerate() {
            let size = action.amount as f32 / CHIPS_IN_A_BLIND;
            let name = match action.kind {
                Bet | Raise if action.amount == spot.stack => "moving all-in".to_owned(),
                Bet => format!("betting {size} bb"),
                Raise => format!("raising to {size} bb"),
                kind => format!("{kind}ing"),
            };
            if text.contains(&name) {
                text = text.replace(&name, "ACT");
                named = place;
            }
        }
        assert!(spot.street < Street::River || !text.contains(" now"), "{sentence}");
        let counts_raises = text.contains(" or raised");
        for (from, to) in [(" or raised", ""), (" now", ""), ("under 1%", "0.25%"), ("over 99%", "99.75%")] {
            text = text.replace(from, to);
        }
        let (mut shape, mut numbers) = without_numbers(&text);
        if let Some(rest) = shape.strip_suffix(" and ties with #%") {
            assert!(
                (numbers.pop().unwrap() / 100.0 - truth.range.with_lead(0)).abs() < SHARE_TOLERANCE,
                "{sentence}"
            );
            shape = rest.to_owned();
        }
        Self { truth, shape, numbers, own, named, grade: spot.options[option].grade, counts_raises }
    }

    pub(super) fn number(&self, place: usize) -> f32 {
        self.numbers[place]
    }

    /// Whether the numbers from this place on are these shares, as percentages.
    pub(super) fn shares(&self, place: usize, shares: &[f32]) -> bool {
        shares
            .iter()
            .zip(&self.numbers[place..])
            .all(|(share, said)| (said / 100.0 - share).abs() < SHARE_TOLERANCE)
    }

    /// Whether the numbers from this place on are these chips, as big blinds.
    pub(super) fn chips(&self, place: usize, chips: &[f32]) -> bool {
        chips
            .iter()
            .zip(&self.numbers[place..])
            .all(|(chips, said)| (said * CHIPS_IN_A_BLIND - chips).abs() < 0.11)
    }

    /// Whether this number is the percentage of hero's equity that makes up this share of a pot.
    pub(super) fn realises(&self, place: usize, share: f32) -> bool {
        let ratio = self.numbers[place] / 100.0;
        (ratio * self.equity() - share.max(0.0)).abs() < SHARE_TOLERANCE * ratio.max(1.0)
    }

    pub(super) fn is_mistake(&self) -> bool {
        self.grade == Grade::Mistake
    }

    pub(super) fn is(&self, kind: ActionKind) -> bool {
        self.truth.decision.actions[self.own].kind == kind
    }

    pub(super) fn is_river(&self) -> bool {
        self.truth.spot.street == Street::River
    }

    pub(super) fn in_position(&self) -> bool {
        self.truth.spot.hero_position == self.truth.spot.matchup.ip
    }

    pub(super) fn best(&self) -> usize {
        self.truth.place_of(self.truth.spot.best_index)
    }

    pub(super) fn names_the_best(&self) -> bool {
        self.is_mistake() && self.named == self.best()
    }

    /// Whether no shown option but the best earns more than the named one.
    pub(super) fn names_the_next_best(&self) -> bool {
        let mut others = self.truth.spot.options.iter().filter(|option| option.grade != Grade::Best);
        self.grade == Grade::Best
            && self.named != self.own
            && others.all(|option| option.ev <= self.ev(self.named))
    }

    pub(super) fn ev(&self, action: usize) -> f32 {
        self.truth.play.evs[action]
    }

    pub(super) fn loss(&self) -> f32 {
        self.ev(self.best()) - self.ev(self.own)
    }

    pub(super) fn frequency(&self) -> f32 {
        self.truth.play.strategy[self.own]
    }

    pub(super) fn pot(&self) -> f32 {
        self.truth.spot.pot as f32
    }

    pub(super) fn equity(&self) -> f32 {
        self.truth.range.equity()
    }

    pub(super) fn beats(&self) -> f32 {
        self.truth.range.with_lead(1)
    }

    pub(super) fn loses_to(&self) -> f32 {
        self.truth.range.with_lead(-1)
    }

    /// What beats hero, of a range from which hero's cards take nothing.
    pub(super) fn loses_to_unblocked(&self) -> f32 {
        let spot = self.truth.spot;
        let range = &self.truth.decision.opponent;
        let better =
            range.iter().filter(|&(hand, _)| spot.board.strength(hand) > spot.board.strength(spot.hero_hand));
        better.map(|(_, weight)| weight).sum::<f32>() / range.total_weight() as f32
    }

    pub(super) fn outs(&self) -> f32 {
        Holding::read(self.truth.spot.hero_hand, &self.truth.spot.board).unwrap().draws.outs.len() as f32
    }

    pub(super) fn cost(&self) -> f32 {
        (self.truth.spot.villain_bet - self.truth.spot.hero_bet) as f32
    }

    pub(super) fn price(&self) -> f32 {
        self.cost() / (self.pot() + self.cost())
    }

    pub(super) fn call_ev(&self) -> f32 {
        self.ev(self.truth.find(Call))
    }

    /// The share of the pot after a call that the call collects.
    pub(super) fn call_collects(&self) -> f32 {
        (self.call_ev() + self.cost()).max(0.0) / (self.pot() + self.cost())
    }

    pub(super) fn check_collects(&self) -> f32 {
        self.ev(self.truth.find(Check)) / self.pot()
    }

    pub(super) fn bets_after_check(&self) -> f32 {
        self.truth.share(self.truth.find(Check), &[Bet])
    }

    pub(super) fn risk(&self, action: usize) -> f32 {
        (self.truth.decision.actions[action].amount - self.truth.spot.hero_bet) as f32
    }

    // The rest are of the named action.

    pub(super) fn replies(&self, kind: ActionKind) -> f32 {
        self.truth.share(self.named, &[kind])
    }

    pub(super) fn folders(&self) -> Hands {
        self.truth.answering(self.named, &[Fold])
    }

    pub(super) fn folds_unblocked(&self) -> f32 {
        let reply = self.truth.reply(self.named);
        (reply.range_after(0).total_weight() / reply.range().total_weight()) as f32
    }

    pub(super) fn better_folds(&self) -> f32 {
        self.replies(Fold) * (1.0 - self.folders().with_lead(1))
    }

    pub(super) fn when_called(&self) -> f32 {
        assert!(self.counts_raises || self.replies(Raise) < 0.0051, "{}", self.shape);
        self.truth.answering(self.named, &[Call, Raise]).equity()
    }

    pub(super) fn break_even(&self) -> f32 {
        self.risk(self.named) / (self.risk(self.named) + self.pot())
    }

    /// Whether the folds, with this many big blinds the rest of the time, add up to the EV.
    pub(super) fn adds_up(&self, net: f32) -> bool {
        let folds = self.replies(Fold);
        (folds * self.pot() + (1.0 - folds) * net * CHIPS_IN_A_BLIND - self.ev(self.named)).abs() < 0.11
    }
}
