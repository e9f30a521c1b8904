//! Checks that each sound drill's key is true of its cards.

use crate::naive::*;
use crate::*;

fn postflop_is_true(scenario: &TrainingScenario) -> bool {
    let table = &scenario.table_setup;
    let key = scenario.branch_key.split(':').collect::<Vec<_>>();
    let hand = &table.hero_hand;
    let board = &table.board[..];
    let seen = Seen::new(hand, board);
    let top = seen.big || seen.pair == Some(0);
    let draw = seen.pure_draw();
    let has_draw = seen.outs() >= 8;
    match (scenario.topic.number(), &key[..]) {
        (2, ["Dry", "RangeAdv"]) => ranks(board).into_iter().max() >= Some(11),
        (2 | 6, ["SemiWet" | "Wet" | "ScareBroadway"]) => top || has_draw,
        (3, [name, verdict]) => {
            let outs = f32::from(seen.outs());
            let bet = table.current_bet as f32;
            let hits = 1.0 - (47.0 - outs) * (46.0 - outs) / (47.0 * 46.0);
            draw == *name && (hits > bet / (table.pot_size as f32 + 2.0 * bet)) == (*verdict == "Call")
        }
        (4, ["MissedFlushDraw", _]) => draw == "air" && Seen::new(hand, &board[..4]).flush_draw,
        (4, ["OvercardBrick", _]) => {
            draw == "air" && ranks(hand).into_iter().min() > ranks(&board[..3]).into_iter().max()
        }
        (6, ["Blank", "Wet"]) | (7, ["BBFav", "Strong"]) | (13, [_, "Strong", _]) | (15, ["Strong", _]) => {
            top
        }
        (7, [_, "Strong"]) | (15, ["Medium", _]) => seen.pair.is_some() && !seen.big,
        (7, [_, "Draw"]) => matches!(draw, "FlushDraw" | "OESD"),
        (7, [_, "Weak"]) => draw == "air",
        (7, [_, name]) | (8, [name, ..]) => draw == *name,
        (10, ["Nuts", _]) => beaten_by(hand, board) <= 0.02,
        (10, ["Strong", _]) => top && beaten_by(hand, board) <= 0.15,
        (10, ["Medium", _]) => seen.pair.is_some() && beaten_by(hand, board) >= 0.15,
        (14, ["Strong", ..]) => seen.big && beaten_by(hand, board) <= 0.05,
        (14, ["Marginal", ..]) => seen.pair.is_some() && !seen.big,
        (16, ["Strong", _]) => seen.big,
        (16, ["TopPair", _]) => top && !seen.big,
        _ => !top && !has_draw,
    }
}

fn preflop_is_true(drill: &Drill) -> bool {
    let table = &drill.scenario.table_setup;
    let action = drill.facts.options.iter().find(|option| option.grade == Grade::Best);
    let [one, other] = table.hero_hand;
    let high = one.rank.max(other.rank).value();
    let low = one.rank.min(other.rank).value();
    let seat_fits = match drill.scenario.branch_key.split(':').next() {
        Some("OpenRaise" | "ThreeBetPot") => table.hero_position != Position::BB,
        _ => table.hero_position != Position::UTG,
    };
    seat_fits
        && match action.unwrap().action {
            ActionKind::Fold if drill.scenario.topic.number() == 9 => {
                high != low && high < 14 && one.suit != other.suit
            }
            ActionKind::Fold => !(high == low && low >= 9 || low == 13),
            _ => high == low || one.suit == other.suit || high == 14 || low >= 7,
        }
}

fn is_true(drill: &Drill) -> bool {
    if drill.scenario.table_setup.board.is_empty() {
        preflop_is_true(drill)
    } else {
        postflop_is_true(&drill.scenario)
    }
}

#[test]
fn sound_drills_are_true_to_their_cards() {
    for request in requests(120) {
        let drill = deal(request, Dealing::Sound);
        assert!(is_true(&drill), "{}: {}", drill.scenario.branch_key, drill.scenario.question);
        let table = &drill.scenario.table_setup;
        let evidence = drill.facts.evidence.unwrap();
        if !table.board.is_empty() {
            assert_eq!(evidence.outs, Seen::new(&table.hero_hand, &table.board).outs());
            let bet = table.current_bet as f32;
            assert_eq!(evidence.price.unwrap_or(0.0), bet / (table.pot_size as f32 + 2.0 * bet));
        }
    }
}

#[test]
fn the_reader_catches_raw_drills_in_every_topic() {
    for topic in enabled_topics() {
        assert!(
            (0..100)
                .any(|seed| !is_true(&deal(request(topic, DifficultyLevel::Advanced, seed), Dealing::Raw))),
            "{topic}"
        );
    }
}
