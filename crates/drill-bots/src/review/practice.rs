//! The drill that deals the seat and the line of a decision.

use std::sync::LazyLock;

use drill_core::Position::{BB, BTN, CO, HJ, SB, UTG, UTG1, UTG2};
use drill_core::{ActionKind, Position, Rank, Street, TrainingTopic};
use drill_eval::{Holding, Made, Range};
use drill_table::SeatView;

use crate::strategy::stakes::{effective_stack, opponents};

/// A topic, and its key where only some of its keys deal the line.
type Drill = (TrainingTopic, Option<String>);

/// In big blinds, the stack under which the preflop topics' lessons do not apply.
const LEAST_PREFLOP_STACK: u64 = 25;
/// The river bluff topic's low stack is under this many pots.
const LOW_STACK_TO_POT: u64 = 2;

/// The betting so far without the folds: `x` checks, `b` bets, `c` calls and `r` raises, in capitals for hero.
/// A slash starts each street.
fn line(view: &SeatView) -> String {
    let streets = std::iter::successors(Some(Street::Preflop), |street| street.next());
    let round = |street| {
        let letters = view.table.moves().filter(|action| action.street == street).filter_map(|action| {
            let letter = match action.kind {
                ActionKind::Check => 'x',
                ActionKind::Bet => 'b',
                ActionKind::Call => 'c',
                ActionKind::Raise => 'r',
                _ => return None,
            };
            Some(if action.seat == view.seat { letter.to_ascii_uppercase() } else { letter })
        });
        letters.collect::<String>()
    };
    streets
        .take_while(|&street| street <= view.table.board().street())
        .map(round)
        .collect::<Vec<_>>()
        .join("/")
}

pub(super) fn drill_for(view: &SeatView) -> Option<Drill> {
    match Holding::read(view.hand, view.table.board()) {
        None => preflop(view),
        Some(_) if opponents(view).count() > 1 => multiway(view),
        Some(holding) => heads_up(view, &holding),
    }
}

fn faces_an_all_in(view: &SeatView) -> bool {
    view.table.moves().any(|action| action.all_in) || view.table.highest_bet() >= effective_stack(view)
}

/// The class of hero's hand in the first topic's keys.
fn class(view: &SeatView) -> &'static str {
    static CLASSES: LazyLock<[(&str, Range); 3]> = LazyLock::new(|| {
        [("premium", "QQ+,AKs"), ("strong", "JJ,TT,AKo,AQ"), ("playable", "99-77,AJs-A9s,KQs-98s")]
            .map(|(name, hands)| (name, hands.parse().expect("the ranges are well formed")))
    });
    let hand = view.hand.class();
    let rest = if hand.is_pair() || hand.high() >= Rank::TEN { "marginal" } else { "trash" };
    CLASSES.iter().find(|(_, hands)| hands.weight(view.hand) > 0.0).map_or(rest, |(name, _)| name)
}

/// Whether the first topic deals this class in this seat. It does so only where its rule agrees with the chart.
fn is_dealt(spot: &str, class: &str, hero: Position) -> bool {
    match (spot, class) {
        ("OpenRaise", "playable") => hero.is_late(),
        ("FacingOpen", "strong") => hero >= HJ,
        ("FacingOpen", "playable") => matches!(hero, CO | BTN | BB),
        ("FacingOpen", "trash") => hero != CO,
        ("ThreeBetPot", "premium" | "playable") => !matches!(hero, UTG1 | UTG2),
        ("ThreeBetPot", "strong") => !matches!(hero, UTG1 | UTG2 | SB),
        ("ThreeBetPot", "trash") => hero >= CO,
        _ => true,
    }
}

