//! Checks each claim of a solved turn's reasons against the solve and the cards. A sentence whose key has no check fails.

use std::collections::BTreeSet;

use drill_core::{Dice, Phrase, PhraseValue};
use drill_eval::Combo;

use crate::solver::{follow, form, range};
use crate::*;

/// One hand at one turn. Its opposition is the raiser's range, and for each raise the hands that go on.
struct Facts<'a> {
    reached: &'a Reached,
    hand: Combo,
    /// For each raise, each later player's range, and the part of it that folds.
    replies: &'a [Vec<[Range; 2]>],
}

fn number(phrase: &Phrase, name: &str) -> f64 {
    match &phrase.values[name] {
        PhraseValue::Share { value, .. } => (*value).into(),
        PhraseValue::BigBlinds { value, .. } | PhraseValue::PercentOfPrizes { value, .. } => *value,
        PhraseValue::Count { value, .. } => (*value).into(),
        other => panic!("{other:?} is no number"),
    }
}

/// By the words of the docs: a higher pair, a pair at or above the lower card, or a shared rank with a better kicker.
fn dominates(one: HandClass, other: HandClass) -> bool {
    let ranks = |class: HandClass| [[class.high(), class.low()], [class.low(), class.high()]];
    match (one.is_pair(), other.is_pair()) {
        (true, true) => one.low() > other.low(),
        (true, false) => one.low() >= other.low(),
        (false, true) => false,
        _ => ranks(one).iter().any(|own| ranks(other).iter().any(|its| own[0] == its[0] && own[1] > its[1])),
    }
}

fn share(range: &Range, hand: Combo, counts: impl Fn(HandClass) -> bool) -> f64 {
    let live = range.without(hand.set());
    live.scaled(|other| f32::from(counts(other.class()))).total_weight() / live.total_weight()
}

fn equity(class: HandClass, range: &Range) -> f64 {
    class_equity(class, |other| range.class_mean(other).into()).unwrap()
}

