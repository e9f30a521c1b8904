use drill_core::{Deck, Dice};

use crate::*;

fn random_hand(seed: u64) -> Hand {
    let dice = &mut Dice::new(seed);
    let seats = dice.between(2, 9) as usize;
    let stacks = (0..seats).map(|_| {
        let most = dice.pick(&[15, 120, 120, 900]);
        dice.between_u64(1, most)
    });
    let mut setup = Setup::new(5, 10, stacks.collect());
    match dice.between(0, 5) {
        0 => {
            setup.antes.fill(2);
            setup.trims_antes = dice.coin();
        }
        1 => setup.antes[usize::from(seats > 2)] = 10,
        2 if seats > 3 => setup.blinds[2] = 20,
        _ => {}
    }
    let total: Chips = setup.stacks.iter().sum();
    let mut hand = Hand::new(setup).unwrap();
    let mut deck = Deck::shuffled(dice);
    for _ in 0..1000 {
        hand.run_dealer(&mut deck);
        assert_eq!(hand.table().stacks().iter().sum::<Chips>() + hand.table().pot(), total);
        let Some(legal) = hand.table().legal() else { return hand };
        let total = dice.between_u64(0, 150);
        let wish =
            dice.pick(&[Action::Fold, Action::CheckOrCall, Action::CheckOrCall, Action::RaiseTo(total)]);
        let before = hand.clone();
        if hand.act(wish).is_err() {
            assert!(!legal.allows(wish) && hand == before);
            hand.act(legal.nearest(wish)).unwrap();
        }
    }
    panic!("hand {seed} does not end");
}

#[test]
fn random_hands_end_conserve_chips_and_round_trip() {
    for seed in 0..3000 {
        let history = History::new(random_hand(seed));
        let table = history.hand.table();
        let text = history.to_string();
        assert_eq!((table.next(), table.pot()), (Next::Over, 0));
        for text in [&text, &history.as_seen_by(0).to_string()] {
            assert_eq!(read_phh(text).unwrap().hand.table().events(), table.events(), "{text}");
        }
        assert_eq!(read_phh(&text).unwrap().to_string(), text);
    }
}

#[test]
#[ignore = "writes the hands that CI has pokerkit replay"]
fn write_hands_for_pokerkit() {
    let numbered = |seed: u64| format!("[{}]\n{}", seed + 1, History::new(random_hand(seed)));
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/random.phhs"),
        (0..1000).map(numbered).collect::<String>(),
    )
    .unwrap();
}
