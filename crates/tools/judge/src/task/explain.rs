//! Why a program failed: what the `causes` crate is told about its attempts.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use causes::{Alarm, Cases, Cause, Diagnosis, Evidence, Example, Finding, Oracle, Suspect};
use kit::{Judged, Recipe, Stage};
use runner::{Limits, Program, Toolchain};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Attempt, Ruling, Task, Verdict, answer_of};
use crate::cases::{Case, Inputs};
use crate::program::Ours;
use crate::text;

/// The sizes at which a slow program is measured again, in hundredths of the failing one.
const PARTS: [i64; 4] = [25, 50, 75, 90];

/// The most time that the program may need on all the passing generated inputs that test an edit.
const PASSED_TIME: Duration = Duration::from_secs(2);
/// The round whose seeds give the new inputs for an edit. No search gets that far.
const NEW_ROUND: usize = 50_000;

/// Why a program failed. The fields are those of the JSON reports.
#[derive(Default, Serialize)]
pub struct Explanation {
    pub cause: Option<&'static str>,
    pub line: Option<usize>,
    pub edit: Option<Value>,
    /// Why the expected answer is right, and then [`Self::text`].
    pub evidence: Vec<String>,
    #[serde(skip)]
    pub text: Vec<String>,
}

/// What the search for an edit may use, beside the attempts that have been made.
pub struct Search<'a> {
    /// Cases that an edit must pass too.
    pub stored: Vec<&'a Case>,
    pub inputs: Option<&'a Inputs>,
    pub time: Duration,
}

impl Task {
    /// `program` with its source. An interactive run cannot be repeated from a file, so there the
    /// source is of no use.
    pub fn suspect(&self, program: &Program, source: Option<&Path>, with: &Toolchain) -> Suspect {
        Suspect::new(self.with_files(program), source.filter(|_| !self.is_interactive()), with)
    }

    /// Fails `attempt` if the build with run-time checks finds undefined behaviour within `time`.
    pub fn check_behaviour(
        &self,
        suspect: &Suspect,
        attempt: &mut Attempt,
        time: Duration,
    ) -> Result<()> {
        if !attempt.verdict().is_failure() {
            let (limits, accepts) =
                (Limits { time, ..attempt.limits }, |it: &str| self.accepts(attempt, it));
            let alarm = suspect.check(&attempt.input, limits, &accepts)?;
            attempt.raise(alarm);
        }
        Ok(())
    }

    /// If `attempt` has a wrong answer to one of our problems: why the expected one is right.
    pub fn why(&self, attempt: &Attempt) -> Vec<String> {
        let why = || {
            let kit = self.problem.kit.filter(|_| {
                attempt.verdict() == Verdict::WrongAnswer && self.reference.is_none()
            })?;
            let [input, output] =
                [&attempt.input, &attempt.run.stdout].map(|bytes| text::decode(bytes));
            // A stored answer may differ from ours, and then we cannot say why it is right.
            let is_ours = attempt.case.path().is_none()
                || self.accepts(attempt, &kit::solve(kit.fast, &attempt.input).ok()?);
            (kit.why)(&input, attempt.answer().filter(|_| is_ours)?, &output).ok()
        };
        why().unwrap_or_default().iter().map(|line| text::printable(line)).collect()
    }

    /// The cause of `failure`, and its line. The `others` are further attempts of the same program.
    pub fn explain(
        &self,
        suspect: &Suspect,
        failure: &Attempt,
        others: &[Attempt],
        search: &Search,
    ) -> Result<Explanation> {
        if self.is_interactive() {
            return Ok(Explanation::default());
        }
        let others: Vec<_> = others
            .iter()
            .filter(|it| it.challenge.is_none() && it.input != failure.input)
            .collect();
        let diagnosis = self.diagnose(suspect, failure, &others)?;
        let finding =
            if failure.alarm.is_none() && (failure.may_loop() || !failure.verdict().ran_out()) {
                causes::locate(
                    suspect,
                    self.cases_for_edits(failure, &others, search)?,
                    &diagnosis,
                    search.time.mul_f64(slowdown(failure, &others)),
                )?
            } else {
                Finding::default()
            };
        let text: Vec<_> =
            diagnosis.text.iter().chain(&finding.text).map(|line| text::printable(line)).collect();
        Ok(Explanation {
            cause: diagnosis.cause.map(Cause::name),
            line: finding.edit.as_ref().map(|edit| edit.line).or(diagnosis.line).or(finding.line),
            edit: finding.edit.map(|it| json!({"line": it.line, "before": it.before, "after": it.after, "passed": it.passed})),
            evidence: [self.why(failure), text.clone()].concat(),
            text,
        })
    }

