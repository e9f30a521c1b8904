//! What each hand gains by entering the pot, against everyone else's ranges.
//!
//! Hero's hand alone blocks each opponent's, and a fold tells nothing of the deck.

use drill_core::Dice;
use drill_eval::HandClass;

use super::endings::Ending;
use super::ranges::Ranges;
use super::three_way;
use super::tree::{Choice, Node, Tree};
use crate::matchups::ByClass;
use crate::push_fold::game::Game;

/// The jammer and the first caller are seldom overcalled, so their sides of a showdown need fewer deals.
const MINOR_SIDES_DIVISOR: u32 = 4;

pub(super) struct Values<'a> {
    tree: &'a Tree,
    endings: Vec<Ending>,
}

impl<'a> Values<'a> {
    pub(super) fn new(tree: &'a Tree, game: &Game) -> Self {
        Self { tree, endings: tree.endings.iter().map(|entrants| Ending::new(entrants, game)).collect() }
    }

    pub(super) fn three_way_showdowns(&self) -> usize {
        self.endings.iter().filter(|ending| matches!(ending, Ending::ThreeWay(_))).count()
    }

    /// Values the three-way showdowns afresh, for these ranges.
    pub(super) fn sample(&mut self, ranges: &Ranges, deals: u32, dice: &mut Dice) {
        let showdowns = self.endings.iter_mut().filter_map(|ending| match ending {
            Ending::ThreeWay(showdown) => Some(showdown),
            _ => None,
        });
        let mut sampled: Vec<_> = showdowns.map(|showdown| (showdown.tallies(ranges), showdown)).collect();
        let weights = ranges.weights();
        let shared_deals = deals / MINOR_SIDES_DIVISOR;
        let mut of_every_side: Vec<_> = sampled.iter_mut().flat_map(|(tallies, _)| tallies).collect();
        three_way::sample(&mut of_every_side, &weights, shared_deals, dice);
        let mut of_overcallers: Vec<_> = sampled.iter_mut().map(|(tallies, _)| &mut tallies[0]).collect();
        three_way::sample(&mut of_overcallers, &weights, deals - shared_deals, dice);
        for (tallies, showdown) in sampled {
            showdown.revalue(&tallies, ranges);
        }
    }

    /// Entering less folding.
    pub(super) fn gains(&self, choice: &Choice, ranges: &Ranges) -> ByClass {
        let at_an_ending = |ending: &Ending| ending.worth(choice.seat, ranges);
        let entering = self.expected(choice.enter, ranges, &at_an_ending);
        let folding = self.expected(choice.fold, ranges, &at_an_ending);
        std::array::from_fn(|class| entering[class] - folding[class])
    }

    /// A bound on the standard error that sampling leaves in each gain.
    pub(super) fn errors(&self, choice: &Choice, ranges: &Ranges) -> ByClass {
        let at_an_ending = |ending: &Ending| ending.error(choice.seat);
        let entering = self.expected(choice.enter, ranges, &at_an_ending);
        let folding = self.expected(choice.fold, ranges, &at_an_ending);
        std::array::from_fn(|class| entering[class] + folding[class])
    }

    fn expected(&self, node: Node, ranges: &Ranges, at_an_ending: &impl Fn(&Ending) -> ByClass) -> ByClass {
        let choice = match node {
            Node::Ending(ending) => return at_an_ending(&self.endings[ending]),
            Node::Choice(choice) => choice,
        };
        let entering = self.expected(self.tree.choices[choice].enter, ranges, at_an_ending);
        let mut expected = self.expected(self.tree.choices[choice].fold, ranges, at_an_ending);
        let chances = ranges.chance_of_entering(choice);
        for class in 0..HandClass::COUNT {
            expected[class] += chances[class] * (entering[class] - expected[class]);
        }
        expected
    }
}
