//! Which skill to practise next.

use drill_core::Dice;
use drill_store::{SkillRecord, Time};

/// With nothing due or new, the next skill is one of this many that are due soonest.
const SOONEST: usize = 4;

/// The most overdue skill; or else one not yet seen; or else one of the few that are due soonest.
/// Each candidate is a group, such as its subject, and its skill. New skills are spread over the groups.
pub(crate) fn pick<G: Copy + PartialEq>(
    candidates: &[(G, Option<SkillRecord>)],
    now: Time,
    dice: &mut Dice,
) -> Option<usize> {
    let mut seen: Vec<_> = candidates
        .iter()
        .enumerate()
        .filter_map(|(place, (_, skill))| Some(((*skill)?.due, place)))
        .collect();
    seen.sort_unstable();
    let unseen: Vec<_> = (0..candidates.len()).filter(|&place| candidates[place].1.is_none()).collect();
    match seen.first() {
        Some(&(due, place)) if due <= now => Some(place),
        _ if !unseen.is_empty() => {
            let groups: Vec<_> =
                unseen.chunk_by(|&one, &next| candidates[one].0 == candidates[next].0).collect();
            let group = dice.pick(&groups);
            Some(dice.pick(group))
        }
        Some(_) => Some(dice.pick(&seen[..seen.len().min(SOONEST)]).1),
        None => None,
    }
}
