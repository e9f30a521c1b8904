use drill_eval::*;

use crate::*;

fn read(cards: &[Card]) -> (Holding, Board) {
    let board = Board::new(&cards[2..]).unwrap();
    (Holding::read(Combo::new(cards[0], cards[1]).unwrap(), &board).unwrap(), board)
}

#[test]
fn hands_read_as_a_player_would_say_them() {
    for (deal, words) in [
        ("Qd7c 3dQs2dJh9s", "top pair (queens) with a seven kicker"),
        ("AhKc Ad7s2c", "top pair (aces) with the best kicker"),
        ("7h7c 7dKs2c", "a set of sevens"),
        ("Ah6c 6d6sKc", "trip sixes with the best kicker"),
        ("Kh7c Kd7s2c2d", "two pair (kings and sevens)"),
        ("7h2h KdKs7c2d", "second pair (sevens)"),
        ("KsJc AsJd6c7c6h", "second pair (jacks)"),
        ("8s6s AsJd6c7c6h", "trip sixes"),
        ("3h3c KdKs9c9d2h", "counterfeited threes"),
        ("AdKd 6c7d8h9sTc", "nothing that improves on the board"),
        ("KhQh Ah9h2c", "king-high and the nut flush draw"),
        ("Ah5c 2d3sKc", "ace-high and a gutshot"),
        ("AhKc QdJs2c", "two overcards (ace-high) and a gutshot"),
        ("5h4h 2h3hKc", "five-high, a flush draw and an open-ended straight draw"),
        ("9h7c Jd8s5c", "nine-high and a double gutshot"),
        ("2h2c 5d6s7c8h", "an underpair (twos)"),
        ("Ah5c 2d3s4c", "a five-high straight"),
        ("KhQh Ah9h2h", "the nut flush"),
        ("Kc9h Ah8h2h3h", "a flush with the nine"),
        ("JhJc Kd7s2c", "pocket jacks under the top card"),
    ] {
        assert_eq!(read(&cards(deal)).0.to_string(), words, "{deal}");
    }
}

#[test]
fn boards_read_truly() {
    let reading = |board: &str| BoardReading::of(&board.parse().unwrap()).unwrap();
    assert_eq!(reading("Ah2h5h").to_string(), "ace-high and monotone, with a straight possible");
    assert!(reading("8h8d3c8s2h").to_string().starts_with("eight-high, three of a kind and"));
    assert!(reading("8h8d3c3s").to_string().starts_with("eight-high, double-paired and"));
    assert_eq!(reading("7h7dKh").to_string(), "king-high, paired and two-tone, with no straight possible");
    assert_eq!(
        reading("Td9d2hQd").change.to_string(),
        "is an overcard and completes both flushes and straights"
    );
    assert!(reading("Kd8h3c2s").change.is_blank() && !reading("Kd8h3c8s").change.is_blank());
    assert!(
        (read(&cards("AhKh Qh7h2c")).0.draws.chances(drill_core::Street::Flop).1 - 378.0 / 1081.0).abs()
            < 1e-6
    );
}

fn naive_made(hand: &[Card], board: &[Card]) -> Made {
    let best = naive::value(&[hand, board].concat());
    let of_board = naive::value(board);
    let own = |rank: &&u8| hand.iter().any(|card| card.rank.value() == **rank);
    let pocket = hand[0].rank == hand[1].rank;
    let mut ranks: Vec<_> = board.iter().map(|card| card.rank.value()).collect();
    ranks.sort_by(|a, b| b.cmp(a));
    ranks.dedup();
    let groups = [0, 1, 2, 1, 0, 0, 0, 1, 0][usize::from(best[0])];
    match (best[0], &best[1..=groups].iter().filter(own).collect::<Vec<_>>()[..]) {
        _ if best == of_board => Made::PlaysTheBoard,
        (4, _) => Made::Straight,
        (5, _) => Made::Flush,
        (6, _) => Made::FullHouse,
        (8, _) => Made::StraightFlush,
        (_, []) => Made::HighCard,
        (7, _) => Made::Quads,
        (3, _) => {
            if pocket {
                Made::Set
            } else {
                Made::Trips
            }
        }
        (_, [_, _]) => Made::TwoPair,
        (_, [pair, ..]) => match ranks.iter().position(|rank| rank == *pair) {
            None if **pair > ranks[0] => Made::Overpair,
            None if Some(*pair) < ranks.last() => Made::Underpair,
            None => Made::MiddlePocketPair,
            Some(0) => Made::TopPair,
            Some(1) => Made::SecondPair,
            Some(place) if place + 1 == ranks.len() => Made::BottomPair,
            Some(_) => Made::LowPair,
        },
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn made_hands_and_outs_agree_with_the_naive_reader(cards in some_cards(5..=7)) {
        let (holding, _) = read(&cards);
        prop_assert_eq!(holding.made, naive_made(&cards[..2], &cards[2..]));
        let category = naive::value(&cards)[0];
        let unseen = Card::ALL.into_iter().filter(|card| cards.len() < 7 && !cards.contains(card));
        let flush = |out: &Card| category < 5 && cards[..2].iter().any(|card| card.suit == out.suit)
            && cards.iter().filter(|card| card.suit == out.suit).count() == 4;
        let straight = |out: &Card| category < 4
            && naive::straight(&[&cards[..], &[*out]].concat()) > naive::straight(&[&cards[2..], &[*out]].concat());
        prop_assert!(holding.draws.outs.iter().eq(unseen.clone().filter(|out| flush(out) || straight(out))));
        prop_assert_eq!(holding.draws.flush.is_some(), unseen.clone().any(|out| flush(&out)));
        let ranks: std::collections::HashSet<_> = unseen.filter(straight).map(|out| out.rank).collect();
        prop_assert_eq!(holding.draws.straight.map_or(0, |draw| 1 + usize::from(draw != StraightDraw::Gutshot)), ranks.len().min(2));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn standing_and_board_reading_agree_with_trying_every_hand(cards in some_cards(5..=7)) {
        let (holding, board) = read(&cards);
        let others = |dead: &[Card]| Combo::all().filter(|hand| !hand.cards().iter().any(|card| dead.contains(card)))
            .map(|hand| [&hand.cards()[..], &cards[2..]].concat()).collect::<Vec<_>>();
        let own = naive::value(&cards);
let live = others(&cards);
        let ahead = live.iter().filter(|other| naive::value(other) > own).count() as f32 / live.len() as f32;
        prop_assert!((Standing::of(holding.hand, &board, &Range::full()).unwrap().ahead - ahead).abs() < 1e-6);
        let straight = others(&cards[2..]).iter().any(|other| naive::straight(other) > 0);
        prop_assert_eq!(BoardReading::of(&board).unwrap().straight_possible(), straight);
    }
}

#[test]
fn a_card_completes_a_straight_only_for_hands_that_had_none() {
    let completes = |board: &str| BoardReading::of(&board.parse().unwrap()).unwrap().change.straight;
    // Five-four had its straight on the flop, and nothing else makes one with the ace.
    assert!(!completes("6s3h2c9dAd"));
    assert!(completes("Ks3h2c9dAd"));
    // A lone seven now makes one.
    assert!(completes("9s8h6c2d5d"));
}
