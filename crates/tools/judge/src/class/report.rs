//! A class's rows as a table, and as CSV.

use anyhow::Result;

use super::Row;
use crate::{report, text};

const HEADINGS: [&str; 11] = [
    "file", "verdict", "cause", "line", "time_ms", "peak_mib", "passed", "cases", "host", "case",
    "reason",
];

pub fn table(rows: &[Row]) -> String {
    let cells = |row: &Row| row.cells().iter().map(|cell| text::printable(cell)).collect();
    report::table(comfy_table::presets::NOTHING, &HEADINGS, 3..8, rows.iter().map(cells))
}

pub fn csv(rows: &[Row]) -> Result<Vec<u8>> {
    // A spreadsheet would run a cell that starts like a formula.
    let as_text = |cell: String| {
        let cell = cell.replace(char::is_control, " ");
        if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    // Excel needs a byte order mark to read Chinese names, but other readers may not expect one.
    let is_ascii = rows.iter().all(|row| row.cells().concat().is_ascii());
    let start = if is_ascii { "" } else { "\u{FEFF}" };
    let mut writer = csv::Writer::from_writer(Vec::from(start));
    writer.write_record(HEADINGS)?;
    rows.iter().try_for_each(|row| writer.write_record(row.cells().into_iter().map(as_text)))?;
    Ok(writer.into_inner()?)
}

impl Row {
    fn cells(&self) -> Vec<String> {
        let shown = |figure: Option<f64>| figure.map_or(String::new(), |f| format!("{f:.1}"));
        vec![
            self.file.clone(),
            self.verdict.into(),
            self.cause.unwrap_or_default().into(),
            self.line.map_or(String::new(), |line| line.to_string()),
            shown(self.time_ms),
            shown(self.peak_mib),
            self.passed.to_string(),
            self.cases.to_string(),
            self.host.unwrap_or_default().into(),
            self.case.clone().unwrap_or_default(),
            self.reason.clone(),
        ]
    }
}
