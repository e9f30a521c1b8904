//! A name of its own for each seat.

pub(super) const HERO_AT_TABLE: &str = "You";
pub(super) const HERO_IN_LOG: &str = "Hero";

/// What is left of a name without its letter case, spacing and encoding of accents.
fn key(name: &str) -> String {
    crate::name_key(&name.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The bots' names, with a number after each that the learner or an earlier bot has.
/// The number never makes a name that another seat asked for.
pub(super) fn made_unique(wanted: &[String]) -> Vec<String> {
    let mut taken = vec![key(HERO_AT_TABLE), key(HERO_IN_LOG)];
    let asked_for: Vec<_> = wanted.iter().map(|name| key(name)).collect();
    let own_name = |name: &String| {
        let mut own = name.clone();
        let mut number = 1;
        while taken.contains(&key(&own)) || number > 1 && asked_for.contains(&key(&own)) {
            number += 1;
            own = format!("{name} ({number})");
        }
        taken.push(key(&own));
        own
    };
    wanted.iter().map(own_name).collect()
}
