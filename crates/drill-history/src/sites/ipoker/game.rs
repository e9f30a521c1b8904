//! One `game` of iPoker's XML.

use drill_core::Card;
use drill_eval::Combo;
use roxmltree::Node;

use super::{Session, text_of};
use crate::dates;
use crate::sites::line::SiteError;
use crate::sites::money::{Money, amount};
use crate::sites::record::{Entry, Play, Post, Record, Sums, Untold, needed};
use crate::sites::site::IPOKER;

fn named<'a, 'xml>(parent: Node<'a, 'xml>, name: &'static str) -> impl Iterator<Item = Node<'a, 'xml>> {
    parent.descendants().filter(move |node| node.has_tag_name(name))
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Result<&'a str, String> {
    node.attribute(name).ok_or_else(|| format!("its {} has no {name}", node.tag_name().name()))
}

fn money(node: Node, name: &str) -> Result<Money, String> {
    needed(amount(attribute(node, name)?))
}

fn number(node: Node, name: &str) -> Result<u32, String> {
    attribute(node, name)?.parse().map_err(|_| format!("its {name} is not a number"))
}

/// Reads `D10 CA`. An `X` is a card that was not seen.
fn cards(node: Node) -> Result<Vec<Card>, String> {
    let card = |word: &str| {
        let (suit, rank) = word.split_at_checked(1)?;
        format!("{rank}{}", suit.to_lowercase()).parse().ok()
    };
    let words =
        node.text().unwrap_or_default().split_whitespace().filter(|word| !word.eq_ignore_ascii_case("X"));
    words.map(|word| card(word).ok_or_else(|| format!("{word:?} is not a card"))).collect()
}

fn read_player(record: &mut Record, node: Node) -> Result<(), String> {
    let seat = number(node, "seat")?;
    let place = record.seat(seat, attribute(node, "name")?, money(node, "chips")?)?;
    record.players[place].collected.extend(Some(money(node, "win")?).filter(|&won| won > 0));
    if node.attribute("dealer") == Some("1") {
        record.header.button = Some(seat);
    }
    Ok(())
}

fn read_cards(record: &mut Record, line: usize, node: Node, owner: &str) -> Result<(), String> {
    let cards = cards(node)?;
    if attribute(node, "type")? != "Pocket" {
        record.steps.push((line, Entry::Cards(cards)));
    } else if let [one, other] = cards[..] {
        let place = record.place_of(attribute(node, "player")?)?;
        let player = &mut record.players[place];
        player.cards = Some(Combo::new(one, other).ok_or_else(|| format!("{one} is dealt twice"))?);
        player.is_hero = player.name == owner;
        player.has_shown = true;
    }
    Ok(())
}

fn read_action(record: &mut Record, line: usize, node: Node) -> Result<(), String> {
    let kind = attribute(node, "type")?;
    let is_sitting_out = matches!(kind, "8" | "9");
    if is_sitting_out {
        return Ok(());
    }
    let player = record.place_of(attribute(node, "player")?)?;
    let sum = money(node, "sum")?;
    match kind {
        "0" => record.play(line, player, Play::Fold),
        "1" => record.post(player, Post::SmallBlind, sum),
        "2" if record.has_posted(Post::BigBlind) => record.post(player, Post::BothBlinds, sum),
        "2" => record.post(player, Post::BigBlind, sum),
        "3" => record.play(line, player, Play::Call(sum)),
        "4" => record.play(line, player, Play::Check),
        "5" | "7" => record.play(line, player, Play::Add(sum)),
        "15" => record.post(player, Post::Ante, sum),
        "23" => record.play(line, player, Play::Raise { by: None, to: sum }),
        _ => return Err(format!("an action of type {kind} is unknown")),
    }
    Ok(())
}

/// A player's `bet` is all that went in, or in some versions all but an uncalled bet.
fn read_stake(record: &mut Record, node: Node) -> Result<(), String> {
    let place = record.place_of(attribute(node, "name")?)?;
    let uncalled = record.put_in(place).in_all.checked_sub(money(node, "bet")?);
    record.players[place].returned =
        uncalled.ok_or("the money does not add up: the bet is more than the actions come to")?;
    Ok(())
}

pub(super) fn read(game: Node, session: &Session, first_line: usize) -> Result<Record, SiteError> {
    let line =
        |node: Node| first_line + game.document().input_text()[..node.range().start].matches('\n').count();
    let at = |node| move |cause| SiteError::at(line(node), cause);
    let mut record = Record::new(&IPOKER, session.header().map_err(at(game))?, first_line);
    record.header.played_at = text_of(game, "startdate").and_then(dates::moment);
    named(game, "player").try_for_each(|node| read_player(&mut record, node).map_err(at(node)))?;
    let in_order = |parent, name| {
        let numbered = named(parent, name).map(|node| Ok((number(node, "no").map_err(at(node))?, node)));
        let mut nodes = numbered.collect::<Result<Vec<_>, SiteError>>()?;
        nodes.sort_by_key(|&(number, _)| number);
        Ok::<_, SiteError>(nodes.into_iter().map(|(_, node)| node))
    };
    for round in in_order(game, "round")? {
        named(round, "cards").try_for_each(|node| {
            read_cards(&mut record, line(node), node, &session.owner).map_err(at(node))
        })?;
        in_order(round, "action")?
            .try_for_each(|node| read_action(&mut record, line(node), node).map_err(at(node)))?;
    }
    record.infer_the_blinds();
    named(game, "player").try_for_each(|node| read_stake(&mut record, node).map_err(at(node)))?;
    record.sums = Some(Sums { untold: Untold::Rake, ..Sums::default() });
    Ok(record)
}
