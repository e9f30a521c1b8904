use drill_core::DifficultyLevel::{self, Intermediate};
use drill_core::Position::{self, *};
use drill_core::PotType::*;
use drill_core::{Basis, PotType, Street};
use drill_spots::*;
use rayon::prelude::*;

use crate::figures::assert_the_figures_are_true;
use crate::spots::assert_consistent;

fn request(seat: Position, versus: Position, pot_type: PotType, blinds: u32) -> SpotRequest {
    let mut request = SpotRequest::new(Intermediate).seed(0);
    request.filters.seat = Some(seat);
    request.filters.versus = Some(versus);
    request.filters.pot_type = Some(pot_type);
    request.filters.stack = Some(blinds * BIG_BLIND);
    request
}

fn on(board: &str, mut request: SpotRequest) -> SpotRequest {
    request.filters.board = Some(board.parse().unwrap());
    request
}

fn dealer() -> Dealer<'static> {
    crate::dealer(Library::builtin().unwrap())
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_kind_of_pot_is_told_and_taught_truly() {
    let cases = [
        (SB, BB, Limped, 12, "12 BB deep. You limp and the big blind checks."),
        (UTG1, BTN, SingleRaised, 20, "20 BB deep at a table of 9. You open to 2 BB and the button calls."),
        (BTN, CO, ThreeBet, 60, "The cutoff opens to 2.5 BB, you 3-bet to 7.5 BB and the cutoff calls."),
        (
            BTN,
            SB,
            Squeezed,
            100,
            "The cutoff opens to 2.5 BB, you call, the small blind squeezes to 13.5 BB, the cutoff folds and you call.",
        ),
        (
            UTG,
            BB,
            FourBet,
            200,
            "You open to 2.5 BB, the big blind 3-bets to 11 BB, you 4-bet to 25.5 BB and the big blind calls.",
        ),
    ];
    for (seat, versus, pot_type, blinds, story) in cases {
        let dealer = dealer();
        for street in [Street::Flop, Street::River] {
            // A flop of one suit solves fastest.
            let spot =
                dealer.deal(&on("8sJs3s", request(seat, versus, pot_type, blinds)).street(street)).unwrap();
            assert!(spot.question.contains(story), "{}", spot.question);
            assert_eq!(
                (
                    spot.hero_position,
                    spot.drill.question.table.opponents().next().unwrap().position,
                    spot.pot_type
                ),
                (seat, versus, pot_type)
            );
            assert!(spot.board.to_string().starts_with("8sJs3s"));
            assert_eq!(spot.basis == Basis::Quick, street == Street::Flop);
            let notes = spot.notes.join(" ");
            assert!(notes.contains("approximate") && !notes.contains("stand in at"), "{notes}");
            assert_the_figures_are_true(&spot);
        }
    }
}

#[test]
fn seeds_share_a_flop_and_do_not_depend_on_earlier_deals() {
    let request = request(HJ, CO, FourBet, 50).street(Street::Flop);
    let shared = dealer();
    let spots: Vec<_> = (0..=SPOTS_PER_SOLVE).map(|seed| shared.deal(&request.seed(seed)).unwrap()).collect();
    let (next, sharing) = spots.split_last().unwrap();
    assert!(sharing.iter().all(|spot| spot.board == spots[0].board) && next.board != spots[0].board);
    assert!(sharing.iter().any(|spot| spot.hero_hand != spots[0].hero_hand));
    assert_eq!(spots[2], crate::generate_spot(&request.seed(2)).unwrap());
}

#[test]
fn a_library_flop_serves_in_any_suits_and_order() {
    let request = on("2hKd7s9c", request(BTN, BB, ThreeBet, 100));
    assert!(dealer().is_in_library(&request));
    let spot = crate::generate_spot(&request).unwrap();
    assert_eq!((spot.board.to_string().as_str(), spot.street), ("2hKd7s9c", Street::Turn));
    assert_consistent(&spot);
}

#[test]
fn heads_up_the_small_blind_is_the_button() {
    let mut request = on("8sJs3s", request(SB, BB, FourBet, 60));
    request.filters.players = Some(2);
    let spot = crate::generate_spot(&request).unwrap();
    assert!(spot.question.contains("on the button, 60 BB deep and heads-up."), "{}", spot.question);
    assert_consistent(&spot);
}

#[test]
fn an_impossible_request_names_its_cause() {
    let with = |change: fn(&mut SpotRequest)| {
        let mut request = request(CO, BB, SingleRaised, 100);
        change(&mut request);
        request
    };
    for (request, cause) in [
        (request(CO, CO, ThreeBet, 100), "same seat"),
        (request(CO, BTN, Limped, 100), "big blind sees every limped flop"),
        (request(UTG, UTG1, Squeezed, 100), "a squeeze needs"),
        (request(CO, BB, FourBet, 45), "needs 57 BB or more"),
        (request(CO, BB, SingleRaised, 9), "10 to 300"),
        (request(CO, BB, SingleRaised, 301), "10 to 300"),
        (with(|it| it.filters.players = Some(11)), "2 to 10"),
        (with(|it| it.filters.players = Some(3)), "no such seat"),
        (with(|it| it.filters.role = Some(Role::CallerInPosition)), "that role"),
        (with(|it| it.street = Some(Street::Preflop)), "flop, turn or river"),
        (on("Js8s3d2c", with(|it| it.street = Some(Street::Flop))), "too many cards"),
    ] {
        let refusal = crate::generate_spot(&request).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
#[ignore = "solves several hundred flops"]
fn every_seat_pair_and_pot_type_deals_on_twenty_seeds() {
    let seats = Position::SIX_MAX;
    let pairs = seats.iter().flat_map(|&one| seats.iter().map(move |&other| (one, other)));
    let games = pairs
        .filter(|(one, other)| one < other)
        .flat_map(|pair| PotType::ALL.iter().map(move |&pot| (pair, pot)));
    let games: Vec<_> = games.filter(|&((_, later), pot)| pot != Limped || later == BB).collect();
    games.into_par_iter().for_each(|((earlier, later), pot_type)| {
        let dealer = dealer();
        for seed in 0..20 {
            let [seat, versus] = if seed % 2 == 0 { [earlier, later] } else { [later, earlier] };
            let mut request = request(seat, versus, pot_type, 100).seed(seed);
            request.difficulty = DifficultyLevel::ALL[seed as usize % 3];
            assert_consistent(&dealer.deal(&request).unwrap_or_else(|error| panic!("{request:?}: {error}")));
        }
    });
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_third_seat_makes_a_pot_of_three() {
    let mut request = on("Ks7d2c", request(BTN, SB, Squeezed, 100));
    request.filters.third = Some(CO);
    let spot = dealer().deal(&request).unwrap();
    assert_eq!(Vec::from(spot.matchup.seats()), [SB, CO, BTN]);
    assert!(
        spot.question.contains("the small blind squeezes to 13.5 BB, the cutoff calls and you call"),
        "{}",
        spot.question
    );
    assert_eq!((spot.hero_position, spot.basis, spot.source.game.pot), (BTN, Basis::Quick, 415));
    assert!(spot.options.iter().any(|option| option.grade == drill_core::Grade::Mistake));

    request.filters.third = Some(BTN);
    assert!(dealer().deal(&request).unwrap_err().to_string().contains("a seat that is not taken"));
}
