//! The lessons' own words: what each phrase takes for granted, and what no lesson may say.

use drill_eval::{Board, Combo, Sampling, sampled_equity};

use super::*;

type Holds = fn(&Deal) -> bool;

/// Wherever a hint or a reason has one of the phrases, the deal must be so.
const PHRASES: &[(&[&str], Holds)] = &[
    // Seats.
    (&["position on the raiser", "in position", "Position does not", "and position"], |it| {
        it.acts_after(it.villain())
    }),
    (&["position on the blinds"], |it| !it.table.hero_position.is_blind()),
    (&["position on every limper"], |it| {
        it.opponents().all(|player| it.in_front(player.position) == 0.0 || it.acts_after(player.position))
    }),
    (
        &["pot out of position", "little out of position", "but out of position", "Calling out of position"],
        |it| !it.acts_after(it.villain()),
    ),
    (&["you act first on every street", "half a blind"], |it| it.table.hero_position == Position::SB),
    (&["late seat", "few players", "best seats"], |it| it.table.hero_position.is_late()),
    (&["this many players"], |it| it.opponents().count() >= 4),
    (&["several players", "several opponents"], |it| it.opponents().count() >= 2),
    (&["the blinds can"], |it| it.opponents().filter(|player| player.position.is_blind()).count() == 2),
    (&["You close the action"], |it| it.opponents().count() == 1),
    (&["Nobody has raised"], |it| it.bet() == 1.0),
    // Stacks and prices.
    (&["deep stack", "Deep stacks", "chips behind to win."], |it| it.stack() >= 40.0),
    (&["several pots behind"], |it| it.stack() >= 3.0 * it.pot()),
    (&["short stack", "already short"], |it| it.stack() < 25.0),
    (&["at least 40 BB"], |it| it.stack() >= 40.0),
    (&["at most 20 BB"], |it| it.stack() <= 20.0),
    (&["at most 15 BB"], |it| it.stack() <= 15.0),
    (&["at most 12 BB"], |it| it.stack() <= 12.0),
    (&["at most 10 BB"], |it| it.stack() <= 10.0),
    (&["over 20 BB"], |it| it.stack() > 20.0),
    (&["over 15 BB"], |it| it.stack() > 15.0),
    (&["over 12 BB"], |it| it.stack() > 12.0),
    (&["over 10 BB"], |it| it.stack() > 10.0),
    (&["most or all of your stack"], |it| it.at_risk() > it.stack() / 2.0),
    (&["whole stack with", "your whole stack"], |it| it.at_risk() == it.stack()),
    (&["about a quarter of a short stack or more"], |it| 3.0 * it.bet() >= it.stack() / 4.0),
    (&["One card alone does not"], |it| f32::from(it.seen.outs()) / 47.0 < it.price()),
    (&["lose two times in three"], |it| it.price() < 1.0 / 3.0),
    (&["one time in three", "pot-sized bet"], |it| it.pot() == 2.0 * it.bet()),
    (&["about two times in three"], |it| (it.chance_by_the_river() - 1.0 / 3.0).abs() < 0.03),
    (&["about five times in six"], |it| (it.chance_by_the_river() - 1.0 / 6.0).abs() < 0.03),
    (&["about half the time"], |it| (it.chance_by_the_river() - 0.5).abs() < 0.06),
    // The line.
    (&["called twice"], |it| {
        it.drill.scenario.question.matches("you bet and the big blind calls").count() == 2
    }),
    (&["checked the turn", "checked turn"], |it| {
        it.drill.scenario.question.contains("both check. The river")
    }),
    // Starting hands.
    (&["opens from every seat"], |it| {
        Position::SIX_MAX
            .iter()
            .filter_map(|&seat| Chart::open(seat))
            .all(|chart| chart.raises().weight(combo(it)) == 1.0)
    }),
    (&["worth opening"], |it| Chart::open(it.table.hero_position).unwrap().raises().weight(combo(it)) >= 0.5),
    (&["too weak to open from the button", "The hand is weak", "weak cards"], |it| {
        Chart::open(it.table.hero_position).unwrap().raises().weight(combo(it)) == 0.0
    }),
    (&["well ahead of the raiser's range"], |it| equity_against_the_open(it) > 0.56),
    (&["low cards", "Low cards", "Low, ragged", "no high card"], |it| it.high_card() <= 9),
    (&["offsuit"], |it| it.hand[0].suit != it.hand[1].suit && it.hand[0].rank != it.hand[1].rank),
    (&["suited connector"], |it| suited(it.hand) == 2 && ranks(it.hand).contains(&(it.high_card() - 1))),
    (&["far apart"], |it| ranks(it.hand).iter().any(|&low| low + 3 <= it.high_card())),
    // Hands after the flop.
    (
        &[
            "bluff needs",
            "semi-bluff",
            "Large bluff",
            "large bluff",
            "small bluff",
            "into a bluff",
            "no pair",
        ],
        |it| it.board.is_empty() || it.is_unpaired(),
    ),
    (&["no real draw", "no draw that"], |it| it.seen.outs() == 0),
    (&["good draw", "Eight outs or more"], |it| it.seen.outs() >= 8),
    (&["welve outs or more", "a flush draw and a straight", "a flush draw with a straight"], |it| {
        it.seen.outs() >= 12
    }),
    (&["have eight outs", "Eight outs,", "Eight outs look", "Eight outs are", "eight-out"], |it| {
        it.seen.outs() == 8
    }),
    (&["ine outs"], |it| it.seen.flush_draw && it.seen.outs() == 9),
    (&["Four outs", "gutshot"], |it| it.seen.outs() == 4),
    (&["backdoor draw"], |it| {
        let ranks = ranks(&[it.hand, it.board].concat());
        let runs_out = |run_out: [u8; 2]| straight(&[&ranks[..], &run_out].concat()) > 0;
        suited(&[it.hand, it.board].concat()) >= 3 || rank_pairs().any(runs_out)
    }),
    (&["not to the nuts"], |it| {
        let suit = it.hand[0].suit;
        of_suit(&unseen(it.hand, it.board), suit).into_iter().max() > Some(it.high_card())
    }),
    (&["leaving ace-high", "Ace-high", "turns ace-high"], |it| it.is_unpaired() && it.high_card() == 14),
    (&["cannot beat a pair"], |it| it.is_unpaired() && it.high_card() < 14),
    (&["ten-high or worse"], |it| it.is_unpaired() && it.high_card() <= 10),
    (&["two cards of the suit", "flush draw has missed"], |it| {
        suited(it.hand) == 2 && of_suit(it.board, it.hand[0].suit).len() == 2
    }),
    (&["two overcards", "two good overcards", "Two good overcards", "your overcards"], |it| {
        overcards(it) == 2
    }),
    (&["an overcard as well", "with an overcard"], |it| overcards(it) >= 1),
    (&["no overcard"], |it| overcards(it) == 0),
    (&["have two pair or better"], |it| it.seen.big),
    (&["top pair is", "Top pair is", "have top pair"], |it| it.seen.pair == Some(0) && !it.seen.big),
    (&["below top pair", "under the top card"], |it| it.seen.pair > Some(0) && !it.seen.big),
    (&["A low pair", "with a low pair", "a low pair wants"], |it| it.seen.pair > Some(1)),
    (&["below every flop card"], |it| ranks(it.board).into_iter().all(|rank| rank > it.high_card())),
    (&["no better than bottom pair"], |it| it.seen.pair.is_none_or(|above| above >= 4) && !it.seen.big),
    (&["every unpaired"], |it| it.seen.pair.is_some()),
    (&["your hand is strong,", "hand is strong, so", "strong hand, and", "hand is very strong"], |it| {
        it.board.is_empty() || it.seen.big || it.seen.pair == Some(0)
    }),
    // Boards.
    (&["no flush draw to", "flop is dry", "dry flop"], |it| suited(it.board) == 1),
    (&["allows a flush draw"], |it| suited(it.board) == 2),
    (&["both flush and straight draws"], |it| {
        let draws =
            |hole: [u8; 2]| (2..=14).any(|out| straight(&[&hole[..], &ranks(it.board), &[out]].concat()) > 0);
        suited(it.board) == 2 && rank_pairs().any(draws)
    }),
    (&["favours the raiser", "raiser's kind of flop"], |it| {
        let ranges = it.flop_ranges().map(Range::clone);
        equity(&ranges, it.board) > 0.49
    }),
    (&["flop is low", "low flop", "low, connected"], |it| ranks(it.board).into_iter().all(|rank| rank <= 10)),
    (&["flop is high", "high, dry flop"], |it| ranks(it.board).into_iter().any(|rank| rank >= 12)),
    (&["is a high card"], |it| it.board.last().unwrap().rank >= Rank::TEN),
    (&["above every flop card", "overcard to the flop"], |it| {
        it.board[..3].iter().all(|card| card.rank < it.board[3].rank)
    }),
    (&["top card has not changed"], |it| ranks(&it.board[..3]).iter().max() == ranks(it.board).iter().max()),
    (&["turn completes"], |it| {
        completes_a_straight(it.board) || of_suit(it.board, it.board[3].suit).len() >= 3
    }),
    (&["turn brings no new threat", "is a blank"], |it| {
        !completes_a_straight(it.board)
            && suited(it.board) == 1
            && it.board[..3].iter().any(|card| card.rank > it.board[3].rank)
    }),
];

