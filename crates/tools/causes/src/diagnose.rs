//! The order of the experiments.

use anyhow::Result;
use runner::{Ending, Fault, Run};

use crate::diagnosis::{Cause, Diagnosis};
use crate::evidence::Evidence;
use crate::reports::sanitizers;
use crate::suspect::Suspect;
use crate::{contrast, cost, faults, layout, leftover, overflow, stack, uninitialised};

/// An array with a place for each case is never as short as this. So one that overflows with no
/// more cases than this, and with none alone, holds what an earlier case left in it.
const FEW_CASES: usize = 6;

/// Finds the cause of a failure. It takes some seconds, as it may build the source several times.
pub fn diagnose(suspect: &Suspect, evidence: &Evidence) -> Result<Diagnosis> {
    let mut found = experiment(suspect, evidence)?;
    let quote = suspect.source.as_ref().zip(found.line).and_then(|(it, line)| it.quote(line));
    if let Some(quote) = quote.filter(|quote| !found.text.contains(quote)) {
        found.text.insert(1, quote);
    }
    Ok(found)
}

fn experiment(suspect: &Suspect, evidence: &Evidence) -> Result<Diagnosis> {
    let run = &evidence.failure.run;
    let is_wrong = run.succeeded() && !evidence.passes(run);
    if let Some(layout) = is_wrong.then(|| layout::find(evidence)).flatten() {
        return Ok(layout);
    }

    let checked = faults::checked_run(suspect, evidence)?;
    let fault = faults::find(suspect, evidence, checked.as_ref())?;
    let (of_stack, fault) = match fault {
        Some(fault) if fault.cause == Some(Cause::Stack) => (Some(fault), None),
        Some(fault) if fault.cause == Some(Cause::TooMuchMemory) => {
            return Ok(cost::explain(suspect, evidence)?.at(fault.line));
        }
        fault => (None, fault),
    };
    if let Some(fault) = fault {
        return behind(fault, suspect, evidence, checked.as_ref());
    }
    if let Some(stack) = stack::find(suspect, evidence, of_stack)? {
        return Ok(stack);
    }

    // A program that is merely costly is so with any filling, and valgrind would take long.
    let is_costly = matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory);
    let is_short = evidence.input().len() < 1 << 10;
    if (!is_costly || is_short)
        && let Some(unset) = uninitialised::find(suspect, evidence, checked.as_ref())?
    {
        return Ok(unset);
    }
    if run.ending != Ending::OutOfMemory
        && let Some(cases) = leftover::passing_alone(suspect, evidence)?
    {
        return Ok(leftover::explain(evidence, cases));
    }
    let overflow = if is_costly { overflow::behind } else { overflow::find };
    if let Some(overflow) = overflow(suspect, evidence)? {
        return Ok(overflow);
    }
    if is_costly {
        cost::explain(suspect, evidence)
    } else if let Some(no_return) =
        uninitialised::missing_return(suspect).filter(|_| differs(run, checked.as_ref()))
    {
        Ok(no_return)
    } else if is_wrong {
        contrast::explain(suspect, evidence)
    } else {
        Ok(plain_failure(run))
    }
}

/// `fault`, or the mistake that led to it.
fn behind(
    fault: Diagnosis,
    suspect: &Suspect,
    evidence: &Evidence,
    checked: Option<&Run>,
) -> Result<Diagnosis> {
    let so = |found: Diagnosis| {
        let line = found.line.or(fault.line);
        let place = fault.line.map_or(String::new(), |line| format!(" on line {line}"));
        found.at(line).and([format!("What comes of it{place}: {}", fault.text[0])])
    };
    if checked.is_some_and(|run| sanitizers::smells_of_filling(&run.stderr))
        && let Some(unset) = uninitialised::find(suspect, evidence, checked)?
    {
        return Ok(so(unset));
    }
    if fault.cause == Some(Cause::Uninitialised) {
        return Ok(fault);
    }
    Ok(match leftover::passing_alone(suspect, evidence)? {
        Some(cases @ ..=FEW_CASES) => so(leftover::explain(evidence, cases)),
        Some(cases) => fault.and([format!("Each of the {cases} cases or queries passes alone.")]),
        // An index that has wrapped round is negative.
        None if fault.text[0].starts_with("The index -")
            && !fault.text[0].contains("index -1 ") =>
        {
            overflow::find(suspect, evidence)?.map_or_else(|| fault.clone(), so)
        }
        None if fault.cause == Some(Cause::OutOfBounds) => {
            overflow::behind(suspect, evidence)?.map_or_else(|| fault.clone(), so)
        }
        None => fault,
    })
}

/// Whether two builds did different things.
fn differs(run: &Run, checked: Option<&Run>) -> bool {
    checked.is_some_and(|other| (&other.ending, &other.stdout) != (&run.ending, &run.stdout))
}

/// What can be said of a failure that no experiment explains.
fn plain_failure(run: &Run) -> Diagnosis {
    let sentence = match &run.ending {
        Ending::Exited(0) => return Diagnosis::default(),
        Ending::Exited(_) => "A judge takes any status but 0 for a run-time error.",
        crash if crash.fault() == Some(Fault::Division) => "That mostly means a division by zero.",
        crash if crash.fault() == Some(Fault::Access) => "It used memory that is not its own.",
        Ending::TooMuchOutput => {
            "A loop that prints may never end: look at how it meets the end of the input."
        }
        _ => return Diagnosis::default(),
    };
    Diagnosis::new(None, sentence)
}
