//! The sentences that are made from the deal: their figures, and where each may stand.

use drill_eval::{Combo, HandClass};

use super::*;

/// What a sentence is about, with its figures in order.
struct Said<'a> {
    deal: &'a Deal<'a>,
    option: &'a OptionFacts,
    sentence: &'a str,
    figures: Vec<f32>,
}

type Check = fn(&Said) -> bool;

/// Each kind of sentence by how it starts, with `#` for a figure.
const KINDS: &[(&str, Check)] = &[
    ("You hold HAND", names_the_hand),
    ("The turn BOARD", tells_the_last_card),
    ("The river BOARD", tells_the_last_card),
    ("One of your # outs to the draw comes on the turn #% of the time, and by the river #%", |it| {
        let outs = f32::from(it.deal.seen.outs());
        it.are(&[outs, percent(outs / 47.0), percent(it.deal.chance_by_the_river())])
            && it.deal.board.len() == 3
    }),
    ("One of your # outs to the draw comes by the river #%", |it| {
        it.are(&[f32::from(it.deal.seen.outs()), percent(it.deal.chance_by_the_river())])
    }),
    ("Of the hands that VILLAIN takes to the flop in our charts, ", counts_better_hands),
    ("Of the hands that VILLAIN raises with in our charts, ", counts_dominating_hands),
    ("Our model-labelled chart (six-handed, # BB) ", cites_the_chart),
    ("A call pays # BB to win # BB, which needs #% equity if no more chips go in", |it| {
        it.is_the_price(&[]) && it.option.action == ActionKind::Call && it.option.grade == Grade::Best
    }),
    ("A call pays # BB to win # BB, which needs #% equity, and your draw comes in #%", |it| {
        let chance = it.deal.chance_by_the_river();
        it.is_the_price(&[percent(chance)])
            && (chance > it.deal.price()) == (it.deal.best() == ActionKind::Call)
    }),
    ("A call pays # BB to win # BB, which needs #% equity", |it| {
        let is_all_in = it.deal.opponents().all(|player| player.stack == it.deal.table.current_bet);
        it.is_the_price(&[]) && (is_all_in || it.deal.board.len() == 5) && !it.deal.best().is_aggressive()
    }),
    ("An opponent needs #% equity to call, if no more chips go in", |it| {
        let owed = it.amount() - it.deal.bet();
        let is_for_value = !it.deal.is_unpaired() && it.deal.best().is_aggressive();
        it.are(&[percent(owed / (it.deal.pot() + it.amount() + owed))]) && is_for_value
    }),
    ("As a pure bluff, this size must win at once #% of the time to break even", |it| {
        let risk = it.amount() - it.deal.in_front(it.deal.table.hero_position);
        let is_a_bluff = match it.deal.board {
            [] => it.deal.best() == ActionKind::Fold,
            _ => it.deal.is_unpaired() && it.deal.high_card() < 14,
        };
        let has_outs = !it.deal.board.is_empty() && it.deal.seen.outs() >= 8;
        it.are(&[percent(risk / (risk + it.deal.pot()))]) && is_a_bluff && it.says("your outs") == has_outs
    }),
    ("You risk # BB, all that either blind can call, to win # BB", |it| {
        it.are(&[it.deal.at_risk(), it.deal.pot()]) && it.deal.at_risk() < it.deal.stack()
    }),
    ("Losing would leave you # BB", |it| it.are(&[it.deal.stack() - it.deal.at_risk()])),
    ("You risk all # BB to win # BB, which adds #% to your stack", |it| {
        it.are(&[it.deal.at_risk(), it.deal.pot(), percent(it.deal.pot() / it.deal.stack())])
    }),
    ("Losing would put you out", |it| it.deal.at_risk() == it.deal.stack()),
    ("No possible hand beats yours", |it| beaten_by(it.deal.hand, it.deal.board) == 0.0),
    ("Of the # possible hands, # beat", |it| {
        it.are(&[990.0, 990.0 * beaten_by(it.deal.hand, it.deal.board)])
    }),
    ("A higher flush draw is possible", |it| {
        let cards = [it.deal.hand, it.deal.board].concat();
        let suit = Suit::ALL.into_iter().find(|&suit| of_suit(&cards, suit).len() == 4).unwrap();
        let best = |cards: &[Card]| of_suit(cards, suit).into_iter().max();
        best(&unseen(it.deal.hand, it.deal.board)) > best(it.deal.hand)
    }),
    // The audit measures these.
    ("In solved spots like this, ", |it| !it.deal.board.is_empty() && it.deal.opponents().count() == 1),
    // `faults_of_the_option` holds the warnings to the cards.
    ("On the ", |it| it.option.grade == Grade::Best && it.says("could lose to")),
];

pub(super) fn kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|&(kind, _)| kind)
}

