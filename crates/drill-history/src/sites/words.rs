//! PokerStars' hands in other languages, put into English from tables of words. Names are left as they are.

use super::line::Line;

/// Each has a language's words, and then the English.
type Table = &'static [(&'static str, &'static str)];

pub(super) struct Language {
    /// What comes before a seat's number.
    pub(super) seat: &'static str,
    /// Anywhere in the lines above the seats.
    header: Table,
    /// At the start of a line.
    starts: Table,
    /// Just after a name. One that starts another comes after it.
    verbs: Table,
    /// What comes between a name and the cards that are dealt to it.
    receives: &'static str,
    /// Later in a line that has such a start or verb. The first place that has them counts.
    others: Table,
}

pub(super) static SPANISH: Language = Language {
    seat: "Asiento ",
    header: &[
        ("Torneo n.º ", "Tournament #"),
        ("Torneo n.° ", "Tournament #"),
        ("Nivel ", "Level "),
        ("sin límite", "No Limit"),
        ("Sin límite", "No Limit"),
        (" es el botón", " is the button"),
        ("(dinero ficticio)", "(Play Money)"),
        ("(Dinero ficticio)", "(Play Money)"),
    ],
    starts: &[
        ("*** CARTAS DE MANO ***", "*** HOLE CARDS ***"),
        ("*** RESUMEN ***", "*** SUMMARY ***"),
        ("Repartidas a ", "Dealt to "),
        ("La apuesta no igualada ", "Uncalled bet "),
        ("Bote total ", "Total pot "),
        ("Mano cancelada", "Hand cancelled"),
    ],
    verbs: &[
        ("pone la ciega pequeña ", "posts small blind "),
        ("pone la ciega grande ", "posts big blind "),
        ("pone las ciegas pequeña y grande ", "posts small & big blinds "),
        ("pone ciegas pequeña y grande ", "posts small & big blinds "),
        ("pone el ante ", "posts the ante "),
        ("pone ante ", "posts the ante "),
        ("pone la apuesta inicial ", "posts the ante "),
        ("se retira", "folds"),
        ("pasa", "checks"),
        ("iguala ", "calls "),
        ("apuesta ", "bets "),
        ("sube ", "raises "),
        ("muestra ", "shows "),
        ("se lleva ", "collected "),
        ("dijo, \"", "said, \""),
        ("terminó el torneo", "finished the tournament"),
        ("termina el torneo", "finished the tournament"),
        ("gana el torneo", "wins the tournament"),
    ],
    receives: " recibe [",
    others: &[
        (" ha sido devuelta a ", " returned to "),
        (" a ", " to "),
        (" mostró [", " showed ["),
        (" muestra [", " showed ["),
        ("de recompensa", "bounty"),
        ("recompensa", "bounty"),
    ],
};

pub(super) static PORTUGUESE: Language = Language {
    seat: "Lugar ",
    header: &[
        ("Torneio #", "Tournament #"),
        ("Nível ", "Level "),
        ("Sem Limite", "No Limit"),
        (" é o botão", " is the button"),
        ("(Dinheiro Fictício)", "(Play Money)"),
        ("(dinheiro fictício)", "(Play Money)"),
    ],
    starts: &[
        ("*** CARTAS DA MÃO ***", "*** HOLE CARDS ***"),
        ("*** SUMÁRIO ***", "*** SUMMARY ***"),
        ("*** RESUMO ***", "*** SUMMARY ***"),
        ("Aposta não-igualada ", "Uncalled bet "),
        ("Aposta não igualada ", "Uncalled bet "),
        ("Total pote ", "Total pot "),
        ("Pote total ", "Total pot "),
        ("Mão cancelada", "Hand cancelled"),
    ],
    verbs: &[
        ("paga o small blind ", "posts small blind "),
        ("paga o big blind ", "posts big blind "),
        ("paga o small e o big blind ", "posts small & big blinds "),
        ("paga small & big blinds ", "posts small & big blinds "),
        ("paga o ante ", "posts the ante "),
        ("coloca ante ", "posts the ante "),
        ("coloca o ante ", "posts the ante "),
        ("desiste", "folds"),
        ("passa", "checks"),
        ("iguala ", "calls "),
        ("paga ", "calls "),
        ("aposta ", "bets "),
        ("aumenta ", "raises "),
        ("mostra ", "shows "),
        ("recebeu ", "collected "),
        ("disse, \"", "said, \""),
        ("terminou o torneio", "finished the tournament"),
        ("ganha o torneio", "wins the tournament"),
    ],
    receives: " recebe [",
    others: &[
        (" voltou para ", " returned to "),
        (" para ", " to "),
        (" mostrou [", " showed ["),
        ("de recompensa", "bounty"),
        ("recompensa", "bounty"),
    ],
};

impl Language {
    fn rest(&self, text: &str) -> String {
        let found = self.others.iter().filter_map(|&(own, english)| Some((text.find(own)?, own, english)));
        found
            .min_by_key(|&(place, ..)| place)
            .map_or_else(|| text.to_owned(), |(_, own, english)| text.replacen(own, english, 1))
    }

    fn starting(&self, text: &str, table: Table) -> Option<String> {
        table.iter().find_map(|&(own, english)| {
            let rest = text.strip_prefix(own)?;
            // The rest of a deal is a name.
            Some(format!(
                "{english}{}",
                if english == "Dealt to " { rest.to_owned() } else { self.rest(rest) }
            ))
        })
    }

    /// What follows a name, with the colon or space that parts them.
    fn predicate(&self, name: &str, text: &str) -> String {
        let (joint, predicate) = text.split_at(text.len() - text.trim_start_matches([':', ' ']).len());
        match text.strip_prefix(self.receives) {
            Some(cards) => format!("Dealt to {name} [{cards}"),
            None => format!(
                "{name}{joint}{}",
                self.starting(predicate, self.verbs).unwrap_or_else(|| self.rest(predicate))
            ),
        }
    }

    pub(super) fn translate(&self, lines: &mut [Line]) {
        let mut names: Vec<String> = Vec::new();
        let mut is_seating = true;
        for line in lines {
            let text = line.text.as_str();
            is_seating &= !text.starts_with("**");
            let seat = text.strip_prefix(self.seat).and_then(|rest| rest.split_once(": "));
            if let Some((name, _)) = seat.filter(|_| is_seating).and_then(|(_, rest)| rest.rsplit_once(" ("))
            {
                names.push(name.to_owned());
            }
            let name_of = |text: &str| {
                names.iter().filter(|name| text.starts_with(*name)).max_by_key(|name| name.len())
            };
            line.text = if let Some((number, rest)) = seat {
                let (name, after) = rest.split_at(name_of(rest).map_or(0, String::len));
                format!("Seat {number}: {name}{}", self.rest(after))
            } else if names.is_empty() {
                self.header.iter().fold(text.to_owned(), |text, (own, english)| text.replace(own, english))
            } else if let Some(english) = self.starting(text, self.starts) {
                english
            } else if let Some(name) = name_of(text) {
                self.predicate(name, &text[name.len()..])
            } else {
                continue;
            };
        }
    }
}
