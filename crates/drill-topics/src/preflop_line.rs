//! States a scene's actions as a [`PreflopLine`], from which drill-eval finds the charts.

use drill_core::{ActionKind, Position};
use drill_eval::PreflopLine;

use crate::scene::Scene;

/// No topic seats two players in one position, so the position tells them apart.
pub(crate) fn seat_number(position: Position) -> usize {
    position as usize
}

/// The topics' conditions rest on the six-handed charts, even at a full table.
pub(crate) fn empty_line() -> PreflopLine {
    PreflopLine::new(Position::SIX_MAX.len())
}

/// The six-handed seat for a position. Of those before the hijack, the first into the pot plays as UTG and any
/// other as the hijack.
pub(crate) fn six_handed(position: Position, first_in: Position) -> Position {
    match position {
        _ if position >= Position::HJ => position,
        _ if position == first_in => Position::UTG,
        _ => Position::HJ,
    }
}

/// The calls and raises of a scene before the flop, read from the chips in front of its players.
pub(crate) fn line_so_far(scene: &Scene) -> PreflopLine {
    let big_blind = scene.game.big_blind();
    let mut line = empty_line();
    let mut act = |position, kind| line.push(seat_number(position), charted_seat(scene, position), kind);
    for (position, seat) in scene.seats() {
        if position != Position::BB && seat.in_front == big_blind {
            act(position, ActionKind::Call);
        }
    }
    if scene.seat(scene.hero).in_front > big_blind {
        act(scene.hero, ActionKind::Raise);
    }
    if scene.bet > big_blind {
        act(scene.villain, ActionKind::Raise);
        for (position, seat) in scene.seats() {
            if position != scene.villain && seat.in_front == scene.bet {
                act(position, ActionKind::Call);
            }
        }
    }
    line
}

pub(crate) fn charted_seat(scene: &Scene, position: Position) -> Position {
    six_handed(position, scene.hero.min(scene.villain))
}
