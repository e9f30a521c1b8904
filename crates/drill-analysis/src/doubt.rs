//! Second opinions on a mistake: the same decision, solved with other ranges or stakes that it could have had.

use drill_core::Grade;
use drill_eval::{Board, Combo, Range};
use drill_solver::{ByPlayer, Game, Player, Prizes};

use crate::narrowing::{STRONG_HANDS, ranks, scaled_up};
use crate::{Analysis, Located, Node, Skew, Unsupported};

/// How far a range may be from the solver's.
#[derive(Clone, Copy)]
struct Spread {
    /// The share of it that is other hands.
    other_hands: f32,
    /// In a stronger range, how much of its weight the weakest hand keeps.
    weakest_kept: f32,
}

/// For a line that the solver plays, from ranges that fit.
const ON_THE_LINE: Spread = Spread { other_hands: 0.1, weakest_kept: 0.55 };
const OFF_THE_LINE: Spread = Spread { other_hands: 0.3, weakest_kept: 0.3 };
/// In pots. On such a line, a larger loss is a mistake whatever the opponent's style.
const BLUNDER: f32 = 0.1;
/// A bet or raise that earns this share of the best play is no mistake.
pub const NEARLY_ALL_OF_THE_EV: f32 = 0.88;
/// The same for one with this equity, whose best size turns on how often people call.
const MOST_OF_THE_EV: f32 = 0.7;
const FAR_AHEAD: f32 = 0.85;
/// A hand with less weight than this is all but absent from its range.
const ABSENT: f32 = 0.01;
/// A hand with this equity gains by a bet, however the opponent replies.
const NEARLY_THE_NUTS: f32 = 0.95;
/// Where a range before the flop is made up or does not fit, this share of a weaker range's other hands is any two cards.
const ANY_TWO: f32 = 0.5;
/// Most people bluff less than the solver does, and either call or fold more.
const CALLS_MORE: Skew = Skew::new(0.6, 0.5);
const FOLDS_MORE: Skew = Skew::new(1.5, 0.5);

/// A way in which the game that was played may differ from the one that was solved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Doubt {
    /// The opponents' ranges are stronger and hero's is weaker.
    StrongerRange,
    /// The opponents' ranges are weaker and hero's is stronger.
    WeakerRange,
    /// The opponents do not play the equilibrium on this street.
    Leaning(Skew),
    /// Chips are worth this in prizes and bounties, or with none their number. The cause is the caller's own.
    Stakes { prizes: Option<Prizes>, cause: &'static str },
    /// The solver does not bring this hand or this line here, so a range is made up.
    MadeUpRange,
    /// A bet or raise earns nearly what the best play does, so the rest turns on the opponent's exact replies.
    NearlyAsGood,
}

static MADE_UP_RANGE: Doubt = Doubt::MadeUpRange;
static NEARLY_AS_GOOD: Doubt = Doubt::NearlyAsGood;

/// A decision, solved under a doubt.
#[derive(Clone, Debug)]
pub struct Opinion {
    pub doubt: Doubt,
    /// The same decision in that game.
    pub located: Located,
}

/// Two ranges together, of which the second is this share.
fn mixed(main: &Range, other: &Range, share: f32, board: &Board) -> Range {
    let part = |range: &Range, share: f32| {
        let range = range.without(board.set());
        let scale = share / (range.total_weight() as f32).max(f32::MIN_POSITIVE);
        move |hand| scale * range.weight(hand)
    };
    let main = part(main, 1.0 - share);
    let other = part(other, share);
    scaled_up(&Combo::all().map(|hand| (hand, main(hand) + other(hand))).collect::<Vec<_>>(), board)
}

impl Located {
    fn is_on_the_line(&self) -> bool {
        !self.has_strayed && self.stand_ins.is_empty()
    }

    fn spread(&self) -> Spread {
        if self.is_on_the_line() { ON_THE_LINE } else { OFF_THE_LINE }
    }

    /// The doubts about a real opponent that the weighed action must lose under, to be a mistake.
    pub fn doubts(&self) -> Vec<Doubt> {
        let loss = self.weighed.map_or(0.0, |action| self.play().loss(action));
        let is_a_blunder = self.is_on_the_line() && loss >= BLUNDER * self.node().decision.pot as f32;
        let styles = [CALLS_MORE, FOLDS_MORE].map(Doubt::Leaning).into_iter().filter(|_| !is_a_blunder);
        [Doubt::StrongerRange, Doubt::WeakerRange].into_iter().chain(styles).collect()
    }

    /// Fewer of its weak hands, and some of the best that the player began with.
    fn stronger(&self, player: Player, ranges: &ByPlayer<Range>) -> Range {
        let board = &self.stage.game().board;
        let villain = self.node().decision.villain();
        let opposing = &ranges[if player == self.hero.player { villain } else { self.hero.player }];
        let rank = ranks(&ranges[player], opposing, board);
        let Spread { other_hands, weakest_kept } = self.spread();
        let tilted = ranges[player].scaled(|hand| weakest_kept + (1.0 - weakest_kept) * rank(hand));
        let first = &self.hero.first_ranges[player];
        let rank = ranks(first, opposing, board);
        let best = first.scaled(|hand| f32::from(rank(hand) >= 1.0 - STRONG_HANDS));
        mixed(&tilted, &best, other_hands, board)
    }

