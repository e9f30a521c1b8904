//! What the coach says, beside the cards and the chips of many played hands.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use drill_core::{ActionKind, Deck, Dice, Grade, Percent, Street};
use drill_eval::{HandCategory, Holding};
use drill_table::{Action, Hand, Legal, Next, SeatView, Setup};

use crate::*;

struct Case {
    hand: Hand,
    legal: Legal,
    reads: Vec<Option<Read>>,
    played: Action,
    advice: Advice,
}

impl Case {
    fn view(&self) -> SeatView<'_> {
        self.hand.view(self.legal.seat).unwrap()
    }

    /// Found by playing the call: hero is all-in, everyone else is, or the hand goes to its showdown.
    fn call_ends_the_betting(&self) -> bool {
        let mut hand = self.hand.clone();
        hand.act(Action::CheckOrCall).unwrap();
        let table = hand.table();
        let hero = table.seats()[self.legal.seat];
        let is_covered = table.most_to_match(self.legal.seat) <= hero.bet;
        self.legal.to_call > 0 && (hero.stack == 0 || is_covered || table.next() == Next::Showdown)
    }

    fn describe(&self) -> String {
        let table = self.hand.table();
        let bb = |chips| table.in_big_blinds(chips);
        let name = |seat: usize| {
            format!("{}({})", table.position(seat).abbreviation(), bb(table.setup().stacks[seat]))
        };
        let story = drill_table::tell(table, name, bb).join("; ");
        let Advice { text, reason, exploit, .. } = &self.advice;
        format!("{story}\n{} with {}: {text}. {reason} {exploit:?}", name(self.legal.seat), self.view().hand)
    }
}

/// Every decision of hands among bots, at tables of 2 to 9 with stacks of 1 to 200 BB, half with reads.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let styles =
        ["nit", "tag", "lag", "maniac", "calling-station"].map(|name| (name, watch(name, 200, 0).read()));
    let mut dice = Dice::new(14);
    let mut cases = Vec::new();
    for number in 0..900 {
        let seats: Vec<_> = (0..dice.between(2, 9)).map(|_| dice.pick(&styles)).collect();
        let deepest = dice.pick(&[150, 400, 2000, 2000]);
        let mut setup = Setup::new(5, 10, seats.iter().map(|_| dice.between_u64(10, deepest)).collect());
        setup.antes.fill(u64::from(number % 7 == 0));
        let reads: Vec<_> = seats.iter().map(|(_, read)| read.filter(|_| number % 2 == 0)).collect();
        let mut hand = Hand::new(setup).unwrap();
        let mut deck = Deck::shuffled(&mut dice);
        hand.run_dealer(&mut deck);
        while let Some(legal) = hand.table().legal() {
            let view = hand.view(legal.seat).unwrap();
            let mut bot = Bot::new(seats[legal.seat].0.parse().unwrap(), dice.next_u64(), &CHARTS);
            let played = bot.decide(&view).unwrap().action;
            let advice = advise(&view, &reads, &CHARTS).unwrap();
            cases.push(Case { hand: hand.clone(), legal, reads: reads.clone(), played, advice });
            hand.act(played).unwrap();
            hand.run_dealer(&mut deck);
        }
    }
    cases
});

#[test]
fn a_closing_call_follows_the_figures() {
    let mut preflop = 0;
    let mut postflop = 0;
    for case in CASES.iter().filter(|case| case.call_ends_the_betting()) {
        let Advice { action, equity, price, .. } = case.advice;
        assert_eq!(action == Action::Fold, equity.unwrap() < price.unwrap(), "{}", case.describe());
        *(if case.hand.table().board().cards().is_empty() { &mut preflop } else { &mut postflop }) += 1;
    }
    println!("closing calls: {preflop} before the flop, {postflop} after it");
    assert!(preflop > 100 && postflop > 100);
}

#[test]
fn short_stacks_raise_all_in_or_leave_room_to_fold() {
    let mut short = 0;
    for case in CASES.iter() {
        assert!(case.legal.allows(case.advice.action));
        let table = case.hand.table();
        let (Action::RaiseTo(total), Street::Preflop) = (case.advice.action, table.board().street()) else {
            continue;
        };
        let (least, most) = case.legal.raise.unwrap();
        let stack = most.min(table.most_to_match(case.legal.seat));
        let is_all_in = total == stack.max(least);
        assert!(is_all_in || stack > 120 && total * 100 <= stack * 41, "{}", case.describe());
        short += usize::from(stack <= 120);
    }
    assert!(short > 50);
}

