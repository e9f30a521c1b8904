use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

#[test]
fn amounts_are_read_as_people_type_them() {
    for text in ["1500", "1,500", " 1 500 ", "1\u{a0}500", "1'500", "1.5k", "1,5K", "$1,500.00", "1500€"] {
        assert_eq!(TypedAmount::read(text, "a stack"), Ok(TypedAmount::Plain(1500.0)), "{text}");
    }
    assert_eq!(TypedAmount::read_chips("12.5 BB", "a stack", Some(200.0)), Ok(2500.0));
    assert_eq!(TypedAmount::read_chips("12.5%", "the ante", Some(200.0)), Ok(25.0));
    for (text, cause) in [
        ("", "empty"),
        ("-5", "negative"),
        ("inf", "number"),
        ("NaN", "number"),
        ("1e3", "number"),
        ("1,2,3", "number"),
        ("1.500", "thousands"),
    ] {
        assert!(TypedAmount::read(text, "a stack").unwrap_err().to_string().contains(cause), "{text}");
    }
    assert!(
        TypedAmount::read_alike(&["50%", "300"], "a prize").unwrap_err().to_string().contains("one unit")
    );
    assert!(read_payouts(&["70%", "50%"]).unwrap_err().to_string().contains("120%"));
    assert!(read_payouts(&["70", "50"]).is_ok());
}

#[test]
fn a_list_is_parted_by_commas_unless_something_else_parts_it() {
    let items = |text| split_amounts(text).map(|items| items.join("|"));
    assert_eq!(items("100,200,300").unwrap(), "100|200|300");
    assert_eq!(items("1,500 2,000; 800").unwrap(), "1,500|2,000|800");
    assert_eq!(items("500/1,000").unwrap(), "500|1,000");
    assert_eq!(items("10 bb, 12.5 BB,").unwrap(), "10bb|12.5BB");
    assert!(items("1,500,2,000").unwrap_err().to_string().contains("thousands"));
    assert!(items("5,,3").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_refused_or_is_a_finite_amount(text in "[0-9,. %$kbB'/;é-]{0,12}") {
        for item in split_amounts(&text).unwrap_or_default() {
            if let Ok(chips) = TypedAmount::read_chips(&item, "a stack", Some(2.0)) {
                prop_assert!(chips.is_finite() && chips >= 0.0);
            }
        }
    }

    #[test]
    fn thousands_may_be_marked(millions in 1..999_u32, thousands in 0..999_u32, units in 0..999_u32) {
        let amount = TypedAmount::read(&format!("{millions},{thousands:03},{units:03}"), "a stack");
        prop_assert_eq!(amount, Ok(TypedAmount::Plain((millions * 1_000_000 + thousands * 1000 + units).into())));
    }
}
