//! A report as CSV.

use super::{ReportRow, ReportView};

fn percent(share: f32) -> String {
    format!("{:.1}", 100.0 * share)
}

impl ReportView {
    fn cells(&self, row: &ReportRow) -> Vec<String> {
        let frequency = |action: usize| row.frequencies.get(action).copied().map(percent).unwrap_or_default();
        let first =
            [row.name.clone(), row.texture.clone(), format!("{:.2}", 100.0 * row.weight), percent(row.reach)];
        let last = [percent(row.equity), format!("{:.2}", row.ev)];
        first.into_iter().chain((0..self.actions.len()).map(frequency)).chain(last).collect()
    }

    /// A row for each board. No cell holds a user's text.
    pub fn to_csv(&self) -> String {
        let first = ["Board", "Texture", "Weight %", "Reached %"].map(str::to_owned);
        let actions = self.actions.iter().map(|action| format!("{} %", action.label));
        let headings = first
            .into_iter()
            .chain(actions)
            .chain(["Equity % at the start", "EV in BB at the start"].map(str::to_owned))
            .collect();
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for cells in [headings].into_iter().chain(self.rows.iter().map(|row| self.cells(row))) {
            writer.write_record::<Vec<String>, _>(cells).expect("each row has a cell for each heading");
        }
        String::from_utf8(writer.into_inner().expect("memory takes any bytes")).expect("the cells are text")
    }
}