fn percent(share: f32) -> f32 {
    100.0 * share
}

/// The text with `#` for each figure, and the figures.
fn split_figures(text: &str) -> (String, Vec<f32>) {
    let mut shape = Vec::new();
    let mut figures = Vec::new();
    for word in text.split(' ') {
        let figure = word.trim_start_matches('(').trim_end_matches(['%', ',', '.', ')']);
        match figure.parse::<f32>() {
            Ok(value) => {
                figures.push(value);
                shape.push(word.replacen(figure, "#", 1));
            }
            Err(_) => shape.push(word.to_owned()),
        }
    }
    (shape.join(" "), figures)
}

/// The sentence's kind and whether it is true, or `None` where it is a lesson's own.
pub(super) fn check(deal: &Deal, option: &OptionFacts, sentence: &str) -> Option<(&'static str, bool)> {
    let holding = &deal.drill.facts.evidence.as_ref()?.holding;
    // A pocket pair's name is no figure.
    let plain =
        sentence.replace(&format!("{holding} here"), "it here").replace(&format!("dominate {holding}"), "");
    let (shape, figures) = split_figures(&plain.replace("under 1%", "0.5%").replace("over 99%", "99.5%"));
    let mut shape = shape.replace(deal.villain().player(), "VILLAIN");
    if sentence == format!("You hold {holding}") {
        shape = "You hold HAND".to_owned();
    }
    for street in ["The turn ", "The river "] {
        let change = sentence.strip_prefix(street).unwrap_or("-");
        if change_words(change).is_empty() {
            shape = format!("{street}BOARD");
        }
    }
    let &(kind, check) = KINDS.iter().find(|(kind, _)| shape.starts_with(kind))?;
    Some((kind, check(&Said { deal, option, sentence, figures })))
}

/// What is left of a text without the phrases that tell what a card changed.
fn change_words(text: &str) -> String {
    let phrases = [
        "is an overcard",
        "pairs the board",
        "completes both flushes and straights",
        "completes a possible flush",
        "completes a possible straight",
        "brings a flush draw",
        "completes no draw",
        " and ",
        ", ",
    ];
    phrases.iter().fold(text.to_owned(), |text, phrase| text.replace(phrase, ""))
}

impl Said<'_> {
    fn says(&self, words: &str) -> bool {
        self.sentence.contains(words)
    }

    /// Whether the figures are these, but for the rounding of a percentage.
    fn are(&self, wanted: &[f32]) -> bool {
        let is_close = |(said, wanted): (&f32, &f32)| {
            let is_half_a_blind_out = (said - wanted).abs() == 0.5 && !self.says(&format!("{said}%"));
            (said - wanted).abs() < 0.501 && !is_half_a_blind_out
        };
        self.figures.len() == wanted.len() && self.figures.iter().zip(wanted).all(is_close)
    }

    fn amount(&self) -> f32 {
        self.deal.big_blinds(self.option.amount)
    }

    fn is_the_price(&self, more: &[f32]) -> bool {
        self.are(&[&[self.deal.owed(), self.deal.pot(), percent(self.deal.price())], more].concat())
    }

    /// Whether the one figure, or the word "none", is the share of the range that passes.
    fn is_the_share(&self, range: &Range, passes: impl Fn(&[Card]) -> bool) -> (bool, f32) {
        let live = unseen(self.deal.hand, self.deal.board);
        let hands = || range.iter().filter(|(hand, _)| hand.cards().iter().all(|card| live.contains(card)));
        let passing: f32 = hands().filter(|(hand, _)| passes(&hand.cards())).map(|(_, weight)| weight).sum();
        let share = passing / hands().map(|(_, weight)| weight).sum::<f32>();
        (if self.says("none") { share == 0.0 } else { self.are(&[percent(share)]) }, share)
    }
}

fn names_the_hand(it: &Said) -> bool {
    let seen = &it.deal.seen;
    let has_a_flush_draw = it.sentence.replace("backdoor flush draw", "").contains("flush draw");
    let is_two_way = it.says("open-ended") || it.says("double gutshot");
    has_a_flush_draw == seen.flush_draw
        && is_two_way == (seen.straight_ranks >= 2)
        && it.says("a gutshot") == (seen.straight_ranks == 1)
        && (it.says("top pair") || it.says("overpair")) == (seen.pair == Some(0) && !seen.big)
}

fn tells_the_last_card(it: &Said) -> bool {
    let (last, earlier) = it.deal.board.split_last().unwrap();
    let of_its_suit = of_suit(earlier, last.suit).len();
    it.says("straight") == completes_a_straight(it.deal.board)
        && it.says("overcard") == earlier.iter().all(|card| card.rank < last.rank)
        && it.says("pairs") == earlier.iter().any(|card| card.rank == last.rank)
        && (it.says("possible flush") || it.says("flushes")) == (of_its_suit >= 2)
        && it.says("flush draw") == (of_its_suit == 1 && earlier.len() == 3)
}

