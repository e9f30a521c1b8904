//! A suggestion during a hand, from what hero can see.

use drill_core::{ActionKind, Dice, Percent, Street};
use drill_eval::Holding;
use drill_table::{Action, Chips, Legal, SeatView};
use serde::{Deserialize, Serialize};

use crate::strategy::{Care, Opponent, Plan, equity, price};
use crate::{Family, Read};

/// A read less sure than this is not acted on.
const LEAST_CONFIDENCE: f32 = 50.0;
/// Enough for a sampling error of about one point. The estimate of the range is the larger error.
const SAMPLES: usize = 2400;

/// What the coach would do, and why. It is a rule of thumb over estimates, not a solver's answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// A legal action.
    pub action: Action,
    /// The action in words, such as `Raise to 7.5 BB`.
    pub text: String,
    /// Why.
    pub reason: String,
    /// An estimate of hero's equity against the opponents' estimated ranges, where any has acted.
    pub equity: Option<f32>,
    /// The equity at which a call breaks even.
    pub price: Option<f32>,
    /// How to play against the main opponent, where there is a read.
    pub exploit: Option<String>,
    /// Whether another action is about as good.
    pub is_close: bool,
}

impl Family {
    fn opponent(self) -> Opponent {
        let (widths, bluffs, folds) = match self {
            Self::Nit => ([0.5, 0.6], 0.35, 1.25),
            Self::Tag => return Opponent::BY_THE_BOOK,
            Self::Lag => ([1.7, 1.4], 1.5, 0.9),
            Self::Maniac => ([3.2, 2.0], 2.6, 0.5),
            Self::Fish => ([0.7, 1.8], 0.5, 0.4),
        };
        Opponent { widths, bluffs, folds }
    }

    fn exploit(self) -> &'static str {
        match self {
            Self::Nit => "steal often, and believe the bets",
            Self::Tag => "there is little to exploit, so play soundly",
            Self::Lag => "call down lighter, since many bets are bluffs",
            Self::Maniac => "stop bluffing, and call down with any decent hand",
            Self::Fish => "bet bigger and thinner for value, do not bluff, and respect a raise",
        }
    }
}

pub(crate) fn kind(action: Action, legal: &Legal, view: &SeatView) -> ActionKind {
    match action {
        Action::Fold => ActionKind::Fold,
        Action::CheckOrCall if legal.to_call == 0 => ActionKind::Check,
        Action::CheckOrCall => ActionKind::Call,
        Action::RaiseTo(_) if view.table.highest_bet() == 0 => ActionKind::Bet,
        Action::RaiseTo(_) => ActionKind::Raise,
    }
}

pub(crate) fn label(action: Action, legal: &Legal, view: &SeatView) -> String {
    let bb = |chips: Chips| view.table.in_big_blinds(chips);
    match (action, kind(action, legal, view)) {
        (Action::RaiseTo(total), ActionKind::Bet) => format!("Bet {}", bb(total)),
        (Action::RaiseTo(total), _) => format!("Raise to {}", bb(total)),
        (_, ActionKind::Call) => format!("Call {}", bb(legal.to_call)),
        (_, ActionKind::Check) => "Check".to_owned(),
        _ => "Fold".to_owned(),
    }
}

