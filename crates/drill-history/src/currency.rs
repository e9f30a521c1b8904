//! The signs and ISO 4217 codes of the money that sites deal in.

/// Where two share a sign, the later is known only by its code.
const CURRENCIES: [(&str, &str); 6] =
    [("$", "USD"), ("€", "EUR"), ("£", "GBP"), ("₹", "INR"), ("¥", "CNY"), ("C$", "CAD")];

/// The sign of the money that a text names, by its code or else by its sign.
pub(crate) fn sign_in(text: &str) -> Option<&'static str> {
    let by_code = CURRENCIES.iter().find(|(_, code)| text.contains(code));
    by_code.or_else(|| CURRENCIES.iter().find(|(sign, _)| text.contains(sign))).map(|&(sign, _)| sign)
}

pub(crate) fn code_of(sign: &str) -> Option<&'static str> {
    CURRENCIES.iter().find(|(its, _)| *its == sign).map(|&(_, code)| code)
}
