//! Finds what each option of a drill is worth, on one flop of the library.

use std::sync::OnceLock;

use anyhow::{Context, Result};
use drill_core::{ActionKind, Card, Position, Street, TableSetup};
use drill_eval::{Board, Combo, Holding, Made, Range, equity};
use drill_gen::{Drill, Grade, TrainingTopic};
use drill_solver::{Decision, Game, HandPlay, Player, SolveOptions, StreetSizes, solve};
use drill_spots::{SolvedFlop, range_for_next_street};
use drill_topics::audit::{Finding, Opening, Round, Story};

use super::findings::Standings;

/// A drill's chips are multiplied by this, so that the solver's rounding is slight.
const SCALE: u32 = 10;
/// Every hand of the chart stays in hero's range at this weight or more, so that it has an EV.
const LEAST_WEIGHT: f32 = 0.002;
/// A library bet stands for a drill's only within this share of the pot, and if it is made this often.
const NEAREST_SIZE: f32 = 0.2;
const RAREST_BET: f32 = 0.02;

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

pub(super) struct Referee {
    flop: &'static SolvedFlop,
    decisions: Vec<Decision>,
    /// For each flop round and turn card, the turn on the way to a river.
    turns: Vec<OnceLock<Vec<Decision>>>,
    /// The library's 3-bettor is the big blind and T13's is the button, so its flop is solved afresh.
    cold_called: OnceLock<Vec<Decision>>,
}

fn sizes(oop: &str, ip: &str, raises: &str) -> StreetSizes {
    let mut sizes = StreetSizes::new(oop.parse().expect("valid bets"), raises.parse().expect("valid raises"));
    sizes.bets[1] = ip.parse().expect("valid bets");
    sizes
}

fn hero(table: &TableSetup) -> Player {
    if table.hero_position == Position::BB { Player::Oop } else { Player::Ip }
}

fn solved(game: &Game, target: f32) -> Vec<Decision> {
    let solution = solve(game, &SolveOptions::default().target(target).threads(1));
    solution.and_then(|solution| solution.decisions(&[])).expect("the audit builds valid games")
}

fn after<'a>(decisions: &'a [Decision], here: &Decision, action: usize) -> &'a Decision {
    here.next(action, decisions).expect("the other player acts next")
}

/// The big blind's and the button's ranges after a round, with the pot and stack. A bet is of the size
/// that the button uses most.
fn play(decisions: &[Decision], round: Round) -> ([Range; 2], u32, u32) {
    let button = after(decisions, &decisions[0], 0);
    if round == Round::CheckedThrough {
        return ([button.opponent.clone(), button.range_after(0)], button.pot, button.stack);
    }
    let mix = button.mix(|_| true).unwrap_or_default();
    let caller =
        after(decisions, button, (1..mix.len()).max_by(|&a, &b| mix[a].total_cmp(&mix[b])).unwrap_or(1));
    let call = caller.actions[1].amount;
    ([caller.range_after(1), caller.opponent.clone()], caller.pot + call, caller.stack - call)
}

fn losses(evs: Vec<Option<f32>>, pot: u32) -> Losses {
    let best = evs.iter().flatten().copied().fold(f32::MIN, f32::max);
    evs.into_iter().map(|ev| Some((best - ev?) / pot as f32)).collect()
}

impl Referee {
    pub(super) fn new(flop: &'static SolvedFlop) -> Self {
        Self {
            flop,
            decisions: flop.decisions(),
            turns: vec![OnceLock::new(); 2 * 52],
            cold_called: OnceLock::new(),
        }
    }

    pub(super) fn flop(&self) -> &[Card] {
        self.flop.game().board.cards()
    }

