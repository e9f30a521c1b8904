use drill_eval::*;

use crate::cards;

#[test]
fn textures_at_their_edges() {
    use Texture::*;
    for (board, texture) in [
        ("Kh7d2c", Dry),
        ("Ah2d7c", Dry),
        ("7h7d2c", Dry),
        ("Th7d2c", Dry),
        ("9h7d2c", SemiWet),
        ("Kh7h2c", SemiWet),
        ("9h8h2c", Wet),
    ] {
        assert_eq!(Texture::of(&cards(board)), texture, "{board}");
    }
}

#[test]
fn break_even_shares() {
    assert_eq!((required_equity(50, 150), required_fold_frequency(100, 100)), (0.25, 0.5));
    assert_eq!((required_equity(0, 0), required_fold_frequency(0, 0)), (0.0, 0.0));
    assert_eq!(required_equity(u32::MAX, u32::MAX), 0.5);
}

#[test]
fn nominal_equities_are_near_the_chance_of_hitting() {
    use DrawType::*;
    for (draw, outs) in [(Combo, 15.0), (Flush, 9.0), (OpenEnded, 8.0), (Gutshot, 4.0_f32)] {
        assert!((draw.nominal_equity(2) - (1.0 - (47.0 - outs) * (46.0 - outs) / 2162.0)).abs() < 0.01);
        assert!((draw.nominal_equity(1) - outs / 46.0).abs() < 0.03);
    }
}
