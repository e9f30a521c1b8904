//! Answers to spots that are stored with no skill, as they are in version 1 of the database and of the export.

use drill_core::Position;
use drill_play::Question;
use drill_spots::{Facing, Role, SpotSkill};

/// The key that such an answer has.
pub(crate) const UNKEYED: &str = "solved";

/// In all of those spots the button opens, and the big blind calls or 3-bets.
pub(crate) fn skill_of(question: &Question) -> Option<SpotSkill> {
    let hero = question.hero()?;
    let villain = question.seats.iter().find(|seat| !seat.is_hero)?;
    let is_three_bet_pot = question.text.contains("3-bet");
    let role = match hero.position {
        Position::BTN if is_three_bet_pot => Role::CallerInPosition,
        Position::BTN => Role::RaiserInPosition,
        Position::BB if is_three_bet_pot => Role::RaiserOutOfPosition,
        Position::BB => Role::CallerOutOfPosition,
        _ => return None,
    };
    let facing = match villain.bet {
        0 => Facing::Nothing,
        _ if hero.bet == 0 => Facing::Bet,
        _ => Facing::Raise,
    };
    Some(SpotSkill { role, facing })
}