fn preflop(view: &SeatView) -> Option<Drill> {
    let table = view.table;
    let is_short = effective_stack(view) < LEAST_PREFLOP_STACK * table.setup().min_bet;
    if is_short || faces_an_all_in(view) || table.seats().len() == 2 {
        return None;
    }
    let hero = table.position(view.seat);
    let raiser = table.moves().rfind(|action| action.kind.is_aggressive()).map(|it| table.position(it.seat));
    let class = class(view);
    let side = if hero.is_late() { ":IP" } else { ":OOP" };
    let keyed = |spot, side| {
        is_dealt(spot, class, hero)
            .then(|| (TrainingTopic::PreflopDecision, Some(format!("{spot}:{class}{side}"))))
    };
    let line = line(view);
    match (line.as_str(), line.trim_end_matches('c'), hero) {
        ("", ..) if hero != BB => keyed("OpenRaise", side),
        ("r", _, BB) if matches!(raiser, Some(UTG | CO | BTN)) => {
            Some((TrainingTopic::BigBlindDefense, None))
        }
        ("r", ..) => keyed("FacingOpen", side),
        ("Rr", ..) if opponents(view).count() == 1 => keyed("ThreeBetPot", ""),
        (_, "", CO | BTN | SB) => Some((TrainingTopic::AntiLimperIsolation, None)),
        (_, "r", BTN) => Some((TrainingTopic::SqueezePlay, None)),
        _ => None,
    }
}

fn multiway(view: &SeatView) -> Option<Drill> {
    let line = line(view);
    let is_checked_to_the_opener = line.trim_end_matches('x').strip_suffix('/')?.trim_end_matches('c') == "R";
    (is_checked_to_the_opener && view.table.position(view.seat) == CO && !faces_an_all_in(view))
        .then_some((TrainingTopic::MultiwayPot, None))
}

fn heads_up(view: &SeatView, holding: &Holding) -> Option<Drill> {
    let hero = view.table.position(view.seat);
    let villain = view.table.position(opponents(view).next()?);
    let has_draw = holding.is_unpaired() && holding.draws.is_strong();
    let topic = match (line(view).as_str(), hero, villain) {
        ("rC/Xb", BB, BTN) if has_draw && faces_an_all_in(view) => TrainingTopic::PotOddsAndEquity,
        ("Rc/xBc/xX/b", BTN, BB) => TrainingTopic::RiverCallOrFold,
        _ if faces_an_all_in(view) || effective_stack(view) < view.table.pot() => return None,
        ("Rc/x", CO | BTN, BB) => TrainingTopic::PostflopContinuationBet,
        ("rRc/x", BTN, BB) => TrainingTopic::ThreeBetPotCbet,
        ("rC/Xb", BB, BTN) => TrainingTopic::CheckRaiseSpot,
        ("rC/Xb", BB, CO) | ("Rc/b", BTN, BB) if has_draw => TrainingTopic::SemiBluffDecision,
        ("Rc/xBc/x", CO | BTN, BB) => TrainingTopic::TurnBarrelDecision,
        ("rC/Xx/", BB, BTN) => TrainingTopic::TurnProbeBet,
        ("Rc/xBc/xBc/x", BTN, BB) => return river_after_two_bets(view, holding),
        ("Rc/xBc/xX/x", BTN, BB) => return Some(river_after_a_check(holding)),
        _ => return None,
    };
    Some((topic, None))
}

fn river_after_two_bets(view: &SeatView, holding: &Holding) -> Option<Drill> {
    if holding.is_big() {
        return Some((TrainingTopic::RiverValueBet, Some("Nuts:Overbet".to_owned())));
    }
    let on_the_turn = Holding::read(view.hand, &view.table.board().on(Street::Turn))?;
    let bluff = if on_the_turn.draws.flush.is_some() { "MissedFlushDraw" } else { "OvercardBrick" };
    let depth =
        if effective_stack(view) < LOW_STACK_TO_POT * view.table.pot() { "LowSPR" } else { "HighSPR" };
    holding.is_unpaired().then(|| (TrainingTopic::BluffSpot, Some(format!("{bluff}:{depth}"))))
}

fn river_after_a_check(holding: &Holding) -> Drill {
    let (topic, key) = match holding.made {
        _ if holding.is_unpaired() => (TrainingTopic::BluffSpot, "CappedRange"),
        made if made < Made::TopPair => (TrainingTopic::RiverValueBet, "Medium:Check"),
        _ => (TrainingTopic::RiverValueBet, "Strong:LargeBet"),
    };
    (topic, Some(key.to_owned()))
}
