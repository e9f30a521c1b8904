//! Cards, names, amounts and the random stream.

use drill_core::*;
use proptest::prelude::*;
use proptest::strategy::Strategy;
use proptest::test_runner::RngSeed;

#[test]
fn the_stream_is_pinned() {
    let mut dice = Dice::new(42);
    let drawn =
        (dice.next_u32(), dice.between(3, 300), dice.between_u8(1, 3), dice.between_u64(0, 51), dice.coin());
    assert_eq!(drawn, (572990626, 77, 2, 33, true));
    assert_eq!(dice.unit(), 16257439.0 / 16_777_216.0);
}

#[test]
fn a_deck_deals_each_card_once() {
    let mut deck = Deck::shuffled(&mut Dice::new(1));
    assert_eq!(CardSet::of(&[(); 52].map(|()| deck.deal())), !CardSet::EMPTY);
}

#[test]
#[should_panic(expected = "only 52 cards")]
fn a_deck_has_no_53rd_card() {
    let mut deck = Deck::shuffled(&mut Dice::new(1));
    let _ = [(); 53].map(|()| deck.deal());
}

#[test]
fn cards_parse_however_they_are_typed() {
    for text in ["Td9d6h", " td 9D,6H\r\n", "\u{feff}10♦️ 9♢ 6♥", "[Td, 9d, 6h]"] {
        assert_eq!(Cards(&parse_cards(text).unwrap()).to_string(), "Td 9d 6h", "{text}");
    }
    assert_eq!(parse_cards("AhAh").unwrap_err().to_string(), "Ah appears twice");
    assert_eq!(parse_cards("AhXd"), Err(CardError::NotACard("Xd".into())));
    assert_eq!(parse_cards("AhK"), Err(CardError::NotACard("K".into())));
}

#[test]
fn a_topic_answers_to_each_of_its_names() {
    for &topic in TrainingTopic::ALL {
        let names = [
            format!("{topic:?}"),
            topic.feature().into(),
            format!("T{}", topic.number()),
            topic.prefix().into(),
        ];
        for name in names {
            assert_eq!(name.to_lowercase().parse(), Ok(topic));
            assert_eq!(format!(" {} ", name.to_uppercase()).parse(), Ok(topic));
        }
    }
    let error = "T17".parse::<TrainingTopic>().unwrap_err().to_string();
    assert!(error.contains("\"T17\"") && error.contains("river-value-bet"), "{error}");
}

#[test]
fn amounts_round_half_up_and_read_in_big_blinds() {
    let shown = [(15_u32, 2), (14, 2), (1, 3), (105, 100)]
        .map(|(chips, blind)| BigBlinds::new(chips, blind).to_string());
    assert_eq!(shown, ["7.5 BB", "7 BB", "0.33 BB", "1.05 BB"]);
    assert_eq!(format!("{:>8}", BigBlinds::new(15_u32, 2)), "  7.5 BB");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn printed_cards_parse_back(cards in prop::sample::subsequence(Card::ALL.to_vec(), 0..8).prop_shuffle()) {
        prop_assert_eq!(&parse_cards(&Cards(&cards).to_string())?, &cards);
        prop_assert_eq!(&parse_cards(&format!("{:#}", Cards(&cards)))?, &cards);
        prop_assert_eq!(CardSet::of(&cards).iter().count(), cards.len());
    }

    #[test]
    fn any_text_is_distinct_cards_or_an_error(text in "([2-9TJQKA10cdhs♥ ,]|\\PC){0,12}") {
        if let Ok(cards) = parse_cards(&text) {
            prop_assert_eq!(CardSet::of(&cards).len(), cards.len());
        }
    }
}

/// The words are the first block of ChaCha12 for this seed's key, worked out from the cipher's definition.
#[test]
fn dice_draw_the_chacha12_stream() {
    let mut dice = Dice::new(42);
    assert_eq!(dice.next_u32(), 0x222724a2);
    assert_eq!(dice.next_u32(), 0x86cc7763);
    assert_eq!(dice.next_u64(), 0x8af00a13_3fad517d);
}

#[test]
fn a_request_goes_through_a_format_that_has_no_names() {
    use drill_core::{DifficultyLevel, TrainingRequest, TrainingTopic};

    for (&topic, rng_seed) in TrainingTopic::ALL.iter().zip([None, Some(u64::MAX)].into_iter().cycle()) {
        let request = TrainingRequest { topic, difficulty: DifficultyLevel::Intermediate, rng_seed };
        let bytes = postcard::to_stdvec(&request).unwrap();
        assert_eq!(postcard::from_bytes::<TrainingRequest>(&bytes).unwrap(), request);
    }
}
