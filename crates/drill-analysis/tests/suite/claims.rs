//! Checks each claim of an explanation against the solve and the cards, by plain counts of its own.
//!
//! A sentence whose key has no check fails. `EXPLANATIONS=FILE` saves the explanations, for reading.

mod count;
mod heads_up;
mod three_way;
mod verdicts;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::Arc;

use count::Hand;
use drill_analysis::{Analysis, Explainer, Node, PotInPlay, Stage};
use drill_core::{Card, Cards, Dice, Drill, Phrase, PhraseValue, Position, Street};
use drill_solver::{ByPlayer, Player};

use crate::*;

const BIG_BLIND: u32 = 10;

/// One sentence, with the option that it explains.
#[derive(Clone, Copy)]
struct Claim<'a> {
    hand: &'a Hand<'a>,
    option: usize,
    best: usize,
    /// The hand of the option's contrast.
    other: Option<&'a Hand<'a>>,
    phrase: &'a Phrase,
}

impl<'a> Claim<'a> {
    fn number(&self, name: &str) -> f32 {
        match &self.phrase.values[name] {
            PhraseValue::Share { value, .. } => *value,
            PhraseValue::BigBlinds { value, .. } => *value as f32,
            PhraseValue::Count { value, .. } => *value as f32,
            other => panic!("{other:?} is no number"),
        }
    }

    fn share(&self, name: &str, truth: f32) -> bool {
        (self.number(name) - truth).abs() < 0.003 * truth.max(1.0)
    }

    fn chips(&self, name: &str, truth: f32) -> bool {
        (self.number(name) - truth / BIG_BLIND as f32).abs() < 0.0151
    }

    fn inner(&self, name: &str) -> Self {
        let PhraseValue::Phrase { value, .. } = &self.phrase.values[name] else {
            panic!("{name} is no phrase")
        };
        Self { phrase: value, ..*self }
    }

    fn key(&self) -> &'a str {
        &self.phrase.key
    }

    fn action(&self, name: &str) -> usize {
        let PhraseValue::Action { value, big_blinds, .. } = self.phrase.values[name] else {
            panic!("{name} is no action")
        };
        let amount = (big_blinds * f64::from(BIG_BLIND)).round() as u32;
        self.hand.node.decision.actions.iter().position(|it| it.kind == value && it.amount == amount).unwrap()
    }

    fn player(&self, name: &str) -> Player {
        let PhraseValue::Seat { value, .. } = self.phrase.values[name] else { panic!("{name} is no seat") };
        seats(self.hand.stage).player_with(&value).unwrap()
    }

    fn holds(&self) -> bool {
        let names_another = self.phrase.values.contains_key("villain")
            && self.player("villain") == self.hand.node.decision.player;
        let verdict = self.of_a_verdict().or_else(|| self.of_three()).or_else(|| self.of_two());
        verdict.unwrap_or_else(|| panic!("{} has no check", self.key())) && !names_another
    }
}

fn seats(stage: &Stage) -> ByPlayer<Position> {
    ByPlayer {
        oop: Position::BB,
        middle: stage.game().middle.as_ref().map(|_| Position::CO),
        ip: Position::BTN,
    }
}

fn explain(hand: &Hand) -> Drill {
    let Hand { stage, node, play, .. } = *hand;
    let question = played(six_handed(1000), "").table().question(play.hand, String::new());
    Explainer::new(stage, node, play, seats(stage).map(Into::into), BIG_BLIND)
        .drill_of_every_action(question, node.best_action(play))
}

fn contrasted<'a>(hand: &Hand<'a>, reasons: &[Phrase]) -> Option<Hand<'a>> {
    let sentence = reasons.iter().find(|it| it.key == "contrast.hand")?;
    let PhraseValue::Cards { value, .. } = &sentence.values["cards"] else { return None };
    Some(Hand::new(hand.stage, hand.node, hand.node.play(Combo::new(value[0], value[1])?)?))
}

#[derive(Default)]
struct Audit {
    explanations: usize,
    sentences: usize,
    keys: BTreeSet<String>,
    faults: Vec<String>,
    text: String,
}

impl Audit {
    fn check(&mut self, hand: &Hand, drill: &Drill) {
        let Hand { stage, node, play, .. } = *hand;
        let line: Vec<_> = node.decision.line.iter().map(ToString::to_string).collect();
        let seat = seats(stage)[node.decision.player].abbreviation();
        let place = format!(
            "{seat} has {} on {}, pot {}, after {line:?}",
            play.hand,
            Cards(stage.game().board.cards()),
            node.decision.pot
        );
        writeln!(self.text, "\n## {place}\n{}", drill.solution.notes.join(" ")).unwrap();
        self.faults.extend(
            (!hand.bears_out(&drill.solution.notes)).then(|| format!("{place}: {:?}", drill.solution.notes)),
        );
        for (option, (choice, outcome)) in drill.options().enumerate() {
            let other = contrasted(hand, &outcome.reasons);
            writeln!(self.text, "- {} [{}]: {}", choice.text, outcome.grade.name(), outcome.explanation())
                .unwrap();
            self.explanations += 1;
            for phrase in &outcome.reasons {
                let claim =
                    Claim { hand, option, best: node.best_action(play), other: other.as_ref(), phrase };
                self.sentences += 1;
                self.keys.insert(phrase.key.clone());
                self.faults.extend(
                    (!claim.holds())
                        .then(|| format!("{place}, {}: {} ({})", choice.text, phrase.text, phrase.key)),
                );
            }
        }
    }

