//! Dates and times as sites print them.

use std::ops::RangeInclusive;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const YEARS: RangeInclusive<u32> = 1990..=2999;
const DAYS: RangeInclusive<u32> = 1..=31;
const DATE_WORDS: usize = 3;
/// A year may follow the time and its zone.
const WORDS_AFTER_THE_TIME: usize = 2;

/// Reads `9:05` or `21:05:00`.
fn time(word: &str) -> Option<String> {
    match word.split(':').map(|part| part.parse().ok()).collect::<Option<Vec<u8>>>()?[..] {
        [hour @ ..24, minute @ ..60] => Some(format!("{hour:02}:{minute:02}:00")),
        [hour @ ..24, minute @ ..60, second @ ..60] => Some(format!("{hour:02}:{minute:02}:{second:02}")),
        _ => None,
    }
}

fn named_month(word: &&str) -> Option<u32> {
    MONTHS.iter().zip(1..).find(|(name, _)| word.to_lowercase().starts_with(*name)).map(|(_, month)| month)
}

/// From the words before a time and those after it. In numbers alone, the month is in the middle.
fn date(before: &[&str], after: &[&str]) -> Option<String> {
    let numbers: Vec<u32> = before.iter().chain(after).filter_map(|word| word.parse().ok()).collect();
    let year = numbers.iter().find(|number| YEARS.contains(number))?;
    let (month, day) = match (before.iter().find_map(named_month), &numbers[..]) {
        (Some(month), _) => (month, *numbers.iter().find(|number| DAYS.contains(number))?),
        (None, &[first, month, third, ..]) => (month, first.min(third)),
        (None, _) => return None,
    };
    let is_a_date = (1..=MONTHS.len() as u32).contains(&month) && DAYS.contains(&day);
    is_a_date.then(|| format!("{year}-{month:02}-{day:02}"))
}

/// A text's first date and time, as `2024-03-09 21:05:00`.
pub(crate) fn moment(text: &str) -> Option<String> {
    let words: Vec<_> = text.split([' ', '/', '-', ',', '.', '[']).filter(|word| !word.is_empty()).collect();
    (DATE_WORDS..words.len()).find_map(|place| {
        let time = time(words[place])?;
        let after = &words[place + 1..words.len().min(place + 1 + WORDS_AFTER_THE_TIME)];
        Some(format!("{} {time}", date(&words[place - DATE_WORDS..place], after)?))
    })
}

#[test]
fn each_sites_way_gives_the_same_moment() {
    for text in [
        "(1/2) - 2024/03/09 9:05:00 ET [2024/03/08 23:05:00 CET]",
        "*** 09 03 2024 09:05:00",
        "2024/3/9 9:5:0",
        "NL - Saturday,March 9, 09:05:00 MESZ 2024",
        "- Sat Mar 09 09:05:00 EDT 2024",
        "Saturday, March 09, 09:05:00  2024",
        "09-Mar-2024 09:05:00",
        "09.03.2024 09:05",
    ] {
        assert_eq!(moment(text).as_deref(), Some("2024-03-09 09:05:00"), "{text}");
    }
    assert_eq!(["2024/13/09 09:05:00", "2024/03/09 25:05:00", "1 2 3 4:05"].map(moment), [None, None, None]);
}
