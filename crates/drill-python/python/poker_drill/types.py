"""The types of the results. generate-types makes this file from their JSON Schema."""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict

ActionKind: TypeAlias = (
    Literal["fold"] | Literal["check"] | Literal["call"] | Literal["bet"] | Literal["raise"]
)
"""
What a player does, without its amount. An all-in is a call, a bet or a raise.
"""


class Amount(TypedDict):
    """
    An amount, in chips and in big blinds.
    """

    big_blinds: float
    chips: int


class AnswerOption(TypedDict):
    """
    One answer that the learner can give.
    """

    explanation: str
    """
    Why the option is right, or what it costs.
    """
    id: str
    """
    `A`, `B`, `C` or `D`.
    """
    is_correct: bool
    """
    True for exactly one option of a scenario.
    """
    text: str
    """
    A short label, such as `Raise to 3 BB`.
    """


Basis: TypeAlias = Literal["solved", "quick", "push-fold", "preflop", "chart", "equity", "rule", "estimate"]
"""
Where a verdict's numbers come from.
"""


class BubbleFactor(TypedDict):
    """
    One player's all-in against another for the shorter stack, with no blinds and no tie. Seats count from 0.
    """

    against: int
    factor: float
    """
    The equity lost by losing, over that won by winning. It is 1 where only chips count.
    """
    risk_premium: float
    """
    How far the chance of winning that breaks even is above one half, from 0 to 1.
    """
    seat: int
    """
    Who takes the risk.
    """


class Choice(TypedDict):
    """
    A reply that the learner can give.
    """

    action: ActionKind
    amount: Amount
    """
    What a call costs, or what a bet or raise comes to. It is zero for a fold or a check.
    """
    id: str
    """
    `A`, `B` and so on, which is what gets graded.
    """
    is_all_in: bool
    """
    Whether it takes the learner's last chip.
    """
    text: str
    """
    A short label, such as `Raise to 3 BB`.
    """


Dealing: TypeAlias = Literal["sound", "raw", "any-hand"]
"""
How the cards are dealt.
"""


DifficultyLevel: TypeAlias = Literal["Beginner", "Intermediate", "Advanced"]
"""
How hard a drill is.
"""


class Equity(TypedDict):
    """
    Each player's share of the pot at a showdown.
    """

    combos: list[int]
    """
    Each range's number of combos once the board is removed.
    """
    equity: list[float]
    """
    For each range, from 0 to 1, with ties shared.
    """
    exact: bool
    standard_error: list[float]
    """
    Each share's standard error, which is 0 when exact.
    """


EvUnit: TypeAlias = Literal["chips", "percent-of-prizes"]
"""
What an EV is measured in.
"""


GameKind: TypeAlias = Literal["cash", "tournament"] | Literal["play-money"] | Literal["unstated"]
"""
What a hand is played for.
"""


GameType: TypeAlias = Literal["CashGame", "Tournament"]


Grade: TypeAlias = Literal["best", "acceptable", "mistake"]
"""
How good an option is.
"""


class HandLeak(TypedDict):
    """
    The decisions of one kind.
    """

    decisions: int
    """
    The sample: graded decisions of this kind. For an error, those whose action could have been it.
    """
    ev_lost: float
    """
    In big blinds, what the mistakes cost.
    """
    ev_lost_but_one: float
    """
    The same without the hand that cost most. Leaks are ranked by it.
    """
    hands: int
    """
    How many hands have such a mistake.
    """
    is_habit: bool
    """
    Whether those are enough to call it a habit.
    """
    mistakes: int
    """
    The mistakes among them.
    """
    name: str
    """
    Such as `River`.
    """


class HandPlay(TypedDict):
    """
    One hand at a `Decision`.
    """

    evs: list[float]
    """
    For each action, chips taken from the pot less chips put in from here on, at the hand's best play after it.
    A fold is 0.
    """
    hand: str
    reach: float
    """
    Its weight in the range, times how often it plays this line.
    """
    strategy: list[float]
    """
    How often it takes each action.
    """


class Leaks(TypedDict):
    """
    Mistakes, counted in several ways. Each list has its habits first, from the costliest.
    """

    bases: list[HandLeak]
    """
    By what the grade rests on.
    """
    caveat: str
    """
    What EV lost adds up and leaves out, in words.
    """
    errors: list[HandLeak]
    """
    By the kind of error.
    """
    not_counted: int
    """
    The decisions that have no grade or only an estimate, and so are in none of these.
    """
    pots: list[HandLeak]
    """
    By the raises before the flop.
    """
    seats: list[HandLeak]
    streets: list[HandLeak]
    total: HandLeak
    """
    Every graded decision.
    """


