//! Fuzzes the parser that `PARSER` names. Start it with `xtask/fuzz/run`.
#![no_main]

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use drill_core::{Cards, DifficultyLevel, Street, parse_cards};
use drill_eval::{Board, Charts, Combo, Range};
use drill_history::{History, read_histories, read_stream};
use drill_spots::{Dealer, Library, SpotRequest};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or_default());

fn cards(text: &str) {
    if let Ok(cards) = parse_cards(text) {
        assert_eq!(parse_cards(&Cards(&cards).to_string()), Ok(cards));
    }
    _ = (text.parse::<Board>(), text.parse::<Combo>());
}

fn range(text: &str) {
    if let Ok(range) = text.parse::<Range>() {
        assert_eq!(range.to_string().parse(), Ok(range));
    }
}

fn phh(text: &str) {
    for history in read_histories(text).flatten() {
        let table = history.hand.table();
        // Only these keys let the house add or keep chips.
        if !text.contains("_house_chips") && !text.contains("winnings") {
            assert_eq!(
                table.stacks().iter().sum::<u64>() + table.pot(),
                table.setup().stacks.iter().sum::<u64>()
            );
        }
        _ = (drill_table::tell(table, |seat| seat, |chips| history.amount(chips)), history.to_string());
    }
}

/// The trainer stores a hand as PHH, so each must come back from that.
fn store(history: &History) {
    let stored = read_histories(&history.to_string()).next().unwrap().unwrap();
    assert_eq!(stored.hero, history.hero);
    for seat in 0..history.hand.table().seats().len() {
        assert_eq!(stored.net(seat).to_string(), history.net(seat).to_string());
    }
    _ = history.hand.stages();
}

/// Any site's hands, and its tournament summaries.
fn site(bytes: &[u8]) {
    _ = read_stream("file", bytes, &mut |hand| {
        hand.iter().filter(|history| history.site.is_some()).for_each(store);
        ControlFlow::Continue(())
    });
}

/// The checksum is mended, so that the fuzzer gets past it.
fn library(mut bytes: Vec<u8>) {
    if let Some((head, body)) = bytes.split_at_mut_checked(16) {
        head[12..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }
    let request = SpotRequest::new(DifficultyLevel::Beginner).street(Street::Flop).seed(0);
    let charts = Arc::new(Charts::builtin().clone());
    _ = Library::from_bytes(&bytes).map(|library| Dealer::new(&library, charts).deal(&request));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match PARSER.as_str() {
    "cards" => cards(&String::from_utf8_lossy(bytes)),
    "range" => range(&String::from_utf8_lossy(bytes)),
    "phh" => phh(&String::from_utf8_lossy(bytes)),
    "site" => site(bytes),
    "library" => library(bytes.to_vec()),
    other => panic!("PARSER is cards, range, phh, site or library, not {other:?}"),
});
