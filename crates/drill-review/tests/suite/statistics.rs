//! Statistics against a naive count from a hand's story, and leaks against players whose leanings are known.

use drill_core::{ActionKind, Deck, Dice, Street};
use drill_review::*;
use drill_table::{Action, Hand, Setup};

/// Six deep stacks, and small raises, so that everyone may always raise.
fn random_hand(dice: &mut Dice) -> Hand {
    let mut hand = Hand::new(Setup::new(1, 2, vec![1_000_000; 6])).unwrap();
    let mut deck = Deck::shuffled(dice);
    loop {
        hand.run_dealer(&mut deck);
        let Some(legal) = hand.table().legal() else { return hand };
        let passive = if legal.to_call > 0 { Action::Fold } else { Action::CheckOrCall };
        hand.act(dice.pick(&[
            passive,
            passive,
            Action::CheckOrCall,
            Action::RaiseTo(legal.raise.unwrap().0),
        ]))
        .unwrap();
    }
}

/// Whether a seat took a chance, by the letters of each street's moves. Seats 0 and 1 are the blinds, and 5 the button.
fn naively(hand: &Hand, seat: usize, statistic: Statistic) -> Option<bool> {
    let letter = |kind| match kind {
        ActionKind::Fold => 'f',
        ActionKind::Check => 'x',
        ActionKind::Call => 'c',
        ActionKind::Bet | ActionKind::Raise => 'r',
    };
    let [preflop, flop, turn, river] = Street::ALL.map(|street| {
        Vec::from_iter(
            hand.table()
                .moves()
                .filter(|made| made.street == street)
                .map(|made| (made.seat, letter(made.kind))),
        )
    });
    // The seat's answer, where the letters before it, without the folds, and the seats that raised fit.
    let answer = |moves: &[(usize, char)], fits: &dyn Fn(&str, &[usize]) -> bool| {
        (0..moves.len()).filter(|&place| moves[place].0 == seat).find_map(|place| {
            let before: String =
                moves[..place].iter().map(|it| it.1).filter(|&letter| letter != 'f').collect();
            let raisers: Vec<_> = moves[..place].iter().filter(|it| it.1 == 'r').map(|it| it.0).collect();
            fits(&before, &raisers).then_some(moves[place].1)
        })
    };
    let own =
        |moves: &[(usize, char)]| String::from_iter(moves.iter().filter(|it| it.0 == seat).map(|it| it.1));
    let raisers =
        |moves: &[(usize, char)]| Vec::from_iter(moves.iter().filter(|it| it.1 == 'r').map(|it| it.0));
    let raiser = raisers(&preflop).pop();
    let is = |answer: Option<char>, letters: &str| answer.map(|letter| letters.contains(letter));
    let left = 6 - [&preflop, &flop, &turn, &river].into_iter().flatten().filter(|it| it.1 == 'f').count();
    let is_shown_down = left > 1 && !hand.table().seats()[seat].folded;
    let unopened = answer(&preflop, &|before, _| before.is_empty());
    let three_bet = answer(&preflop, &|_, raisers| raisers.len() == 2 && raisers[0] == seat);
    match statistic {
        Statistic::Vpip => (!own(&preflop).is_empty()).then(|| own(&preflop).contains(['c', 'r'])),
        Statistic::Pfr => (!own(&preflop).is_empty()).then(|| own(&preflop).contains('r')),
        Statistic::Open => is(unopened, "r"),
        Statistic::Limp => is(unopened, "c"),
        Statistic::ColdCall => {
            let first_round = &preflop[..preflop.len().min(4)];
            is(answer(first_round, &|_, raisers| raisers.len() == 1), "c")
        }
        Statistic::ThreeBet => is(answer(&preflop, &|_, raisers| raisers.len() == 1), "r"),
        Statistic::Squeeze => {
            is(answer(&preflop, &|before, raisers| raisers.len() == 1 && before.contains("rc")), "r")
        }
        Statistic::FoldToThreeBet => is(three_bet, "f"),
        Statistic::FourBet => is(three_bet, "r"),
        Statistic::BlindDefence => is(
            answer(&preflop, &|before, raisers| seat < 2 && before == "r" && [4, 5, 0].contains(&raisers[0])),
            "cr",
        ),
        Statistic::Cbet => is(answer(&flop, &|_, bettors| bettors.is_empty() && raiser == Some(seat)), "r"),
        Statistic::FoldToCbet => {
            is(answer(&flop, &|_, bettors| bettors.len() == 1 && Some(bettors[0]) == raiser), "f")
        }
        Statistic::CheckRaise => is(own(&flop).strip_prefix('x').and_then(|rest| rest.chars().next()), "r"),
        Statistic::DonkBet => is(answer(&flop, &|_, bettors| bettors.is_empty() && raiser > Some(seat)), "r"),
        Statistic::TurnBarrel => is(
            answer(&turn, &|_, bettors| {
                bettors.is_empty() && raiser == Some(seat) && raisers(&flop) == [seat]
            }),
            "r",
        ),
        Statistic::RiverBet => is(answer(&river, &|_, bettors| bettors.is_empty()), "r"),
        Statistic::RiverCall => is(answer(&river, &|_, bettors| bettors.len() == 1), "c"),
        Statistic::WentToShowdown => (!own(&flop).is_empty()).then_some(is_shown_down),
        Statistic::WonAtShowdown => is_shown_down.then(|| hand.table().won_by(seat) > 0),
    }
}