/// The coach's suggestion, given a read or none for each seat. `None` when it is not hero's turn.
/// The same view and reads give the same advice.
pub fn advise(view: &SeatView, reads: &[Option<Read>]) -> Option<Advice> {
    let (table, legal) = (view.table, view.table.legal().filter(|legal| legal.seat == view.seat)?);
    let read =
        |seat: usize| reads.get(seat).copied().flatten().filter(|read| read.confidence >= LEAST_CONFIDENCE);
    let opponents: Vec<_> = (0..table.seats().len())
        .map(|seat| read(seat).map_or(Opponent::BY_THE_BOOK, |it| it.family.opponent()))
        .collect();
    let (care, dice) = (Care { position: 1.0, samples: SAMPLES, opponents: &opponents }, &mut Dice::new(0));

    let is_in = |seat: usize| seat != view.seat && table.seats()[seat].is_live();
    let mut involved: Vec<_> = table.moves().map(|action| action.seat).filter(|&seat| is_in(seat)).collect();
    let bettor = table
        .moves()
        .rfind(|action| action.kind.is_aggressive() && is_in(action.seat))
        .map(|action| action.seat);
    let villain = bettor.or(involved.last().copied());
    involved.sort_unstable();
    involved.dedup();

    let mut plan = Plan::base(view, &legal, care, dice);
    let believed = villain.map_or(Opponent::BY_THE_BOOK, |seat| opponents[seat]);
    let equity = match &mut plan {
        Plan::Preflop(plan) => {
            // A wider raiser is played back at more widely, though not in full proportion.
            plan.widths = plan
                .widths
                .map(|width| if bettor.is_some() { width * believed.widths[0].sqrt() } else { width });
            (!involved.is_empty()).then(|| equity(view, &involved, care, dice))
        }
        Plan::Postflop(plan) => {
            if believed.folds < 0.6 && legal.to_call == 0 {
                (plan.value_at, plan.sizes[0]) = (plan.value_at - 0.05, 0.9);
            }
            Some(plan.equity)
        }
    };
    let choice = plan.choose(view, &legal, 0.5);
    let price = (legal.to_call > 0).then(|| price(view, &legal));
    let exploit =
        villain.and_then(|seat| Some((table.position(seat).player(), read(seat)?))).map(|(who, read)| {
            format!(
                "The read on {who} is {} ({:.0}% sure): {}.",
                read.family,
                read.confidence,
                read.family.exploit()
            )
        });
    let is_optional_bluff =
        matches!(plan, Plan::Postflop(plan) if plan.bluff >= 0.15 && plan.equity < plan.value_at);
    Some(Advice {
        action: choice.action,
        text: label(choice.action, &legal, view),
        reason: reason(view, &plan, kind(choice.action, &legal, view), equity, price),
        equity,
        price,
        exploit,
        is_close: choice.clarity < 0.3 || is_optional_bluff && legal.to_call == 0,
    })
}

fn reason(view: &SeatView, plan: &Plan, kind: ActionKind, equity: Option<f32>, price: Option<f32>) -> String {
    let holding = Holding::read(view.hand, view.table.board());
    let mut text =
        format!("You hold {}.", holding.map_or(view.hand.class().to_string(), |holding| holding.to_string()));
    if let Some(equity) = equity {
        text += &format!(" Your equity against the likely hands is an estimated {}", Percent(equity));
        text += &price.map_or(".".to_owned(), |price| format!(", and a call needs {}.", Percent(price)));
    }
    let (has_draw, is_river) =
        (holding.is_some_and(|it| it.draws.is_strong()), view.table.board().street() == Street::River);
    let why = match (plan, kind) {
        (Plan::Preflop(plan), _) => {
            let [raises, plays] = plan.widths.map(|width| Percent(width.min(1.0)));
            return match kind {
                ActionKind::Fold => format!(
                    "{text} Going by our charts, about {plays} of hands play on here, and this is not one: weak hands collect much less than their equity after the flop."
                ),
                ActionKind::Check => format!(
                    "{text} Going by our charts, about {raises} of hands raise here, and the rest take the free flop."
                ),
                ActionKind::Call => format!(
                    "{text} Going by our charts, it is among the {plays} or so of hands that play on here."
                ),
                _ => format!(
                    "{text} Going by our charts, it is among the {raises} or so of hands that raise here."
                ),
            };
        }
        (Plan::Postflop(plan), ActionKind::Bet | ActionKind::Raise) if plan.equity >= plan.value_at => {
            "That is enough to be paid by worse hands."
        }
        (_, ActionKind::Bet | ActionKind::Raise) if has_draw => {
            "As a semi-bluff it can win now, or by hitting the draw."
        }
        (_, ActionKind::Bet | ActionKind::Raise) => {
            "You have the lead, and a bet should often win the pot at once."
        }
        (_, ActionKind::Call) => "That covers the price.",
        (_, ActionKind::Check) => "That is too little to bet for value.",
        _ if is_river || equity < price => "That is short of the price.",
        _ => "With more bets to come, you would not collect enough of that equity.",
    };
    format!("{text} {why}")
}