/// Claims about who folds or calls, which only the audit's findings may make, and claims that no deal can back.
const UNBACKED: &[&str] = &[
    "folds out",
    "fold out",
    "folds the",
    "folds to",
    "folds often",
    "never fold",
    "not fold",
    "is called",
    "called by",
    "called mostly",
    "will call",
    "will pay",
    "would have paid",
    "paid only",
    "drives out",
    "only",
    "always",
    "never",
    "Busting",
    "early seat",
    "cards decide",
];

/// Words that condemn, which the reason for an acceptable option does not use.
const CONDEMNING: &[&str] =
    &["too ", "but ", "gives up the", "loses", "misses", "cannot", "wastes", "concedes"];

pub(super) fn kinds() -> impl Iterator<Item = &'static str> {
    PHRASES.iter().map(|(phrases, _)| phrases[0])
}

fn combo(deal: &Deal) -> Combo {
    Combo::new(deal.hand[0], deal.hand[1]).unwrap()
}

fn overcards(deal: &Deal) -> usize {
    deal.hand.iter().filter(|own| deal.board[..3].iter().all(|card| card.rank < own.rank)).count()
}

fn equity(ranges: &[Range], board: &[Card]) -> f64 {
    sampled_equity(ranges, &Board::new(board).unwrap(), Sampling { samples: 2000, seed: 0 }).unwrap().shares
        [0]
}

