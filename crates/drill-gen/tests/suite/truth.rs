//! Checks sound drills with a plain reader that shares no code with the generator.

use crate::*;

fn ranks(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|card| card.rank.value()).collect()
}

fn count(ranks: &[u8], rank: u8) -> usize {
    ranks.iter().filter(|&&held| held == rank || held == 14 && rank == 1).count()
}

fn straight(ranks: &[u8]) -> u8 {
    (5..=14).rev().find(|&top| (top - 4..=top).all(|rank| count(ranks, rank) > 0)).unwrap_or(0)
}

fn of_suit(cards: &[Card], suit: Suit) -> Vec<u8> {
    cards.iter().filter(|card| card.suit == suit).map(|card| card.rank.value()).collect()
}

/// A greater value wins. Its first number is the category, from 0 for a high card.
fn value(cards: &[Card]) -> Vec<u8> {
    let all = ranks(cards);
    let mut order: Vec<u8> = (2..=14).rev().filter(|&rank| count(&all, rank) > 0).collect();
    order.sort_by_key(|&rank| std::cmp::Reverse(count(&all, rank)));
    let mut flush =
        Suit::ALL.iter().map(|&suit| of_suit(cards, suit)).find(|ranks| ranks.len() >= 5).unwrap_or_default();
    flush.sort_by(|a, b| b.cmp(a));
    let kicker = |after: usize| order[after..].iter().copied().max().unwrap();
    match (count(&all, order[0]), count(&all, order[1])) {
        _ if straight(&flush) > 0 => vec![8, straight(&flush)],
        (4, _) => vec![7, order[0], kicker(1)],
        (3, 2..) => vec![6, order[0], order[1]],
        _ if !flush.is_empty() => [&[5], &flush[..5]].concat(),
        _ if straight(&all) > 0 => vec![4, straight(&all)],
        (3, _) => [&[3], &order[..3]].concat(),
        (2, 2) => vec![2, order[0], order[1], kicker(2)],
        (2, _) => [&[1], &order[..4]].concat(),
        _ => [&[0], &order[..5]].concat(),
    }
}

struct Seen {
    /// The board ranks above hero's own pair, where there is one.
    pair: Option<usize>,
    big: bool,
    flush_draw: bool,
    straight_ranks: u8,
}

impl Seen {
    fn new(hand: &[Card], board: &[Card]) -> Self {
        let cards = [hand, board].concat();
        let (all, shared, kind) = (ranks(&cards), ranks(board), value(&cards)[0]);
        let paired: Vec<_> = ranks(hand).into_iter().filter(|&rank| count(&all, rank) > 1).collect();
        let completes =
            |&rank: &u8| straight(&[&all[..], &[rank]].concat()) > straight(&[&shared[..], &[rank]].concat());
        Self {
            pair: paired
                .iter()
                .max()
                .map(|&own| (own + 1..=14).filter(|&rank| count(&shared, rank) > 0).count()),
            big: kind >= 3 || paired.len() == 2 && paired[0] != paired[1],
            flush_draw: board.len() < 5
                && kind < 5
                && hand.iter().any(|card| of_suit(&cards, card.suit).len() == 4),
            straight_ranks: if board.len() < 5 && kind < 4 {
                (2..=14).filter(completes).count() as u8
            } else {
                0
            },
        }
    }

    fn outs(&self) -> u8 {
        if self.flush_draw { 9 + 3 * self.straight_ranks } else { 4 * self.straight_ranks }
    }

    fn pure_draw(&self) -> &str {
        match (self.flush_draw, self.straight_ranks) {
            _ if self.pair.is_some() || self.big => "made",
            (true, 0) => "FlushDraw",
            (true, _) => "ComboDraw",
            (false, 0) => "air",
            (false, 1) => "GutShot",
            (false, _) => "OESD",
        }
    }
}

fn beaten_by(hand: &[Card], board: &[Card]) -> f32 {
    let own = value(&[hand, board].concat());
    let rest: Vec<_> =
        Card::ALL.into_iter().filter(|card| !hand.contains(card) && !board.contains(card)).collect();
    let others = (0..rest.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    others.filter(|&(i, j)| value(&[&[rest[i], rest[j]], board].concat()) > own).count() as f32 / 990.0
}

fn postflop_is_true(scenario: &TrainingScenario) -> bool {
    let (table, key) = (&scenario.table_setup, scenario.branch_key.split(':').collect::<Vec<_>>());
    let (hand, board) = (&table.hero_hand, &table.board[..]);
    let seen = Seen::new(hand, board);
    let (top, draw, has_draw) = (seen.big || seen.pair == Some(0), seen.pure_draw(), seen.outs() >= 8);
    match (scenario.topic.number(), &key[..]) {
        (2, ["Dry", "RangeAdv"]) => ranks(board).into_iter().max() >= Some(11),
        (2 | 6, ["SemiWet" | "Wet" | "ScareBroadway"]) => top || has_draw,
        (3, [name, verdict]) => {
            let (outs, bet) = (f32::from(seen.outs()), table.current_bet as f32);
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
    let (table, action) =
        (&drill.scenario.table_setup, drill.facts.options.iter().find(|option| option.grade == Grade::Best));
    let [one, other] = table.hero_hand;
    let (high, low) = (one.rank.max(other.rank).value(), one.rank.min(other.rank).value());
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
        let (table, evidence) = (&drill.scenario.table_setup, drill.facts.evidence.unwrap());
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
