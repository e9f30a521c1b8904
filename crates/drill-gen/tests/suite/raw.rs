use drill_core::Cards;

use crate::*;

#[test]
fn raw_deals_equal_the_recorded_model() {
    for line in include_str!("raw_deals.tsv").lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = line.split('\t').collect();
        let request =
            request(fields[0].parse().unwrap(), fields[1].parse().unwrap(), fields[2].parse().unwrap());
        if !enabled_topics().contains(&request.topic) {
            continue;
        }
        let scenario = deal(request, Dealing::Raw).scenario;
        let table = &scenario.table_setup;
        let got = [
            scenario.scenario_id.clone(),
            scenario.branch_key.clone(),
            answer(&scenario).id.clone(),
            format!("{:?}", table.hero_position),
            format!("{:#}", Cards(&table.hero_hand)),
            format!("{:#}", Cards(&table.board)),
            hero(&scenario).stack.to_string(),
            table.pot_size.to_string(),
            table.current_bet.to_string(),
        ];
        assert_eq!(fields.len(), 3 + got.len());
        assert!(
            got.iter().zip(&fields[3..]).all(|(got, want)| got == want || *want == "*"),
            "{line}\n{got:?}"
        );
    }
}
