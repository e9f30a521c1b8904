//! The ratios that docs/performance.md gives.

pub(super) struct Ratio {
    pub(super) what: &'static str,
    pub(super) beside: &'static str,
    /// The names that the benchmark gives those two.
    pub(super) ids: [&'static str; 2],
}

pub(super) struct Bench {
    pub(super) name: &'static str,
    pub(super) ratios: &'static [Ratio],
}

const fn ratio(what: &'static str, beside: &'static str, ids: [&'static str; 2]) -> Ratio {
    Ratio { what, beside, ids }
}

pub(super) const BENCHES: &[Bench] = &[
    Bench {
        name: "release",
        ratios: &[
            ratio("A quick flop", "The baseline", ["quick flop/ours", "quick flop/baseline"]),
            ratio("A full flop", "The baseline", ["full flop/ours", "full flop/baseline"]),
            ratio("Two deep turns", "The baseline", ["two turns/ours", "two turns/baseline"]),
            ratio("A review", "The baseline", ["review/ours", "review/baseline"]),
            ratio("A quick flop", "A full one", ["quick flop/ours", "full flop/ours"]),
            ratio("A three-way river", "A heads-up turn", ["three-way/river", "three-way/heads-up turn"]),
            ratio("A three-way quick flop", "A heads-up one", ["three-way/quick flop", "quick flop/ours"]),
            ratio(
                "A report on 50 flops",
                "40 of them in Study",
                ["report/50 flops", "report/40 quick flops"],
            ),
        ],
    },
    Bench {
        name: "preflop",
        ratios: &[
            ratio("Preflop, six seats at 100 BB", "A full flop", ["preflop/6 seats", "full flop/ours"]),
            ratio("Preflop, nine seats at 100 BB", "A full flop", ["preflop/9 seats", "full flop/ours"]),
        ],
    },
    Bench {
        name: "solve",
        ratios: &[
            ratio("The turn Td9d6hQc", "`native-solver`", ["Td9d6hQc/ours on 1", "Td9d6hQc/native-solver"]),
            ratio("The turn Ks7d2c4h", "`native-solver`", ["Ks7d2c4h/ours on 1", "Ks7d2c4h/native-solver"]),
            ratio(
                "The river Td9d6hQc2d",
                "`native-solver`",
                ["Td9d6hQc2d/ours on 1", "Td9d6hQc2d/native-solver"],
            ),
            ratio("Td9d6hQc on two threads", "On one", ["Td9d6hQc/ours on 2", "Td9d6hQc/ours on 1"]),
        ],
    },
    Bench {
        name: "spots",
        ratios: &[
            ratio(
                "Twelve flop spots from the library",
                "The turn Td9d6hQc",
                ["library/12 flop spots", "library/turn benchmark"],
            ),
            ratio(
                "Twelve turn spots from the library",
                "The turn Td9d6hQc",
                ["library/12 turn spots", "library/turn benchmark"],
            ),
            ratio(
                "Twelve river spots from the library",
                "The turn Td9d6hQc",
                ["library/12 river spots", "library/turn benchmark"],
            ),
        ],
    },
    Bench {
        name: "push_fold",
        ratios: &[
            ratio("Push/fold, heads-up", "The turn Td9d6hQc", ["push-fold/heads-up", "push-fold/the turn"]),
            ratio(
                "Push/fold, nine seats with ICM",
                "The turn Td9d6hQc",
                ["push-fold/nine-handed ICM, one caller", "push-fold/the turn"],
            ),
            ratio(
                "The same with overcalls",
                "The turn Td9d6hQc",
                ["push-fold/nine-handed ICM, overcalls", "push-fold/the turn"],
            ),
        ],
    },
    Bench {
        name: "dealing",
        ratios: &[
            ratio("A raw scenario", "Seeding and shuffling", ["mean/raw", "mean/seed and shuffle"]),
            ratio("A sound scenario", "Seeding and shuffling", ["mean/sound", "mean/seed and shuffle"]),
            ratio(
                "The slowest sound key",
                "Seeding and shuffling",
                ["key/T10 Strong:LargeBet", "mean/seed and shuffle"],
            ),
        ],
    },
    Bench {
        name: "wasm",
        ratios: &[
            ratio(
                "A sound drill in Node.js, to JSON",
                "Natively",
                ["sound/Node.js, to JSON", "sound/native, to JSON"],
            ),
            ratio(
                "The same to an object",
                "Natively, with no JSON",
                ["sound/Node.js, to an object", "sound/native"],
            ),
        ],
    },
    Bench {
        name: "equity",
        ratios: &[
            ratio(
                "A range against any hand on a flop",
                "`pokers`",
                ["range against random/ours", "range against random/pokers"],
            ),
            ratio("AhKh against QsQd", "`pokers`", ["hand against hand/ours", "hand against hand/pokers"]),
            ratio(
                "`Board::strength` of 10,810 hands",
                "`pokers`",
                ["rank hands on a board/ours", "rank hands on a board/pokers"],
            ),
            ratio(
                "`Strength::of` 10,000 hands",
                "`pokers`",
                ["rank seven loose cards/ours", "rank seven loose cards/pokers"],
            ),
        ],
    },
    Bench {
        name: "replay",
        ratios: &[
            ratio("Replaying PHH", "pokerkit", ["replay/ours", "replay/pokerkit"]),
            ratio("Ten times those hands", "The hands once", ["replay/ours tenfold", "replay/ours"]),
        ],
    },
    Bench {
        name: "import",
        ratios: &[
            ratio("Replaying PokerStars hands", "pokerkit", ["import/ours", "import/pokerkit"]),
            ratio("Ten times those hands", "The hands once", ["import/ours tenfold", "import/ours"]),
        ],
    },
    Bench {
        name: "hands",
        ratios: &[
            ratio(
                "A hand of six Medium bots",
                "Random legal play",
                ["mixed medium bots", "random legal play"],
            ),
            ratio("A hand of six Ultra bots", "Random legal play", ["mixed ultra bots", "random legal play"]),
        ],
    },
    Bench {
        name: "busy",
        ratios: &[
            ratio(
                "A drill during a full solve",
                "Idle",
                ["topic drill, during a full solve", "topic drill, idle"],
            ),
            ratio(
                "A table move during a full solve",
                "Idle",
                ["table move, during a full solve", "table move, idle"],
            ),
        ],
    },
    Bench {
        name: "load",
        ratios: &[
            ratio(
                "160 textbook drills served",
                "As many bare requests",
                ["160 textbook drills", "160 pairs of bare requests"],
            ),
            ratio(
                "160 any-hand drills with no solve",
                "Textbook drills",
                ["160 any-hand drills with no solve", "160 textbook drills"],
            ),
            ratio(
                "160 any-hand drills of all topics",
                "Textbook drills",
                ["160 any-hand drills", "160 textbook drills"],
            ),
        ],
    },
    Bench {
        name: "scaling",
        ratios: &[
            ratio("The next drill after 100,000 answers", "After 10,000", ["next/100000", "next/10000"]),
            ratio("Progress after 100,000 answers", "After 10,000", ["progress/100000", "progress/10000"]),
        ],
    },
    Bench {
        name: "tracker",
        ratios: &[
            ratio("Importing 100,000 hands", "10,000", ["100000 hands/import", "10000 hands/import"]),
            ratio("The list of 100,000 hands", "Of 1,000", ["100000 hands/list", "1000 hands/list"]),
            ratio("Their results", "Of 1,000", ["100000 hands/results", "1000 hands/results"]),
            ratio("Their statistics", "Of 1,000", ["100000 hands/statistics", "1000 hands/statistics"]),
            ratio("Their opponents", "Of 1,000", ["100000 hands/opponents", "1000 hands/opponents"]),
            ratio("Progress with them", "With 1,000", ["100000 hands/progress", "1000 hands/progress"]),
        ],
    },
];
