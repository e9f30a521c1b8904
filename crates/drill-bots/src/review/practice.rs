//! The drill that deals the seat and the line of a decision.

use std::sync::LazyLock;

use drill_core::Position::{BB, BTN, CO, HJ, SB, UTG, UTG1, UTG2};
use drill_core::{ActionKind, Position, Rank, Street, TrainingTopic};
use drill_eval::{Holding, Made, PreflopSpot, Range};
use drill_table::SeatView;

use crate::strategy::stakes::{effective_stack, opponents};

pub(super) struct Practice {
    pub(super) topic: TrainingTopic,
    pub(super) key: Option<String>,
}

impl Practice {
    fn any_key(topic: TrainingTopic) -> Self {
        Self { topic, key: None }
    }

    fn with_key(topic: TrainingTopic, key: impl Into<String>) -> Self {
        Self { topic, key: Some(key.into()) }
    }
}

/// Hero's part before the flop, in a pot with no limper.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Opened, and one player called.
    Opener,
    /// Opened, and several called.
    MultiwayOpener,
    /// Alone called an open.
    Caller,
    /// 3-bet an open that nobody had called, and one player called.
    ThreeBettor,
}

impl Role {
    fn of(view: &SeatView) -> Option<Self> {
        let line = view.table.preflop_line();
        let (decision, kind) = line.decisions(view.seat).last()?;
        let end = line.facing(view.seat, decision.hero);
        match (decision.spot, kind, end.callers) {
            _ if end.has_limpers => None,
            (PreflopSpot::Open, ActionKind::Raise, 1) => Some(Self::Opener),
            (PreflopSpot::Open, ActionKind::Raise, _) => Some(Self::MultiwayOpener),
            (PreflopSpot::FacingOpen, ActionKind::Call, 1) => Some(Self::Caller),
            (PreflopSpot::FacingOpen, ActionKind::Raise, 1) => Some(Self::ThreeBettor),
            _ => None,
        }
    }
}

/// In big blinds, the stack under which the preflop topics' lessons do not apply.
const LEAST_PREFLOP_STACK: u64 = 25;
/// The river bluff topic's low stack is under this many pots.
const LOW_STACK_TO_POT: u64 = 2;

/// The betting from the flop on, without the folds: `x` checks, `b` bets, `c` calls and `r` raises, in capitals
/// for hero. A slash parts the streets.
fn postflop_line(view: &SeatView) -> String {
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
    let dealt = |street: &Street| (Street::Flop..=view.table.board().street()).contains(street);
    Street::ALL.into_iter().filter(dealt).map(round).collect::<Vec<_>>().join("/")
}

pub(super) fn drill_for(view: &SeatView) -> Option<Practice> {
    match Holding::read(view.hand, view.table.board()) {
        None => preflop(view),
        Some(_) if opponents(view).count() > 1 => multiway(view),
        Some(holding) => heads_up(view, &holding),
    }
}

fn faces_an_all_in(view: &SeatView) -> bool {
    view.table.moves().any(|action| action.all_in) || view.table.highest_bet() >= effective_stack(view)
}

/// The class of hero's hand in the keys of the preflop decision topic.
fn class(view: &SeatView) -> &'static str {
    static CLASSES: LazyLock<[(&str, Range); 3]> = LazyLock::new(|| {
        [("premium", "QQ+,AKs"), ("strong", "JJ,TT,AKo,AQ"), ("playable", "99-77,AJs-A9s,KQs-98s")]
            .map(|(name, hands)| (name, hands.parse().expect("the ranges are well formed")))
    });
    let hand = view.hand.class();
    let rest = if hand.is_pair() || hand.high() >= Rank::TEN { "marginal" } else { "trash" };
    CLASSES.iter().find(|(_, hands)| hands.weight(view.hand) > 0.0).map_or(rest, |(name, _)| name)
}

/// Whether the preflop decision topic deals this class in this seat. It does so only where its rule agrees with the chart.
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

