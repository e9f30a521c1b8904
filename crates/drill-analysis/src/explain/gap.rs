//! Splits the gap between the EVs of two actions into its causes, heads-up.
//!
//! Each action is played out against each of villain's hands to the end of the street, and the pot is then shared by equity.
//! What that leaves of the action's EV comes from the betting on later streets. So the causes add up to the gap.

use drill_core::{ActionKind, Street};
use drill_eval::Range;

use super::Explainer;
use super::reply::taking;
use super::rivals::{Rivals, Side};
use crate::Node;

/// Why the bolder of two actions earns more, or less.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cause {
    /// Hands that are no worse fold.
    BetterFold,
    /// Worse hands fold their equity.
    EquityDenied,
    /// Worse hands fold, where they would have won the pot by betting or paid more into it.
    WorseFold,
    WorseCall,
    /// Hands that are no worse call.
    BetterCall,
    Raises,
    LaterStreets,
}

/// What an action makes against one hand, in chips.
#[derive(Clone, Copy, Default)]
struct Outlook {
    /// How often the hand folds at once, and raises.
    folds: f32,
    raises: f32,
    /// After an action that is no bet or raise, this is all that it makes.
    when_called: f32,
    when_raised: f32,
}

impl Outlook {
    fn calls(self) -> f32 {
        (1.0 - self.folds - self.raises).max(0.0)
    }

    fn when_played(self) -> f32 {
        let raised = self.raises / (self.raises + self.calls()).max(f32::MIN_POSITIVE);
        self.when_called + raised * (self.when_raised - self.when_called)
    }

    fn mean(self, pot: f32) -> f32 {
        self.folds * pot + (1.0 - self.folds) * self.when_played()
    }
}

/// Plays the street out. Each of its lists follows the rivals.
struct PlayOut<'a> {
    explainer: &'a Explainer<'a>,
    rivals: &'a Rivals,
}

impl PlayOut<'_> {
    fn is_heros(&self, node: &Node) -> bool {
        node.decision.player == self.explainer.decision().player
    }

    fn at_the_end(&self, node: &Node, action: usize) -> Vec<f32> {
        let taken = node.decision.actions[action];
        let [win, loss] =
            self.explainer.game().win_and_loss(self.explainer.decision(), &node.round.after(taken));
        let share_won =
            |equity| if taken.kind == ActionKind::Fold { f32::from(!self.is_heros(node)) } else { equity };
        self.rivals.hands.iter().map(|rival| loss + share_won(rival.equity) * (win - loss)).collect()
    }

    /// Over those of villain's actions whose kind counts. A hand that takes none of them has the first one's value.
    fn at_villains(&self, node: &Node, counts: impl Fn(ActionKind) -> bool) -> Vec<f32> {
        let mut means = Vec::new();
        let mut totals = vec![0.0; self.rivals.hands.len()];
        for action in (0..node.overall.len()).filter(|&action| counts(node.decision.actions[action].kind)) {
            let shares: Range =
                node.decision.hands.iter().map(|play| (play.hand, play.strategy[action])).collect();
            let values = self.after(node, action);
            if means.is_empty() {
                means.clone_from(&values);
            }
            for (place, rival) in self.rivals.hands.iter().enumerate() {
                let share = shares.weight(rival.hand);
                totals[place] += share;
                means[place] +=
                    (values[place] - means[place]) * share / f32::max(totals[place], f32::MIN_POSITIVE);
            }
        }
        means.resize(totals.len(), 0.0);
        means
    }

    /// Hero plays each later decision at its best, as the EVs assume.
    fn after(&self, node: &Node, action: usize) -> Vec<f32> {
        match self.explainer.stage.reply(node, action) {
            None => self.at_the_end(node, action),
            Some(next) if self.is_heros(next) => {
                let evs = next.play(self.explainer.play.hand).map_or(&[][..], |play| &play.evs);
                self.after(
                    next,
                    (0..evs.len()).max_by(|&one, &other| evs[one].total_cmp(&evs[other])).unwrap_or(0),
                )
            }
            Some(next) => self.at_villains(next, |_| true),
        }
    }

    /// `None` for a bet whose reply is not stored.
    fn outlooks(&self, action: usize) -> Option<Vec<Outlook>> {
        let Explainer { stage, node, .. } = self.explainer;
        if !node.decision.actions[action].kind.is_aggressive() {
            let outlook = |when_called| Outlook { when_called, ..Outlook::default() };
            return Some(self.after(node, action).into_iter().map(outlook).collect());
        }
        let reply = stage.reply(node, action)?;
        let [folds, raises] =
            [ActionKind::Fold, ActionKind::Raise].map(|kind| taking(&reply.decision, &[kind]));
        let [called, raised] =
            [ActionKind::Call, ActionKind::Raise].map(|kind| self.at_villains(reply, |it| it == kind));
        let outlooks = self.rivals.hands.iter().enumerate().map(|(place, rival)| Outlook {
            folds: folds.weight(rival.hand),
            raises: raises.weight(rival.hand),
            when_called: called[place],
            when_raised: raised[place],
        });
        Some(outlooks.collect())
    }
}