Made: TypeAlias = (
    Literal["straight", "flush", "full_house", "quads", "straight_flush"]
    | Literal["plays_the_board"]
    | Literal["high_card"]
    | Literal["underpair"]
    | Literal["bottom_pair"]
    | Literal["low_pair"]
    | Literal["middle_pocket_pair"]
    | Literal["second_pair"]
    | Literal["top_pair"]
    | Literal["overpair"]
    | Literal["two_pair"]
    | Literal["trips"]
    | Literal["set"]
)
"""
The made hand, counting only what a hole card makes. The order is the usual order of strength.
"""


class OptionFacts(TypedDict):
    """
    An answer as data.
    """

    action: ActionKind
    amount: int
    """
    What a call costs, or what a bet or raise comes to.
    """
    ev: NotRequired[float | None]
    """
    What it is worth from here on, in `Facts::ev_unit`. A fold is 0.
    """
    folds_needed: float | None
    """
    For a bet or raise, how often it must win at once to profit from folds alone.
    """
    frequency: NotRequired[float | None]
    """
    How often the solver or the chart takes it with this hand.
    """
    grade: Grade


class PhraseValue1(TypedDict):
    """
    A chance, a frequency, an equity or a part of a range.
    """

    kind: Literal["share"]
    text: str
    """
    Such as `25%`.
    """
    value: float
    """
    1 is the whole.
    """


class PhraseValue2(TypedDict):
    """
    An amount or an EV.
    """

    kind: Literal["big-blinds"]
    text: str
    """
    Such as `7.5 BB`.
    """
    value: float
    """
    In big blinds.
    """


class PhraseValue3(TypedDict):
    """
    An EV by ICM.
    """

    kind: Literal["percent-of-prizes"]
    text: str
    """
    Such as `0.12% of the prizes`.
    """
    value: float
    """
    In percent of the prizes that are left.
    """


class PhraseValue4(TypedDict):
    """
    A number of cards or hands.
    """

    kind: Literal["count"]
    text: str
    """
    Such as `9`.
    """
    value: int


class PhraseValue7(TypedDict):
    """
    One of the 169 starting hands.
    """

    kind: Literal["hand-class"]
    text: str
    """
    Such as `AQs`.
    """
    value: str
    """
    As charts write it.
    """


class PhraseValue10(TypedDict):
    """
    Something that the learner could do.
    """

    big_blinds: float
    """
    What a call costs, or what a bet or raise comes to.
    """
    is_all_in: bool
    """
    Whether it takes the last chip.
    """
    kind: Literal["action"]
    text: str
    """
    Such as `betting 5 BB`.
    """
    value: ActionKind


Player: TypeAlias = Literal["oop", "middle", "ip"]


Position: TypeAlias = (
    Literal["SB", "BB"]
    | Literal["UTG"]
    | Literal["UTG1"]
    | Literal["UTG2"]
    | Literal["LJ"]
    | Literal["HJ"]
    | Literal["CO"]
    | Literal["BTN"]
)
"""
A seat relative to the button. Positions sort in the order in which they act before the flop.
"""


PotKind: TypeAlias = Literal["unraised", "single-raised", "three-bet", "four-bet"]
"""
A pot by the raises before the flop.
"""


Rank: TypeAlias = int
"""
A rank from the two (2) to the ace (14). In JSON it is that number.
"""


class Ratio(TypedDict):
    """
    How often something was done, of the chances to do it.
    """

    chances: int
    count: int


class Results(TypedDict):
    """
    What hero won in one kind of game, in the hands whose result is known.
    """

    all_in_adjusted: float
    """
    The same, with each all-in that had cards to come counted at its average.
    """
    all_ins: int
    """
    How many such all-ins there were.
    """
    game: GameKind
    hands: int
    """
    How many hands those are.
    """
    money: dict[str, float]
    """
    What cash games won, by the sign of their money.
    """
    net: float
    """
    In big blinds, after rake.
    """


class Seat(TypedDict):
    """
    One player at the moment of the decision.
    """

    bet: Amount
    """
    What the player has put in on this street.
    """
    is_active: bool
    """
    False once the player has folded.
    """
    is_hero: bool
    position: Position
    stack: Amount
    """
    What the player has behind.
    """


