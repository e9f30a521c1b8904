//! What a hand was played for, as nearly as its history and its player say, and what else that may have been.

use drill_history::{BuyIn, History};
use drill_table::{Bounties, Field, Payouts, PrizePool, Setup};

use crate::GivenPrizes;

/// On the bubble that stands in for unknown prizes, a place pays one over its number plus this. That is a little
/// flatter, and so presses harder, than the usual 50, 30 and 20.
const LADDER_OFFSET: f64 = 2.0;
/// With fewer players, every chip is worth the same whatever the prizes.
const FEWEST_UNDER_PRESSURE: usize = 3;
/// The players at other tables are guessed from this one's stacks, and may be these multiples of that.
const FIELD_ERRORS: [f64; 2] = [0.7, 1.4];
const MOST_ELSEWHERE: f64 = 9000.0;
/// A tournament starts about this many big blinds deep, and each level multiplies the blinds by about this.
const STARTING_DEPTH: f64 = 150.0;
const LEVEL_GROWTH: f64 = 1.3;
const LAST_LEVEL: u32 = 60;
/// What counts where a history gives no buy-in: the usual progressive knockout.
const USUAL_BUY_IN: BuyIn = BuyIn { for_prizes: 1.0, for_bounties: 1.0 };
/// A progressive knockout pays this share of a bounty at once.
const PAID_AT_ONCE: f64 = 0.5;
/// Bounties of unknown size may be this many times the first ones.
const LARGE_BOUNTIES: f64 = 4.0;

/// What a history says of its tournament.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tournament {
    pub(crate) number: Option<String>,
    buy_in: Option<BuyIn>,
    bounties: Vec<f64>,
    level: Option<u32>,
}

impl Tournament {
    pub(crate) fn of(history: &History) -> Self {
        Self {
            number: history.tournament_number.clone(),
            buy_in: history.buy_in,
            bounties: history.bounties.clone(),
            level: history.level,
        }
    }

    /// By seat, what a knockout pays at once, in the buy-in's money. `None` where the history does not say.
    fn knockouts(&self, seats: usize) -> Option<Vec<f64>> {
        let buy_in = self.buy_in?;
        Some(match self.bounties.is_empty() {
            true => vec![buy_in.for_bounties; seats],
            false => self.bounties.iter().map(|bounty| PAID_AT_ONCE * bounty).collect(),
        })
    }

    /// The same where it does not, for the usual buy-in. The least bounty at the table counts as a first one.
    fn usual_knockouts(&self, seats: usize) -> Vec<f64> {
        let least = self.bounties.iter().copied().filter(|&bounty| bounty > 0.0).reduce(f64::min);
        let size = |seat: usize| least.map_or(1.0, |least| self.bounties[seat] / least);
        (0..seats).map(|seat| PAID_AT_ONCE * USUAL_BUY_IN.for_bounties * size(seat)).collect()
    }

    fn starting_stack(&self, setup: &Setup) -> f64 {
        let growth = |level: u32| (1..level.min(LAST_LEVEL)).map(|_| LEVEL_GROWTH).product::<f64>();
        match self.level {
            Some(1) => mean_stack(setup),
            Some(level) => mean_stack(setup).min(STARTING_DEPTH * setup.min_bet as f64 / growth(level)),
            None => mean_stack(setup) / 2.0,
        }
    }

    /// The setup with these knockouts, where a buy-in bought this many chips.
    fn with_bounties(&self, setup: &Setup, knockouts: &[f64], starting_stack: f64) -> Setup {
        let BuyIn { for_prizes, for_bounties } = self.buy_in.unwrap_or(USUAL_BUY_IN);
        let mut setup = setup.clone();
        // With prizes, the bounties that are still to come are valued apart. Without them, they are part of a chip's worth.
        let worth_of_money = match setup.prizes.known() {
            Some(payouts) => {
                let players = setup.stacks.len() + setup.field.map_or(0, |field| field.players);
                let elsewhere = setup.field.map_or(0.0, |field| field.players as f64 * field.average_stack);
                let prizes: f64 = payouts.left_for(players).iter().sum();
                setup.has_progressive_bounties = self.buy_in.is_none() || !self.bounties.is_empty();
                starting_stack / for_prizes * prizes / (table_chips(&setup) + elsewhere)
            }
            None => starting_stack / (for_prizes + for_bounties),
        };
        setup.bounties = Bounties::Known(knockouts.iter().map(|money| money * worth_of_money).collect());
        setup
    }
}

fn table_chips(setup: &Setup) -> f64 {
    setup.stacks.iter().map(|&chips| chips as f64).sum()
}

fn mean_stack(setup: &Setup) -> f64 {
    table_chips(setup) / setup.stacks.len() as f64
}

/// The prizes that press hardest, where there are unknown ones.
fn bubble(setup: &Setup) -> Option<Payouts> {
    let PrizePool::Unknown { is_satellite } = setup.prizes else { return None };
    let players = Some(setup.stacks.len()).filter(|&players| players >= FEWEST_UNDER_PRESSURE)?;
    let prize = |place: usize| if is_satellite { 1.0 } else { 1.0 / (place as f64 + LADDER_OFFSET) };
    Some(Payouts::new((1..players).map(prize).collect()).expect("the prizes never rise"))
}

