use drill_eval::*;

use crate::*;

fn ranges(text: &str) -> Vec<Range> {
    text.split(' ').map(|range| range.parse().unwrap()).collect()
}

/// Deals every hand and every card, one at a time.
fn naive(ranges: &[Range], hands: &[Combo], board: &[Card], weight: f64, won: &mut [f64]) {
    let is_free =
        |card: &Card| !board.contains(card) && hands.iter().all(|hand| !hand.cards().contains(card));
    if let Some(range) = ranges.get(hands.len()) {
        for (hand, own) in range.iter().filter(|(hand, _)| hand.cards().iter().all(is_free)) {
            naive(ranges, &[hands, &[hand]].concat(), board, weight * f64::from(own), won);
        }
    } else if board.len() < 5 {
        Card::ALL
            .into_iter()
            .filter(is_free)
            .for_each(|card| naive(ranges, hands, &[board, &[card]].concat(), weight, won));
    } else {
        let values: Vec<_> =
            hands.iter().map(|hand| Strength::of(&[board, &hand.cards()].concat())).collect();
        let winners: Vec<_> =
            (0..hands.len()).filter(|&place| Some(&values[place]) == values.iter().max()).collect();
        winners.iter().for_each(|&place| won[place] += weight / winners.len() as f64);
    }
}

fn assert_agrees_with_naive(ranges: &[Range], board: &[Card]) {
    let mut won = vec![0.0; ranges.len()];
    naive(ranges, &[], board, 1.0, &mut won);
    let total: f64 = won.iter().sum();
    let Ok(got) = equity(ranges, &Board::new(board).unwrap()) else { return assert_eq!(total, 0.0) };
    assert!(
        got.exact && got.shares.iter().zip(&won).all(|(got, won)| (got - won / total).abs() < 1e-9),
        "{got:?}"
    );
}

#[test]
fn wide_overlapping_ranges_agree_with_the_naive_count() {
    assert_agrees_with_naive(&ranges("77+,AJs+,T9s:0.4 99+:0.7,AJ+,JTs"), &cards("Td9d6d2d"));
    assert_agrees_with_naive(&ranges("random 22+,A2s+:0.3"), &cards("AhKh7c7d2h"));
}

#[test]
fn preflop_routes_agree() {
    let share = |text: &str| equity(&ranges(text), &Board::default()).unwrap().shares[0];
    assert!((share("AA random") - 0.852_037).abs() < 1e-6);
    assert!((share("AA KK") - 0.819_461).abs() < 1e-6);
}

#[test]
fn an_estimate_is_seeded_and_within_its_error() {
    let ranges = ranges("AA,AK:0.3 AK,KK AQs+,QQ");
    let board = "Kd9d6h".parse().unwrap();
    let sampled = |seed| sampled_equity(&ranges, &board, Sampling { samples: 50_000, seed }).unwrap();
    let exact = equity(&ranges, &board).unwrap();
    let estimate = sampled(1);
    assert!(exact.exact && !estimate.exact && estimate == sampled(1) && estimate != sampled(2));
    for place in 0..3 {
        let error = estimate.standard_error[place];
        assert!(error < 0.003 && (estimate.shares[place] - exact.shares[place]).abs() < 4.0 * error);
    }
    assert!(!equity(&vec![Range::full(); 6], &Board::default()).unwrap().exact);
}

#[test]
fn impossible_deals_are_refused_with_their_cause() {
    let refusal = |text: &str, board: &str| equity(&ranges(text), &board.parse().unwrap()).unwrap_err();
    assert_eq!(refusal("AA KK", "KcKdKh"), EquityError::Blocked(2));
    assert_eq!(refusal("AA:0 KK", ""), EquityError::Empty(1));
    assert_eq!(refusal("AA AA AA", ""), EquityError::Incompatible);
    assert_eq!(refusal("A2+ A2+ A2+ A2+ A2+ random", ""), EquityError::Incompatible);
    assert_eq!(refusal("22 33 44 55 66 77 88", ""), EquityError::Players(7));
    assert_eq!(refusal(&["AA,random:0.0000001,AA"; 4].join(" "), ""), EquityError::Entangled);
}

#[test]
fn ranges_that_seldom_fit_together_are_sampled_without_bias() {
    let ranges = |text: &str| text.split(' ').map(|range| range.parse().unwrap()).collect::<Vec<Range>>();
    // One deal in 1,750 is possible, so drawing each hand alone would need billions of tries.
    let six = equity(&ranges(&["AA,KK,QQ"; 6].join(" ")), &Board::default()).unwrap();
    assert!(six.shares.iter().all(|share| (share - 1.0 / 6.0).abs() < 0.002), "{six:?}");
    assert!(six.standard_error.iter().all(|&error| error < 0.0004), "{six:?}");

    let uneven = ranges("AA,KK:0.2,AKs AA:0.5,KK AA,KK,AKs:0.3 AA,KK:0.7");
    let board = "Qs7s2d3c".parse().unwrap();
    let exact = equity(&uneven, &board).unwrap();
    let sampled = sampled_equity(&uneven, &board, Sampling { samples: 100_000, seed: 1 }).unwrap();
    let is_near = |player: usize| {
        (exact.shares[player] - sampled.shares[player]).abs() < 4.0 * sampled.standard_error[player]
    };
    assert!(exact.exact && (0..4).all(is_near), "{exact:?} {sampled:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn small_ranges_agree_with_the_naive_count(
        board in some_cards(3..=5),
        hands in prop::collection::vec(prop::collection::vec((some_cards(2..=2), 0.1..1.0_f32), 1..3), 2..5),
    ) {
        let combo = |(cards, weight): &(Vec<Card>, f32)| (Combo::new(cards[0], cards[1]).unwrap(), *weight);
        assert_agrees_with_naive(&hands.iter().map(|range| range.iter().map(combo).collect()).collect::<Vec<_>>(), &board);
    }
}
