//! One program's marks on one problem.

use std::collections::HashSet;
use std::path::Path;
use std::sync::PoisonError;
use std::time::Duration;

use anyhow::Result;
use causes::Suspect;
use kit::Stage;

use super::{Assignment, Class, Row, UNJUDGED};
use crate::cases::{Case, Inputs};
use crate::report::evidence;
use crate::stress::{Stress, report};
use crate::task::{Attempt, Explanation, Search, Task, Verdict};
use crate::text;

/// After this many time-outs on generated cases, the rest are not run, and count as failed.
const MOST_TIME_OUTS: usize = 3;
/// A class has many programs, so each gets less time for the search for an edit than it would alone.
const SEARCH_TIME: Duration = Duration::from_secs(3);

impl Class<'_> {
    /// Runs the program of `source` on the cases of `assignment`, and fills in its `row`.
    pub(super) fn mark(
        &self,
        row: &mut Row,
        assignment: &Assignment,
        task: &Task,
        suspect: &Suspect,
        source: &Path,
    ) -> Result<()> {
        let suite = &assignment.suite;
        row.host = task.host.map(|host| host.name.as_str());
        let inputs = task.inputs().filter(|_| suite.package.cases.is_empty());
        let cases = if let Some(inputs) = &inputs {
            assignment.generated(inputs, row.host)?
        } else {
            let skipped = task.skipped(suite)?;
            if let Some(first) = skipped.iter().flatten().next() {
                let count = text::counted(skipped.iter().flatten().count(), "case", "cases");
                row.reason = format!("{count} skipped: {first}");
            }
            let cases = suite.package.cases.iter().zip(skipped);
            cases.filter(|it| it.1.is_none()).map(|it| it.0.clone()).collect()
        };
        if cases.is_empty() {
            row.verdict = UNJUDGED;
            return Ok(());
        }

        let mut attempts = Vec::<Attempt>::new();
        // The shares of the generated cases that are not run.
        let (mut not_run, mut met, mut time_outs) = (Vec::new(), HashSet::new(), 0);
        for case in &cases {
            if inputs.is_some() && time_outs >= MOST_TIME_OUTS {
                not_run.push(0.0);
            } else if inputs.is_some() && task.repeats_a_challenge(case, &met) {
                not_run.push(1.0);
            } else {
                let attempt = task.judge(suspect.program(), case)?;
                met.extend(attempt.challenge);
                time_outs += usize::from(attempt.has_failed() && attempt.verdict().ran_out());
                attempts.push(attempt);
            }
        }
        if self.explains && inputs.is_some() && !attempts.iter().any(Attempt::has_failed) {
            for (number, attempt) in attempts.iter_mut().filter(|it| is_checked(it)).enumerate() {
                let time = attempt.time_for_checks(number);
                task.check_behaviour(suspect, attempt, time)?;
                if attempt.has_failed() {
                    break;
                }
            }
        }
        // Generated cases are all worth the same, so their order does not matter.
        let shares: Vec<_> = attempts.iter().map(Attempt::share).chain(not_run).collect();
        row.count(&attempts);
        row.score = Some(text::rounded(suite.package.score(&shares)[0]));

        // A small input that fails says more than the sample does.
        let failures = || attempts.iter().filter(|it| it.has_failed());
        let Some(first) = failures().next() else { return Ok(()) };
        (row.verdict, row.case) = (first.verdict().name(), Some(first.case.name.clone()));
        row.reason = first.ruling.reason.lines().next().unwrap_or_default().into();
        let is_small =
            |it: &&Attempt| it.stage() == Stage::Small && it.verdict() == first.verdict();
        let mut failure = failures().find(is_small).unwrap_or(first).clone();
        let length = failure.input.len();
        if let Some(inputs) = inputs.as_ref().filter(|_| {
            self.writes_feedback && !failure.verdict().ran_out() && failure.alarm.is_none()
        }) {
            Stress { task, suspect, inputs, cases: None }.reduce(&mut failure)?;
        }
        let mut explanation = Explanation::default();
        if self.explains {
            let search = Search { stored: Vec::new(), inputs: inputs.as_ref(), time: SEARCH_TIME };
            // The marks stand even if the cause cannot be found.
            explanation = task.explain(suspect, &failure, &attempts, &search).unwrap_or_default();
        }
        if self.writes_feedback {
            let report = report::failure(task, &failure, length, first.stage() == Stage::Sample)
                + &evidence::cause(&explanation, "Cause");
            row.feedback = self.feedback(assignment, task, &failure, source, &report)?;
        }
        (row.cause, row.line, row.edit) = (explanation.cause, explanation.line, explanation.edit);
        Ok(())
    }
}

/// The build with run-time checks is slow to start, so it gets some of the inputs of each stage.
fn is_checked(attempt: &Attempt) -> bool {
    let number = attempt.case.recipe().map_or(0, |recipe| recipe.number);
    match attempt.stage() {
        Stage::Small => number <= 24,
        Stage::Medium => number <= 6,
        Stage::Hard => false,
        _ => number <= 16,
    }
}

impl Assignment {
    fn generated(&self, inputs: &Inputs, host: Option<&'static str>) -> Result<Vec<Case>> {
        let (mut known, host) = (
            self.generated.lock().unwrap_or_else(PoisonError::into_inner),
            host.unwrap_or_default(),
        );
        if !known.contains_key(host) {
            known.insert(host, inputs.cases(&inputs.ladder(Inputs::MANY))?);
        }
        Ok(known[host].clone())
    }
}

impl Row {
    fn count(&mut self, attempts: &[Attempt]) {
        let counted = || attempts.iter().filter(|it| it.challenge.is_none());
        (self.verdict, self.cases) = (Verdict::Accepted.name(), counted().count());
        self.passed = counted().filter(|it| !it.has_failed()).count();
        self.time_ms = counted().map(|it| it.run.own_time).max().map(text::milliseconds);
        self.peak_mib = counted().map(|it| it.run.peak_bytes).max().map(text::mebibytes);
        for (attempt, why) in attempts.iter().filter_map(|it| Some((it, it.challenge?.words()))) {
            self.challenges.push(evidence::challenge(attempt, None));
            if self.reason.is_empty() {
                self.reason = format!(
                    "challenge: {} on {}, but {why}",
                    attempt.verdict().name(),
                    attempt.case.name
                );
            }
        }
    }
}
