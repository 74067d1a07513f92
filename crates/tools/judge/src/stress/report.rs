//! What `stress` tells the user, as text or as JSON.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use kit::Stage;
use serde_json::json;

use super::{Findings, Stress};
use crate::cases::Budget;
use crate::report::evidence::{evidence, why};
use crate::task::{Attempt, Explanation, Task, Verdict};
use crate::text;

/// The most lines that are shown of an input or an output, and of a large one.
const SHOWN_LINES: usize = 40;
const SHOWN_OF_LARGE: usize = 8;
const LARGE_BYTES: usize = 4000;

/// The failing input and both outputs. Before it was shrunk, the input had `first_length` bytes.
pub fn failure(
    task: &Task,
    attempt: &Attempt,
    first_length: usize,
    fails_the_sample: bool,
) -> String {
    let (name, verdict, length) =
        (text::printable(&task.problem.name), attempt.verdict(), attempt.input.len());
    let mut shown = format!("{name}: {verdict} on {}", attempt.case.described());
    if length < first_length {
        let _ = write!(shown, ", shrunk from {first_length} to {length} bytes");
    }
    let _ = writeln!(shown, "\n{}", rules(task, attempt.case.budget));
    if fails_the_sample && attempt.stage() != Stage::Sample {
        shown += "It fails the sample too.\n";
    }
    let lines = if length > LARGE_BYTES { SHOWN_OF_LARGE } else { SHOWN_LINES };
    let (evidence, why) = (evidence(task, attempt, lines), why(task, attempt, 2 * lines));
    format!("{shown}\n{evidence}\n{verdict}: {}\n{why}", attempt.ruling.reason)
}

/// What the user should know of their generator, where nothing failed.
pub fn on_the_generator(stress: &Stress, found: &Findings) -> Vec<String> {
    let own: Vec<_> = found.passed.iter().filter(|it| it.stage() == Stage::Own).collect();
    let Some(first) = own.first() else { return Vec::new() };
    let again = first.case.recipe().and_then(|recipe| stress.inputs.case(recipe.clone()).ok()?);
    let mut notes = Vec::new();
    if again.is_some_and(|case| case.input().is_ok_and(|input| *input != *first.input)) {
        notes.push("The generator ignores its seed: the same seed gave two different inputs. It must use its last argument as the seed.".into());
    } else if found.repeated > 3 * found.total() {
        let all = found.total() + found.repeated;
        notes.push(format!("Only {} of the generator's {all} inputs were different. Does it use its last argument as the seed?", found.total()));
    }
    let mut counts = BTreeMap::<_, usize>::new();
    own.iter()
        .filter_map(|it| it.answer())
        .for_each(|answer| *counts.entry(answer.trim()).or_default() += 1);
    if let Some((answer, count)) =
        counts.into_iter().find(|&(_, count)| count >= 10 && count * 10 >= own.len() * 9)
    {
        let answer = text::printable(&answer.chars().take(40).collect::<String>());
        notes.push(format!("{count} of {} inputs had the same answer, \"{answer}\", so the generator tests very little.", own.len()));
    }
    notes
}

/// A warning, if a program that passes here may well be too slow on POJ. Accepted programs take about
/// four times as long there as on a recent processor.
pub fn on_a_slow_host(task: &Task, found: &Findings) -> Option<String> {
    task.host.filter(|host| host.judge() == "POJ" && found.most_time > 0.25)?;
    Some(format!(
        "Its slowest run took {:.0}% of the time limit. POJ's machines are about four times slower \
         than a recent one, so it may get TLE there.",
        100.0 * found.most_time
    ))
}

/// What was tried, where nothing failed.
pub fn no_failure(stress: &Stress, found: &Findings) -> String {
    let listed = |counts: &BTreeMap<Stage, usize>| {
        let each = counts.iter().map(|(stage, count)| format!("{count} {}", stage.words()));
        each.collect::<Vec<_>>().join(", ")
    };
    let (name, cases) = (&stress.task.problem.name, text::counted(found.total(), "case", "cases"));
    let mut lines = vec![
        format!("{}: no failure in {cases}, seed {}", text::printable(name), stress.inputs.seed),
        rules(stress.task, Budget::default()),
    ];
    if found.total() > 0 {
        lines.push(format!("Tried: {}.", listed(&found.tried)));
    }
    if !found.untried.is_empty() {
        lines.push(format!("No time for: {}. --cases N tries more.", listed(&found.untried)));
    }
    if found.tried.contains_key(&Stage::Own) && found.repeated > 0 {
        let inputs = text::counted(found.repeated, "input", "inputs");
        lines.push(format!("Skipped {inputs}, the same as an earlier one."));
    }
    if found.not_compared > 0 {
        let outputs = text::counted(found.not_compared, "output", "outputs");
        lines.push(format!(
            "Not compared: {outputs}, since no other solver can answer those inputs."
        ));
    }
    kit::text::lines(lines)
}

/// `saved` is the file that holds the failing input.
pub fn json(
    stress: &Stress,
    found: &Findings,
    explanation: &Explanation,
    challenges: &[serde_json::Value],
    saved: Option<&Path>,
    notes: &[String],
) -> Result<String> {
    let passed =
        if found.total() > found.not_compared { Verdict::Accepted } else { Verdict::NotCompared };
    let mut report = json!({
        "problem": stress.task.problem.name,
        "verdict": found.failure.as_ref().map_or(passed, Attempt::verdict),
        "host": stress.task.host.map(|host| &host.name),
        "input": saved.map(|path| path.display().to_string()),
        "challenges": challenges,
        "reason": found.failure.as_ref().map(|failure| &failure.ruling.reason),
        "seed": stress.inputs.seed,
        "cases": found.total(),
        "interrupted": runner::interrupted(),
        "notes": notes,
    });
    for (key, value) in [serde_json::to_value(found)?, serde_json::to_value(explanation)?]
        .iter()
        .filter_map(|it| it.as_object())
        .flatten()
    {
        report[key] = value.clone();
    }
    Ok(format!("{report:#}\n"))
}

/// Whose rules and which limits applied.
fn rules(task: &Task, of_the_case: Budget) -> String {
    let kind = task.format.map_or(String::new(), |format| format!("{format} package. "));
    let host = task.host_in_words().map_or(String::new(), |host| format!("Host: {host}. "));
    format!("{kind}{host}Limits: {}.", task.limits_in_words(of_the_case))
}
