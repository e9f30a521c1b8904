//! All the rivers of a turn, merged into a small game. It ends a quick flop, and starts a full solve.
//!
//! A hand's value after the turn has two parts. What it wins if the river is checked down is counted over every river,
//! with card removal. What the river's betting adds to that comes from a game between a few buckets of strength.

mod betting;
mod buckets;
mod check_down;
mod kinds;
mod lines;
mod results;
mod showdown;
mod strata;
mod usual_gains;

use std::cell::RefCell;

use betting::Betting;
use check_down::{CheckDown, Gains};
use kinds::TurnKinds;
use lines::Lines;
use strata::strata;
use usual_gains::UsualGains;

use crate::boards::{BoardNode, Rivers};
use crate::lanes::{Kernel, Lanes, Vector, WIDTH};
use crate::layout::{Layout, Runout};
use crate::pass::{Pass, Rows};
use crate::regret::Mode;
use crate::{ByPlayer, Player};

pub(crate) struct MergedRivers {
    kinds: TurnKinds,
    /// The turn's exits, those with chips behind first.
    lines: Vec<Lines>,
    check_down: CheckDown,
    betting: Betting,
    usual_gains: ByPlayer<UsualGains>,
}

/// Working space. Each lane is a line, and the numbers of one [`Lines`] follow those of the one before.
#[derive(Default)]
struct Scratch {
    /// The reach of each of the opponent's hands.
    reach: Vec<Lanes>,
    /// The values of the player's hands, for one [`Lines`].
    values: Vec<Lanes>,
    betting: betting::Scratch,
    check_down: check_down::Scratch,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

impl MergedRivers {
    pub(crate) fn new(layout: &Layout, turn: &Runout, rivers: Rivers) -> Self {
        let kinds = TurnKinds::new(layout, &turn.board);
        let lines = Lines::of(&layout.trees[turn.depth]);
        Self {
            usual_gains: kinds
                .hands
                .as_ref()
                .map(|hands| UsualGains::new(lines.len(), hands.count_with_dead())),
            lines,
            check_down: CheckDown::new(layout, &kinds),
            betting: Betting::new(layout, &kinds, strata(&turn.board, rivers)),
            kinds,
        }
    }

    /// About how many bytes it takes.
    pub(crate) fn bytes(layout: &Layout, turn: &Runout, rivers: Rivers) -> usize {
        CheckDown::bytes(layout) + Betting::bytes(layout, strata(&turn.board, rivers).len())
    }

    /// Adds the value of each line that leaves the turn to the player's rows.
    pub(crate) fn add_values(&self, pass: &Pass, turn: &mut Rows) {
        SCRATCH.with_borrow_mut(|scratch| pass.instructions.run(Work { rivers: self, pass, turn, scratch }));
    }

    /// Starts each hand on a real river from the regrets of its bucket.
    pub(crate) fn teach(&self, layout: &Layout, river: &BoardNode) {
        for player in Player::ALL {
            self.betting.teach(layout, &self.kinds, player, river);
        }
    }
}

struct Work<'a> {
    rivers: &'a MergedRivers,
    pass: &'a Pass<'a>,
    turn: &'a mut Rows,
    scratch: &'a mut Scratch,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { rivers, pass, turn, scratch } = self;
        let player = pass.player;
        let opposing_hands = pass.layout.blocks(player.other()) * WIDTH;
        let reach = V::room(&mut scratch.reach, rivers.lines.len() * opposing_hands);
        for (lines, reach) in rivers.lines.iter().zip(reach.chunks_exact_mut(opposing_hands)) {
            lines.read(player.other(), V::slice(&turn.reach), reach);
        }

        let gains = rivers.betting.gains(pass, &rivers.kinds, &rivers.lines, reach, &mut scratch.betting);
        let gains = gains.chunks_exact(rivers.kinds.hands[player].count_with_dead());
        let values = V::zeros(&mut scratch.values, pass.layout.blocks(player) * WIDTH);
        let mut usual = rivers.usual_gains.as_ref().map(UsualGains::lock);
        for (place, (reach, own)) in reach.chunks_exact(opposing_hands).zip(gains).enumerate() {
            let lines = &rivers.lines[place];
            let gains = Gains { own, opposing: &usual[player.other()][place] };
            let total = rivers.check_down.value(player, lines, reach, gains, values, &mut scratch.check_down);
            if let Mode::Train(discount) = pass.mode {
                usual[player][place].add(discount.average, own, total);
            }
            lines.add(player, values, V::slice_mut(&mut turn.values));
        }
    }
}