    /// Some of all the hands that the player began with, as if the betting had not narrowed them.
    fn weaker(&self, player: Player, ranges: &ByPlayer<Range>) -> Range {
        let board = &self.stage.game().board;
        let any_two = if self.stand_ins.is_empty() { 0.0 } else { ANY_TWO };
        let first = mixed(&self.hero.first_ranges[player], &Range::full(), any_two, board);
        mixed(&ranges[player], &first, self.spread().other_hands, board)
    }

    /// The game from this decision on, in which hero's range is stronger or weaker, and those of the others the reverse.
    fn game_favouring(&self, favours_hero: Option<bool>) -> Result<Game, Unsupported> {
        let board = &self.stage.game().board;
        let Node { decision, round, .. } = self.node();
        let ranges = decision.ranges();
        let varied = ranges.each(|player| match favours_hero.filter(|_| !round.seats[player].has_folded) {
            Some(favours_hero) if favours_hero == (player == self.hero.player) => {
                self.stronger(player, &ranges)
            }
            Some(_) => self.weaker(player, &ranges),
            None => scaled_up(&ranges[player].iter().collect::<Vec<_>>(), board),
        });
        Ok(self.stage.game().resumed(&self.line, &[], self.hero.with_own_cards(varied, board))?)
    }

    fn game_under(&self, doubt: &Doubt) -> Result<Game, Unsupported> {
        let mut game = match doubt {
            Doubt::StrongerRange => self.game_favouring(Some(false)),
            Doubt::WeakerRange => self.game_favouring(Some(true)),
            Doubt::Leaning(skew) => skew.game(self),
            Doubt::Stakes { .. } | Doubt::MadeUpRange | Doubt::NearlyAsGood => self.game_favouring(None),
        }?;
        if let Doubt::Stakes { prizes, .. } = doubt {
            game.prizes.clone_from(prizes);
        }
        Ok(game)
    }

    /// Whether this solve calls an action a mistake beside another. It cannot where it lacks the hand.
    fn prefers(&self, hand: Combo, better: usize, action: usize) -> bool {
        let node = self.node();
        node.play(hand).is_some_and(|play| node.grade(play, action, better) == Grade::Mistake)
    }

    /// Hero's, against all who are still in.
    fn equity(&self) -> f32 {
        let own = Range::from_iter([(self.play().hand, 1.0)]);
        self.node()
            .decision
            .equities(&own, &self.stage.game().board)
            .first()
            .map_or(0.0, |&(_, equity)| equity)
    }

    /// Whether an action beats another by more than a made-up range could account for.
    fn is_plainly_better(&self, better: usize, action: usize) -> bool {
        let decision = &self.node().decision;
        let play = self.play();
        let is_a_blunder = play.evs[better] - play.evs[action] >= BLUNDER * decision.pot as f32;
        (is_a_blunder || !self.has_strayed)
            && (!decision.actions[better].kind.is_aggressive() || self.equity() >= NEARLY_THE_NUTS)
    }

    /// The first doubt that keeps an action from being a mistake. There is none where some other action is clearly
    /// better in this solve and in each of the opinions.
    pub fn doubt<'a>(&self, action: usize, opinions: &'a [Opinion]) -> Option<&'a Doubt> {
        let hand = self.hero.hand;
        let actions = 0..self.node().decision.actions.len();
        let mut better: Vec<_> = actions.filter(|&other| self.prefers(hand, other, action)).collect();
        if self.has_strayed || self.play().reach < ABSENT {
            better.retain(|&other| self.is_plainly_better(other, action));
            if better.is_empty() {
                return Some(&MADE_UP_RANGE);
            }
        }
        let node = self.node();
        if node.decision.actions[action].kind.is_aggressive() && !better.is_empty() {
            let play = self.play();
            let loss = play.loss(action);
            let enough = if self.equity() >= FAR_AHEAD { MOST_OF_THE_EV } else { NEARLY_ALL_OF_THE_EV };
            if play.evs[action] >= enough * (play.evs[action] + loss) {
                return Some(&NEARLY_AS_GOOD);
            }
            // The replies to a bet that the solver hardly makes are aimed at a range that nobody has.
            if node.is_rare_action(action) && loss < BLUNDER * node.decision.pot as f32 {
                return Some(&MADE_UP_RANGE);
            }
        }
        let dissent = opinions.iter().find(|opinion| {
            better.retain(|&other| opinion.located.prefers(hand, other, action));
            better.is_empty()
        });
        dissent.map(|opinion| &opinion.doubt)
    }
}

impl Analysis {
    /// Solves the decision again under each doubt in turn, and stops at the first that excuses the weighed action.
    pub fn second_opinions(&self, at: &Located, doubts: &[Doubt]) -> Result<Vec<Opinion>, Unsupported> {
        let mut opinions = Vec::new();
        for doubt in doubts {
            if at.weighed.is_some_and(|action| at.doubt(action, &opinions).is_some()) {
                break;
            }
            let located = Located { stage: self.solve(at.game_under(doubt)?)?, ..at.clone() };
            opinions.push(Opinion { doubt: doubt.clone(), located });
        }
        Ok(opinions)
    }
}