    fn some_hands(&mut self, stage: &Stage, count: usize, dice: &mut Dice) {
        let nodes: Vec<_> =
            stage.nodes().iter().filter(|it| !it.is_rare()).map(|it| (it, it.chance.sqrt())).collect();
        for _ in 0..count {
            let node: &Node = dice.pick_weighted(&nodes).unwrap();
            let action = dice
                .pick_weighted(&Vec::from_iter(node.overall.iter().map(|share| share.sqrt()).enumerate()))
                .unwrap();
            let hands: Vec<_> =
                node.decision.hands.iter().map(|it| (it, it.reach * it.strategy[action])).collect();
            let play = dice.pick_weighted(&hands).unwrap();
            if node
                .decision
                .live_opponents()
                .all(|(_, range)| range.without(play.hand.set()).total_weight() > 0.0)
            {
                let hand = Hand::new(stage, node, play);
                self.check(&hand, &explain(&hand));
            }
        }
    }

    /// Goes from a random flop to the river, along a line that the solver plays.
    fn a_deal(&mut self, setup: Setup, betting: &str, count: usize, dice: &mut Dice) {
        let analysis = Analysis::default();
        let mut deck = Card::ALL.to_vec();
        let mut cards = std::iter::from_fn(|| Some(deck.swap_remove(dice.next_u32() as usize % deck.len())))
            .take(5)
            .collect::<Vec<_>>();
        let later = cards.split_off(3);
        let hand = played(setup, &format!("{betting} {:#}", Cards(&cards)));
        let mut start = PotInPlay::of(hand.table(), analysis.ranges()).map(|pot| pot.start).ok();
        for street in [Street::Flop, Street::Turn, Street::River] {
            let Some(game) = start.take().map(|start| start.game(BIG_BLIND)) else { return };
            let stage: Arc<Stage> = analysis.solve(game).unwrap();
            self.some_hands(&stage, count, dice);
            let ends = stage
                .nodes()
                .iter()
                .flat_map(|node| (0..node.overall.len()).map(move |action| (node, action)));
            let ends =
                ends.filter(|&(node, action)| node.leads_to_a_card(action) && node.is_usual_line(action));
            let ends: Vec<_> =
                ends.map(|(node, action)| ((node, action), node.chance * node.overall[action])).collect();
            let card = later.get(street.board_len() - 3);
            start = dice
                .pick_weighted(&ends)
                .zip(card)
                .and_then(|((node, action), &card)| stage.next_start(node, action, card));
        }
    }

    fn finish(self, explanations: usize) {
        println!(
            "{} explanations, {} sentences, {} keys",
            self.explanations,
            self.sentences,
            self.keys.len()
        );
        std::env::var_os("EXPLANATIONS")
            .into_iter()
            .for_each(|path| std::fs::write(path, &self.text).unwrap());
        assert!(self.faults.is_empty(), "{} are false:\n{}", self.faults.len(), self.faults.join("\n"));
        assert!(self.explanations >= explanations);
    }
}

#[test]
fn the_claims_of_a_small_pot_are_true() {
    let mut audit = Audit::default();
    audit.a_deal(six_handed(1000), FOUR_BET, 30, &mut Dice::new(1));
    audit.finish(150);
}

#[test]
fn a_wrong_figure_or_name_is_found() {
    let game = drill_solver::Game::new(
        "Kd9s6h3c2d".parse().unwrap(),
        "AA,87s".parse().unwrap(),
        "QQ,A9s".parse().unwrap(),
        100,
        100,
    )
    .with_sizes("100".parse().unwrap(), "none".parse().unwrap());
    let stage = Analysis::default().solve(game).unwrap();
    let node = &stage.nodes()[0];
    let hand = |cards| Hand::new(&stage, node, node.play(combo(cards)).unwrap());
    let faults = |holder, cards| {
        let mut audit = Audit::default();
        audit.check(&hand(holder), &explain(&hand(cards)));
        audit.faults.len()
    };
    assert_eq!(faults("AhAd", "AhAd"), 0);
    assert!(faults("8h7h", "AhAd") > 3);
}

#[test]
#[ignore = "slow"]
fn each_claim_of_two_thousand_explanations_is_true() {
    let seed = std::env::var("SEED").map_or(2, |seed| seed.parse().unwrap());
    let dice = &mut Dice::new(seed);
    let mut audit = Audit::default();
    let mut raked = six_handed(1000);
    raked.rake = Some(drill_table::Rake::new(5.0, Some(30.0)));
    for _ in 0..3 {
        audit.a_deal(six_handed(1000), "f f f 25 f c", 22, dice);
        audit.a_deal(raked.clone(), "25 f f f f c", 22, dice);
        audit.a_deal(six_handed(1000), "f f f 25 f 110 c", 22, dice);
        audit.a_deal(six_handed(300), "f f 25 f f c", 22, dice);
    }
    audit.a_deal(six_handed(400), "f f 25 c f c", 22, dice);
    audit.finish(2000);
}
