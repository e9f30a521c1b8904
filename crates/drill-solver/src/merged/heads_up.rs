//! The values of the lines that leave a heads-up turn.

use std::cell::RefCell;

use super::MergedRivers;
use super::buckets::BUCKETS;
use super::check_down::{self, CheckDown, Gains};
use super::kinds::TurnKinds;
use super::lines::{Lines, Payoffs, is_decided};
use super::showdown::{pay, settle};
use super::usual_gains::UsualGains;
use crate::ByPlayer;
use crate::lanes::{Kernel, Lanes, Vector, WIDTH};
use crate::layout::Layout;
use crate::pass::{Pass, Rows};
use crate::regret::Mode;
use crate::tree::StreetTree;

pub(super) struct HeadsUp {
    /// The turn's exits, those with chips behind first.
    lines: Vec<(Lines, ByPlayer<Payoffs>)>,
    check_down: CheckDown,
    usual_gains: ByPlayer<UsualGains>,
}

/// Working space. Each lane is a line, and the numbers of one [`Lines`] follow those of the one before.
#[derive(Default)]
struct Scratch {
    /// The reach of each of the opponent's hands.
    reach: Vec<Lanes>,
    /// The values of the player's hands, for one [`Lines`].
    values: Vec<Lanes>,
    betting: BettingScratch,
    check_down: check_down::Scratch,
}

#[derive(Default)]
struct BettingScratch {
    /// The opponent's reach and the player's gains, for each [`Lines`] and kind of hand.
    by_kind: Vec<Lanes>,
    gains: Vec<Lanes>,
    /// The river's rows.
    reach: Vec<Lanes>,
    values: Vec<Lanes>,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

impl HeadsUp {
    pub(super) fn new(layout: &Layout, turn: &StreetTree, kinds: &TurnKinds) -> Self {
        let mut exits: Vec<_> = turn.exits.iter().enumerate().collect();
        exits.sort_by_key(|(_, exit)| is_decided(exit));
        let lines = |exits| {
            (Lines::new(exits), ByPlayer::of_two(|player| Payoffs::new(exits, &layout.worth, player)))
        };
        let lines: Vec<_> = exits.chunks(WIDTH).map(lines).collect();
        Self {
            usual_gains: kinds
                .hands
                .as_ref()
                .map(|hands| UsualGains::new(lines.len(), hands.count_with_dead())),
            lines,
            check_down: CheckDown::new(layout, kinds, ByPlayer::of_two(|player| player)),
        }
    }

    pub(super) fn add_values(&self, rivers: &MergedRivers, pass: &Pass, turn: &mut Rows) {
        SCRATCH.with_borrow_mut(|scratch| {
            pass.instructions.run(Work { own: self, rivers, pass, turn, scratch })
        });
    }

    /// What the betting adds to a check-down, for each [`Lines`] and kind of hand. `reach` has the opponent's hands
    /// for each [`Lines`].
    #[inline(always)]
    fn gains<'a, V: Vector>(
        &self,
        MergedRivers { kinds: turn, betting, .. }: &MergedRivers,
        pass: &Pass,
        reach: &[V],
        scratch: &'a mut BettingScratch,
    ) -> &'a [V] {
        let Pass { layout, player, .. } = *pass;
        let other = player.other();
        let kinds = turn.hands.as_ref().map(|hands| hands.count_with_dead());
        let gains = V::zeros(&mut scratch.gains, self.lines.len() * kinds[player]);
        let lines = &self.lines[..self.lines.partition_point(|(lines, _)| !lines.entries.is_empty())];
        let by_kind = V::zeros(&mut scratch.by_kind, lines.len() * kinds[other]);
        for (sums, reach) in
            by_kind.chunks_exact_mut(kinds[other]).zip(reach.chunks(layout.blocks(other) * WIDTH))
        {
            turn.hands[other].add_up(reach, sums);
        }

        let tree = layout.river();
        let reach = V::zeros(&mut scratch.reach, tree.players[other].rows * BUCKETS);
        for group in &betting.groups {
            for ((lines, _), by_kind) in lines.iter().zip(by_kind.chunks_exact(kinds[other])) {
                group.enter(other, lines, by_kind, 1.0 / betting.combos[other], reach);
            }
            group.walk(pass, other, reach);
            let values = V::zeros(&mut scratch.values, tree.players[player].rows * BUCKETS);
            let (reach_rows, _) = reach.as_chunks();
            let (value_rows, _) = values.as_chunks_mut();
            for batch in &tree.players[player].batches {
                settle(batch, reach_rows, value_rows);
            }
            // What is left once the buckets' own check-down is taken away is the gain from betting.
            for (lines, payoffs) in lines {
                let payoffs = &payoffs[player];
                for (lane, &entry) in lines.entries.iter().enumerate() {
                    let by_meeting = -payoffs.by_meeting.0[lane];
                    pay(&reach_rows[entry], by_meeting, -payoffs.by_margin.0[lane], &mut value_rows[entry]);
                }
            }
            group.walk(pass, player, values);
            for ((lines, _), gains) in lines.iter().zip(gains.chunks_exact_mut(kinds[player])) {
                group.leave(player, lines, values, betting.combos[other], gains);
            }
        }
        gains
    }
}

struct Work<'a> {
    own: &'a HeadsUp,
    rivers: &'a MergedRivers,
    pass: &'a Pass<'a>,
    turn: &'a mut Rows,
    scratch: &'a mut Scratch,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { own, rivers, pass, turn, scratch } = self;
        let player = pass.player;
        let opposing_hands = pass.layout.blocks(player.other()) * WIDTH;
        let reach = V::room(&mut scratch.reach, own.lines.len() * opposing_hands);
        for ((lines, _), reach) in own.lines.iter().zip(reach.chunks_exact_mut(opposing_hands)) {
            lines.read(player.other(), V::slice(&turn.reach[0]), reach);
        }

        let gains = own.gains(rivers, pass, reach, &mut scratch.betting);
        let gains = gains.chunks_exact(rivers.kinds.hands[player].count_with_dead());
        let values = V::zeros(&mut scratch.values, pass.layout.blocks(player) * WIDTH);
        let mut usual = own.usual_gains.as_ref().map(UsualGains::lock);
        for (place, (reach, own_gains)) in reach.chunks_exact(opposing_hands).zip(gains).enumerate() {
            let (lines, payoffs) = &own.lines[place];
            let gains = Gains { own: own_gains, opposing: &usual[player.other()][place] };
            let total =
                own.check_down.value(player, &payoffs[player], reach, gains, values, &mut scratch.check_down);
            if let Mode::Train(discount) = pass.mode {
                usual[player][place].add(discount.average, own_gains, total);
            }
            lines.add(player, values, V::slice_mut(&mut turn.values));
        }
    }
}
