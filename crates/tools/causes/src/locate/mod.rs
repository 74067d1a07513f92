//! Finding the line of a mistake, by edits that are tested.

mod cases;
mod common;
mod printed;
mod screen;
mod search;

use std::time::{Duration, Instant};

use anyhow::Result;
pub use cases::{Case, Cases};
use edits::{Change, Kind};
use kit::text::counted;

use self::search::{Found, Search};
use crate::diagnosis::{Cause, Diagnosis};
use crate::parallel;
use crate::suspect::Suspect;

/// How long [`locate`] should look for an edit, unless there is a reason for another time.
pub const SEARCH_TIME: Duration = Duration::from_millis(8500);
/// With fewer inputs than this, an edit may well pass by chance.
const FEW_INPUTS: usize = 3;

/// An edit with which the program passes every case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestedEdit {
    /// The line that it changes or removes, or the number that a new line gets.
    pub line: usize,
    /// The old line without its indentation, or nothing if a line is added. Seldom several lines.
    pub before: String,
    /// The new line, or nothing if the line is removed.
    pub after: String,
    /// The number of inputs that it passed, which is all of them.
    pub passed: usize,
    /// How many of those were new.
    pub new: usize,
    /// The whole edited file, in the encoding of the original.
    pub source: Vec<u8>,
}

/// What [`locate`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// The likeliest edit that passes everything.
    pub edit: Option<TestedEdit>,
    /// The line of that edit, or else of the statement that printed wrong text.
    pub line: Option<usize>,
    /// The bold words of the entry under "Common mistakes" that has the same effect or cause.
    pub common_mistake: Option<String>,
    /// How many edits were run.
    pub tried: usize,
    /// All this, in plain lines. Parts of it come from the program, and may hold any character.
    pub text: Vec<String>,
}

/// Looks for the mistake behind a failure that has been [diagnosed](crate::diagnose()).
///
/// No edit is begun after `time`. One that is being tested then is still tested on every case.
/// The comparison with the common mistakes comes after that, and takes a few builds.
pub fn locate(
    suspect: &Suspect,
    cases: Cases,
    diagnosis: &Diagnosis,
    time: Duration,
) -> Result<Finding> {
    let deadline = Instant::now() + time;
    let Cases { failing, others, new, kit } = cases;
    if failing.is_empty() || !diagnosis.missing_rules.is_empty() {
        return Ok(Finding::default());
    }
    let is_slow = diagnosis.cause == Some(Cause::TooSlow);
    let mut failing = cases::judge_failing(&suspect.program, failing, is_slow)?;
    if !failing[0].fails {
        return Ok(Finding::default());
    }
    failing.sort_by_key(|it| !it.fails);
    let judge_all = || cases::judge_others(&suspect.program, &failing, others, new);
    let build = || search::mutants(suspect, &failing, diagnosis);
    let (others, mutants) = parallel::join(judge_all, build)?;
    let cases: Vec<_> = failing.iter().chain(&others).collect();

    let (mut finding, mut kind) = (Finding::default(), None);
    if let Some(mutants) = mutants {
        let printed = printed::find(&mutants, &failing[0], diagnosis)?;
        let search = Search::new(suspect, &cases, diagnosis, printed, deadline);
        let found = search.run(&mutants)?;
        let name = mutants.source().file_name();
        (finding.tried, kind) = (search.tried(), found.as_ref().map(|it| it.kind));
        match found {
            Some(found) if cases.len() >= FEW_INPUTS || found.other_lines.is_empty() || found.kind == Kind::Text => {
                let Change { line, before, after } = mutants.source().change_to(&found.source);
                let new = cases.iter().filter(|it| it.is_new).count();
                let (passed, source) = (cases.len(), found.source.bytes());
                let edit = TestedEdit { line, before, after, passed, new, source };
                finding.text = describe(&name, &edit, &found);
                (finding.line, finding.edit) = (Some(line), Some(edit));
            }
            Some(_) => finding.text.push(
                "Edits of several different lines pass, so more test cases are needed to find the mistake.".into(),
            ),
            None if finding.tried == 0 => {}
            None => {
                let end = if search.is_late() { " in the time allowed" } else { "" };
                let tried = counted(finding.tried, "small edit", "small edits");
                finding.text.push(format!("We tried {tried} of your source{end}. None passed every input."));
            }
        }
        if let (None, Some(line), Some(source)) = (finding.line, printed, &suspect.source) {
            finding.line = Some(line);
            finding.text.push("The first wrong text in the output comes from this line:".into());
            finding.text.extend(source.quote(line));
        }
    }
    let mut common = None;
    if let Some((kit, host)) = kit {
        let alike = common::by_outputs(suspect, (kit, host), &cases, diagnosis)?;
        common = alike.or(common::by_cause(kit, diagnosis, kind)?);
    }
    if let Some(common) = common {
        finding.text.extend(common.text);
        finding.common_mistake = Some(common.page);
    }
    Ok(finding)
}

fn describe(file: &str, edit: &TestedEdit, found: &Found) -> Vec<String> {
    let TestedEdit { line, before, after, passed, new, .. } = edit;
    let what = match found.kind {
        _ if found.kind == Kind::EarlyExit => "Remove this early exit:",
        _ if after.is_empty() => "Remove this statement:",
        Kind::Reset => "Reset this variable, so that it does not keep its old value:",
        Kind::Undo => "Undo the change after the recursive call:",
        _ if before.is_empty() => "Add this line:",
        Kind::Text => "Change the text or the format on this line:",
        Kind::Condition => "Change the condition on this line:",
        Kind::OffByOne => "A value on this line is off by one:",
        Kind::Variable => "Use another variable on this line:",
        Kind::Initial => "Give the variable another value on this line:",
        Kind::Type => "Change the type on this line:",
        Kind::Size => "Make this array larger:",
        _ => "Change this line:",
    };
    let mut text = vec![format!("We found an edit that passes. {what}")];
    let place = format!("  {file}:{line}: ");
    let mut quote = |lead: &str, lines: &str| {
        for (at, line) in lines.lines().enumerate() {
            text.push(format!(
                "{:>1$}{line}",
                if at == 0 { lead } else { "" },
                place.chars().count()
            ));
        }
    };
    quote(&place, before);
    quote(if before.is_empty() { &place } else { "becomes: " }, after);
    text.extend(found.header.map(|header| format!("It needs `#include <{header}>`.")));
    let inputs = if *passed == 1 { "the one input".into() } else { format!("all {passed} inputs") };
    let new = if *new > 0 { format!(", {new} of them new") } else { String::new() };
    text.push(format!("With this edit, your program is right on {inputs} that we tried{new}."));
    if !found.other_lines.is_empty() {
        let lines: Vec<_> = found.other_lines.iter().take(5).map(usize::to_string).collect();
        let (noun, lines) = (if lines.len() == 1 { "line" } else { "lines" }, lines.join(", "));
        text.push(format!(
            "There are few inputs, and less likely edits also pass, on {noun} {lines}."
        ));
    }
    text
}
