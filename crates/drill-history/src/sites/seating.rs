//! Who sits where, and what each has posted.

use drill_table::{Chips, HEADS_UP, Setup};

use super::money::{HUNDREDTHS, Money};
use super::record::{Entry, Play, Player, Post, Record};

/// What one seat has posted, by the history's own words.
#[derive(Clone, Copy, Default)]
pub(super) struct Posted {
    ante: Chips,
    dead: Chips,
    /// It counts towards a call.
    pub(super) live: Chips,
}

impl Posted {
    pub(super) fn total(self) -> Chips {
        self.ante + self.dead + self.live
    }
}

/// A record's players in the table's order.
pub(super) struct Seating<'a> {
    pub(super) record: &'a Record,
    /// For each seat, its place among the record's players.
    places: Vec<usize>,
    /// The money in a chip: a whole unit where every amount is whole, and otherwise a hundredth.
    pub(super) chip: Money,
}

fn every_amount(record: &Record) -> impl Iterator<Item = Money> {
    let of_players = record.players.iter().filter(|player| player.is_dealt_in).flat_map(|player| {
        let own = [player.stack, player.returned, player.cash_out, player.cash_out_cost];
        player.collected.iter().copied().chain(own)
    });
    let played = record.steps.iter().filter_map(|(_, step)| match *step {
        Entry::Play {
            play: Play::Call(money) | Play::Add(money) | Play::Raise { to: money, .. }, ..
        } => Some(money),
        _ => None,
    });
    let posted = record.postings.iter().map(|posting| posting.money);
    let header = &record.header;
    let fees = record.sums.as_ref().map(|sums| sums.fees);
    let of_the_house = [header.small_blind, header.big_blind, record.house_money].into_iter().chain(fees);
    of_players.chain(played).chain(posted).chain(of_the_house).chain(header.cap)
}

/// The players whose turn it is to post the small and the big blind. Any who post later are catching up.
fn blinds_in_turn(record: &Record) -> [Option<usize>; 2] {
    let first = |post| record.postings.iter().position(|posting| posting.post == post);
    let big = first(Post::BigBlind);
    let small = first(Post::SmallBlind).filter(|&small| big.is_none_or(|big| small < big));
    [small, big].map(|place| Some(record.postings[place?].player))
}

impl<'a> Seating<'a> {
    pub(super) fn new(record: &'a Record) -> Self {
        let mut places: Vec<_> =
            (0..record.players.len()).filter(|&it| record.players[it].is_dealt_in).collect();
        let button = record.header.button.unwrap_or(0);
        places.sort_by_key(|&place| {
            let number = record.players[place].seat_number;
            (number <= button, number)
        });
        // The blinds are surer than the button, which some sites give wrongly.
        let [small, big] = blinds_in_turn(record);
        let first = if places.len() == HEADS_UP { big } else { small };
        let turn = places.iter().position(|&place| Some(place) == first);
        places.rotate_left(turn.unwrap_or(0));
        let is_whole = every_amount(record).all(|money| money % HUNDREDTHS == 0);
        Self { record, places, chip: if is_whole { HUNDREDTHS } else { 1 } }
    }

    pub(super) fn chips(&self, money: Money) -> Chips {
        money / self.chip
    }

    /// By seat.
    pub(super) fn players(&self) -> impl Iterator<Item = &'a Player> {
        self.places.iter().map(|&place| &self.record.players[place])
    }

    /// The player must be dealt in.
    pub(super) fn seat_of(&self, player: usize) -> usize {
        self.places.iter().position(|&place| place == player).expect("a player who posts or acts has a seat")
    }

    /// By seat.
    pub(super) fn posted(&self) -> Vec<Posted> {
        let [small, _] = blinds_in_turn(self.record);
        let mut posted = vec![Posted::default(); self.places.len()];
        for posting in &self.record.postings {
            let own = &mut posted[self.seat_of(posting.player)];
            let chips = self.chips(posting.money);
            match posting.post {
                Post::Ante => own.ante += chips,
                Post::SmallBlind if Some(posting.player) == small => own.live += chips,
                Post::SmallBlind | Post::Dead => own.dead += chips,
                Post::BigBlind => own.live += chips,
                Post::Straddle => own.live = own.live.max(chips),
                Post::BothBlinds => {
                    let live = chips.min(self.chips(self.record.header.big_blind));
                    own.live += live;
                    own.dead += chips - live;
                }
            }
        }
        posted
    }

    /// The seats that owe the small and the big blind. One who is all-in for the ante posts nothing.
    fn blind_seats(&self) -> [Option<usize>; 2] {
        let [small, big] = blinds_in_turn(self.record).map(|player| Some(self.seat_of(player?)));
        if self.record.is_a_bomb_pot() {
            return [None, None];
        }
        if self.places.len() == HEADS_UP {
            return [Some(1), Some(0)];
        }
        [small.or((big != Some(0)).then_some(0)), big.or(Some(1))]
    }

    pub(super) fn setup(&self, posted: &[Posted]) -> Setup {
        let header = &self.record.header;
        let capped = |player: &Player| self.chips(player.stack.min(header.cap.unwrap_or(Money::MAX)));
        let stacks: Vec<_> = self.players().map(capped).collect();
        let is_all_in = |seat: usize| posted[seat].total() >= stacks[seat];
        let seats = || 0..stacks.len();

        let mut blinds: Vec<_> = posted.iter().map(|posted| posted.live).collect();
        let [small, big] = self.blind_seats();
        for (seat, full) in [(small, header.small_blind), (big, header.big_blind)] {
            if let Some(seat) = seat.filter(|&seat| seat < stacks.len() && is_all_in(seat)) {
                blinds[seat] = blinds[seat].max(self.chips(full));
            }
        }
        let big_blind = big.and_then(|seat| blinds.get(seat).copied()).filter(|&chips| chips > 0);
        let min_bet = big_blind.unwrap_or(self.chips(header.big_blind));
        let straddles = |seat| {
            let mut postings = self.record.postings.iter();
            postings.any(|posting| posting.post == Post::Straddle && self.seat_of(posting.player) == seat)
        };
        let is_newcomer =
            |&seat: &usize| blinds[seat] > 0 && ![small, big].contains(&Some(seat)) && !straddles(seat);

        let antes: Vec<_> = posted.iter().map(|posted| posted.ante).collect();
        let full_ante = antes.iter().copied().max().unwrap_or(0);
        let has_short_ante =
            seats().any(|seat| antes[seat] > 0 && antes[seat] < full_ante && is_all_in(seat));
        let mut setup = Setup::new(0, min_bet, stacks.clone());
        setup.newcomers = seats().filter(is_newcomer).collect();
        setup.owes_full_blind = big.is_some() && posted.iter().all(|posted| posted.live < min_bet);
        if posted.iter().any(|posted| posted.dead > 0) {
            setup.dead_blinds = posted.iter().map(|posted| posted.dead).collect();
        }
        setup.house_chips = self.chips(self.record.house_money);
        setup.trims_antes = has_short_ante;
        setup.lenient = true;
        setup.blinds = blinds;
        setup.antes = antes;
        setup
    }
}
