use drill_eval::*;

use crate::*;

#[test]
fn pasted_notation_reads_as_its_plain_form() {
    for (typed, plain, combos) in [
        ("TT+, AQs+", "TT+,AQs+", 38),
        ("kj+", "KJs+,KJo+", 32),
        ("55 - 88", "88-55", 24),
        ("A6S–a9s", "A9s-A6s", 16),
        ("98s-65s", "98s,87s,76s,65s", 16),
        ("\u{feff} J♦ 10♦ : 0.10,,\r\n", "JdTd:0.1", 1),
        ("1010 A10 s + ;", "TT,ATs+", 22),
        ("[50]AA,KK[/50],QQ:25%", "KK+:0.5,QQ:0.25", 18),
        ("AK, AKo:0", "AKs", 4),
        ("RANDOM", "random", 1326),
    ] {
        let range: Range = typed.parse().unwrap();
        assert_eq!((range.to_string().as_str(), range.len()), (plain, combos), "{typed}");
    }
}

#[test]
fn a_bad_token_is_pointed_at() {
    for (text, cause) in [
        ("AA,banana,KK", "\"banana\", item 2"),
        ("AA:1.5", "from 0 to 1"),
        ("AA:-0.5", "from 0 to 1"),
        ("AA:NaN", "from 0 to 1"),
        ("QsQs", "Qs appears twice"),
        ("AAs", "neither suited"),
        ("AKs-QTs", "same gap"),
        ("AKs-AQo", "both ends"),
        ("[50]AA", "never closed"),
        ("AhKhQh", "two cards"),
        (" , ", "empty"),
        (&"AA,".repeat(40_000), "at most"),
    ] {
        let error = text.parse::<Range>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn combos_and_classes_know_their_places() {
    assert!(Combo::all().map(Combo::index).eq(0..1326) && Combo::all().is_sorted());
    assert!(HandClass::all().map(HandClass::index).eq(0..169));
    assert!(HandClass::all().all(|class| class.combos().all(|hand| hand.class() == class)));
    assert_eq!(HandClass::all().flat_map(HandClass::combos).count(), 1326);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_printed_range_parses_back(
        classes in prop::collection::vec(prop::sample::select(vec![0.0, 0.0, 1.0, 1.0, 0.105]), 169),
        single in (0..1326_usize, 0.0..=1.0_f32),
    ) {
        let range = Range::from_fn(|hand| if hand.index() == single.0 { single.1 } else { classes[hand.class().index()] });
        prop_assert_eq!(range.to_string().parse::<Range>()?, range);
    }

    #[test]
    fn any_text_is_a_range_or_an_error(text in r"([AK52T]|10|[so+:.,/ \[\]♥h-]|\PC){0,12}") {
        if let Ok(range) = text.parse::<Range>() {
            prop_assert!(range.iter().all(|(_, weight)| weight > 0.0 && weight <= 1.0));
        }
    }
}