fn counts_better_hands(it: &Said) -> bool {
    let deal = it.deal;
    let own = value(&[deal.hand, deal.board].concat());
    let [_, defends] = deal.flop_ranges();
    let range_is_whole = deal.board.len() == 3 && deal.bet() == 0.0 && deal.opponents().count() == 1;
    range_is_whole && it.is_the_share(defends, |hand| value(&[hand, deal.board].concat()) > own).0
}

fn counts_dominating_hands(it: &Said) -> bool {
    let deal = it.deal;
    let sorted = |cards: &[Card]| [cards[0].rank.max(cards[1].rank), cards[0].rank.min(cards[1].rank)];
    let [high, low] = sorted(deal.hand);
    let dominates = |other: &[Card]| match sorted(other) {
        [pair, same] if pair == same => pair > low || pair == low && high != low,
        _ if high == low => false,
        [top, kicker] => top == high && kicker > low || top > high && (kicker == high || kicker == low),
    };
    let chart = match deal.drill.scenario.branch_key.starts_with("ThreeBetPot") {
        true => Chart::of(PreflopSpot::FacingOpen, deal.villain(), deal.table.hero_position),
        false => Chart::open(deal.villain()),
    };
    let (is_right, share) = it.is_the_share(chart.unwrap().raises(), dominates);
    is_right && (share > 0.2) == (deal.best() == ActionKind::Fold)
}

fn cites_the_chart(it: &Said) -> bool {
    let [one, other] = it.deal.table.hero_hand;
    let class: HandClass = Combo::new(one, other).unwrap().class();
    let frequency = it.deal.chart().frequency(class, it.option.action);
    let said = match it.figures[..] {
        [_, figure] => figure,
        _ if it.says("always") => 100.0,
        _ => 0.0,
    };
    it.says(&format!(" {class} here"))
        && (said - percent(frequency)).abs() < 0.5
        && (said < 5.0) == (it.option.grade == Grade::Mistake)
}

/// The pot of the story is the pot of the picture, and a bet faced is said to go into the rest.
pub(super) fn faults_of_the_question(deal: &Deal) -> Vec<String> {
    let question = &deal.drill.scenario.question;
    let wanted = match deal.bet() {
        _ if deal.board.is_empty() => {
            return Vec::from_iter(question.contains(" pot ").then(|| "a pot".to_owned()));
        }
        0.0 => format!("the pot is {} BB.", deal.pot()),
        bet => format!("{bet} BB into {} BB, which makes the pot {} BB.", deal.pot() - bet, deal.pot()),
    };
    let is_told = question.contains(&wanted)
        && question.matches(" pot ").count() <= 1 + usize::from(question.contains("big pot"));
    Vec::from_iter((!is_told).then_some(wanted))
}

/// What an option must say: its true share of the pot, and a warning for each out that can still lose.
pub(super) fn faults_of_the_option(deal: &Deal, option: &OptionFacts, answer: &AnswerOption) -> Vec<String> {
    let mut faults = Vec::new();
    if let [amount, share] = split_figures(&answer.text).1[..]
        && (share - percent(amount / deal.pot())).abs() > 0.501
    {
        faults.push(answer.text.clone());
    }
    if option.grade != Grade::Best || deal.board.is_empty() || deal.seen.big {
        return faults;
    }
    let straight_hand = 4;
    let flush_hand = 5;
    type Threatens<'a> = &'a dyn Fn(&[u8], &[Card]) -> bool;
    let threats: [(&str, Threatens); 3] = [
        ("to a flush", &|made, board| made[0] == straight_hand && suited(board) >= 3),
        ("to a higher one", &|made, board| {
            let is_higher = |hole: [u8; 2]| straight(&[&hole[..], &ranks(board)].concat()) > made[1];
            made[0] == straight_hand && rank_pairs().any(is_higher)
        }),
        ("to a full house", &|made, board| {
            made[0] == flush_hand && ranks(board).iter().any(|&rank| count(&ranks(board), rank) > 1)
        }),
    ];
    for (warning, threatens) in threats {
        let warned =
            sentences(&answer.explanation).find(|sentence| sentence.ends_with(warning)).unwrap_or("");
        for card in unseen(deal.hand, deal.board) {
            let board = [deal.board, &[card]].concat();
            let is_an_out = deal.seen.outs() > 0 && threatens(&value(&[deal.hand, &board].concat()), &board);
            if is_an_out != warned.contains(&format!(" {card}")) {
                faults.push(format!("{card} {warning}: {warned}"));
            }
        }
    }
    faults
}