fn equity_against_the_open(deal: &Deal) -> f64 {
    equity(&[combo(deal).into(), Chart::open(deal.villain()).unwrap().raises().clone()], &[])
}

/// `option` is `None` for a hint.
pub(super) fn faults(
    deal: &Deal,
    option: Option<&OptionFacts>,
    sentence: &str,
    kinds_met: &mut BTreeSet<&'static str>,
) -> Vec<String> {
    let mut faults = Vec::new();
    let mut is_checked = false;
    for (phrases, holds) in PHRASES {
        if let Some(phrase) = phrases.iter().find(|phrase| sentence.contains(*phrase)) {
            is_checked = true;
            kinds_met.insert(phrases[0]);
            faults.extend((!holds(deal)).then_some(*phrase));
        }
    }
    if option.is_some() {
        faults.extend(UNBACKED.iter().filter(|words| sentence.contains(*words)));
    }
    if option.is_some_and(|option| option.grade == Grade::Acceptable) {
        faults.extend(CONDEMNING.iter().filter(|words| sentence.contains(*words)));
    }
    let has_a_figure =
        sentence.contains(" BB") || sentence.contains('%') && !sentence.contains("rule of thumb");
    faults.extend((has_a_figure && !is_checked).then_some("an unchecked figure"));
    faults.into_iter().map(|fault| format!("{fault}: {sentence}")).collect()
}