    fn cases_for_edits<'a>(
        &'a self,
        failure: &Attempt,
        others: &[&Attempt],
        search: &Search<'a>,
    ) -> Result<Cases<'a>> {
        let for_edits = move |case: &Case| -> Result<causes::Case<'a>> {
            let (case, input, expected) =
                (case.clone(), case.input()?.into_owned(), self.expected(case)?);
            let (answer, limits) = (
                answer_of(expected.as_ref()).unwrap_or_default().into(),
                self.limits(&case, expected.as_ref())?,
            );
            let copy = input.clone();
            let accepts = move |output: &str| {
                let ruling = self.compare(&case, &copy, expected.as_ref(), &text::encode(output));
                ruling.is_ok_and(|ruling| !ruling.verdict.is_failure())
            };
            Ok(causes::Case { input, answer, limits, accepts: Box::new(accepts) })
        };
        let (failed, mut passed): (Vec<&Attempt>, Vec<_>) =
            others.iter().partition(|it| it.has_failed() && it.alarm.is_none());
        // Each edit that gets so far is run on all of these, so the slowest generated ones stay out.
        passed.sort_by_key(|it| it.run.own_time);
        let mut spent = Duration::ZERO;
        passed.retain(|it| {
            spent += it.run.own_time;
            spent <= PASSED_TIME || it.case.path().is_some()
        });
        let failing = [failure].into_iter().chain(failed).map(|it| for_edits(&it.case));
        let was_run =
            |case: &Case| others.iter().chain([&failure]).any(|it| it.case.name == case.name);
        let stored = search
            .stored
            .iter()
            .copied()
            .filter(|case| !was_run(case) && self.known_challenge(case).is_none());
        let new = search.inputs.into_iter().flat_map(|inputs| {
            let stage = if inputs.generator.is_some() { Stage::Own } else { Stage::Small };
            // Every eighth is a medium one, on which an edit that only hides the mistake may fail.
            let mut medium = inputs
                .recipes(Stage::Medium, NEW_ROUND)
                .into_iter()
                .filter(move |_| stage == Stage::Small);
            let mix = move |(place, recipe)| {
                if place % 8 == 7 { medium.next().unwrap_or(recipe) } else { recipe }
            };
            inputs
                .recipes(stage, NEW_ROUND)
                .into_iter()
                .enumerate()
                .map(mix)
                .filter_map(|recipe| inputs.case(recipe).transpose())
        });
        Ok(Cases {
            failing: failing.collect::<Result<_>>()?,
            others: passed
                .iter()
                .map(|it| &it.case)
                .chain(stored)
                .map(for_edits)
                .collect::<Result<_>>()?,
            new: Box::new(new.map(move |case| for_edits(&case?))),
            kit: self.problem.kit.zip(self.host),
        })
    }

    fn diagnose(
        &self,
        suspect: &Suspect,
        failure: &Attempt,
        others: &[&Attempt],
    ) -> Result<Diagnosis> {
        let like = |is_wanted: &dyn Fn(&&Attempt) -> bool| -> Vec<_> {
            others.iter().copied().filter(is_wanted).map(Attempt::example).collect()
        };
        let passing = like(&|other| !other.verdict().is_failure());
        let failing = like(&|other| other.verdict() == failure.verdict());
        let smaller = self.smaller(failure, others)?;
        let example = failure.example();
        let textbook =
            Ours::TEXTBOOK.built_in(&self.problem).ok().filter(|_| self.judged == Judged::Theirs);
        let reference = self.reference();
        let oracle = match (&reference, self.problem.kit.zip(self.host)) {
            (Some(reference), _) => Oracle::Reference(reference),
            (_, Some((kit, host))) if kit.validated(&example.input).is_ok() => {
                let input = failure.case.written().map(|it| it.1).filter(|it| !it.cases.is_empty());
                Oracle::Kit { kit, host, input, textbook: textbook.as_ref() }
            }
            _ => Oracle::None,
        };
        let accepts = |output: &str| self.accepts(failure, output);
        let alone = Evidence::new(&example, failure.limits, &accepts);
        let evidence =
            Evidence { oracle, passing: &passing, failing: &failing, smaller: &smaller, ..alone };
        let diagnosis = causes::diagnose(suspect, &evidence)?;
        // Undefined behaviour need not show twice.
        let seen = if let Some(Alarm::Check(cause)) = failure.alarm { cause } else { None };
        Ok(Diagnosis { cause: diagnosis.cause.or(seen), ..diagnosis })
    }

    /// If time or memory ran out: smaller inputs like the failing one, each with a label.
    fn smaller(&self, failure: &Attempt, others: &[&Attempt]) -> Result<Vec<(String, String)>> {
        let mut smaller = Vec::new();
        match (failure.case.recipe().filter(|_| failure.verdict().ran_out()), self.inputs()) {
            (Some(recipe @ Recipe { kind: Some((generator, plan)), .. }), Some(inputs))
                if !generator.is_fixed && recipe.stage > Stage::Medium =>
            {
                let sizes = self.problem.kit()?.sizes.iter().map(|size| size.name);
                let sizes: Vec<_> = sizes.filter(|name| plan.limits.contains_key(*name)).collect();
                for part in PARTS.into_iter().filter(|_| !sizes.is_empty()) {
                    let lower = |lower: kit::Plan, name: &&str| {
                        lower.pinned(name, plan.limits[*name][1] * part / 100)
                    };
                    let plan = sizes.iter().fold(plan.clone(), lower);
                    let label: Vec<_> = sizes
                        .iter()
                        .map(|name| format!("{name} = {}", plan.limits[*name][1]))
                        .collect();
                    let recipe = Recipe { kind: Some((generator, plan)), ..recipe.clone() };
                    if let Some(case) = Inputs::case(&inputs, recipe)? {
                        smaller.push((label.join(", "), text::decode(&case.input()?)));
                    }
                }
            }
            (Some(Recipe { stage: Stage::Own, .. }), _) => {
                for part in PARTS {
                    let most = failure.input.len() * part as usize / 100;
                    let fitting = others.iter().map(|it| &it.input).filter(|it| it.len() <= most);
                    let labelled =
                        |it: &Vec<u8>| (text::counted(it.len(), "byte", "bytes"), text::decode(it));
                    smaller.extend(fitting.max_by_key(|input| input.len()).map(labelled));
                }
            }
            _ => {}
        }
        smaller.dedup_by(|a, b| a.0 == b.0);
        smaller.retain(|(_, input)| input.as_bytes() != failure.input);
        Ok(smaller)
    }
}

