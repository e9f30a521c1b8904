//! The values of the lines that leave a turn in a game of three.
//!
//! A check-down is first valued as if beating the one opponent said nothing about beating the other, from each hand's
//! exact margin against each. The buckets add the rest: how the two go together on each river, and the betting.

use std::cell::RefCell;

use super::MergedRivers;
use super::buckets::BUCKETS;
use super::check_down::{self, CheckDown};
use super::kinds::TurnKinds;
use super::lines::{Exit, Lines, is_decided};
use super::showdown::{Chips, pay_among_three};
use super::usual_gains::LEAST_REACH;
use crate::lanes::{Kernel, Lanes, Vector, WIDTH, row_of};
use crate::layout::Layout;
use crate::pass::{Pass, Rows};
use crate::three_way::Payout;
use crate::tree::StreetTree;
use crate::{ByPlayer, Player};

/// Lines on which one player meets the same opponents.
struct OwnLines {
    lines: Lines,
    /// Whether each of [the others](Player::others) is still in.
    is_live: [bool; 2],
    /// What each line pays if nobody bets again.
    check_downs: Chips<Lanes>,
}

pub(super) struct ThreeWay {
    /// The lines on which each player is still in.
    lines: ByPlayer<Vec<OwnLines>>,
    /// For each player, that between the other two. The first of them is its out-of-position player.
    check_downs: ByPlayer<CheckDown>,
}

/// For each kind of hand and each line, what the buckets say.
struct FromBuckets<'a, V> {
    /// What they win, less the part of their check-down that is linear in the margins.
    gains: &'a mut [V],
    /// The margin against each opponent.
    margins: [&'a mut [V]; 2],
}

impl<'a, V> FromBuckets<'a, V> {
    const PARTS: usize = 3;

    #[inline(always)]
    fn of(numbers: &'a mut [V]) -> Self {
        let (gains, margins) = numbers.split_at_mut(numbers.len() / Self::PARTS);
        let (next, last) = margins.split_at_mut(gains.len());
        Self { gains, margins: [next, last] }
    }
}

/// Working space for one opponent. Each lane is a line, and the numbers of one [`Lines`] follow those of the one before.
#[derive(Default)]
struct Opposing {
    by_hand: Vec<Lanes>,
    by_kind: Vec<Lanes>,
    river: Vec<Lanes>,
    /// How the player's hands stand against it, on one [`Lines`].
    met: Vec<Lanes>,
    margins: Vec<Lanes>,
}

#[derive(Default)]
struct Scratch {
    opposing: [Opposing; 2],
    river: Vec<Lanes>,
    from_buckets: Vec<Lanes>,
    values: Vec<Lanes>,
    check_down: check_down::Scratch,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

fn own_lines(layout: &Layout, turn: &StreetTree, player: Player) -> Vec<OwnLines> {
    let is_live = |(_, exit): &Exit| player.others().map(|other| !exit.round.seats[other].has_folded);
    let mut exits: Vec<_> = turn.exits.iter().enumerate().collect();
    exits.retain(|(_, exit)| !exit.round.seats[player].has_folded);
    exits.sort_by_key(|exit| (is_live(exit), is_decided(exit.1)));
    let lines = |exits: &[Exit]| {
        let payouts: Vec<_> =
            exits.iter().map(|(_, exit)| Payout::at(&exit.round, &layout.worth, player)).collect();
        OwnLines {
            lines: Lines::new(exits),
            is_live: is_live(&exits[0]),
            check_downs: Chips::by(|measures| row_of(&payouts, |payout| payout.of(measures))[0]),
        }
    };
    exits
        .chunk_by(|one, next| is_live(one) == is_live(next))
        .flat_map(|alike| alike.chunks(WIDTH))
        .map(lines)
        .collect()
}

impl ThreeWay {
    pub(super) fn new(layout: &Layout, turn: &StreetTree, kinds: &TurnKinds) -> Self {
        let between = |[next, last]: [Player; 2]| CheckDown::new(layout, kinds, ByPlayer::new(next, last));
        Self {
            lines: ByPlayer::of_three(|player| own_lines(layout, turn, player)),
            check_downs: ByPlayer::of_three(|player| between(player.others())),
        }
    }