impl Facts<'_> {
    fn turn(&self) -> &PreflopTurn {
        self.reached.decision.as_ref().unwrap()
    }

    fn raiser(&self) -> Option<usize> {
        self.reached.hand.table().moves().rfind(|made| made.kind.is_aggressive()).map(|made| made.seat)
    }

    fn folds(&self, raise: usize, hand: Combo) -> f64 {
        let [all, folding] = [0, 1].map(|part| {
            self.replies[raise].iter().map(move |it| it[part].without(hand.set()).total_weight())
        });
        folding.product::<f64>() / all.product::<f64>()
    }

    fn going_on(&self, raise: usize) -> Range {
        Range::from_fn(|hand| {
            let mut chance = 1.0;
            let of_a_player = |[all, folding]: &[Range; 2]| {
                let weight = chance * f64::from(all.weight(hand) - folding.weight(hand)) / all.total_weight();
                chance *= folding.total_weight() / all.total_weight();
                weight as f32
            };
            self.replies[raise].iter().map(of_a_player).sum()
        })
    }

    /// The equity at which playing for stacks against a seat breaks even.
    fn price(&self, villain: usize, has_prizes: bool, has_bounty: bool) -> f64 {
        let table = self.reached.hand.table();
        let hero = self.turn().seat;
        let mut setup = table.setup().clone();
        setup.prizes = if has_prizes { setup.prizes } else { drill_table::PrizePool::None };
        setup.bounties = if has_bounty { setup.bounties } else { drill_table::Bounties::None };
        let all_of = |seat: usize| (table.seats()[seat].stack + table.seats()[seat].bet) as f64;
        let worth = |winner: usize, stake: Option<f64>| {
            let mut stacks: Vec<_> = table.stacks().iter().map(|&chips| chips as f64).collect();
            let mut pot = table.pot() as f64;
            for (seat, stake) in [hero, villain].into_iter().filter_map(|seat| Some((seat, stake?))) {
                pot += stake - table.seats()[seat].bet as f64;
                stacks[seat] = all_of(seat) - stake;
            }
            stacks[winner] += pot;
            Endings::new(&setup).in_chips(stacks, winner)[hero]
        };
        let stake = Some(all_of(hero).min(all_of(villain)));
        (worth(villain, None) - worth(villain, stake)) / (worth(hero, stake) - worth(villain, stake))
    }

    /// A sentence may be about any of the moves, so it must hold of one.
    fn holds(&self, phrase: &Phrase, place: usize, other: Option<HandClass>) -> bool {
        let table = self.reached.hand.table();
        let turn = self.turn();
        let class = self.hand.class();
        let is = |name: &str, truth: f64| (number(phrase, name) - truth).abs() < 0.004 * truth.max(1.0);
        let raises = || (0..turn.moves.len()).filter(|&it| !self.replies[it].is_empty());
        let of_some_range =
            |holds: &dyn Fn(&Range) -> bool| match phrase.values["hands"].text().ends_with("range") {
                true => holds(&range(self.reached, self.raiser().unwrap())),
                false => raises().any(|raise| holds(&self.going_on(raise))),
            };
        let are_named = |range: &Range, counts: &dyn Fn(HandClass) -> bool| {
            let is_held = |name: &str| {
                share(range, self.hand, |it| counts(it) && it.to_string().starts_with(name)) > 0.0
            };
            phrase.values["names"].text().split([',', ' ']).filter(|word| word.len() == 2).all(is_held)
        };
        let others = || {
            (0..table.seats().len())
                .filter(|&it| it != turn.seat && !table.seats()[it].folded && table.seats()[it].stack > 0)
        };
        let later = others()
            .filter(|&it| table.position(it).postflop_order() > table.position(turn.seat).postflop_order())
            .count();
        let villain =
            || self.raiser().or_else(|| others().max_by_key(|&it| table.setup().stacks[it])).unwrap();
        let cost = turn.moves[1].paid as f64;
        let evs = turn.evs(class);
        let by_hand = |figure: &dyn Fn(HandClass) -> f64| {
            is("its", figure(other.unwrap())) && is("yours", figure(class))
        };
        match phrase.key.as_str() {
            "preflop.equity" => of_some_range(&|range| is("equity", equity(class, range))),
            "preflop.equity-and-price" => {
                of_some_range(&|range| is("equity", equity(class, range)))
                    && (is("needs", table.price().unwrap().into())
                        || is("needs", self.price(villain(), true, true)))
            }
            "preflop.realises" => {
                let chips = f64::from(evs[1] / self.reached.big_blind_worth) * table.setup().min_bet as f64;
                let like = (chips + cost).max(0.0) / cost * f64::from(table.price().unwrap());
                let is_out_of_position =
                    table.position(turn.seat).postflop_order() < table.position(villain()).postflop_order();
                is("like", like)
                    && is("realised", like / equity(class, &range(self.reached, villain())))
                    && !phrase.text.contains(if is_out_of_position {
                        "come in position"
                    } else {
                        "out of position"
                    })
            }
            "preflop.folds-and-equity" => raises().any(|it| {
                is("folds", self.folds(it, self.hand)) && is("equity", equity(class, &self.going_on(it)))
            }),
            "preflop.blockers" => raises().any(|it| {
                let usual = Combo::all().map(|hand| self.folds(it, hand)).sum::<f64>() / Combo::COUNT as f64;
                is("usual", usual) && self.folds(it, self.hand) > usual
            }),
            "domination.by-them" => of_some_range(&|range| {
                is("share", share(range, self.hand, |it| dominates(it, class)))
                    && are_named(range, &|it| dominates(it, class))
            }),
            "domination.by-hero" => of_some_range(&|range| {
                is("share", share(range, self.hand, |it| dominates(class, it)))
                    && is("others", share(range, self.hand, |it| dominates(it, class)))
                    && are_named(range, &|it| dominates(class, it))
            }),
            "contrast.equity-against" => of_some_range(&|range| by_hand(&|it| equity(it, range))),
            "contrast.domination" => of_some_range(&|range| {
                by_hand(&|own| share(range, own.combos().next().unwrap(), |it| dominates(it, own)))
            }),
            "domination.higher-pairs" => of_some_range(&|range| {
                is("share", share(range, self.hand, |it| it.is_pair() && it.low() > class.low()))
            }),
            "preflop.for-value" | "preflop.misses-value" => {
                raises().any(|it| equity(class, &self.going_on(it)) > 0.5)
            }
            "preflop.folds-and-cost" => raises().any(|it| {
                let gain = self.folds(it, self.hand) * table.pot() as f64 / table.setup().min_bet as f64;
                is("gain", gain) && is("cost", gain - f64::from(evs[it]))
            }),
            "position.last" => later == 0,
            "position.first" => later == others().count(),
            "position.some-behind" => is("later", later as f64) && is("count", others().count() as f64),
            "stakes.risk-premium" => {
                let [chips, needs] = [false, true].map(|has_prizes| self.price(villain(), has_prizes, false));
                is("chips", chips)
                    && is("needs", needs)
                    && (number(phrase, "premium") - (needs - chips)).abs() < 0.0101
            }
            "stakes.bounty" | "stakes.bounty-with-prizes" => {
                let [without, needs] =
                    [false, true].map(|has_bounty| self.price(villain(), true, has_bounty));
                let drill_table::Bounties::Known(bounties) = &table.setup().bounties else { return false };
                let is_worth_it = phrase.key != "stakes.bounty"
                    || is("worth", bounties[villain()] / table.setup().min_bet as f64);
                is("without", without) && is("needs", needs) && is_worth_it
            }
            "preflop.share-of-the-pot" => {
                let [cost_in_blinds, pot] =
                    [cost, table.pot() as f64].map(|chips| chips / table.setup().min_bet as f64);
                let needs = f64::from(table.price().unwrap());
                let like = (f64::from(evs[1] / self.reached.big_blind_worth) + cost_in_blinds).max(0.0)
                    / cost_in_blinds
                    * needs;
                is("cost", cost_in_blinds) && is("pot", pot) && is("needs", needs) && is("like", like)
            }
            "rank.high" | "rank.low" => raises().any(|it| {
                let range = self.going_on(it);
                let own = equity(class, &range);
                let better = HandClass::all()
                    .filter(|&other| equity(other, &range) > own)
                    .map(|it| it.combos().count());
                (number(phrase, "share") - better.sum::<usize>() as f64 / Combo::COUNT as f64).abs() < 0.02
            }),
            "flops.set" => class.is_pair() && is("chance", 0.1176),
            "flops.flush-draw" => class.is_suited() && is("chance", 0.1179),
            "flops.overcard" => {
                let lower = f64::from(4 * (class.high().value() - 1) - 2);
                let none = lower * (lower - 1.0) * (lower - 2.0) / (50.0 * 49.0 * 48.0);
                !class.is_pair() && !class.is_suited() && is("chance", 1.0 - none)
            }
            "preflop.dead-chips" => others().count() == 1 && raises().any(|it| evs[it] > 0.0),
            "preflop.raise-meets-better" => {
                raises().any(|it| is("equity", equity(class, &self.going_on(it))))
            }
            key @ ("preflop.folds-pay" | "preflop.folds-fall-short") => raises().any(|it| {
                equity(class, &self.going_on(it)) < 0.5 && (evs[it] > 0.0) == (key == "preflop.folds-pay")
            }),
            "preflop.never" => turn.strategy(class)[place] < 0.006,
            "preflop.always" => turn.strategy(class)[place] > 0.994,
            "preflop.sometimes" => is("share", turn.strategy(class)[place].into()),
            "preflop.loses" | "preflop.close" => {
                evs.iter().any(|best| (number(phrase, "amount") - f64::from(best - evs[place])).abs() < 0.011)
            }
            "preflop.level" => {
                evs.iter()
                    .filter(|&&ev| (ev - evs[place]).abs() < 0.02 * self.reached.big_blind_worth)
                    .count()
                    > 1
                    || evs.iter().all(|&ev| ev <= evs[place])
            }
            "contrast.preflop" => turn.strategy(other.unwrap()) != turn.strategy(class),
            key => panic!("{key} has no check"),
        }
    }
}