class SeatBet(TypedDict):
    """
    Chips that a player has put in on this street.
    """

    chips: int
    """
    The blind, call or bet.
    """
    position: Position


class Stats(TypedDict):
    aggression: Ratio
    """
    Bets and raises, of all bets, raises, calls and folds after the flop.
    """
    fold_to_cbet: Ratio
    """
    Folds, of continuation bets faced.
    """
    pfr: Ratio
    """
    Hands with a raise before the flop, of hands dealt.
    """
    vpip: Ratio
    """
    Hands in which chips were put in by choice before the flop, of hands dealt.
    """
    wtsd: Ratio
    """
    Showdowns, of flops seen.
    """


Street: TypeAlias = Literal["preflop", "flop", "turn", "river"]
"""
A betting round.
"""


Suit: TypeAlias = Literal["Clubs", "Diamonds", "Hearts", "Spades"]
"""
A suit. It displays as `c`, `d`, `h` or `s`.
"""


class Third(TypedDict):
    """
    At a `Decision` in a game of three, the opponent who is not the villain.
    """

    has_folded: bool
    player: Player
    range: str
    """
    The hands with which that player gets here, or has folded.
    """


Ticket: TypeAlias = str
"""
All that it takes to deal a drill again, as one string such as `RV.advanced.sound.5.8ebe.Medium:Check`.

Whoever has the ticket can deal the answer, so keep it from the learner until they have replied.
"""


TrainingTopic: TypeAlias = Literal[
    "PreflopDecision",
    "PostflopContinuationBet",
    "PotOddsAndEquity",
    "BluffSpot",
    "ICMAndTournamentDecision",
    "TurnBarrelDecision",
    "CheckRaiseSpot",
    "SemiBluffDecision",
    "AntiLimperIsolation",
    "RiverValueBet",
    "SqueezePlay",
    "BigBlindDefense",
    "ThreeBetPotCbet",
    "RiverCallOrFold",
    "TurnProbeBet",
    "MultiwayPot",
]
"""
A kind of drill. Every variant exists in every build, whichever features are on.

It parses from the variant's name, its feature, its number (`T10`) or its prefix (`RV`), in any case.
"""


class TreeAction(TypedDict):
    """
    A move in a solver's tree.
    """

    action: ActionKind
    amount: int
    """
    What a call costs, or what a bet or raise comes to on this street.
    """


class Valuation(TypedDict):
    """
    What each stack is worth, and what an all-in risks.
    """

    bubble_factors: list[BubbleFactor]
    """
    For each pair at the table.
    """
    equities: list[float]
    """
    For each stack, in the payouts' unit.
    """
    exact: bool
    """
    Whether every finishing order was counted, as it is up to 16 players. Otherwise the same model is
    integrated numerically, to within a millionth of the prizes.
    """
    payouts: list[float]
    """
    The prizes that are left to win.
    """
    stacks: list[float]


class VerdictChoice(TypedDict):
    """
    An action that was weighed.
    """

    action: ActionKind
    amount: float
    """
    What a call costs, or what a bet or raise comes to.
    """
    ev: float | None
    """
    What it wins from here on, where a fold wins 0. `None` where the basis gives no EVs.
    """
    frequency: float | None
    """
    How often the basis takes it with this hand.
    """
    grade: Grade | None
    """
    Its grade. `None` where it may be a mistake, but the basis cannot be sure.
    """
    label: str
    """
    Such as `Raise to 7.5 BB`.
    """
    reason: str


class BranchInfo(TypedDict):
    """
    One row of a topic's decision table, or one skill of its any-hand dealing.
    """

    difficulties: list[DifficultyLevel]
    """
    Where it is dealt. Empty for a key that is never dealt.
    """
    key: str
    """
    The scenario's `branch_key`.
    """
    left_out: str | None
    """
    Why it is not dealt at the other difficulties.
    """
    title: str
    """
    The key in a player's words, such as `Weak top pair that calls`.
    """


class Card(TypedDict):
    """
    A playing card. It displays and parses as `Ah`, and sorts by rank and then suit.
    """

    rank: Rank
    suit: Suit


