//! The classes of hand or board that lessons are about. Several topics may share one.

/// A client sees the key, so that says no more than the clause does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub(crate) key: &'static str,
    /// Such as "your hand is the nuts".
    pub(crate) clause: &'static str,
}

const fn class(key: &'static str, clause: &'static str) -> Class {
    Class { key, clause }
}

pub(crate) const BARE_GUTSHOT: Class = class("class.bare-gutshot", "you have a gutshot and little else");
pub(crate) const BELOW_A_BUTTON_RANGE: Class =
    class("class.below-a-button-range", "your hand is too weak to open from the button");
pub(crate) const BELOW_TOP_PAIR: Class = class("class.below-top-pair", "you have a pair below top pair");
pub(crate) const BLANK_TURN_MODEST_HAND: Class =
    class("class.blank-turn-modest-hand", "the turn is a blank on a dry board and your hand is modest");
pub(crate) const BLANK_TURN_STRONG_HAND: Class = class(
    "class.blank-turn-strong-hand",
    "the turn is a blank, the draws are still live and your hand is strong",
);
pub(crate) const BLUFF_CATCHER: Class = class("class.bluff-catcher", "your hand is a good bluff-catcher");
pub(crate) const COMBO_DRAW: Class = class("class.combo-draw", "you have a flush draw and a straight draw");
pub(crate) const DRY_FLOP: Class = class("class.dry-flop", "the flop is dry and favours the raiser");
pub(crate) const DRY_FLOP_BELOW_TOP_PAIR: Class =
    class("class.dry-flop-below-top-pair", "the flop is dry and your hand is short of top pair");
pub(crate) const DRY_FLOP_MIDDLING_HAND: Class =
    class("class.dry-flop-middling-hand", "the flop is dry and high, and your hand is middling");
pub(crate) const DRY_FLOP_STRONG_HAND: Class =
    class("class.dry-flop-strong-hand", "the flop is dry and your hand is strong");
pub(crate) const FEW_LEFT_TO_ACT: Class =
    class("class.few-left-to-act", "your hand is short of the best, and few players are left to act");
pub(crate) const FLUSH_DRAW: Class = class("class.flush-draw", "you have a flush draw");
pub(crate) const GUTSHOT: Class = class("class.gutshot", "you have a gutshot");
pub(crate) const HIGH_FLOP_COMBO_DRAW: Class =
    class("class.high-flop-combo-draw", "the flop is high and you have a flush draw with a straight draw");
pub(crate) const HIGH_FLOP_DRAW: Class =
    class("class.high-flop-draw", "the flop is high and you have one good draw");
pub(crate) const HIGH_FLOP_MISSED: Class =
    class("class.high-flop-missed", "the flop is high and you have missed it");
pub(crate) const HIGH_FLOP_PAIR: Class =
    class("class.high-flop-pair", "the flop is high and you have a decent pair");
pub(crate) const LOW_CARDS: Class = class("class.low-cards", "your hand is two low cards");
pub(crate) const LOW_FLOP_COMBO_DRAW: Class =
    class("class.low-flop-combo-draw", "the flop is low and you have a flush draw with a straight draw");
pub(crate) const LOW_FLOP_DRAW: Class =
    class("class.low-flop-draw", "the flop is low and you have one good draw");
pub(crate) const LOW_FLOP_OVERCARDS: Class =
    class("class.low-flop-overcards", "the flop is low and you have missed it, with two overcards");
pub(crate) const LOW_FLOP_STRONG_HAND: Class =
    class("class.low-flop-strong-hand", "the flop is low and you have a very strong hand");
pub(crate) const LOW_FLUSH_DRAW: Class =
    class("class.low-flush-draw", "you have a flush draw that is not to the nuts");
pub(crate) const MARGINAL: Class = class("class.marginal", "your hand is marginal at best");
pub(crate) const MARGINAL_FOR_THE_SEAT: Class =
    class("class.marginal-for-the-seat", "your hand is marginal at best for this seat");
pub(crate) const MARGINAL_TO_A_3_BET: Class =
    class("class.marginal-to-a-3-bet", "your hand is marginal against a 3-bet");
pub(crate) const MARGINAL_TO_A_RAISE: Class =
    class("class.marginal-to-a-raise", "your hand is marginal at best against a raise");
pub(crate) const MEDIUM: Class = class("class.medium", "your hand is of medium strength");
pub(crate) const MISSED_FLUSH_DRAW: Class =
    class("class.missed-flush-draw", "your flush draw has missed and you have next to no showdown value");
