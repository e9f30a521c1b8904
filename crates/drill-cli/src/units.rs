//! The units in which flags and results are given.

/// In bytes.
pub(crate) const MEGABYTE: u64 = 1_000_000;

/// Rounds to two decimal places, such that a tiny loss prints as `0.00` and not `-0.00`.
pub(crate) fn to_hundredths(amount: f32) -> f32 {
    // Adding zero turns a negative zero positive.
    (amount * 100.0).round() / 100.0 + 0.0
}

#[test]
fn a_tiny_loss_has_no_sign() {
    let printed = [-0.004, -0.006, 1.239].map(|amount| format!("{:.2}", to_hundredths(amount)));
    assert_eq!(printed, ["0.00", "-0.01", "1.24"]);
}
