//! A call after the flop that ends all betting and that no solve covers, by equity and price.
//!
//! The opponent's range is never known, so a call or a fold is a mistake only if it also loses against a much tighter
//! and a much wider one.

use drill_bots::ClosingCall;
use drill_core::{ActionKind, Basis, Dice, Grade, Percent, Street, listed};
use drill_eval::{Board, Combo, Range};
use drill_preflop::RangeSource;
use drill_table::{Action, Bounties, Setup};

use crate::lesson::Finding;
use crate::{Choice, Decision};

/// An equity this near to the price is no mistake either way.
const EQUITY_ERROR: f32 = 0.025;
/// The tighter range is this share of the likely one, from its best hands.
const TIGHTER: f32 = 1.0 / 3.0;
/// Deals from which the chance of a split pot is taken.
const TIE_DEALS: u32 = 20_000;

/// Hero's equity against one reading of the opponents.
#[derive(Clone, Copy)]
struct Reading {
    /// Follows "against".
    name: &'static str,
    equity: f32,
    /// The chance of a split pot, where prizes make that matter.
    ties: f32,
}

/// What each ending of the call is worth beside a fold, in chips.
#[derive(Clone, Copy)]
struct Endings {
    won: f32,
    tied: f32,
    lost: f32,
}

impl Endings {
    fn for_chips(call: &ClosingCall, stakes: &Setup) -> Self {
        let cost = call.cost as f32;
        let whole = cost / call.price;
        let pot = whole - stakes.rake.map_or(0.0, |rake| rake.of(whole.round() as u64));
        Self { won: pot - cost, tied: pot / 2.0 - cost, lost: -cost }
    }

    /// `None` for prizes or bounties against several players.
    fn new(decision: &Decision, call: &ClosingCall, stakes: &Setup) -> Option<Self> {
        if stakes.prizes.known().is_none() && !matches!(stakes.bounties, Bounties::Known(_)) {
            return Some(Self::for_chips(call, stakes));
        }
        let [(villain, _)] = call.rivals[..] else { return None };
        let table = decision.table();
        let hero = decision.seat();
        let own = table.seats()[hero].stack as f64;
        let both = own + (table.seats()[villain].stack + table.pot()) as f64;
        let endings = drill_preflop::Endings::new(stakes);
        let worth = |chips: f64| {
            let mut stacks: Vec<_> = table.stacks().into_iter().map(|chips| chips as f64).collect();
            stacks[hero] = chips;
            stacks[villain] = both - chips;
            endings.in_chips(stacks, if chips > 0.0 { hero } else { villain })[hero]
        };
        let pot = (decision.pot() + call.cost) as f64;
        let gain = |share: f64| (worth(own - call.cost as f64 + share * pot) - worth(own)) as f32;
        Some(Self { won: gain(1.0), tied: gain(0.5), lost: gain(0.0) })
    }

    fn gain(self, reading: Reading) -> f32 {
        let wins = reading.equity - reading.ties / 2.0;
        wins * self.won + reading.ties * self.tied + (1.0 - wins - reading.ties) * self.lost
    }

    /// The equity at which the call breaks even.
    fn price(self, reading: Reading) -> f32 {
        reading.equity - self.edge(reading)
    }

    /// How far the equity is above the price.
    fn edge(self, reading: Reading) -> f32 {
        self.gain(reading) / (self.won - self.lost).max(f32::MIN_POSITIVE)
    }
}

fn chance_of_a_tie(hand: Combo, range: &Range, board: &Board) -> f32 {
    let rivals: Vec<_> = range.without(hand.set() | board.set()).iter().collect();
    let dice = &mut Dice::new(0);
    let mut is_tie = || {
        let rival = dice.pick_weighted(&rivals)?;
        let mut seen = hand.set() | rival.set() | board.set();
        let mut cards = board.cards().to_vec();
        cards.resize_with(Street::River.board_len(), || dice.card(&mut seen));
        let river = Board::new(&cards).ok()?;
        Some(river.strength(hand) == river.strength(rival))
    };
    (0..TIE_DEALS).filter(|_| is_tie() == Some(true)).count() as f32 / TIE_DEALS as f32
}

struct CallJudge<'a> {
    decision: &'a Decision,
    cards: Combo,
    call: ClosingCall,
}

