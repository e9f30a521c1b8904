//! A key of a decision table in a player's words.

use drill_core::{TrainingTopic, capitalised};

/// The words for one part of a key. A part that adds only the right play to the others has none.
fn words(topic: TrainingTopic, part: &str) -> Option<&'static str> {
    Some(match part {
        "Call" if topic == TrainingTopic::PotOddsAndEquity => "at a good price",
        "Fold" if topic == TrainingTopic::PotOddsAndEquity => "at a bad price",
        "Push" => "spots to jam",
        "Fold" if topic == TrainingTopic::ICMAndTournamentDecision => "spots to fold",
        "OpenRaise" => "first in",
        "FacingOpen" => "facing an open",
        "ThreeBetPot" => "facing a 3-bet",
        "premium" | "Premium" => "premium hand",
        "strong" | "Strong" => "strong hand",
        "playable" | "Playable" => "playable hand",
        "marginal" | "Marginal" => "marginal hand",
        "trash" | "Trash" => "trash hand",
        "Speculative" => "speculative hand",
        "Medium" => "medium hand",
        "Weak" => "weak hand",
        "Nuts" => "the nuts or nearly",
        "TopPair" => "top pair",
        "IP" => "in position",
        "OOP" => "out of position",
        "Dry" => "dry flop",
        "SemiWet" => "semi-wet flop",
        "Wet" => "wet flop",
        "RangeAdv" => "with the range advantage",
        "NoRangeAdv" => "without the range advantage",
        "BBFav" => "flop that favours the big blind",
        "IPFav" => "flop that favours the raiser",
        "Draw" => "draw",
        "FlushDraw" => "flush draw",
        "OESD" => "open-ended straight draw",
        "ComboDraw" => "combo draw",
        "GutShot" => "gutshot",
        "MissedFlushDraw" => "missed flush draw",
        "OvercardBrick" => "missed overcards",
        "CappedRange" => "after you checked the turn",
        "LowSPR" | "Short" => "short stacks",
        "HighSPR" | "Deep" => "deep stacks",
        "Early" => "early stage",
        "Middle" => "middle stage",
        "Bubble" => "on the bubble",
        "FinalTable" => "final table",
        "DrawComplete" => "turn that completes a draw",
        "ScareBroadway" => "overcard on the turn",
        "Blank" => "blank turn",
        "SmallBet" => "facing a small bet",
        "StdBet" => "facing a medium bet",
        "LargeBet" if topic == TrainingTopic::RiverCallOrFold => "facing a large bet",
        _ => return None,
    })
}

/// Such as `Facing an open, strong hand, in position`.
pub(crate) fn key_title(topic: TrainingTopic, key: &str) -> String {
    capitalised(&key.split(':').filter_map(|part| words(topic, part)).collect::<Vec<_>>().join(", "))
}
