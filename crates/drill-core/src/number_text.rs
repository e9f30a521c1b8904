//! Numbers as people type them. Every typed amount is read here.

/// The digits between two thousands separators.
const GROUP: usize = 3;
/// Two neighbours in a list that differ by this factor are likelier to be one number, as `12 500` is.
const UNLIKELY_RATIO: u32 = 10;
const NOT_A_NUMBER: &str = "type a number, such as 1500 or 12.5";
const MAY_BE_THOUSANDS: &str =
    "its commas or spaces may mark thousands; put a semicolon between the amounts, as in \"1,500; 900\"";

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether these are the digits of a whole number in two or more groups of three, as in `12,500`.
fn is_grouped(whole: &str, separator: impl Fn(char) -> bool) -> bool {
    let groups: Vec<_> = whole.split(separator).collect();
    let [first, rest @ ..] = &groups[..] else { return false };
    let is_first = is_digits(first) && first.len() <= GROUP && !first.starts_with('0');
    is_first && !rest.is_empty() && rest.iter().all(|group| is_digits(group) && group.len() == GROUP)
}

/// Reads a number of zero or more, with a point or a comma for its decimals and any usual mark between thousands.
///
/// ```
/// use drill_core::read_number;
///
/// assert_eq!(["1,234.50", "1.234,50", "1 234,5"].map(read_number), [Ok(1234.5); 3]);
/// assert!(read_number("1.500").is_err());
/// ```
///
/// # Errors
/// Advice, where the text is no number or could be either of two.
pub fn read_number(text: &str) -> Result<f64, &'static str> {
    let text = text.trim();
    let is_a_gap = |mark: char| mark == '\'' || mark == '’' || mark.is_whitespace();
    let whole = |digits: &str, other_mark: char| {
        let is_whole = digits.is_empty() || is_digits(digits) || is_grouped(digits, is_a_gap);
        (is_whole || is_grouped(digits, |mark| mark == other_mark))
            .then(|| digits.replace(|mark: char| !mark.is_ascii_digit(), ""))
    };
    let with_decimals = |mark: char, other_mark: char| {
        let (before, decimals) = text.rsplit_once(mark)?;
        let is_fraction = is_digits(decimals) || decimals.is_empty() && is_digits(before);
        Some(format!("{}.{decimals}", whole(before, other_mark).filter(|_| is_fraction)?))
    };
    let has_one_point = text.matches('.').count() == 1;
    let plain = match text.chars().next() {
        None => return Err("it is empty"),
        Some('-' | '−') => return Err("it cannot be negative"),
        // Nobody ends a fraction with a zero in its third place, but many mark thousands with a point.
        _ if has_one_point && text.ends_with('0') && is_grouped(text, |mark| mark == '.') => {
            return Err("its point may mark thousands, so leave out the point or the last zero");
        }
        _ => (whole(text, ',').or_else(|| with_decimals('.', ',')))
            .or_else(|| with_decimals(',', '.'))
            .or_else(|| whole(text, '.')),
    };
    plain.and_then(|plain| plain.parse().ok()).ok_or(NOT_A_NUMBER)
}

/// Reads a number that may end in this unit, in any letter case: `5%` or `5`.
pub fn read_number_in(unit: &str, text: &str) -> Result<f64, &'static str> {
    let text = text.trim().to_lowercase();
    read_number(text.strip_suffix(unit).unwrap_or(&text))
}

/// The number within an amount such as `$1,500` or `12.5bb`.
fn without_unit(item: &str) -> &str {
    item.trim_matches(|mark: char| !mark.is_ascii_digit())
}

/// Whether some of these items may be the groups of one number.
fn may_be_groups(items: &[&str]) -> bool {
    let items: Vec<_> = items.iter().map(|item| without_unit(item)).collect();
    let is_a_group = |item: &str| item.len() == GROUP && is_digits(item);
    let is_one_number = |pair: &[&str]| is_digits(pair[0]) && pair[0].len() < GROUP && is_a_group(pair[1]);
    let is_a_leap = |pair: &[&str]| {
        let [first, next] = [0, 1].map(|place| pair[place].parse::<u32>().unwrap_or(0));
        is_one_number(pair) && next >= UNLIKELY_RATIO * first
    };
    let is_all_pairs = items.len() > 2 && items.len() % 2 == 0 && items.chunks(2).all(is_one_number);
    // Whoever writes 1500 does not also write 1,500.
    let marks_no_thousands = items.iter().any(|item| item.len() > GROUP && is_digits(item));
    items.iter().any(|item| is_a_group(item) && item.starts_with('0'))
        || !marks_no_thousands && (is_all_pairs || items.windows(2).any(is_a_leap))
}

/// The words of a text, each with any unit that a space has parted from it.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_a_unit = word.eq_ignore_ascii_case("bb") || ["%", "€"].contains(&word);
        match words.last_mut() {
            Some(last) if is_a_unit => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// The items of a part of a list that has no sure separator. `is_alone` says that the part is the whole list.
fn items_of(part: &str, is_alone: bool) -> Result<Vec<String>, &'static str> {
    let is_a_number = |text: &str| read_number(without_unit(text)).is_ok();
    let words = words(part.trim_end_matches(','));
    if !is_alone && is_a_number(part) {
        return Ok(vec![words.join(" ")]);
    }
    let mut items = Vec::new();
    for word in words.iter().map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()) {
        let has_both_marks =
            word.contains(',') && is_grouped(word.split(',').next().unwrap_or(""), |it| it == '.');
        match is_a_number(word) {
            true if words.len() > 1 || has_both_marks => items.push(word),
            _ => items.extend(word.split(',')),
        }
    }
    // In `500,300 200` the comma is as likely to part two amounts as the space is.
    let is_large = |item: &&str| item.find(',') == Some(GROUP) && is_grouped(item, |mark| mark == ',');
    let is_mixed = items.iter().any(is_large) && items.iter().any(|item| item.len() <= GROUP);
    match items.contains(&"") {
        true => Err("two commas have nothing between them"),
        false if is_mixed || may_be_groups(&items) => Err(MAY_BE_THOUSANDS),
        false => Ok(items.into_iter().map(str::to_owned).collect()),
    }
}

/// The amounts of a list, as text. A semicolon, a slash, a new line or a comma and a space always parts two. Where
/// there is none of those, spaces do, and where there are no spaces either, commas.
///
/// ```
/// use drill_core::split_numbers;
///
/// assert_eq!(split_numbers("500,300,200").unwrap(), ["500", "300", "200"]);
/// assert_eq!(split_numbers("12 500; 8 300").unwrap(), ["12 500", "8 300"]);
/// assert!(split_numbers("1,500,900").is_err());
/// ```
///
/// # Errors
/// Advice, where a mark may either part two amounts or mark thousands, or an amount is missing.
pub fn split_numbers(text: &str) -> Result<Vec<String>, &'static str> {
    let parts = text.split([';', '/', '\n']).flat_map(|part| part.split(", ")).map(str::trim);
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    let items = parts.iter().map(|part| items_of(part, parts.len() == 1));
    Ok(items.collect::<Result<Vec<_>, _>>()?.concat())
}
