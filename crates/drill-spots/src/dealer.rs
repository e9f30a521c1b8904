//! Finds a line and a hand, and takes them through the four phases.

use drill_core::{ActionKind, Dice, DifficultyLevel, Position, Street, entropy_seed};
use drill_eval::{Holding, SuitMap};
use drill_solver::{Decision, HandPlay};

use crate::gate::Survivor;
use crate::options::{Intent, LESSON, MISTAKE, MIXED, Menu, Options, PLAYED};
use crate::pedagogy::Subject;
use crate::situation::{Balance, Situation};
use crate::stage::{Stage, TARGETS, pick_weighted, seat};
use crate::{
    BIG_BLIND, BettingContext, Error, Facing, Library, PotType, Rejections, Source, Spot, SpotRequest,
    Strategy, narration,
};

/// Lines to try, on the flop and where each costs a solve.
const MOST_LINES: [u32; 2] = [200, 24];
/// Decisions to try on one solve, and hands at each.
const MOST_DECISIONS: u32 = 8;
const MOST_HANDS: u32 = 60;
/// Difficulty chooses among up to this many hands that pass the gate.
const SURVIVORS: usize = 4;
/// A hand that reaches a decision less often than this, beside the commonest, is too little trained.
const RAREST_HAND: f32 = 0.05;
/// In a settled hand, an action that is taken this often is no mistake by its EV, and one that is in the
/// mix at all is no lesson. Each loses at most `SETTLED` times that limit.
const OFTEN: f32 = 0.1;
const SETTLED: f32 = 0.9;

/// Deals a spot from the built-in library. A turn or river is solved on rayon's current pool.
///
/// # Errors
/// When nothing can satisfy the filters.
pub fn generate_spot(request: &SpotRequest) -> Result<Spot, Error> {
    Library::builtin()?.generate_spot(request)
}

impl Library {
    /// As [`generate_spot`], from this library.
    ///
    /// # Errors
    /// When nothing in it can satisfy the filters.
    pub fn generate_spot(&self, request: &SpotRequest) -> Result<Spot, Error> {
        let seed = request.seed.unwrap_or_else(entropy_seed);
        let dice = &mut Dice::new(seed);
        let choices = self.choices(request)?;
        let (street, pot_type) = dice.pick(&choices);
        let flops: Vec<_> = self.flops(pot_type).collect();
        let renamings: Vec<_> = SuitMap::all().collect();
        let mut dealer = Dealer { request, seed, pot_type, rejections: Rejections::default() };
        for _ in 0..MOST_LINES[usize::from(street > Street::Flop)] {
            let (mut stage, mut suits) = (Some(Stage::flop(dice.pick(&flops))), dice.pick(&renamings));
            // The suits are renamed once: before the turn is solved, or else in the finished flop spot.
            while let Some(earlier) = stage.take_if(|stage| stage.street() < street) {
                stage = earlier.next(dice, std::mem::replace(&mut suits, renamings[0]))?;
            }
            if let Some(spot) = stage.and_then(|stage| dealer.deal(&stage, dice, suits)) {
                return Ok(spot);
            }
        }
        Err(Error::Exhausted)
    }

    /// The streets and pots that can satisfy a request.
    fn choices(&self, request: &SpotRequest) -> Result<Vec<(Street, PotType)>, Error> {
        if request.seat.is_some_and(|seat| ![Position::BTN, Position::BB].contains(&seat)) {
            return Err(Error::Unsatisfiable("the seat is the button or the big blind"));
        }
        let mut choices: Vec<_> =
            Street::ALL[1..].iter().flat_map(|&street| PotType::ALL.map(|pot| (street, pot))).collect();
        let mut keep = |keep: &dyn Fn(Street, PotType) -> bool, reason| {
            choices.retain(|&(street, pot_type)| keep(street, pot_type));
            if choices.is_empty() { Err(Error::Unsatisfiable(reason)) } else { Ok(()) }
        };
        keep(
            &|street, _| request.street.is_none_or(|wanted| wanted == street),
            "the street is the flop, turn or river",
        )?;
        let is_stocked =
            |pot| request.pot_type.is_none_or(|wanted| wanted == pot) && self.flops(pot).next().is_some();
        keep(&|_, pot| is_stocked(pot), "the library has no flop for that kind of pot")?;
        let can_reraise = |pot| self.flops(pot).any(|flop| flop.game().max_raises > 1);
        keep(
            &|street, pot| request.facing != Some(Facing::Raise) || street > Street::Flop || can_reraise(pot),
            "the flops of that pot are solved with one raise, so a player who faces it has only two options",
        )?;
        Ok(choices)
    }
}

/// Whether a hand has converged: everything that it plays is worth about the same.
fn is_settled(play: &HandPlay, pot: f32) -> bool {
    let most = play.evs.iter().copied().fold(f32::MIN, f32::max);
    let is_fine = |(&frequency, ev): (&f32, &f32)| match frequency {
        ..MIXED => true,
        ..OFTEN => most - ev < SETTLED * LESSON * pot,
        _ => most - ev < SETTLED * MISTAKE * pot,
    };
    play.strategy.iter().zip(&play.evs).all(is_fine)
        && play.strategy.iter().any(|&frequency| frequency >= PLAYED)
}