pub(crate) const MISSED_FLUSH_DRAW_ACE_HIGH: Class =
    class("class.missed-flush-draw-ace-high", "your flush draw has missed, leaving ace-high");
pub(crate) const MISSED_OVERCARDS: Class =
    class("class.missed-overcards", "your overcards have missed and you cannot beat a pair");
pub(crate) const MISSED_OVERCARDS_ACE_HIGH: Class =
    class("class.missed-overcards-ace-high", "your overcards have missed, leaving ace-high");
pub(crate) const NEAR_PREMIUM: Class =
    class("class.near-premium", "your hand is strong, one step below the premiums");
pub(crate) const NUTS: Class = class("class.nuts", "your hand is the nuts or very nearly");
pub(crate) const OVERCARD_TURN_DRAW: Class =
    class("class.overcard-turn-draw", "the turn is an overcard to the flop, and you hold a good draw");
pub(crate) const OVERCARD_TURN_STRONG_HAND: Class =
    class("class.overcard-turn-strong-hand", "the turn is an overcard to the flop, and your hand is strong");
pub(crate) const PLAYABLE: Class =
    class("class.playable", "your hand is playable: good, but short of strong");
pub(crate) const PLAYABLE_LATER: Class =
    class("class.playable-later", "your hand is playable, but only from a later seat");
pub(crate) const PLAYABLE_TO_THE_OPENER: Class =
    class("class.playable-to-the-opener", "your hand is playable against this opener");
pub(crate) const PREMIUM: Class = class("class.premium", "your hand is a premium");
pub(crate) const SEMI_WET_FLOP_BIG_HAND: Class =
    class("class.semi-wet-flop-big-hand", "the flop offers some draws and your hand wants a big pot");
pub(crate) const SEMI_WET_FLOP_DRAW: Class =
    class("class.semi-wet-flop-draw", "the flop offers some draws, and you hold a good one");
pub(crate) const SHORT_OF_THE_NUTS: Class =
    class("class.short-of-the-nuts", "your hand is strong, but not the nuts");
pub(crate) const SHOWDOWN_VALUE: Class =
    class("class.showdown-value", "you checked the turn, and your hand has some showdown value");
pub(crate) const SPECULATIVE: Class = class("class.speculative", "your hand is speculative");
pub(crate) const STRAIGHT_DRAW: Class = class("class.straight-draw", "you have an eight-out straight draw");
pub(crate) const STRAIGHT_DRAW_DEEP: Class =
    class("class.straight-draw-deep", "you have an eight-out straight draw and at least 40 BB");
pub(crate) const STRAIGHT_DRAW_SHORT: Class =
    class("class.straight-draw-short", "you have an eight-out straight draw and under 40 BB");
pub(crate) const STRONG: Class = class("class.strong", "your hand is strong");
pub(crate) const STRONG_TO_THE_OPENER: Class =
    class("class.strong-to-the-opener", "your hand is strong against this opener");
pub(crate) const TOP_OF_A_BUTTON_RANGE: Class =
    class("class.top-of-a-button-range", "your hand is near the top of a button range");
pub(crate) const TOP_PAIR: Class = class("class.top-pair", "you have top pair");
pub(crate) const TURN_COMPLETES_A_DRAW: Class =
    class("class.turn-completes-a-draw", "the turn completes a draw and your hand is middling");
pub(crate) const VERY_STRONG: Class = class("class.very-strong", "your hand is very strong");
pub(crate) const WEAK: Class = class("class.weak", "your hand is weak");
pub(crate) const WEAK_TO_A_CALLED_OPEN: Class =
    class("class.weak-to-a-called-open", "your hand is weak against an early open that has been called");
pub(crate) const WEAK_TO_THE_OPENER: Class =
    class("class.weak-to-the-opener", "your hand is weak against this opener");
pub(crate) const WET_FLOP_BIG_HAND: Class =
    class("class.wet-flop-big-hand", "the flop is wet and your hand wants a big pot");
pub(crate) const WET_FLOP_DRAW: Class =
    class("class.wet-flop-draw", "the flop is wet, and you hold a good draw");
pub(crate) const WET_FLOP_MISSED: Class =
    class("class.wet-flop-missed", "the flop is wet and you have missed it");
pub(crate) const WET_FLOP_STRONG_HAND: Class =
    class("class.wet-flop-strong-hand", "the flop is wet and your hand is strong");