#[test]
fn every_statistic_agrees_with_a_naive_count() {
    let dice = &mut Dice::new(33);
    let mut seen = [[0; 2]; Statistic::COUNT];
    for hand in (0..1500).map(|_| random_hand(dice)) {
        for (seat, chances) in Chances::in_a_hand(&hand).into_iter().enumerate() {
            for &statistic in Statistic::ALL {
                let taken = chances.of(statistic);
                assert_eq!(
                    taken,
                    naively(&hand, seat, statistic),
                    "{statistic:?} {seat} {:?}",
                    hand.table().events()
                );
                taken.inspect(|&is_taken| seen[statistic as usize][usize::from(is_taken)] += 1);
            }
        }
    }
    assert!(seen.as_flattened().iter().all(|&count| count >= 5), "{seen:?}");
}

/// Each day has its chances to c-bet, and how often the player takes them. The solver takes half, and a check costs 1 BB.
fn c_bets(days: &[(usize, f32)], seed: u64) -> Tendency {
    let dice = &mut Dice::new(seed);
    let mut count = TendencyCount::default();
    count.drilled(Statistic::Cbet, 0);
    for (day, &(chances, share)) in (0..).zip(days) {
        for is_taken in (0..chances).map(|_| dice.unit() < share) {
            let cost = f32::from(!is_taken);
            count.compare(
                &[Comparison { statistic: Statistic::Cbet, turn: 6, is_taken, solver: 0.5, cost }],
                day,
            );
        }
    }
    count.finish().statistics.remove(Statistic::Cbet as usize)
}

#[test]
fn a_leak_is_named_only_where_the_sample_supports_it() {
    let sound: Vec<_> = (0..400).map(|seed| c_bets(&[(200, 0.5)], seed)).collect();
    assert!(sound.iter().filter(|it| it.leak.is_some()).count() <= 3);
    let covered =
        sound.iter().filter(|it| it.compared.is_some_and(|it| it.interval[0] < 0.5 && 0.5 < it.interval[1]));
    assert!((368..=392).contains(&covered.count()));
    assert_eq!(c_bets(&[(29, 0.0)], 1).leak, None);
    let leak = c_bets(&[(40, 0.0)], 1).leak.unwrap();
    assert_eq!((leak.name.as_str(), leak.per_100_hands), ("C-betting too seldom", 100.0));
}

#[test]
fn a_drilled_leak_is_seen_to_shrink_or_grow() {
    let change = |later| c_bets(&[(300, 0.25), later], 2).trend.unwrap().change;
    let changes = [(300, 0.5), (300, 0.0), (300, 0.25), (10, 0.5)].map(change);
    assert_eq!(changes, [GapChange::Shrank, GapChange::Grew, GapChange::Unclear, GapChange::TooFewChances]);
}