    pub(super) fn add_values(&self, rivers: &MergedRivers, pass: &Pass, turn: &mut Rows) {
        SCRATCH.with_borrow_mut(|scratch| {
            pass.instructions.run(Work { own: self, rivers, pass, turn, scratch })
        });
    }

    /// The check-down against the next opponent or the last, and the player's part in it.
    fn check_down(&self, player: Player, side: usize) -> (&CheckDown, Player) {
        let [next, last] = player.others();
        if side == 0 { (&self.check_downs[last], Player::Oop) } else { (&self.check_downs[next], Player::Ip) }
    }
}

struct Work<'a> {
    own: &'a ThreeWay,
    rivers: &'a MergedRivers,
    pass: &'a Pass<'a>,
    turn: &'a mut Rows,
    scratch: &'a mut Scratch,
}

impl Work<'_> {
    fn hands(&self, player: Player) -> usize {
        self.pass.layout.blocks(player) * WIDTH
    }

    fn kinds(&self, player: Player) -> usize {
        self.rivers.kinds.hands[player].count_with_dead()
    }

    #[inline(always)]
    fn read_the_reach<V: Vector>(&mut self) {
        let lines = &self.own.lines[self.pass.player];
        for (side, other) in self.pass.player.others().into_iter().enumerate() {
            let hands = self.hands(other);
            let kinds = self.kinds(other);
            let Opposing { by_hand, by_kind, river, .. } = &mut self.scratch.opposing[side];
            let by_hand = V::room(by_hand, lines.len() * hands).chunks_exact_mut(hands);
            let by_kind = V::zeros(by_kind, lines.len() * kinds).chunks_exact_mut(kinds);
            for (own, (by_hand, by_kind)) in lines.iter().zip(by_hand.zip(by_kind)) {
                own.lines.read(other, V::slice(&self.turn.reach[side]), by_hand);
                self.rivers.kinds.hands[other].add_up(by_hand, by_kind);
            }
            V::room(river, self.pass.layout.river().players[other].rows * BUCKETS);
        }
    }

    #[inline(always)]
    fn play_the_buckets<V: Vector>(&mut self) {
        let Pass { layout, player, .. } = *self.pass;
        let betting = &self.rivers.betting;
        let tree = &layout.river().players[player];
        let numbers = FromBuckets::<V>::PARTS * self.kinds(player);
        let opposing_kinds = player.others().map(|other| self.kinds(other));
        let lines =
            || self.own.lines[player].iter().enumerate().filter(|(_, own)| !own.lines.entries.is_empty());
        let Scratch { opposing, river, from_buckets, .. } = &mut *self.scratch;
        let from_buckets = V::zeros(from_buckets, self.own.lines[player].len() * numbers);
        let scale = betting.opposing_combos(player);
        for group in &betting.groups {
            for ((other, kinds), opposing) in
                player.others().into_iter().zip(opposing_kinds).zip(&mut *opposing)
            {
                let reach = V::slice_mut(&mut opposing.river);
                for (place, own) in lines() {
                    let by_kind = &V::slice(&opposing.by_kind)[place * kinds..][..kinds];
                    group.enter(other, &own.lines, by_kind, 1.0 / betting.combos[other], reach);
                }
                group.walk(self.pass, other, reach);
            }
            let [next, last] = opposing.each_ref().map(|it| V::slice(&it.river).as_chunks().0);
            let values = V::zeros(river, tree.rows * BUCKETS);
            for ending in &tree.endings.all {
                let chips = Chips::by(|measures| ending.payout.of(measures));
                let values = &mut values.as_chunks_mut().0[ending.own_row];
                pay_among_three([&next[ending.rows[0]], &last[ending.rows[1]]], chips, values);
            }
            group.walk(self.pass, player, values);

            for (place, own) in lines() {
                let FromBuckets { gains, margins } =
                    FromBuckets::of(&mut from_buckets[place * numbers..][..numbers]);
                for (lane, &entry) in own.lines.entries.iter().enumerate() {
                    let chips = Chips { by_both: 0.0, ..own.check_downs.map(|chips| -chips.0[lane]) };
                    pay_among_three(
                        [&next[entry], &last[entry]],
                        chips,
                        &mut values.as_chunks_mut().0[entry],
                    );
                }
                group.leave(player, &own.lines, values, scale, gains);
                if own.is_live != [true; 2] {
                    continue;
                }
                for (chips, margins) in Chips::FOR_MARGINS.into_iter().zip(margins) {
                    for &entry in &own.lines.entries {
                        let row = &mut values.as_chunks_mut().0[entry];
                        *row = [V::zero(); BUCKETS];
                        pay_among_three([&next[entry], &last[entry]], chips, row);
                    }
                    group.leave(player, &own.lines, values, scale, margins);
                }
            }
        }
    }

    /// The betting knows nothing of card removal, so a hand has its kind's gain against only the weight that it meets.
    #[inline(always)]
    fn add_the_values<V: Vector>(&mut self) {
        let player = self.pass.player;
        let hands = self.hands(player);
        let opposing_hands = player.others().map(|other| self.hands(other));
        let numbers = FromBuckets::<V>::PARTS * self.kinds(player);
        let Scratch { opposing, from_buckets, values, check_down: room, .. } = &mut *self.scratch;
        let values = V::zeros(values, hands);
        for Opposing { met, margins, .. } in &mut *opposing {
            V::zeros(met, hands);
            V::zeros(margins, hands);
        }
        for (place, own) in self.own.lines[player].iter().enumerate() {
            let mut per_pair = V::all(1.0);
            for (side, Opposing { by_hand, met, margins, .. }) in opposing.iter_mut().enumerate() {
                let reach = &V::slice(by_hand)[place * opposing_hands[side]..][..opposing_hands[side]];
                let (check_down, part) = self.own.check_down(player, side);
                per_pair = per_pair / check_down.met(part, reach, V::slice_mut(met)).max(V::all(LEAST_REACH));
                // Against an opponent who has folded, a margin pays nothing.
                if own.is_live[side] {
                    check_down.margins(part, reach, V::slice_mut(margins), room);
                }
            }
            let buckets = FromBuckets::of(&mut V::slice_mut(from_buckets)[place * numbers..][..numbers]);
            let chips = own.check_downs.map(V::of);
            for (gain, (&next, &last)) in
                buckets.gains.iter_mut().zip(buckets.margins[0].iter().zip(&*buckets.margins[1]))
            {
                *gain = chips.by_meeting + *gain * per_pair
                    - chips.by_both * (next * per_pair) * (last * per_pair);
            }
            let [met_next, met_last] = opposing.each_ref().map(|it| V::slice(&it.met));
            let [margin_next, margin_last] = opposing.each_ref().map(|it| V::slice(&it.margins));
            for (hand, &kind) in self.rivers.kinds.hands[player].of_hand.iter().enumerate() {
                let for_meeting =
                    buckets.gains[usize::from(kind)] * met_next[hand] + chips.by_next * margin_next[hand];
                let for_margin = chips.by_last * met_next[hand] + chips.by_both * margin_next[hand];
                values[hand] = for_meeting * met_last[hand] + for_margin * margin_last[hand];
            }
            own.lines.add(player, values, V::slice_mut(&mut self.turn.values));
        }
    }
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vector>(mut self) {
        self.read_the_reach::<V>();
        self.play_the_buckets::<V>();
        self.add_the_values::<V>();
    }
}