/// A bet or raise beside an action that puts fewer chips in. Amounts are chips.
pub(super) struct Gap {
    pub(super) bold: usize,
    pub(super) meek: usize,
    /// What each cause adds to the bold action, which may be less than nothing.
    pub(super) causes: [(Cause, f32); 7],
    /// How much more often each hand folds to the bold action.
    pub(super) extra_folds: Range,
    /// What the later streets' betting adds to the bold action, and to the meek one.
    pub(super) later: [f32; 2],
}

impl Gap {
    pub(super) fn new(explainer: &Explainer, rivals: &Rivals, bold: usize, meek: usize) -> Option<Self> {
        let play_out = PlayOut { explainer, rivals };
        let bolder = play_out.outlooks(bold)?;
        let meeker = play_out.outlooks(meek)?;
        let [pot, _] = explainer.game().gain_and_loss(explainer.decision(), 0);
        let total: f32 = rivals.hands.iter().map(|rival| rival.weight).sum();
        let pairs = || rivals.hands.iter().zip(bolder.iter().copied().zip(meeker.iter().copied()));
        let over = |side: Side, amount: &dyn Fn(f32, Outlook, Outlook) -> f32| {
            let of_the_side = pairs().filter(|(rival, _)| side.has(rival));
            let sum: f32 =
                of_the_side.map(|(it, (bold, meek))| it.weight * amount(it.equity, bold, meek)).sum();
            sum / total.max(f32::MIN_POSITIVE)
        };

        let by_folds =
            |_, bold: Outlook, meek: Outlook| (bold.folds - meek.folds) * (pot - meek.when_played());
        let denied =
            |equity: f32, bold: Outlook, meek: Outlook| (bold.folds - meek.folds) * pot * (1.0 - equity);
        let by_calls =
            |_, bold: Outlook, meek: Outlook| bold.calls() * (bold.when_called - meek.when_played());
        let by_raises =
            |_, bold: Outlook, meek: Outlook| bold.raises * (bold.when_raised - meek.when_played());
        let later = match explainer.stage.street() {
            Street::River => [0.0; 2],
            _ => [
                explainer.ev(bold) - over(Side::Any, &|_, bold, _| bold.mean(pot)),
                explainer.ev(meek) - over(Side::Any, &|_, _, meek| meek.mean(pot)),
            ],
        };
        let causes = [
            (Cause::BetterFold, over(Side::BetterOrEqual, &by_folds)),
            (Cause::EquityDenied, over(Side::Worse, &denied)),
            (Cause::WorseFold, over(Side::Worse, &by_folds) - over(Side::Worse, &denied)),
            (Cause::WorseCall, over(Side::Worse, &by_calls)),
            (Cause::BetterCall, over(Side::BetterOrEqual, &by_calls)),
            (Cause::Raises, over(Side::Any, &by_raises)),
            (Cause::LaterStreets, later[0] - later[1]),
        ];
        let extra_folds =
            pairs().map(|(rival, (bold, meek))| (rival.hand, (bold.folds - meek.folds).max(0.0))).collect();
        Some(Self { bold, meek, causes, extra_folds, later })
    }
}

/// On the river nothing is left to later streets, so the causes must give the solver's own EVs.
#[test]
fn the_causes_add_up_to_the_gap_on_a_river() {
    use drill_core::Position;
    use drill_solver::{ByPlayer, Game, Rake, SolveOptions};

    let [oop, ip] =
        ["22+,A2s+,K9s+,QTs+,JTs,87s,ATo+", "44-QQ,A5s+,KTs+,QTs+,T9s,76s,KQo"].map(|it| it.parse().unwrap());
    let mut game = Game::new("Kd9d6h3c2s".parse().unwrap(), oop, ip, 100, 400)
        .with_sizes("33,100".parse().unwrap(), "3x".parse().unwrap());
    game.rake = Some(Rake::new(5.0, Some(12.0)));
    let stage = crate::Stage::solve(game, &SolveOptions::default()).unwrap();
    let seats = ByPlayer::new(Position::BB, Position::BTN).map(Into::into);
    let mut gaps = 0;
    for node in stage.nodes().iter().filter(|node| !node.is_rare()) {
        let bold = node.overall.len() - 1;
        for play in node.decision.hands.iter().filter(|_| node.decision.actions[bold].kind.is_aggressive()) {
            let explainer = Explainer::new(&stage, node, play, seats, 10);
            let rivals = Rivals::new(play.hand, stage.game().board, &node.decision.opponent);
            for meek in 0..bold {
                let sum: f32 =
                    Gap::new(&explainer, &rivals, bold, meek).unwrap().causes.iter().map(|it| it.1).sum();
                let gap = play.evs[bold] - play.evs[meek];
                assert!(
                    (sum - gap).abs() < 0.5,
                    "{} after {:?}: {sum} and {gap}",
                    play.hand,
                    node.decision.line
                );
                gaps += 1;
            }
        }
    }
    assert!(gaps > 500);
}
