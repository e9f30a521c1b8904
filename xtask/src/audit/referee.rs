//! Finds what each option of a drill is worth, on one flop of the library.

use anyhow::{Context, Result};
use drill_analysis::{Node, Stage};
use drill_core::{ActionKind, Card, Choice, Drill, Grade, Street, TableSetup, TrainingTopic};
use drill_eval::{Board, Combo, Holding, Made, equity};
use drill_solver::HandPlay;
use drill_spots::SolvedFlop;
use drill_topics::audit::{Finding, Opening, Story};

use super::findings::Standings;
use super::games::{Games, bets, hero, index_of, unopened};

/// A library bet stands for a drill's only within this share of the pot.
const NEAREST_SIZE: f32 = 0.2;
/// The survey counts the hands that take the line at least this often.
const SURVEYED_REACH: f32 = 0.1;

/// What each option loses against the best of them, in pots. `None` where the tree has nothing like it.
pub(super) type Losses = Vec<Option<f32>>;

pub(super) struct Ruling {
    pub(super) drill: Drill,
    pub(super) keyed: usize,
    pub(super) losses: Losses,
    /// What each option's explanation says of villain's hands.
    pub(super) findings: Vec<Option<Finding>>,
    /// Where hero's hand stands, for each option.
    pub(super) standings: Vec<Standings>,
    /// The losses of every hand that really takes the line.
    pub(super) range: Vec<(Holding, Losses)>,
}

pub(super) struct Referee(Games);

fn losses(evs: Vec<Option<f32>>, pot: u32) -> Losses {
    let best = evs.iter().flatten().copied().fold(f32::MIN, f32::max);
    evs.into_iter().map(|ev| Some((best - ev?) / pot as f32)).collect()
}

fn hero_hand(table: &TableSetup) -> Option<Combo> {
    let [one, other] = table.hero_hand;
    Combo::new(one, other)
}

/// The node's bet that is nearest to this one of the drill's.
fn nearest_bet(node: &Node, chips: u32, table: &TableSetup) -> Option<usize> {
    let share = chips as f32 / table.pot_size as f32;
    let distance =
        |&bet: &usize| (node.decision.actions[bet].amount as f32 / node.decision.pot as f32 - share).abs();
    let nearest = bets(node).min_by(|one, other| distance(one).total_cmp(&distance(other)));
    nearest.filter(|bet| distance(bet) <= NEAREST_SIZE)
}

/// Hero's decision: after the big blind's check where there is one, and facing the nearest bet.
fn heros_node<'a>(stage: &'a Stage, table: &TableSetup) -> Option<&'a Node> {
    if table.current_bet == 0 {
        return Some(unopened(stage, hero(table)));
    }
    let bettor = unopened(stage, hero(table).other());
    let bet = nearest_bet(bettor, table.current_bet, table)?;
    // Past the flop the drill's own bet is the only size in its tree, so it is used however seldom it is made.
    let is_trusted = stage.street() > Street::Flop || !bettor.is_rare_action(bet);
    stage.reply(bettor, bet).filter(|_| is_trusted)
}

impl Referee {
    pub(super) fn new(flop: &SolvedFlop) -> Self {
        Self(Games::new(flop))
    }

    pub(super) fn flop(&self) -> &[Card] {
        self.0.flop.game().board.cards()
    }

    /// Whether there is a trustworthy node for this drill. A few hands that call the cutoff always 3-bet the
    /// button, and the library has no numbers for them.
    pub(super) fn covers(&self, story: &Story) -> bool {
        let topic = story.scenario.topic;
        let table = &story.scenario.table_setup;
        let range = self.0.flop.game().range(hero(table));
        let is_in_range = story.opening == Opening::ThreeBet
            || hero_hand(table).is_some_and(|hand| range.weight(hand) > 0.0);
        let has_node = topic.street() > Street::Flop || heros_node(&self.0.flop, table).is_some();
        topic == TrainingTopic::PotOddsAndEquity || is_in_range && has_node
    }

    pub(super) fn rule(&self, story: Story) -> Result<Ruling> {
        let table = &story.scenario.table_setup;
        let options = &story.drill.solution.outcomes;
        let board = Board::new(&table.board)?;
        let hand = hero_hand(table).context("a card twice")?;
        let mut ruling = Ruling {
            drill: story.drill.clone(),
            keyed: options.iter().position(|option| option.grade == Grade::Best).context("no best option")?,
            losses: Vec::new(),
            findings: story.findings.clone(),
            standings: vec![Standings::default(); options.len()],
            range: Vec::new(),
        };
        if story.scenario.topic == TrainingTopic::PotOddsAndEquity {
            ruling.losses = against_an_all_in(&story, hand, &board)?;
            return Ok(ruling);
        }

        let stage = match (board.street(), story.opening) {
            (Street::Flop, Opening::ThreeBet) => self.0.cold_called(&story),
            (Street::Flop, _) => &self.0.flop,
            _ => &self.0.later_street(&story),
        };
        let node = heros_node(stage, table).context("the tree lacks the drill's bet")?;
        let action = |option: &Choice| match option.action {
            ActionKind::Bet => nearest_bet(node, option.amount.chips, table),
            kind => index_of(node, kind),
        };
        let actions: Vec<_> = story.drill.question.choices.iter().map(action).collect();
        let losses_of = |play: &HandPlay| {
            losses(actions.iter().map(|&action| Some(play.evs[action?])).collect(), node.decision.pot)
        };
        let own = node.play(hand).with_context(|| format!("{hand} on {board} is outside hero's range"))?;
        ruling.losses = losses_of(own);
        let is_all_in =
            |choice: &Choice| table.players.iter().any(|it| it.is_hero && it.stack == choice.amount.chips);
        if let Some(place) = story.drill.question.choices.iter().position(is_all_in)
            && board.street() == Street::Flop
        {
            let node = unopened(self.0.with_an_all_in(stage), hero(table));
            let loss = |play: &HandPlay| play.loss(play.evs.len() - 1) / node.decision.pot as f32;
            ruling.losses[place] = node.play(hand).map(loss);
        }

        let surveyed = node.decision.hands.iter().filter(|play| play.reach >= SURVEYED_REACH);
        ruling.range =
            surveyed.filter_map(|play| Some((Holding::read(play.hand, &board)?, losses_of(play)))).collect();
        let standings = |&action: &Option<usize>| {
            let wager = action.filter(|&action| node.decision.actions[action].kind.is_aggressive());
            Standings::new(hand, &board, node, wager.and_then(|wager| stage.reply(node, wager)))
        };
        ruling.standings = actions.iter().map(standings).collect();
        Ok(ruling)
    }
}

/// Call and fold, against the opening hands that have top pair or better, or eight outs or more.
fn against_an_all_in(story: &Story, hand: Combo, board: &Board) -> Result<Losses> {
    let jams =
        |hand| Holding::read(hand, board).is_some_and(|it| it.made >= Made::TopPair || it.draws.is_strong());
    let jamming = story.villain_range.scaled(|hand| f32::from(jams(hand)));
    let share = equity(&[hand.into(), jamming], board)?.shares[0] as f32;
    let table = &story.drill.question.table;
    let call = share * (table.pot + table.to_call) as f32 - table.to_call as f32;
    Ok(losses(vec![Some(call), Some(0.0)], table.pot))
}