class Decision(TypedDict):
    """
    A player's turn, and how each of their hands plays it.
    """

    actions: list[TreeAction]
    """
    The choices, from the most passive.
    """
    hands: list[HandPlay]
    """
    Each of the player's hands that fits the board, even where it never gets here.
    """
    line: list[TreeAction]
    """
    Every action since the start of the game.
    """
    opponent: str
    """
    The hands with which the [villain](Self::villain) gets here.
    """
    player: Player
    pot: int
    """
    Every chip in the middle, the bet faced included.
    """
    stack: int
    """
    What the player has behind.
    """
    third: Third | None
    """
    In a game of three, the other opponent.
    """


class Evidence(TypedDict):
    """
    What the cards say.
    """

    board: str | None
    """
    The board in words.
    """
    holding: str
    """
    Hero's hand in words: `AQs` before the flop, `a set of nines` after it.
    """
    made: Made | None
    """
    After the flop, what the hole cards make.
    """
    outs: int
    """
    The cards that complete hero's straight or flush.
    """
    price: float | None
    """
    The equity at which a call breaks even.
    """
    range_ahead: float | None
    """
    After the flop, the share of villain's range that beats hero now. In a sound deal that is the range of
    the preflop chart, and in an any-hand deal the range that took the line.
    """


class PastAction(TypedDict):
    """
    Something that a player did before the decision. Blinds and antes are not listed.
    """

    action: ActionKind
    amount: Amount | None
    """
    What a call cost, or what a bet or raise came to. A fold or a check has none. Nor has an action on an
    earlier street of a sound or raw deal, whose story gives only the pot that it led to.
    """
    is_all_in: bool
    """
    Whether it took the player's last chip.
    """
    position: Position
    street: Street


class PhraseValue5(TypedDict):
    """
    A value in a `Phrase`, with the English that stands for it there. In JSON, `kind` names the variant.
    """

    kind: Literal["cards"]
    text: str
    """
    Such as `Qs or 7s`.
    """
    value: list[Card]


class PhraseValue6(TypedDict):
    """
    A value in a `Phrase`, with the English that stands for it there. In JSON, `kind` names the variant.
    """

    kind: Literal["rank"]
    text: str
    """
    Such as `nines`.
    """
    value: Rank
    """
    From 2 to 14.
    """


class PhraseValue8(TypedDict):
    """
    A value in a `Phrase`, with the English that stands for it there. In JSON, `kind` names the variant.
    """

    kind: Literal["seat"]
    text: str
    """
    Such as `the button`.
    """
    value: Position


class PhraseValue9(TypedDict):
    """
    A value in a `Phrase`, with the English that stands for it there. In JSON, `kind` names the variant.
    """

    kind: Literal["street"]
    text: str
    """
    Such as `turn`.
    """
    value: Street


class PlayerState(TypedDict):
    """
    One player at the table.
    """

    is_active: bool
    """
    False once the player has folded.
    """
    is_hero: bool
    position: Position
    seat: int
    """
    The seat's number, from 1, in preflop order.
    """
    stack: int
    """
    Chips, before the bet now faced.
    """


class Report(TypedDict):
    """
    The leaks, results and statistics of some reviewed hands.
    """

    hands: int
    """
    How many hands there are.
    """
    leaks: Leaks
    not_graded: int
    """
    How many decisions have no grade.
    """
    results: list[Results]
    """
    What hero won, in each kind of game that there is. A big blind of one is not worth that of another.
    """
    stats: Stats
    """
    How hero played, in the hands where hero had a turn. A walk is not one.
    """


class Solved(TypedDict):
    """
    A solved game, and one of its decisions. Amounts are the game's chips.
    """

    decision: Decision
    """
    The decision after the line.
    """
    exploitability: float
    """
    What a best response would gain. In a quick solve, that is in the game with a simplified river.
    """
    ip_ev: float
    """
    What the other takes.
    """
    iterations: int
    """
    How many it took.
    """
    oop_ev: float
    """
    What the player who acts first takes from the pot.
    """
    quick: bool
    """
    Whether the river was simplified, which makes every figure approximate.
    """


class TableSetup(TypedDict):
    """
    The table at the moment of the decision. Amounts are chips: see `GameType::big_blind`.
    """

    board: list[Card]
    """
    No cards, or three to five.
    """
    current_bet: int
    """
    The bet faced, or 0.
    """
    game_type: GameType
    hero_hand: list[Card]
    hero_position: Position
    """
    Where the learner sits.
    """
    players: list[PlayerState]
    """
    Everyone still in the hand. Those who folded are inactive or absent.
    """
    pot_size: int
    """
    Before the flop this includes the bet faced; after it, it does not.
    """