/// Those who hold the chips that are not at this table, if their stacks are this table's mean over `times`.
fn field(setup: &Setup, given: &GivenPrizes, times: f64) -> Option<Field> {
    let chips = Some(given.chips()? - table_chips(setup)).filter(|&chips| chips >= setup.min_bet as f64)?;
    let players = (times * chips / mean_stack(setup)).round().clamp(1.0, MOST_ELSEWHERE);
    Some(Field { players: players as usize, average_stack: chips / players })
}

/// Another thing that a hand may have been played for.
#[derive(Clone, Debug)]
pub(crate) struct OtherStakes {
    pub(crate) setup: Setup,
    /// When it holds, to follow "it does not lose".
    pub(crate) case: &'static str,
    pub(crate) is_a_bubble: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Stakes {
    /// What the EVs count.
    pub(crate) setup: Setup,
    /// A mistake must lose in each of these too.
    pub(crate) others: Vec<OtherStakes>,
    pub(crate) notes: Vec<String>,
}

impl Stakes {
    pub(crate) fn new(recorded: &Setup, tournament: &Tournament, given: Option<&GivenPrizes>) -> Self {
        let mut stakes = Self { setup: recorded.clone(), others: Vec::new(), notes: Vec::new() };
        stakes.add_prizes(given);
        stakes
            .add_bounties(tournament, given.and_then(|given| given.starting_stack).map(|chips| chips as f64));
        if let Some(rake) = recorded.rake {
            let cap = rake
                .cap
                .map(|cap| format!(" up to {} BB", (10.0 * cap / recorded.min_bet as f32).round() / 10.0));
            stakes.notes.push(format!(
                "The EVs count a rake of {}%{}: what this hand paid, or the usual rake as far as it does not show that.",
                rake.percent,
                cap.unwrap_or_default()
            ));
        }
        stakes
    }

    fn add_other(&mut self, case: &'static str, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.clone();
        change(&mut setup);
        let is_a_bubble = setup.prizes != self.setup.prizes;
        self.others.extend((setup != self.setup).then_some(OtherStakes { setup, case, is_a_bubble }));
    }

    fn add_prizes(&mut self, given: Option<&GivenPrizes>) {
        if let Some(given) = given {
            self.setup.prizes = PrizePool::Known(given.payouts.clone());
            self.setup.field = field(&self.setup, given, 1.0);
            for times in FIELD_ERRORS {
                self.add_other("if more or fewer players are left", |setup| {
                    setup.field = field(setup, given, times)
                });
            }
            let left = self.setup.field.map(|field| {
                format!(
                    " By this table's stacks, about {} players are left.",
                    field.players + self.setup.stacks.len()
                )
            });
            self.notes.push(format!(
                "The EVs count prizes, with a big blind at its average worth.{}",
                left.unwrap_or_default()
            ));
        } else if let Some(bubble) = bubble(&self.setup) {
            self.add_other("on a bubble, and the prizes are unknown", |setup| {
                setup.prizes = PrizePool::Known(bubble)
            });
            self.notes.push(
                "The prizes are unknown, so the EVs count chips, and a cautious play is a mistake only if it loses on a bubble too."
                    .to_owned(),
            );
        }
    }

    fn add_bounties(&mut self, tournament: &Tournament, starting_stack: Option<f64>) {
        let seats = self.setup.stacks.len();
        let plain = self.setup.clone();
        let stated = tournament.knockouts(seats);
        let knockouts = stated.clone().unwrap_or_else(|| tournament.usual_knockouts(seats));
        let most_chips = starting_stack.unwrap_or(mean_stack(&plain))
            * if stated.is_some() { 1.0 } else { LARGE_BOUNTIES };
        let large = tournament.with_bounties(&plain, &knockouts, most_chips);
        match plain.bounties {
            Bounties::None | Bounties::Known(_) => {}
            Bounties::Unstated => self.add_other(
                "with bounties, and this copy of the hand does not say whether there are any; import the site's file again",
                |setup| *setup = large,
            ),
            Bounties::OfUnknownSize => {
                let chips = starting_stack.unwrap_or_else(|| tournament.starting_stack(&plain));
                self.setup = tournament.with_bounties(&plain, &knockouts, chips);
                for other in self.others.iter_mut().filter(|_| plain.prizes.known().is_some()) {
                    other.setup = tournament.with_bounties(&other.setup, &knockouts, chips);
                }
                if stated.is_none() || starting_stack.is_none() {
                    self.add_other("if the bounties are worth more", |setup| *setup = large);
                    self.add_other("if the bounties are worth little", |setup| *setup = plain);
                }
                let size = if stated.is_some() { "the history's bounties" } else { "bounties of a usual size" };
                let source = if starting_stack.is_some() { "" } else { " at a guess" };
                self.notes.push(format!("The EVs count {size}, for a starting stack of {chips:.0} chips{source}."));
            }
        }
    }
}
