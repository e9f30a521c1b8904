//! What is true of a spot, worked out again from its solution with none of the pedagogy's code.

use drill_core::{ActionKind, Card, Street};
use drill_eval::{Combo, Range, SuitMap, hand_equities};
use drill_solver::{Decision, HandPlay, SolveOptions, solve};
use drill_spots::{Library, Spot};

/// One of villain's hands. `equity` is hero's, and `lead` is 1 where hero is ahead now and -1 behind.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    combo: Combo,
    weight: f32,
    equity: f32,
    pub(super) lead: i8,
}

pub(super) struct Hands(Vec<Hand>);

impl Hands {
    fn weight(&self) -> f32 {
        self.0.iter().map(|hand| hand.weight).sum()
    }

    fn mean(&self, value: impl Fn(&Hand) -> f32) -> f32 {
        self.0.iter().map(|hand| hand.weight * value(hand)).sum::<f32>()
            / self.weight().max(f32::MIN_POSITIVE)
    }

    pub(super) fn equity(&self) -> f32 {
        self.mean(|hand| hand.equity)
    }

    pub(super) fn with_lead(&self, lead: i8) -> f32 {
        self.mean(|hand| f32::from(hand.lead == lead))
    }
}

pub(super) struct Truth<'a> {
    pub(super) spot: &'a Spot,
    pub(super) decision: Decision,
    pub(super) play: HandPlay,
    pub(super) range: Hands,
    decisions: Vec<Decision>,
}

fn renamed(mut decisions: Vec<Decision>, suits: SuitMap) -> Vec<Decision> {
    for decision in &mut decisions {
        decision.opponent = suits.range(&decision.opponent);
        decision.hands.iter_mut().for_each(|play| play.hand = suits.combo(play.hand));
    }
    decisions
}

/// The library's solution of one of its flops, and a fresh one of any other street.
fn solution(spot: &Spot) -> Vec<Decision> {
    if spot.street > Street::Flop || spot.source.quick {
        let options = SolveOptions::default().target(spot.source.target).quick(spot.source.quick);
        return solve(&spot.source.game, &options).unwrap().decisions(&[]).unwrap();
    }
    let flops = Library::builtin().unwrap().flops(spot.pot_type);
    let mut renamings = flops.flat_map(|flop| SuitMap::all().map(move |suits| (flop, suits)));
    let (flop, suits) =
        renamings.find(|(flop, suits)| suits.board(&flop.game().board) == spot.board).unwrap();
    renamed(flop.decisions(), suits)
}

impl<'a> Truth<'a> {
    pub(super) fn of(spot: &'a Spot) -> Self {
        let decisions = solution(spot);
        let decision = decisions.iter().find(|it| it.line == spot.source.line).unwrap().clone();
        let play = decision.hands.iter().find(|play| play.hand == spot.hero_hand).unwrap().clone();
        let hero: Range = [(spot.hero_hand, 1.0)].into_iter().collect();
        let villain = decision.opponent.without(spot.hero_hand.set());
        let hand = |(combo, equity): (Combo, f32)| Hand {
            combo,
            weight: villain.weight(combo),
            equity: 1.0 - equity,
            lead: spot.board.strength(spot.hero_hand).cmp(&spot.board.strength(combo)) as i8,
        };
        let range = Hands(hand_equities(&villain, &hero, &spot.board).into_iter().map(hand).collect());
        Self { spot, decision, play, range, decisions }
    }

    pub(super) fn find(&self, kind: ActionKind) -> usize {
        self.decision.actions.iter().position(|action| action.kind == kind).unwrap()
    }

    pub(super) fn place_of(&self, option: usize) -> usize {
        let option = &self.spot.options[option];
        self.decision
            .actions
            .iter()
            .position(|it| (it.kind, it.amount) == (option.action, option.amount))
            .unwrap()
    }

    pub(super) fn reply(&self, action: usize) -> &Decision {
        self.decision.next(action, &self.decisions).unwrap()
    }

    /// Villain's hands that answer an action in one of these ways.
    pub(super) fn answering(&self, action: usize, kinds: &[ActionKind]) -> Hands {
        let reply = self.reply(action);
        let places = (0..reply.actions.len()).filter(|&place| kinds.contains(&reply.actions[place].kind));
        let ranges: Vec<_> = places.map(|place| reply.range_after(place)).collect();
        let weight = |hand: &Hand| ranges.iter().map(|range| range.weight(hand.combo)).sum();
        Hands(self.range.0.iter().map(|hand| Hand { weight: weight(hand), ..*hand }).collect())
    }

    pub(super) fn share(&self, action: usize, kinds: &[ActionKind]) -> f32 {
        self.answering(action, kinds).weight() / self.range.weight()
    }

    pub(super) fn next_cards(&self) -> impl Iterator<Item = Card> {
        let seen = self.spot.hero_hand.set() | self.spot.board.set();
        Card::ALL.into_iter().filter(move |&card| !seen.contains(card))
    }

    /// The next cards after which hero beats at least this share of villain's range.
    pub(super) fn cards_that_beat(&self, share: f32) -> f32 {
        let leads = |&card: &Card| {
            let board = self.spot.board.with(card).unwrap();
            let left =
                Hands(self.range.0.iter().filter(|hand| !hand.combo.set().contains(card)).copied().collect());
            left.mean(|hand| f32::from(board.strength(self.spot.hero_hand) > board.strength(hand.combo)))
                >= share
        };
        self.next_cards().filter(leads).count() as f32
    }
}