class TopicInfo(TypedDict):
    """
    A topic and its names. A request takes any of them but the title.
    """

    branches: list[BranchInfo]
    """
    The keys that a request's `branch` can name.
    """
    name: str
    """
    Such as `river-value-bet`.
    """
    number: int
    """
    Its place among the topics, from 1.
    """
    prefix: str
    """
    Such as `RV`.
    """
    street: Street
    """
    The street of its questions.
    """
    title: str
    """
    Such as `River value bet`.
    """
    topic: TrainingTopic
    """
    As a drill or a question has it.
    """


class TrainingScenario(TypedDict):
    """
    A question about a hand, with its answers.
    """

    answers: list[AnswerOption]
    """
    Two to four options.
    """
    branch_key: str
    """
    The row of the topic's decision table. It gives the answer away.
    """
    question: str
    """
    The situation and the action so far.
    """
    scenario_id: str
    """
    A label such as `PF-3A1C8F02`. It is not unique, so do not use it as a key.
    """
    table_setup: TableSetup
    topic: TrainingTopic


class Verdict(TypedDict):
    """
    The judgment of one decision. Amounts and EVs are big blinds.
    """

    basis: Basis | None
    """
    What the grade rests on.
    """
    best_index: int | None
    board: list[Card]
    cards: list[Card] | None
    """
    Hero's cards, where the history shows them.
    """
    ev_lost: float | None
    """
    How far its EV is below the best option's. `None` where there is no grade, or the basis gives no EVs.
    """
    grade: Grade | None
    """
    The grade of what hero did.
    """
    graded_by: str | None
    """
    The basis in words, such as `the solver`.
    """
    hand: str
    is_estimate: bool
    """
    Whether the basis is not the game that was played. It then calls nothing a mistake, and no total counts it.
    """
    not_graded: str | None
    """
    Why there is no grade.
    """
    notes: list[str]
    """
    How the hand stands, and then what the basis assumes.
    """
    options: list[VerdictChoice]
    """
    From the most passive.
    """
    played_index: int | None
    """
    What hero did, among the options.
    """
    played_label: str
    """
    What hero did, such as `Call 3 BB`.
    """
    position: Position
    pot: float
    """
    The pot that hero could win, the bet faced included.
    """
    pot_kind: PotKind
    """
    The pot, by the raises so far before the flop.
    """
    story: str
    """
    The hand so far, in words. It is empty where the history lacks hero's cards or the stacks.
    """
    street: Street
    turn: int
    """
    How many of the hand's moves came before this one.
    """


class Review(TypedDict):
    """
    A player's hands, reviewed.
    """

    report: Report
    """
    The leaks, results and statistics.
    """
    skipped: list[str]
    """
    Why each hand or file that is left out could not be used.
    """
    verdicts: list[Verdict]
    """
    One for each of the player's decisions, in the order of the hands.
    """


class Drill(TypedDict):
    """
    A scenario with the facts behind it.
    """

    facts: Facts
    """
    The same drill as data.
    """
    scenario: TrainingScenario
    """
    The question and its answers.
    """


class Facts(TypedDict):
    """
    What a drill rests on. Amounts are chips, and shares run from 0 to 1.
    """

    actions: list[PastAction]
    """
    The action so far.
    """
    basis: Basis
    """
    What the answer rests on.
    """
    bets: list[SeatBet]
    """
    The chips in front of each player on this street.
    """
    dealing: Dealing
    difficulty: DifficultyLevel
    ev_unit: NotRequired[EvUnit | None]
    """
    What the options' EVs are in, where they have any.
    """
    evidence: Evidence | None
    """
    What the cards say. A raw deal has none, since its story need not fit them.
    """
    hint: list[Phrase]
    """
    The question's hint, where it has one.
    """
    notes: NotRequired[list[str]]
    """
    In any-hand dealing, a summary and then how far to trust the answer. They give the answer away.
    """
    options: list[OptionFacts]
    """
    One for each of the scenario's answers, in the same order.
    """
    pot: int
    """
    Every chip put in so far, the bet faced and any dead blind included.
    """
    reasons: list[list[Phrase]]
    """
    For each option, the sentences of its explanation.
    """
    seed: str
    """
    The seed. In JSON it is a string.
    """
    table_size: NotRequired[int | None]
    """
    How many players were dealt in, where the story settles it. Those who are not listed have folded.
    """
    ticket: Ticket | None
    """
    What deals this drill again. Stored JSON may lack it.
    """
    to_call: int
    """
    What hero owes.
    """


