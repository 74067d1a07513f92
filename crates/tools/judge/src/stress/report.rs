//! What `stress` tells the user, as text or as JSON.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::inputs::Stage;
use super::{Conclusion, Failure, Tally};
use crate::compare::Referee;
use crate::report::evidence::evidence;
use crate::text;
use crate::verdict::Verdict;

/// The most lines that are shown of an input or an output, and of a large one.
const SHOWN_LINES: usize = 40;
const SHOWN_OF_LARGE: usize = 8;
const LARGE_BYTES: usize = 4000;

pub struct Report<'a> {
    pub problem: &'a str,
    pub host: Option<&'a str>,
    /// Whose rules and which limits applied, in words.
    pub rules: String,
    pub seed: u64,
    pub conclusion: &'a Conclusion,
    /// The file that holds the failing input.
    pub saved: Option<PathBuf>,
    /// The command that shows the failure again.
    pub again: String,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    verdict: Verdict,
    host: Option<&'a str>,
    input: Option<String>,
    cause: Option<&'static str>,
    line: Option<usize>,
    reason: Option<&'a str>,
    evidence: &'a [String],
    seed: u64,
    cases: usize,
    #[serde(flatten)]
    tally: &'a Tally,
    interrupted: bool,
    notes: &'a [String],
}

impl Report<'_> {
    pub fn write_json(&self, out: &mut impl Write) -> Result<()> {
        let Conclusion { tally, failure } = self.conclusion;
        let diagnosis = failure.as_ref().map(|failure| &failure.diagnosis);
        let passed = if tally.total() > tally.not_compared {
            Verdict::Accepted
        } else {
            Verdict::NotCompared
        };
        let json = Json {
            problem: self.problem,
            verdict: failure.as_ref().map_or(passed, |failure| failure.tried.verdict()),
            host: self.host,
            input: self.saved.as_ref().map(|path| path.display().to_string()),
            cause: diagnosis.and_then(|it| it.cause).map(causes::Cause::name),
            line: diagnosis.and_then(|it| it.line),
            reason: failure.as_ref().map(|failure| &*failure.tried.outcome.ruling.reason),
            evidence: diagnosis.map_or(&[], |it| &it.text),
            seed: self.seed,
            cases: tally.total(),
            tally,
            interrupted: runner::interrupted(),
            notes: &self.notes,
        };
        Ok(writeln!(out, "{}", serde_json::to_string_pretty(&json)?)?)
    }

    pub fn write_text(&self, referee: &Referee, out: &mut impl Write) -> Result<()> {
        let (name, tally) = (text::printable(self.problem), &self.conclusion.tally);
        if let Some(failure) = &self.conclusion.failure {
            let (before, now) = (failure.first_length, failure.tried.input.text.len());
            let shrunk = if now < before {
                format!(", shrunk from {before} to {now} bytes")
            } else {
                String::new()
            };
            writeln!(out, "{name}: {} on {}{shrunk}", failure.tried.verdict(), failure.origin)?;
            writeln!(out, "{}", self.rules)?;
            if tally.fails_the_sample && failure.stage != Stage::Sample {
                writeln!(out, "It fails the sample too.")?;
            }
            write_failure(failure, referee, out)?;
        } else {
            let cases = text::counted(tally.total(), "case", "cases");
            writeln!(out, "{name}: no failure in {cases}, seed {}", self.seed)?;
            writeln!(out, "{}", self.rules)?;
            write_tally(tally, out)?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
        if runner::interrupted() {
            writeln!(out, "Ctrl-C ended this early.")?;
        }
        if self.conclusion.failure.is_some() {
            let saved = self.saved.as_ref().map(|path| format!("Saved as {}. ", path.display()));
            writeln!(out, "\n{}To run it again:\n  {}", saved.unwrap_or_default(), self.again)?;
        }
        Ok(())
    }
}

fn write_failure(failure: &Failure, referee: &Referee, out: &mut impl Write) -> Result<()> {
    let Failure { tried, diagnosis, .. } = failure;
    let lines = if tried.input.text.len() > LARGE_BYTES { SHOWN_OF_LARGE } else { SHOWN_LINES };
    writeln!(out, "\n{}", evidence(referee, tried.question(), &tried.outcome, lines))?;
    writeln!(out, "{}: {}", tried.verdict(), tried.outcome.ruling.reason)?;
    if let Some(cause) = diagnosis.cause {
        let bold = anstyle::Style::new().bold();
        writeln!(out, "\nCause: {bold}{cause}{bold:#}")?;
    } else if !diagnosis.text.is_empty() {
        writeln!(out)?;
    }
    Ok(diagnosis.text.iter().try_for_each(|line| writeln!(out, "  {}", text::printable(line)))?)
}

fn write_tally(tally: &Tally, out: &mut impl Write) -> Result<()> {
    let listed = |counts: &BTreeMap<Stage, usize>| {
        let each = counts.iter().map(|(stage, count)| format!("{count} {}", stage.words()));
        each.collect::<Vec<_>>().join(", ")
    };
    if tally.total() > 0 {
        writeln!(out, "Tried: {}.", listed(&tally.tried))?;
    }
    if !tally.untried.is_empty() {
        writeln!(out, "No time for: {}. --cases N tries more.", listed(&tally.untried))?;
    }
    if tally.tried.contains_key(&Stage::Own) && tally.repeated > 0 {
        writeln!(
            out,
            "Skipped {}, the same as an earlier one.",
            text::counted(tally.repeated, "input", "inputs")
        )?;
    }
    if tally.not_compared > 0 {
        let outputs = text::counted(tally.not_compared, "output", "outputs");
        writeln!(out, "Not compared: {outputs}, since no other solver can answer those inputs.")?;
    }
    Ok(())
}