impl CallJudge<'_> {
    fn reading(&self, name: &'static str, ranges: Vec<Range>) -> Option<Reading> {
        let equity = ClosingCall::equity_against(&self.decision.view(self.cards), &ranges)?;
        let ties = match &ranges[..] {
            [range] if !self.decision.is_for_chips() => {
                chance_of_a_tie(self.cards, range, self.decision.table().board())
            }
            _ => 0.0,
        };
        Some(Reading { name, equity, ties })
    }

    /// The likely ranges, and then the others that can be dealt.
    fn readings(&self) -> Option<Vec<Reading>> {
        let board = self.decision.table().board();
        let likely = || self.call.rivals.iter().map(|(_, likely)| likely);
        let usual = self.reading("the likely range", likely().map(|it| it.range.clone()).collect())?;
        let tighter = likely().map(|it| it.strongest(TIGHTER, board)).collect();
        let others = [
            self.reading("the best third of the likely range", tighter),
            self.reading("any two cards", likely().map(|_| Range::full()).collect()),
        ];
        Some([usual].into_iter().chain(others.into_iter().flatten()).collect())
    }

    /// The fold and then the call. The worse of them is a mistake unless it is within the error.
    fn options(&self, endings: Endings, reading: Reading, is_a_bound: bool) -> Vec<Choice> {
        let decision = self.decision;
        let gain = decision.in_big_blinds(endings.gain(reading).into());
        let other =
            if endings.edge(reading).abs() < EQUITY_ERROR { Grade::Acceptable } else { Grade::Mistake };
        let grade = |is_best| if is_best { Grade::Best } else { other };
        let size = gain.abs();
        let by_folding = if gain > 0.0 { "gives up" } else { "saves" };
        let by_calling = if gain > 0.0 { "gains" } else { "loses" };
        let against = format!("{} {}", if is_a_bound { "Even against" } else { "Against" }, reading.name);
        let [needed, for_chips] =
            [endings.price(reading).min(1.0), self.call.price].map(|it| Percent(it).to_string());
        let needs = if needed == for_chips {
            needed
        } else {
            format!("{needed} at these stakes ({for_chips} by the pot odds)")
        };
        let folding = format!("{against}, folding {by_folding} {size:.2} BB compared with calling.");
        let calling = format!(
            "{against} you have {} equity and the call needs {needs}, so it {by_calling} {size:.2} BB on average.",
            Percent(reading.equity)
        );
        let has_folded = decision.played.kind == ActionKind::Fold;
        let fold = decision.move_of(Action::Fold);
        let entering = if has_folded { decision.move_of(Action::CheckOrCall) } else { decision.played };
        vec![
            Choice { ev: Some(0.0), ..Choice::of_move(decision, &fold, grade(gain <= 0.0), folding) },
            Choice { ev: Some(gain), ..Choice::of_move(decision, &entering, grade(gain > 0.0), calling) },
        ]
    }

    fn notes(&self, readings: &[Reading]) -> Vec<String> {
        let table = self.decision.table();
        let widths = self.call.rivals.iter().map(|(seat, likely)| {
            let combos = likely.range.without(self.cards.set() | table.board().set()).total_weight();
            format!("{} about {combos:.0} combos", table.seat_name(*seat).player())
        });
        let equities = readings.iter().map(|it| format!("{} against {}", Percent(it.equity), it.name));
        vec![
            "Nobody can bet after this call, so it is weighed by equity and price.".to_owned(),
            format!(
                "An estimate from the betting gives {} as the likely range.",
                listed(&widths.collect::<Vec<_>>())
            ),
            format!("Your equity is {}.", listed(&equities.collect::<Vec<_>>())),
        ]
    }

    /// The first other stakes at which the better play is not clearly so.
    fn stakes_doubt(&self, reading: Reading, is_a_call: bool) -> Option<String> {
        let is_clear =
            |endings: Endings| (if is_a_call { 1.0 } else { -1.0 }) * endings.edge(reading) >= EQUITY_ERROR;
        let mut others = self.decision.other_stakes.iter();
        let other = others
            .find(|other| !Endings::new(self.decision, &self.call, &other.setup).is_some_and(is_clear))?;
        Some(format!("it may be no mistake {}", other.case))
    }

    fn finding(&self) -> Option<Finding> {
        let endings = Endings::new(self.decision, &self.call, self.decision.table().setup())?;
        let readings = self.readings()?;
        let likely = readings[0];
        let is_a_call = endings.gain(likely) > 0.0;
        let lead =
            |reading: &Reading| if is_a_call { endings.edge(*reading) } else { -endings.edge(*reading) };
        let closest = *readings.iter().min_by(|one, other| lead(one).total_cmp(&lead(other)))?;
        let is_sure = lead(&closest) >= EQUITY_ERROR;

        // An estimated range gives no figure that a total could count, but the closest reading bounds it.
        let options = self.options(endings, if is_sure { closest } else { likely }, is_sure);
        let played = usize::from(self.decision.played.kind != ActionKind::Fold);
        let mut finding = Finding::new(Basis::Equity, options, played, self.notes(&readings));
        let range_doubt = (!is_sure).then(|| format!("it is no mistake against {}", closest.name));
        if let Some(doubt) = range_doubt.or_else(|| self.stakes_doubt(closest, is_a_call)) {
            finding.mistakes().into_iter().for_each(|place| finding.ungrade(place, &doubt));
        }
        Some(match is_sure {
            true => finding,
            false => finding.into_estimate("no solve gives the opponent's range here"),
        })
    }
}

pub(crate) fn judge(decision: &Decision, cards: Combo, ranges: &dyn RangeSource) -> Option<Finding> {
    let call = ClosingCall::of(&decision.view(cards), ranges)?;
    CallJudge { decision, cards, call }.finding()
}