fn preflop(view: &SeatView) -> Option<Practice> {
    let table = view.table;
    let is_short = effective_stack(view) < LEAST_PREFLOP_STACK * table.setup().min_bet;
    if is_short || faces_an_all_in(view) || table.seats().len() == 2 {
        return None;
    }
    let hero = table.position(view.seat);
    let decision = table.preflop_line().facing(view.seat, hero);
    let class = class(view);
    let side = if hero.is_late() { ":IP" } else { ":OOP" };
    let keyed = |spot, side| {
        let key = format!("{spot}:{class}{side}");
        is_dealt(spot, class, hero).then(|| Practice::with_key(TrainingTopic::PreflopDecision, key))
    };
    match (decision.spot, hero) {
        (PreflopSpot::Isolate, CO | BTN | SB) => Some(Practice::any_key(TrainingTopic::AntiLimperIsolation)),
        _ if decision.has_limpers => None,
        (PreflopSpot::Open, _) if hero != BB => keyed("OpenRaise", side),
        (PreflopSpot::FacingOpen, BB) if matches!(decision.villain, Some(UTG | CO | BTN)) => {
            Some(Practice::any_key(TrainingTopic::BigBlindDefense))
        }
        (PreflopSpot::FacingOpen, _) => keyed("FacingOpen", side),
        (PreflopSpot::FacingThreeBet, _) if opponents(view).count() == 1 => keyed("ThreeBetPot", ""),
        (PreflopSpot::Squeeze, BTN) => Some(Practice::any_key(TrainingTopic::SqueezePlay)),
        _ => None,
    }
}

fn multiway(view: &SeatView) -> Option<Practice> {
    let is_checked_to_hero = postflop_line(view).chars().all(|letter| letter == 'x');
    let is_cutoff_opener = Role::of(view)? == Role::MultiwayOpener && view.table.position(view.seat) == CO;
    (is_checked_to_hero && is_cutoff_opener && !faces_an_all_in(view))
        .then(|| Practice::any_key(TrainingTopic::MultiwayPot))
}

fn heads_up(view: &SeatView, holding: &Holding) -> Option<Practice> {
    use Role::{Caller, Opener, ThreeBettor};
    let hero = view.table.position(view.seat);
    let villain = view.table.position(opponents(view).next()?);
    let has_draw = holding.is_unpaired() && holding.draws.is_strong();
    let topic = match (Role::of(view)?, postflop_line(view).as_str(), hero, villain) {
        (Caller, "Xb", BB, BTN) if has_draw && faces_an_all_in(view) => TrainingTopic::PotOddsAndEquity,
        (Opener, "xBc/xX/b", BTN, BB) => TrainingTopic::RiverCallOrFold,
        _ if faces_an_all_in(view) || effective_stack(view) < view.table.pot() => return None,
        (Opener, "x", CO | BTN, BB) => TrainingTopic::PostflopContinuationBet,
        (ThreeBettor, "x", BTN, BB) => TrainingTopic::ThreeBetPotCbet,
        (Caller, "Xb", BB, BTN) => TrainingTopic::CheckRaiseSpot,
        (Caller, "Xb", BB, CO) | (Opener, "b", BTN, BB) if has_draw => TrainingTopic::SemiBluffDecision,
        (Opener, "xBc/x", CO | BTN, BB) => TrainingTopic::TurnBarrelDecision,
        (Caller, "Xx/", BB, BTN) => TrainingTopic::TurnProbeBet,
        (Opener, "xBc/xBc/x", BTN, BB) => return river_after_two_bets(view, holding),
        (Opener, "xBc/xX/x", BTN, BB) => return Some(river_after_a_check(holding)),
        _ => return None,
    };
    Some(Practice::any_key(topic))
}

fn river_after_two_bets(view: &SeatView, holding: &Holding) -> Option<Practice> {
    if holding.is_big() {
        return Some(Practice::with_key(TrainingTopic::RiverValueBet, "Nuts:Overbet"));
    }
    let on_the_turn = Holding::read(view.hand, &view.table.board().on(Street::Turn))?;
    let bluff = if on_the_turn.draws.flush.is_some() { "MissedFlushDraw" } else { "OvercardBrick" };
    let depth =
        if effective_stack(view) < LOW_STACK_TO_POT * view.table.pot() { "LowSPR" } else { "HighSPR" };
    holding.is_unpaired().then(|| Practice::with_key(TrainingTopic::BluffSpot, format!("{bluff}:{depth}")))
}

fn river_after_a_check(holding: &Holding) -> Practice {
    match holding.made {
        _ if holding.is_unpaired() => Practice::with_key(TrainingTopic::BluffSpot, "CappedRange"),
        made if made < Made::TopPair => Practice::with_key(TrainingTopic::RiverValueBet, "Medium:Check"),
        _ => Practice::with_key(TrainingTopic::RiverValueBet, "Strong:LargeBet"),
    }
}