fn menu(decision: &Decision, play: &HandPlay, context: &BettingContext) -> Option<Menu> {
    let pot = decision.pot as f32;
    let intents =
        decision.actions.iter().zip(&play.strategy).zip(&play.evs).map(|((action, &frequency), ev)| Intent {
            is_check: action.kind == ActionKind::Check,
            is_allowed: action.kind != ActionKind::Bet || context.allows_bet(action.amount as f32 / pot),
            frequency,
            ev: ev / pot,
        });
    Menu::new(intents.collect())
}

/// What the nearest wrong option loses.
fn gap(survivor: &Survivor) -> f32 {
    let others = survivor
        .losses()
        .into_iter()
        .enumerate()
        .filter(|&(index, _)| index != survivor.options().best_index());
    others.map(|(_, loss)| loss).fold(f32::MAX, f32::min)
}

struct Dealer<'a> {
    request: &'a SpotRequest,
    seed: u64,
    pot_type: PotType,
    rejections: Rejections,
}

impl Dealer<'_> {
    /// Tries many hands at several decisions, so that a rejected hand never costs a solve.
    fn deal(&mut self, stage: &Stage, dice: &mut Dice, suits: SuitMap) -> Option<Spot> {
        let SpotRequest { seat: hero, facing, difficulty, .. } = *self.request;
        let candidates = stage.candidates(|decision| {
            hero.is_none_or(|hero| hero == seat(decision.player))
                && facing.is_none_or(|facing| facing == Facing::of(decision))
        });
        (0..MOST_DECISIONS).find_map(|_| {
            let mut survivors = self.survivors(stage, pick_weighted(dice, &candidates)?, dice);
            survivors.sort_by(|one, other| gap(&one.1).total_cmp(&gap(&other.1)));
            let (subject, survivor) = match difficulty {
                DifficultyLevel::Beginner => survivors.last(),
                DifficultyLevel::Intermediate => survivors.get(survivors.len() / 2),
                DifficultyLevel::Advanced => survivors.first(),
            }?;
            Some(self.spot(subject, survivor, suits))
        })
    }

    fn survivors<'s>(
        &mut self,
        stage: &'s Stage,
        place: usize,
        dice: &mut Dice,
    ) -> Vec<(Subject<'s>, Survivor)> {
        let (decision, board, equities) = (&stage.decisions[place], &stage.game.board, stage.equities(place));
        let balance = Balance::of(decision, &equities, board);
        let rarest = RAREST_HAND * decision.hands.iter().map(|play| play.reach).fold(0.0, f32::max);
        let trusted = decision
            .hands
            .iter()
            .zip(equities)
            .filter(|(play, _)| play.reach > rarest && is_settled(play, decision.pot as f32));
        let hands: Vec<_> = trusted.map(|(play, equity)| ((play, equity), play.reach)).collect();
        let through_the_phases = |_| {
            let (play, equity) = pick_weighted(dice, &hands)?;
            let holding = Holding::read(play.hand, board)?;
            let context =
                BettingContext::of(&Situation::of(decision, &holding, equity, balance, stage.street()));
            let menu = menu(decision, play, &context)?;
            let options = Options::build(&menu, self.request.difficulty);
            let survivor = self.rejections.judge(stage.street(), decision.pot, context, menu, options)?;
            Some((Subject { stage, place, play, holding, balance }, survivor))
        };
        (0..MOST_HANDS).filter_map(through_the_phases).take(SURVIVORS).collect()
    }

    fn spot(&self, subject: &Subject, survivor: &Survivor, suits: SuitMap) -> Spot {
        let (stage, decision, teaching) = (subject.stage, subject.decision(), subject.teach(survivor));
        let (hero_hand, board) = (suits.combo(subject.play.hand), suits.board(&stage.game.board));
        let mut game = stage.game.clone().into_owned();
        (game.board, game.oop, game.ip) = (board, suits.range(&game.oop), suits.range(&game.ip));
        let (history, hero_bet) = (stage.history(&decision.line), game.stack - decision.stack);
        Spot {
            seed: self.seed,
            difficulty: self.request.difficulty,
            street: stage.street(),
            pot_type: self.pot_type,
            hero_position: seat(decision.player),
            facing: Facing::of(decision),
            hero_hand,
            board,
            big_blind: BIG_BLIND,
            pot: decision.pot,
            stack: game.stack,
            hero_bet,
            villain_bet: decision.line.last().map_or(0, |action| action.amount),
            question: narration::question(
                self.pot_type,
                hero_hand,
                &board,
                &history,
                decision,
                &teaching.options,
            ),
            history,
            options: teaching.options,
            best_index: survivor.options().best_index(),
            summary: teaching.summary,
            notes: teaching.notes,
            concepts: teaching.concepts,
            context: survivor.context().clone(),
            strategy: Strategy::new(decision, stage.overall(subject.place), subject.play, suits),
            exploitability: stage.exploitability,
            source: Source {
                game,
                target: TARGETS[stage.street() as usize - 1],
                line: decision.line.clone(),
            },
            rejections: self.rejections,
        }
    }
}