    /// Whether there is a trustworthy node for this drill. A few hands that call the cutoff always 3-bet the
    /// button, and the library has no numbers for them.
    pub(super) fn covers(&self, told: &Story) -> bool {
        let (topic, table) = (told.drill.scenario.topic, &told.drill.scenario.table_setup);
        let range = self.flop.game().range(hero(table));
        let is_in_range = told.opening == Opening::ThreeBet
            || Combo::new(table.hero_hand[0], table.hero_hand[1])
                .is_some_and(|hand| range.weight(hand) > 0.0);
        let has_node = topic.street() > Street::Flop || Self::node(&self.decisions, &told.drill).is_some();
        topic == TrainingTopic::PotOddsAndEquity || is_in_range && has_node
    }

    /// Hero's decision: after the big blind's check where there is one, and facing the nearest bet.
    fn node<'a>(decisions: &'a [Decision], drill: &Drill) -> Option<&'a Decision> {
        let (table, root) = (&drill.scenario.table_setup, &decisions[0]);
        let is_first = table.hero_position == Position::BB;
        if table.current_bet == 0 {
            return Some(if is_first { root } else { after(decisions, root, 0) });
        }
        let bettor = if is_first { after(decisions, root, 0) } else { root };
        let size = nearest_bet(bettor, table.current_bet as f32 / table.pot_size as f32)?;
        (bettor.mix(|_| true)?[size] >= RAREST_BET).then(|| after(decisions, bettor, size))
    }

    /// A game on this board from these ranges, in which hero can hold any hand of the chart.
    fn game(&self, board: Board, ranges: [Range; 2], hero: Player, pot: u32, stack: u32) -> Game {
        let mut ranges = ranges.map(|range| range_for_next_street(&range, &board));
        let own = &mut ranges[hero as usize];
        *own = self
            .flop
            .game()
            .range(hero)
            .iter()
            .map(|(hand, _)| (hand, own.weight(hand).max(LEAST_WEIGHT)))
            .collect();
        let [oop, ip] = ranges;
        let mut game = Game::new(board, oop, ip, pot, stack);
        (game.turn, game.river, game.max_raises) = (sizes("none", "67", "3x"), sizes("75", "75", "none"), 1);
        game
    }

    /// The drill's own turn or river, from the ranges that its line leaves.
    fn solve_street(&self, told: &Story, board: Board) -> Vec<Decision> {
        let (table, rounds) = (&told.drill.scenario.table_setup, told.rounds);
        let hero = hero(table);
        let (mut ranges, pot, stack) = play(&self.decisions, rounds[0]);
        if let Some(&round) = rounds.get(1) {
            let turn = self.turns[52 * rounds[0] as usize + table.board[3].index()].get_or_init(|| {
                let mut game = self.game(board.on(Street::Turn), ranges.clone(), hero, pot, stack);
                if rounds[0] == Round::CheckedThrough {
                    game.turn = sizes("50", "67", "3x");
                }
                solved(&game, 0.5)
            });
            ranges = play(turn, round).0;
        }
        let stack = table.players.iter().map(|player| player.stack).min().unwrap_or(0);
        let mut game = self.game(board, ranges, hero, SCALE * table.pot_size, SCALE * stack);
        let size = |chips: u32| match chips == stack {
            true => "allin".to_owned(),
            false => (100.0 * f64::from(chips) / f64::from(table.pot_size)).to_string(),
        };
        let bets = told.drill.facts.options.iter().filter(|option| option.action == ActionKind::Bet);
        let bets = bets.map(|option| size(option.amount)).collect::<Vec<_>>().join(",");
        match (board.street(), hero) {
            (Street::Turn, Player::Oop) => game.turn = sizes(&bets, "67", "3x"),
            (Street::Turn, Player::Ip) => game.turn = sizes("none", &bets, "3x"),
            _ if table.current_bet > 0 => {
                (game.river, game.max_raises) = (sizes(&size(table.current_bet), "67", "2.5x"), 2)
            }
            _ => (game.river, game.max_raises) = (sizes("50", &bets, "3x"), 2),
        }
        solved(&game, if board.street() == Street::Turn { 0.5 } else { 0.1 })
    }

    /// A typical pot of the topic: 14.5 BB, with 90 BB behind.
    fn solve_cold_called(&self, told: &Story) -> Vec<Decision> {
        let mut game = self.flop.game().clone();
        (game.ip, game.oop, game.pot, game.stack) =
            (told.hero_range.clone(), told.villain_range.clone(), 145, 900);
        (game.flop, game.max_raises) = (sizes("none", "33,67", "3x"), 1);
        solved(&game, 0.5)
    }

    pub(super) fn rule(&self, told: Story) -> Result<Ruling> {
        let (drill, table) = (&told.drill, &told.drill.scenario.table_setup);
        let board = Board::new(&table.board)?;
        let hand = Combo::new(table.hero_hand[0], table.hero_hand[1]).context("a card twice")?;
        let keyed = drill
            .facts
            .options
            .iter()
            .position(|option| option.grade == Grade::Best)
            .context("no best option")?;
        if drill.scenario.topic == TrainingTopic::PotOddsAndEquity {
            let losses = against_an_all_in(&told, hand, &board)?;
            let standings = vec![Standings::default(); losses.len()];
            return Ok(Ruling {
                findings: told.findings,
                drill: told.drill,
                keyed,
                losses,
                standings,
                range: Vec::new(),
            });
        }
        let decisions = match (board.street(), told.opening) {
            (Street::Flop, Opening::ThreeBet) => {
                self.cold_called.get_or_init(|| self.solve_cold_called(&told))
            }
            (Street::Flop, _) => &self.decisions,
            _ => &self.solve_street(&told, board),
        };
        // The drill's own bet is the only size in its tree, so it is there however seldom it is made.
        let node = Self::node(decisions, drill).unwrap_or_else(|| after(decisions, &decisions[0], 1));
        let action = |option: &drill_gen::OptionFacts| match option.action {
            ActionKind::Bet => nearest_bet(node, option.amount as f32 / table.pot_size as f32),
            kind => node.actions.iter().position(|action| action.kind == kind),
        };
        let actions: Vec<_> = drill.facts.options.iter().map(action).collect();
        let of = |play: &HandPlay| {
            losses(actions.iter().map(|&action| Some(play.evs[action?])).collect(), node.pot)
        };
        let own =
            node.hands.iter().find(|play| play.hand == hand).with_context(|| {
                format!("{hand} on {board} is outside the range of {}", drill.scenario.topic)
            })?;
        let range = node
            .hands
            .iter()
            .filter(|play| play.reach >= 0.1)
            .filter_map(|play| Some((Holding::read(play.hand, &board)?, of(play))));
        let standings = actions.iter().map(|&action| {
            let wager = action.filter(|&action| node.actions[action].kind.is_aggressive());
            Standings::new(hand, &board, node, wager.and_then(|wager| node.next(wager, decisions)))
        });
        Ok(Ruling {
            losses: of(own),
            standings: standings.collect(),
            range: range.collect(),
            keyed,
            findings: told.findings,
            drill: told.drill,
        })
    }
}

fn nearest_bet(decision: &Decision, share: f32) -> Option<usize> {
    let distance =
        |&action: &usize| (decision.actions[action].amount as f32 / decision.pot as f32 - share).abs();
    let nearest = (1..decision.actions.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|action| distance(action) <= NEAREST_SIZE)
}

/// Call and fold, against the opening hands that have top pair or better, or eight outs or more.
fn against_an_all_in(told: &Story, hand: Combo, board: &Board) -> Result<Losses> {
    let jams =
        |hand| Holding::read(hand, board).is_some_and(|it| it.made >= Made::TopPair || it.draws.is_strong());
    let share = equity(&[hand.into(), told.villain_range.scaled(|hand| f32::from(jams(hand)))], board)?.shares
        [0] as f32;
    let (pot, call) = (told.drill.facts.pot, told.drill.facts.to_call);
    Ok(losses(vec![Some(share * (pot + call) as f32 - call as f32), Some(0.0)], pot))
}
