//! All-in equity among three ranges, counted over every deal and run-out.

use drill_core::Card;
use drill_eval::{Board, Combo, Range};

use super::endings::Ending;
use super::{Endings, Payout, Removal, Settling, ThreeWayShowdowns};
use crate::lanes::{Instructions, Lanes, flat};
use crate::layout::Hands;
use crate::showdown::RankedHands;
use crate::threads::map_in_order;
use crate::worth::Worth;
use crate::{ByPlayer, Player, Round};

const EVEN_SHARE: f64 = 1.0 / 3.0;
/// Less than this share of all the deals is left over from rounding.
const LEAST_MET: f64 = 1e-6;

/// For one hand, sums over the run-outs and the pairs of opposing hands.
#[derive(Clone, Copy, Default)]
struct Tally {
    met: f64,
    /// What it takes of the pot beyond an even share.
    gained: f64,
}

impl Tally {
    fn equity(self) -> f32 {
        (EVEN_SHARE + self.gained / self.met).clamp(0.0, 1.0) as f32
    }
}

/// Every way to finish the board with cards from this one on, once each.
fn run_outs(board: Board, cards: &[Card], all: &mut Vec<Board>) {
    if board.street().next().is_none() {
        return all.push(board);
    }
    for (place, &card) in cards.iter().enumerate() {
        board.with(card).into_iter().for_each(|next| run_outs(next, &cards[place + 1..], all));
    }
}

/// For each of these players, its hands that can be dealt, with their weights. The board has three cards or more.
fn tallies(ranges: ByPlayer<&Range>, players: &[Player], board: &Board) -> Vec<Vec<(Combo, f64, Tally)>> {
    let ranges = ranges.map(|range| range.without(board.set()));
    if ranges.iter().any(Range::is_empty) {
        return vec![Vec::new(); players.len()];
    }
    let hands = &ranges.each(|player| Hands::new(&ranges, player));
    let worth = Worth { pot: 1.0, stacks: ranges.each(|_| 0.0), short: None, rake: None, prizes: None };
    let share = Payout::at(&Round::new(1, ranges.each(|_| 0)), &worth, Player::Oop);
    let in_rows = [Payout::FOR_MEETING, share].into_iter().enumerate();
    let endings =
        &Endings::of(in_rows.map(|(own_row, payout)| Ending { own_row, rows: [0; 2], payout }).collect());
    let on_a_river = |river: &Board| -> Vec<Vec<Lanes>> {
        let showdowns =
            &ThreeWayShowdowns::new(hands, hands.as_ref().map(|it| RankedHands::new(&it.combos, river)));
        let of_player = |&player: &Player| {
            let mut rows = vec![Lanes::ZERO; endings.all.len() * hands[player].weights.len()];
            let reach = player.others().map(|other| &hands[other].weights[..]);
            Settling { hands, showdowns, player, removal: Removal::Exact, endings, reach }
                .add_to(&mut rows, Instructions::best());
            rows
        };
        players.iter().map(of_player).collect()
    };
    let mut rivers = Vec::new();
    run_outs(*board, &Card::ALL, &mut rivers);
    let results = map_in_order(&rivers, true, on_a_river);

    let of_player = |(place, &player): (usize, &Player)| {
        let own = &hands[player];
        let mut tallies = vec![Tally::default(); own.combos.len()];
        for (met, gained) in results.iter().map(|rows| rows[place].split_at(own.weights.len())) {
            for (tally, (&met, &gained)) in tallies.iter_mut().zip(flat(met).iter().zip(flat(gained))) {
                tally.met += f64::from(met);
                tally.gained += f64::from(gained);
            }
        }
        let pairs: f32 =
            player.others().iter().map(|&other| flat(&hands[other].weights).iter().sum::<f32>()).product();
        let least = LEAST_MET * f64::from(pairs) * rivers.len() as f64;
        let all = own.combos.iter().zip(flat(&own.weights)).zip(tallies);
        all.map(|((&hand, &weight), tally)| (hand, weight.into(), tally))
            .filter(|(.., tally)| tally.met > least)
            .collect()
    };
    players.iter().enumerate().map(of_player).collect()
}

/// Each hand's share of a showdown against two ranges, from a flop, turn or river. A hand that cannot be dealt beside them
/// is left out.
///
/// ```
/// use drill_solver::equities_against_two;
///
/// // The ace-king ties with the other ace-king, and both beat the queens.
/// let equities = equities_against_two(&"AhKh".parse()?, [&"AK".parse()?, &"QQ".parse()?], &"Kd9s6c3c2d".parse()?);
/// assert!((equities[0].1 - 0.5).abs() < 1e-6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn equities_against_two(own: &Range, [next, last]: [&Range; 2], board: &Board) -> Vec<(Combo, f32)> {
    let hands = tallies(ByPlayer { oop: own, middle: Some(next), ip: last }, &[Player::Oop], board).concat();
    hands.into_iter().map(|(hand, _, tally)| (hand, tally.equity())).collect()
}

/// The share of each of three whole ranges. `None` where they cannot be dealt together.
pub fn three_way_equities([oop, middle, ip]: [&Range; 3], board: &Board) -> Option<[f32; 3]> {
    let tallies = tallies(ByPlayer { oop, middle: Some(middle), ip }, &[Player::Oop, Player::Middle], board);
    let share = |hands: &[(Combo, f64, Tally)]| {
        let sum = |part: fn(&Tally) -> f64| hands.iter().map(|(_, weight, tally)| weight * part(tally)).sum();
        (!hands.is_empty()).then(|| Tally { met: sum(|it| it.met), gained: sum(|it| it.gained) }.equity())
    };
    let first = share(&tallies[0])?;
    let second = share(&tallies[1])?;
    Some([first, second, (1.0 - first - second).max(0.0)])
}