/// Each kind of sentence, and whether it would be true of this case.
fn claims(case: &Case) -> Vec<(&'static str, bool)> {
    let table = case.hand.table();
    let hero = case.legal.seat;
    let Advice { action, equity, price, ref reason, .. } = case.advice;
    let holding = Holding::read(case.view().hand, table.board());
    let is_made =
        holding.is_some_and(|it| !it.is_unpaired() || it.strength.category() >= HandCategory::TwoPair);
    let outs = holding.map_or(0, |it| it.draws.outs.len());
    let others = || table.seats().iter().enumerate().filter(|&(seat, it)| seat != hero && it.is_live());
    let printed = |share: Option<f32>| share.map(|share| Percent(share).to_string());
    let is_even = printed(equity) == printed(price);
    let is_short = !is_even && equity.is_some() && equity < price;
    let is_covered = !is_even && price.is_some() && equity > price;
    let closes = case.call_ends_the_betting();
    let raises = matches!(action, Action::RaiseTo(_));
    let folds = action == Action::Fold;
    let calls = action == Action::CheckOrCall && case.legal.to_call > 0;
    let checks = action == Action::CheckOrCall && !calls;
    let can_all_fold = others().all(|(_, it)| it.stack > 0);
    let raised_last =
        table.moves().rfind(|it| it.kind == ActionKind::Raise).is_some_and(|it| it.seat == hero);
    let street = table.board().street();
    let stack = case.legal.raise.map_or(0, |(_, most)| most.min(table.most_to_match(hero)));
    vec![
        ("That is short of the price", is_short && folds),
        ("That covers the price.", is_covered && calls && !closes),
        ("a call ends your betting", is_covered && calls && closes),
        ("but not by enough", is_covered && folds && !closes),
        ("about breaks even", is_even && !raises),
        ("The figures flatter a call", !is_short && folds && !closes),
        ("A call would be short of the price", is_short && raises),
        ("someone still to act", others().any(|(_, it)| it.stack > 0 && it.bet < table.highest_bet())),
        ("later bets", street < Street::River && !closes),
        ("raise for value", raises && is_made && equity > Some(0.6)),
        ("enough to bet for value", raises && is_made && equity > Some(1.0 / (1 + others().count()) as f32)),
        (
            "complete your draw",
            raises && can_all_fold && outs >= 8 && reason.contains(&format!("{outs} cards")),
        ),
        ("You raised last", raises && can_all_fold && raised_last && street == Street::Flop),
        ("short of a clear value bet", checks && is_made && equity < Some(0.7) && equity >= Some(0.3)),
        ("too weak to bet for value", checks && is_made && equity < Some(0.3)),
        ("make no pair", checks && holding.is_some_and(|it| it.is_unpaired())),
        ("free flop", checks && street == Street::Preflop),
        ("and this is not one", folds && !closes && !case.advice.is_close),
        ("near the line", folds && case.advice.is_close),
        ("and this one calls", calls && !closes),
        ("and this is one", raises),
        ("put it all in", matches!(action, Action::RaiseTo(total) if total >= stack)),
        ("side pots", others().any(|(_, it)| it.stack < table.highest_bet().max(1))),
        ("A fold is also", !folds && case.legal.to_call > 0),
        ("A call is also", !calls && case.legal.to_call > 0),
        ("A check is also", !checks && case.legal.to_call == 0),
        ("A raise is also", !raises && case.legal.raise.is_some()),
        ("A bluff is also", checks && can_all_fold),
        ("not as a bluff", checks && !reason.contains("bluff")),
        ("thinner for value", raises && reason.contains("enough to bet for value")),
        ("A thin value bet", checks && is_made && equity > Some(0.33)),
        ("with your draw", checks && outs >= 8),
        ("believe the bets", folds && !case.advice.is_close),
        ("play on with more hands", !folds),
    ]
}

#[test]
fn every_sentence_is_true_of_its_hand() {
    let mut said = BTreeMap::new();
    for case in CASES.iter() {
        let Advice { action, equity, price, reason, exploit, .. } = &case.advice;
        let words = format!("{reason} {}", exploit.as_deref().unwrap_or(""));
        for (claim, is_true) in claims(case) {
            let is_said = words.contains(claim);
            assert!(is_true || !is_said, "{claim}: {}", case.describe());
            *said.entry(claim).or_insert(0) += usize::from(is_said);
        }
        // An action against the printed figures must come with its reason.
        let Some((equity, price)) = equity.zip(*price) else { continue };
        let excuses = ["about breaks even", "not by enough", "flatter", "making others fold"];
        let is_against = (*action == Action::Fold) == (equity >= price);
        let is_printed = Percent(equity).to_string() != Percent(price).to_string();
        assert!(
            !(is_against && is_printed) || excuses.iter().any(|it| reason.contains(it)),
            "{}",
            case.describe()
        );
    }
    println!("{} decisions: {said:#?}", CASES.len());
    // A raise with less equity than a call needs comes up once in several thousand decisions.
    said.remove("A call would be short of the price");
    assert!(said.values().all(|&count| count > 0));
}

#[test]
fn a_review_agrees_with_the_advice_and_grades_the_size() {
    let mut shoves = 0;
    for case in CASES.iter().step_by(7) {
        let review = |action| Review::of(&case.view(), &case.reads, action, &CHARTS).unwrap();
        let followed = review(case.advice.action);
        assert_eq!((followed.grade, followed.sizing, followed.topic), (Grade::Best, None, None));
        let played = review(case.played);
        let is_allowed = played.sizing.is_some() || case.advice.reason.contains("also reasonable");
        assert!(played.grade != Grade::Acceptable || is_allowed, "{}", case.describe());

        let (Action::RaiseTo(advised), Some((_, most))) = (case.advice.action, case.legal.raise) else {
            continue;
        };
        if most.min(case.hand.table().most_to_match(case.legal.seat)) > 4 * advised {
            let shove = review(Action::RaiseTo(most));
            assert!(shove.sizing.unwrap().contains("large"));
            assert!(
                shove.grade == Grade::Mistake
                    || case.advice.equity > Some(0.95) && shove.grade != Grade::Best
            );
            shoves += 1;
        }
    }
    assert!(shoves > 30);
}

#[test]
#[ignore = "prints advice and reviews to be read"]
fn print_a_sample() {
    let mut dice = Dice::new(std::env::var("SEED").map_or(0, |seed| seed.parse().unwrap()));
    let contested: Vec<_> =
        CASES.iter().filter(|case| case.played != Action::Fold || case.call_ends_the_betting()).collect();
    for case in (0..60).map(|_| dice.pick(&contested)) {
        let Review { played, grade, sizing, topic, key, .. } =
            Review::of(&case.view(), &case.reads, case.played, &CHARTS).unwrap();
        println!("{}\n=> {played}: {grade:?} {sizing:?} {topic:?} {key:?}\n", case.describe());
    }
}
