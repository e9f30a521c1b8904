//! Amounts as sites print them, in any locale.

/// In hundredths of the history's unit.
pub(super) type Money = u64;

pub(super) const HUNDREDTHS: Money = 100;
const DIGITS_IN_A_GROUP: usize = 3;
/// More digits than any stack has, and few enough that no sum overflows.
const MOST_DIGITS: usize = 13;
const SEPARATORS: [char; 4] = [',', '.', ' ', '\''];

/// The first amount in a text, and what follows it. No site prints three decimals, so a separator before three
/// digits parts thousands, and one before fewer is the decimal mark.
fn leading(text: &str) -> Option<(Money, &str)> {
    let digits_of = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut rest = &text[text.find(|letter: char| letter.is_ascii_digit())?..];
    let mut whole = rest[..digits_of(rest)].to_owned();
    rest = &rest[whole.len()..];
    let mut hundredths = 0;
    while let Some(after) = rest.strip_prefix(SEPARATORS) {
        let (group, after) = after.split_at(digits_of(after));
        match group.len() {
            DIGITS_IN_A_GROUP if !whole.starts_with('0') => whole += group,
            1 | 2 if rest.starts_with([',', '.']) => {
                hundredths = format!("{group:0<2}").parse().ok()?;
                rest = after;
                break;
            }
            0 => break,
            _ => return None,
        }
        rest = after;
    }
    let whole: Money = whole.parse().ok().filter(|_| whole.len() <= MOST_DIGITS)?;
    Some((whole * HUNDREDTHS + hundredths, rest))
}

/// The first amount in a text. `None` where there is none, or it is rounded, as `6.02k` is.
pub(super) fn amount(text: &str) -> Option<Money> {
    leading(text).filter(|(_, rest)| !rest.starts_with(['k', 'K', 'M'])).map(|(money, _)| money)
}

pub(super) fn in_units(money: Money) -> f64 {
    money as f64 / HUNDREDTHS as f64
}

/// An amount that has no other number after it.
pub(super) fn lone_amount(text: &str) -> Option<Money> {
    leading(text).filter(|(_, rest)| !rest.contains(|letter: char| letter.is_ascii_digit())).and(amount(text))
}

#[test]
fn amounts_are_read_in_each_locale() {
    for (text, money) in [
        ("$0.05", Some(5)),
        ("$10.1 from pot", Some(1010)),
        ("1 430", Some(143_000)),
        ("368,55", Some(36_855)),
        ("0,02 $", Some(2)),
        ("1,283.15", Some(128_315)),
        ("1.283,15 €", Some(128_315)),
        ("[ 1.183.764 $ ]", Some(118_376_400)),
        ("67. Side pot 938.", Some(6700)),
        ("6.02k", None),
        ("0.005", None),
        ("1.2345", None),
        ("99999999999999999999", None),
        ("nothing", None),
    ] {
        assert_eq!(amount(text), money, "{text}");
    }
}