class Feedback(TypedDict):
    """
    What a reply gets.
    """

    explanation: str
    """
    Why, in English.
    """
    grade: Grade
    """
    Best, acceptable or a mistake. Count the first two as right.
    """
    id: str
    """
    The ID of the choice that was made.
    """
    reasons: list[Phrase]
    """
    The sentences of the explanation, as data.
    """
    solution: Solution
    """
    The best choice, and the same for every other.
    """


class GradedChoice(TypedDict):
    """
    A choice with its grade.
    """

    ev_big_blinds: float | None
    """
    What it is worth from here on, where that is computed in chips. A fold is 0.
    """
    ev_lost_big_blinds: float | None
    """
    How far that is below the best choice's worth, and at least 0.
    """
    ev_percent_of_prizes: float | None
    """
    What it is worth more than a fold, where that is computed by ICM.
    """
    explanation: str
    """
    Why, in English.
    """
    frequency: float | None
    """
    How often the solver or the chart takes it with this hand.
    """
    grade: Grade
    """
    Best, acceptable or a mistake. Count the first two as right.
    """
    id: str
    reasons: list[Phrase]
    """
    The sentences of the explanation, as data.
    """
    text: str


class Phrase(TypedDict):
    """
    A sentence of a hint or an explanation, or a part of one.

    To reword or translate it, look up a template of your own by `key` and fill it from `values`. Fall back on
    `text` for a key that you do not know, since a release may add keys.
    """

    key: str
    """
    What is said, such as `price.call`. A key keeps its meaning and the names of its values.
    """
    template: str
    """
    Our English, with `{name}` for each value.
    """
    text: str
    """
    The template with each value's text in its place.
    """
    values: dict[str, PhraseValue]


class PhraseValue11(TypedDict):
    """
    Words with a key of their own.
    """

    kind: Literal["phrase"]
    text: str
    """
    Such as `a set of nines`.
    """
    value: Phrase
    """
    The words as data.
    """


PhraseValue: TypeAlias = (
    PhraseValue1
    | PhraseValue2
    | PhraseValue3
    | PhraseValue4
    | PhraseValue5
    | PhraseValue6
    | PhraseValue7
    | PhraseValue8
    | PhraseValue9
    | PhraseValue10
    | PhraseValue11
)
"""
A value in a `Phrase`, with the English that stands for it there. In JSON, `kind` names the variant.
"""


class Question(TypedDict):
    """
    A drill as it is asked. It is safe to send to a client: it has no key, grade, reason or seed.
    """

    actions: list[PastAction]
    """
    The action so far. It may leave out the folds of players who put in no more than a blind.
    """
    basis: Basis
    """
    What will grade the reply.
    """
    big_blind: Amount
    board: list[Card]
    """
    No cards, or three to five.
    """
    choices: list[Choice]
    """
    Two to four replies to choose from.
    """
    dealing: Dealing
    difficulty: DifficultyLevel
    game_type: GameType
    hand: list[Card]
    hint: list[Phrase]
    """
    The sentences of the hint, as `text` has them. Beginners get one, and a raw deal's is what it assumes.
    """
    position: Position
    """
    Where the learner sits.
    """
    pot: Amount
    """
    Every chip put in so far, with this street's bets and any dead blinds and antes.
    """
    pot_to_win: Amount
    """
    The same less the part of any bet that the learner's stack cannot match. Pot odds are against this.
    """
    seats: list[Seat]
    """
    The players in preflop order. Anyone who is not listed has folded.
    """
    street: Street
    table_size: int | None
    """
    How many players were dealt in, where the story settles it.
    """
    text: str
    """
    The whole question in English, with any hint.
    """
    to_call: Amount
    """
    What the learner owes.
    """
    topic: TrainingTopic


class Solution(TypedDict):
    """
    The answer to a question.
    """

    best: str
    """
    The ID of the best choice.
    """
    choices: list[GradedChoice]
    """
    The question's choices, in its order.
    """
    key: str
    """
    The branch key, which names the case that the drill teaches.
    """
    notes: list[str]
    """
    In any-hand dealing, a summary and then how far to trust the answer.
    """
