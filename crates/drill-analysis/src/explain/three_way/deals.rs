//! How often something happens, over the pairs of hands that the two opponents can hold.

use drill_core::{ActionKind, Percent, Phrase, phrase};
use drill_eval::Combo;
use drill_solver::Player;

use super::ThreeWayReasons;
use crate::Node;
use crate::explain::Explainer;
use crate::explain::reply::taking;

impl ThreeWayReasons<'_> {
    /// Of the pairs of opposing hands that can be dealt beside hero's, the share that is left when each hand keeps this
    /// much of its weight.
    fn share_of_deals(&self, kept: impl Fn(Player, Combo) -> f32) -> f32 {
        let seen = self.explainer.play.hand.set() | self.explainer.game().board.set();
        let [next, last] = self.explainer.decision().player.others().map(|player| {
            let range = self.ranges[player].without(seen);
            Vec::from_iter(range.iter().map(|(hand, weight)| {
                (hand.set(), f64::from(weight), f64::from(weight * kept(player, hand)))
            }))
        });
        let [mut all, mut part] = [0.0; 2];
        for &(cards, weight, kept) in &next {
            for &(_, other_weight, other_kept) in last.iter().filter(|(other, ..)| !other.overlaps(cards)) {
                all += weight * other_weight;
                part += kept * other_kept;
            }
        }
        (part / all.max(f64::MIN_POSITIVE)) as f32
    }

    /// The decisions after an action while each opponent in turn takes an action of this kind.
    pub(super) fn while_all(&self, action: usize, kind: ActionKind) -> Vec<&Node> {
        let Explainer { stage, node, .. } = self.explainer;
        let next =
            |node: &&Node| stage.reply(node, node.decision.actions.iter().position(|it| it.kind == kind)?);
        std::iter::successors(stage.reply(node, action), next).collect()
    }

    /// How often the players of these decisions all take an action of this kind.
    pub(super) fn chance_of_all(&self, nodes: &[&Node], kind: ActionKind) -> f32 {
        let shares: Vec<_> =
            nodes.iter().map(|node| (node.decision.player, taking(&node.decision, &[kind]))).collect();
        let share =
            |player, hand| shares.iter().find(|(it, _)| *it == player).map_or(1.0, |(_, it)| it.weight(hand));
        self.share_of_deals(share)
    }

    /// How often the hand beats every opponent who is still in, with no more cards.
    pub(super) fn standing(&self) -> Phrase {
        let board = &self.explainer.game().board;
        let is_live = |player| self.live.iter().any(|(it, _)| *it == player);
        let is_beaten = |hand| board.strength(hand) < Some(self.explainer.holding.strength);
        let share =
            Percent(self.share_of_deals(|player, hand| f32::from(!is_live(player) || is_beaten(hand))));
        let opponents = match self.live[..] {
            [(only, _)] => {
                phrase!("three-way.one-opponent", "{villain}", villain = self.explainer.seats[only])
            }
            _ => phrase!("three-way.both-opponents", "both opponents"),
        };
        match self.is_river() {
            true => phrase!(
                "three-way.beats",
                "Your hand beats {opponents} {share} of the time.",
                opponents,
                share
            ),
            false => phrase!(
                "three-way.beats-now",
                "Right now your hand beats {opponents} {share} of the time.",
                opponents,
                share
            ),
        }
    }
}