/// `None` where a reply is solved again, and so is not that of the turn's own solve.
fn replies(form: &PreflopForm, line: &str, made: &drill_table::Move) -> Option<Vec<[Range; 2]>> {
    let mut replies = Vec::new();
    let mut line = format!(
        "{line}, raise {}",
        made.total as f64 / follow(form, line).hand.table().setup().min_bet as f64
    );
    while made.kind.is_aggressive() {
        let reached = Some(follow(form, &line)).filter(|it| !it.is_solved_again)?;
        let Some(turn) = &reached.decision else { break };
        let all = range(&reached, turn.seat);
        replies.push([all.clone(), all.scaled(|hand| turn.strategy(hand.class())[0])]);
        line += ", fold";
    }
    Some(replies)
}

#[test]
fn each_claim_before_the_flop_is_true() {
    let with = |change: fn(&mut PreflopForm)| {
        let mut form = form("14, 22, 10");
        change(&mut form);
        form
    };
    let forms = [
        form("30, 30, 30"),
        with(|it| it.payouts = "60, 40".to_owned()),
        with(|it| it.bounties = "4, 4, 4".to_owned()),
    ];
    let dice = &mut Dice::new(1);
    let mut keys = BTreeSet::new();
    let mut explanations = 0;
    let mut faults = Vec::new();
    for (form, line) in forms.iter().flat_map(|form| {
        ["", "fold", "raise 2", "raise 2, fold", "all-in", "fold, all-in"].map(|line| (form, line))
    }) {
        let reached = follow(form, line);
        let turn = reached.decision.as_ref().unwrap();
        let replies: Option<Vec<_>> = turn.moves.iter().map(|made| replies(form, line, made)).collect();
        let Some(replies) = replies.filter(|_| !reached.is_solved_again) else { continue };
        for _ in 0..25 {
            let facts = Facts {
                reached: &reached,
                hand: dice.pick(&Vec::from_iter(Combo::all())),
                replies: &replies,
            };
            for (place, outcome) in
                reached.drill_of_hand(facts.hand).unwrap().solution.outcomes.iter().enumerate()
            {
                let other = outcome
                    .reasons
                    .iter()
                    .find(|it| it.key == "contrast.preflop")
                    .map(|it| class(it.values["hand"].text()));
                explanations += 1;
                keys.extend(outcome.reasons.iter().map(|it| it.key.clone()));
                let false_ones = outcome.reasons.iter().filter(|phrase| !facts.holds(phrase, place, other));
                faults.extend(false_ones.map(|phrase| format!("{} after {line:?}: {phrase}", form.stacks)));
            }
        }
    }
    println!("{explanations} explanations: {keys:?}");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let wanted = [
        "preflop.realises",
        "preflop.folds-and-equity",
        "domination.by-them",
        "stakes.risk-premium",
        "stakes.bounty",
    ];
    assert!(wanted.iter().all(|&key| keys.contains(key)), "{keys:?}");
}
