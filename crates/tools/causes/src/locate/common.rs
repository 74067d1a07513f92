//! Naming a mistake that the problem's page lists.

use std::collections::BTreeSet;

use anyhow::Result;
use edits::Kind;
use kit::text::counted;
use kit::{Host, Kit, Mistake};
use runner::Program;

use super::cases::Judged;
use crate::diagnosis::{Cause, Diagnosis};
use crate::evidence::output_of;
use crate::suspect::Suspect;
use crate::{parallel, textbook};

/// The most failing cases and passing ones that are compared.
const COMPARED: [usize; 2] = [12, 150];
/// Two mistakes may well agree on fewer failing cases than this.
const ENOUGH: usize = 3;
/// A failure is rare if this many cases pass.
const MANY: usize = 40;

pub struct Common {
    pub page: String,
    pub text: Vec<String>,
}

/// The entry under "Common mistakes" with which `textbook.cpp` does what the suspect does: it
/// prints the same wrong outputs, and passes the same cases. If several entries do, there is none.
pub fn by_outputs(
    suspect: &Suspect,
    (kit, host): (&Kit, &Host),
    cases: &[&Judged],
    diagnosis: &Diagnosis,
) -> Result<Option<Common>> {
    let wrong = cases.iter().filter_map(|it| Some((*it, it.wrong_output()?)));
    let wrong: Vec<_> = wrong.take(COMPARED[0]).collect();
    let passing = cases.iter().filter(|it| !it.fails && it.run.is_some());
    let passing: Vec<_> = passing.rev().take(COMPARED[1]).collect();
    // Many mistakes give `-1`, or no output at all.
    let is_particular = |output: &str| !matches!(output.trim(), "" | "-1" | "0");
    let is_rare = passing.len() >= MANY && wrong.iter().any(|it| is_particular(&it.1));
    if cases[0].wrong_output().is_none() || wrong.len() < ENOUGH && !is_rare {
        return Ok(None);
    }
    let does_the_same = |program: &Program| -> Result<bool> {
        let run =
            |it: &Judged| program.run(&it.case.input, it.case.within(it.case.limits.time / 4));
        for (judged, output) in &wrong {
            let run = run(judged)?;
            if !run.succeeded() || kit::check(None, None, &[], &output_of(&run), output).is_err() {
                return Ok(false);
            }
        }
        for judged in &passing {
            if !judged.case.is_passed(&run(judged)?) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let cause = diagnosis.cause.map(Cause::name);
    let is_possible = |it: &&Mistake| {
        it.rule.is_none() && it.cause.as_deref().is_none_or(|own| Some(own) == cause)
    };
    let mistakes = kit.mistakes()?.all;
    let listed: Vec<_> =
        mistakes.iter().filter(is_possible).filter(|it| it.page.is_some()).collect();
    let pages = parallel::map(&listed, |&mistake| {
        let Some(source) = textbook::source(kit, host, &[mistake]) else { return Ok(None) };
        let Some(program) = source.build(&textbook::setup(suspect))? else { return Ok(None) };
        Ok(does_the_same(&program)?.then_some(mistake.page.as_ref()).flatten())
    })?;
    let mut pages: BTreeSet<_> = pages.into_iter().flatten().collect();
    let Some(page) = pages.pop_first().filter(|_| pages.is_empty()) else { return Ok(None) };
    let inputs = counted(wrong.len(), "input", "inputs");
    let reason = format!(
        "With it, the textbook solution prints the same wrong output as yours on {inputs}."
    );
    Ok(Some(Common::new(kit, page, &reason)))
}

/// The only entry with the cause that the experiments showed, or that the `edit` fixes.
pub fn by_cause(kit: &Kit, diagnosis: &Diagnosis, edit: Option<Kind>) -> Result<Option<Common>> {
    let is_alike = |mistake: &Mistake| match diagnosis.cause {
        Some(cause @ (Cause::LeftoverState | Cause::Overflow | Cause::Stack)) => {
            mistake.cause.as_deref() == Some(cause.name())
        }
        _ => edit == Some(Kind::Size) && mistake.kind == "array too small",
    };
    let mistakes = kit.mistakes()?.all.into_iter().filter(is_alike);
    let mut pages: BTreeSet<_> = mistakes.filter_map(|it| it.page).collect();
    let page = pages.pop_first().filter(|_| pages.is_empty());
    Ok(page.map(|page| Common::new(kit, &page, "It has the same cause as yours.")))
}

impl Common {
    fn new(kit: &Kit, page: &str, reason: &str) -> Self {
        let text = vec![
            format!("This looks like a common mistake: {page}"),
            format!("  {reason}"),
            format!("  See \"Common mistakes\" in {}.", textbook::page_path(kit)),
        ];
        Self { page: page.into(), text }
    }
}
