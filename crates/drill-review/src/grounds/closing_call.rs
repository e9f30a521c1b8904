//! A call that ends all betting, by equity and price.

use drill_bots::ClosingCall;
use drill_core::{ActionKind, Basis, Grade, Percent, listed};
use drill_eval::{Charts, Combo};
use drill_table::{Action, Chips};

use crate::lesson::Finding;
use crate::{Choice, Decision};

/// A player's real range may move hero's equity by this much, so a closer decision has no mistake.
const EQUITY_ERROR: f32 = 0.05;
/// In big blinds. With less, the charts' ranges are only an estimate.
const LEAST_CHARTED_DEPTH: Chips = 80;

pub(crate) fn judge(decision: &Decision, cards: Combo, charts: &Charts) -> Option<Finding> {
    let table = decision.table();
    let call = ClosingCall::of(&decision.view(cards), charts)?;
    let gain = decision.in_big_blinds(call.gain().into());
    let other =
        if (call.equity - call.price).abs() < EQUITY_ERROR { Grade::Acceptable } else { Grade::Mistake };
    let grade = |is_best| if is_best { Grade::Best } else { other };
    let size = gain.abs();
    let by_folding = if gain > 0.0 { "gives up" } else { "saves" };
    let by_calling = if gain > 0.0 { "gains" } else { "loses" };
    let folding = format!("Folding {by_folding} {size:.2} BB, compared with calling.");
    let calling = format!(
        "The call needs {} equity and you have {}, so it {by_calling} {size:.2} BB on average.",
        Percent(call.price),
        Percent(call.equity)
    );
    let has_folded = decision.played.kind == ActionKind::Fold;
    let fold = decision.move_of(Action::Fold);
    let entering = if has_folded { decision.move_of(Action::CheckOrCall) } else { decision.played };
    let options = vec![
        Choice { ev: Some(0.0), ..Choice::of_move(decision, &fold, grade(gain <= 0.0), folding) },
        Choice { ev: Some(gain), ..Choice::of_move(decision, &entering, grade(gain > 0.0), calling) },
    ];

    let is_deep = |seat: usize| table.setup().stacks[seat] >= LEAST_CHARTED_DEPTH * decision.big_blind();
    let is_charted = call.rivals.iter().all(|(seat, likely)| likely.is_charted && is_deep(*seat));
    let widths = call.rivals.iter().map(|(seat, likely)| {
        let combos = likely.range.without(cards.set() | table.board().set()).total_weight();
        format!("{} about {combos:.0} combos", table.position(*seat).player())
    });
    let source = if is_charted {
        "The preflop charts, which are not solved, give"
    } else {
        "An estimate from the betting gives"
    };
    let notes = vec![
        "Nobody can bet after this call, so equity and price settle it.".to_owned(),
        format!(
            "{source} {}. Real players differ, so equity within {:.0} points of the price is not called a mistake.",
            listed(&widths.collect::<Vec<_>>()),
            100.0 * EQUITY_ERROR
        ),
    ];
    Some(Finding {
        is_estimate: !is_charted,
        ..Finding::new(Basis::Equity, options, usize::from(!has_folded), notes)
    })
}
