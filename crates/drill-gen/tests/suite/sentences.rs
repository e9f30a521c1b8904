//! Holds every sentence of a sound drill to its cards and amounts.

mod computed;
mod fixed;

use std::collections::{BTreeMap, BTreeSet};

use drill_eval::{Chart, PreflopSpot, Range};

use crate::naive::*;
use crate::*;

/// With three difficulties, over 2,000 drills of each topic.
const SEEDS: u64 = 667;

/// A drill, read from its table and not from its evidence. Amounts are big blinds.
struct Deal<'a> {
    drill: &'a Drill,
    table: &'a TableSetup,
    hand: &'a [Card],
    board: &'a [Card],
    seen: Seen,
}

impl<'a> Deal<'a> {
    fn new(drill: &'a Drill) -> Self {
        let table = &drill.scenario.table_setup;
        // Before the flop there is nothing to read, so three distant cards stand in.
        let board = if table.board.is_empty() { &unseen(&table.hero_hand, &[])[..3] } else { &table.board };
        let seen = Seen::new(&table.hero_hand, board);
        Self { drill, table, hand: &table.hero_hand, board: &table.board, seen }
    }

    fn big_blinds(&self, chips: u32) -> f32 {
        chips as f32 / self.table.game_type.big_blind() as f32
    }

    fn in_front(&self, position: Position) -> f32 {
        self.big_blinds(
            self.drill.facts.bets.iter().find(|bet| bet.position == position).map_or(0, |bet| bet.chips),
        )
    }

    fn pot(&self) -> f32 {
        self.big_blinds(self.drill.facts.pot)
    }

    fn bet(&self) -> f32 {
        self.big_blinds(self.table.current_bet)
    }

    fn owed(&self) -> f32 {
        self.bet() - self.in_front(self.table.hero_position)
    }

    fn price(&self) -> f32 {
        self.owed() / (self.pot() + self.owed())
    }

    fn stack(&self) -> f32 {
        self.big_blinds(hero(&self.drill.scenario).stack)
    }

    fn opponents(&self) -> impl Iterator<Item = &PlayerState> {
        self.table.players.iter().filter(|player| player.is_active && !player.is_hero)
    }

    fn at_risk(&self) -> f32 {
        self.stack().min(self.big_blinds(self.opponents().map(|player| player.stack).max().unwrap()))
    }

    /// The first opponent with the most chips in front.
    fn villain(&self) -> Position {
        let most = self.opponents().map(|player| self.in_front(player.position)).fold(0.0, f32::max);
        self.opponents().map(|player| player.position).find(|&seat| self.in_front(seat) == most).unwrap()
    }

    fn acts_after(&self, other: Position) -> bool {
        let order = |seat: Position| (!seat.is_blind(), seat);
        order(self.table.hero_position) > order(other)
    }

    fn best(&self) -> ActionKind {
        self.drill.facts.options.iter().find(|option| option.grade == Grade::Best).unwrap().action
    }

    fn high_card(&self) -> u8 {
        ranks(self.hand).into_iter().max().unwrap()
    }

    fn is_unpaired(&self) -> bool {
        self.seen.pure_draw() != "made"
    }

    fn chance_by_the_river(&self) -> f32 {
        let outs = f32::from(self.seen.outs());
        match self.board.len() {
            3 => 1.0 - (47.0 - outs) * (46.0 - outs) / (47.0 * 46.0),
            _ => outs / 46.0,
        }
    }

    /// The chart of hero's own decision before the flop.
    fn chart(&self) -> &'static Chart {
        let key = &self.drill.scenario.branch_key;
        let spot = match self.drill.scenario.topic {
            TrainingTopic::AntiLimperIsolation => PreflopSpot::Isolate,
            TrainingTopic::SqueezePlay => PreflopSpot::Squeeze,
            _ if key.starts_with("OpenRaise") => PreflopSpot::Open,
            _ if key.starts_with("ThreeBetPot") => PreflopSpot::FacingThreeBet,
            _ => PreflopSpot::FacingOpen,
        };
        Chart::of(spot, self.table.hero_position, self.villain()).unwrap()
    }

    /// The hands with which the raiser and the big blind see a heads-up flop.
    fn flop_ranges(&self) -> [&'static Range; 2] {
        use Position::{BB, BTN, CO};
        if self.drill.scenario.topic == TrainingTopic::ThreeBetPotCbet {
            let three_bets = Chart::of(PreflopSpot::FacingOpen, BTN, CO).unwrap().raises();
            return [three_bets, Chart::of(PreflopSpot::ColdThreeBet, BB, BTN).unwrap().calls()];
        }
        let raiser = self.table.hero_position.min(self.villain());
        [
            Chart::open(raiser).unwrap().raises(),
            Chart::of(PreflopSpot::FacingOpen, BB, raiser).unwrap().calls(),
        ]
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(". ").map(|sentence| sentence.trim_end_matches('.'))
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_sentence_fits_its_deal() {
    let mut kinds_met = BTreeSet::new();
    let mut false_sentences = BTreeMap::new();
    for request in requests(SEEDS) {
        let drill = deal(request, Dealing::Sound);
        let deal = Deal::new(&drill);
        let question = &drill.scenario.question;
        let mut faults = computed::faults_of_the_question(&deal);
        faults.extend(fixed::faults(
            &deal,
            None,
            question.split_once("Hint: ").map_or("", |it| it.1),
            &mut kinds_met,
        ));
        for (answer, option) in drill.scenario.answers.iter().zip(&drill.facts.options) {
            faults.extend(computed::faults_of_the_option(&deal, option, answer));
            for sentence in sentences(&answer.explanation) {
                match computed::check(&deal, option, sentence) {
                    Some((kind, true)) => drop(kinds_met.insert(kind)),
                    Some((_, false)) => faults.push(sentence.to_owned()),
                    None => faults.extend(fixed::faults(&deal, Some(option), sentence, &mut kinds_met)),
                }
            }
        }
        false_sentences.extend(faults.into_iter().map(|fault| (fault, question.clone())));
    }
    assert!(false_sentences.is_empty(), "{:#?}", Vec::from_iter(false_sentences.iter().take(40)));
    if cfg!(feature = "all") {
        let kinds = computed::kinds().chain(fixed::kinds());
        let unused: Vec<_> = kinds.filter(|kind| !kinds_met.contains(kind)).collect();
        assert!(unused.is_empty(), "no drill says {unused:#?}");
    }
}