/// How much longer the search for an edit may take, since other work keeps the machine busy. The
/// tool's own threads can make a run wait about as long as it works.
fn slowdown(failure: &Attempt, others: &[&Attempt]) -> f64 {
    let runs = || others.iter().chain([&failure]).map(|it| &it.run);
    let own = runs().map(|run| run.own_time).sum::<Duration>().max(Duration::from_micros(1));
    (runs().map(|run| run.time).sum::<Duration>().div_duration_f64(own) / 2.0).clamp(1.0, 10.0)
}

impl Attempt {
    /// Makes a failure of it, if there is an `alarm`.
    pub fn raise(&mut self, alarm: Option<Alarm>) {
        if alarm.is_some() {
            (self.alarm, self.ruling) = (alarm, Ruling::undefined());
        }
    }

    /// How long the build with run-time checks gets on this input, which is the `number`th of many.
    /// That build takes several times as long, so on most slow inputs it only makes a start.
    pub fn time_for_checks(&self, number: usize) -> Duration {
        let own = self.run.own_time;
        let is_whole = own < Duration::from_millis(50) || number <= 4 || number.is_multiple_of(4);
        let time = if is_whole { own * 20 } else { own };
        (time + Duration::from_millis(400)).min(Duration::from_millis(2500))
    }

    fn example(&self) -> Example {
        let answer = self.answer().unwrap_or_default().into();
        Example { input: text::decode(&self.input), answer, run: self.run.clone() }
    }
}
