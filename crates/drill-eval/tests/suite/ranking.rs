use drill_eval::{Board, Combo, Strength};

use crate::*;

#[test]
#[ignore = "ranks 133,784,560 hands; run it with --release"]
fn all_seven_card_hands_give_the_known_counts() {
    fn extend(hand: &mut [Card; 7], held: usize, from: usize, counts: &mut [u32; 9]) {
        if held == 7 {
            return counts[Strength::of(hand).unwrap().category() as usize] += 1;
        }
        for next in from..52 {
            hand[held] = Card::ALL[next];
            extend(hand, held + 1, next + 1, counts);
        }
    }
    let mut counts = [0; 9];
    extend(&mut [Card::ALL[0]; 7], 0, 0, &mut counts);
    assert_eq!(
        counts,
        [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584]
    );
}

#[test]
fn only_five_to_seven_distinct_cards_are_ranked() {
    assert_eq!([4, 8].map(|count| Strength::of(&Card::ALL[..count])), [None; 2]);
    for card in Card::ALL {
        assert_eq!(Strength::of(&[card; 7]), None);
        assert_eq!(Strength::of(&[Card::ALL[0], Card::ALL[1], Card::ALL[2], card, card]), None);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn strength_orders_hands_as_the_naive_ranking_does(cards in some_cards(7..=9)) {
        let one = &cards[2..];
let other = &cards[..cards.len() - 2];
        let a = Strength::of(one).unwrap();
let b = Strength::of(other).unwrap();
        prop_assert_eq!(a.cmp(&b), naive::value(one).cmp(&naive::value(other)));
        prop_assert_eq!(a.category() as u8, naive::value(one)[0]);
        prop_assert_eq!(Board::new(&one[2..])?.strength(Combo::new(one[0], one[1]).unwrap()), Some(a));
    }
}
