//! Gathering what the `causes` crate needs to know about a failure.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use causes::{Alarm, Diagnosis, Evidence, Example, Oracle};

use super::inputs::{Inputs, Recipe, Stage};
use super::search::Found;
use super::subject::{Answers, Subject};
use crate::text;
use crate::verdict::Verdict;

/// How many failing inputs are enough to see what they share, and how long to look for them.
const FAILING: usize = 12;
const PASSING: usize = 40;
const PATIENCE: Duration = Duration::from_secs(2);
/// The sizes at which a costly program is measured again, in hundredths of the failing one.
const PARTS: [i64; 4] = [25, 50, 75, 90];

/// `passing` are inputs that the program has passed.
pub fn explain(
    subject: &Subject,
    inputs: &Inputs,
    found: &Found,
    mut passing: Vec<Example>,
) -> Result<Diagnosis> {
    if subject.referee.is_interactive() {
        return Ok(Diagnosis::default());
    }
    let tried = &found.tried;
    let is_wrong = tried.verdict() == Verdict::WrongAnswer;
    let failing =
        if is_wrong { look_around(subject, inputs, found, &mut passing)? } else { Vec::new() };
    let smaller =
        if tried.verdict().is_costly() { smaller(inputs, found, &passing)? } else { Vec::new() };
    let oracle = match (&subject.answers, inputs.rules) {
        (Answers::Reference(reference), _) => Oracle::Reference(reference),
        (_, Some((kit, host))) => {
            let (input, textbook) = (Some(&tried.input), subject.textbook.as_ref());
            Oracle::Kit { kit, host, input, textbook }
        }
        (_, None) => Oracle::None,
    };
    let (failure, accepts) =
        (tried.example(), |output: &str| subject.referee.accepts(tried.question(), output));
    let alone = Evidence::new(&failure, tried.limits, &accepts);
    let evidence =
        Evidence { oracle, passing: &passing, failing: &failing, smaller: &smaller, ..alone };
    let diagnosis = causes::diagnose(&subject.suspect, &evidence)?;
    // Undefined behaviour need not show twice.
    let seen = if let Some(Alarm::Check(cause)) = tried.alarm { cause } else { None };
    Ok(Diagnosis { cause: diagnosis.cause.or(seen), ..diagnosis })
}

/// More inputs of the failing one's stage: it returns those that fail, and adds the rest to `passing`.
fn look_around(
    subject: &Subject,
    inputs: &Inputs,
    found: &Found,
    passing: &mut Vec<Example>,
) -> Result<Vec<Example>> {
    let (start, mut failing) = (Instant::now(), Vec::new());
    let mut seen: HashSet<_> = passing.iter().map(|example| example.input.clone()).collect();
    for recipe in inputs.recipes(found.stage.max(Stage::Small), 1) {
        let has_enough =
            failing.len() >= FAILING && (passing.len() >= PASSING || failing.len() >= 4 * FAILING);
        if has_enough || start.elapsed() > PATIENCE {
            break;
        }
        let Some(input) = inputs.write(&recipe)?.filter(|it| seen.insert(it.text.clone())) else {
            continue;
        };
        let tried = subject.judge(input)?;
        match tried.verdict() {
            Verdict::Accepted => passing.push(tried.example()),
            Verdict::WrongAnswer => failing.push(tried.example()),
            _ => {}
        }
    }
    Ok(failing)
}

/// Smaller inputs like the failing one, each with a label.
fn smaller(inputs: &Inputs, found: &Found, passing: &[Example]) -> Result<Vec<(String, String)>> {
    let mut smaller = Vec::new();
    match (&found.recipe, inputs.rules) {
        (&Recipe::Kind { generator, ref plan, seed }, Some((kit, _)))
            if !generator.is_fixed && found.stage > Stage::Medium =>
        {
            let sizes = || {
                kit.sizes
                    .iter()
                    .filter_map(|size| Some((size.name, plan.limits.get(size.name)?[1])))
            };
            for part in PARTS {
                let plan = sizes()
                    .fold(plan.clone(), |plan, (name, most)| plan.pinned(name, most * part / 100));
                let label: Vec<_> =
                    sizes().map(|(name, _)| format!("{name} = {}", plan.limits[name][1])).collect();
                let input = inputs.write(&Recipe::Kind { generator, plan, seed })?;
                smaller.extend(
                    input.filter(|_| !label.is_empty()).map(|input| (label.join(", "), input.text)),
                );
            }
        }
        (Recipe::Own { .. }, _) => {
            for part in PARTS {
                let most = found.tried.input.text.len() * part as usize / 100;
                let fitting =
                    passing.iter().map(|it| &it.input).filter(|input| input.len() <= most);
                let longest = fitting.max_by_key(|input| input.len());
                smaller.extend(
                    longest
                        .map(|input| (text::counted(input.len(), "byte", "bytes"), input.clone())),
                );
            }
        }
        _ => {}
    }
    smaller.dedup_by(|a, b| a.0 == b.0);
    smaller.retain(|(_, input)| *input != found.tried.input.text);
    Ok(smaller)
}
