//! Judging generated inputs, stage after stage and round after round, until one fails.
//!
//! A time-out does not end the search: a program that is too slow may be wrong as well, and a wrong
//! answer is more useful to know.

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use kit::{Recipe, Stage};
use serde::Serialize;

use super::Stress;
use crate::task::{Attempt, Challenge, Verdict};
use crate::{pool, progress, text};

/// How long the search takes by default. The builds of the program come on top.
const USUAL_TIME: Duration = Duration::from_secs(16);
/// How long it looks for a wrong answer when it already has a time-out to explain.
const TIME_AFTER_A_TIME_OUT: Duration = Duration::from_secs(12);
/// The passing attempts that are kept: how many of a stage, and how long their input may be.
const KEPT: (usize, usize) = (200, 1 << 18);

/// What the search tried and found.
#[derive(Default, Serialize)]
pub struct Findings {
    /// The different inputs of each stage.
    pub tried: BTreeMap<Stage, usize>,
    /// What the first round had no time for.
    pub untried: BTreeMap<Stage, usize>,
    /// Inputs that had come before, and were skipped.
    pub repeated: usize,
    /// Inputs that nothing but the judged program itself could have answered.
    pub not_compared: usize,
    pub fails_the_sample: bool,
    #[serde(skip)]
    pub failure: Option<Attempt>,
    /// Some of the attempts that passed, from the small to the large.
    #[serde(skip)]
    pub passed: Vec<Attempt>,
    /// The first challenge of each kind.
    #[serde(skip)]
    pub challenges: Vec<Attempt>,
    /// The greatest share of its time limit that a passing run took, challenges aside.
    #[serde(skip)]
    pub most_time: f64,
    /// The attempts in which time or memory ran out.
    #[serde(skip)]
    ran_out: Vec<Attempt>,
}

struct Search<'a> {
    stress: &'a Stress<'a>,
    /// The hashes of the inputs that have been counted.
    seen: Mutex<HashSet<u64>>,
    /// The challenges on which the program has run out.
    met: Mutex<HashSet<Challenge>>,
    spinner: ProgressBar,
}

impl Stress<'_> {
    pub fn search(&self) -> Result<Findings> {
        let spinner = progress::spinner("trying inputs".into());
        let (search, mut found) = (
            Search { stress: self, seen: Mutex::default(), met: Mutex::default(), spinner },
            Findings::default(),
        );
        let ended = search.rounds(&mut found);
        if found.failure.is_none() && !runner::interrupted() {
            ended?;
            let is_stuck = found.tried.get(&Stage::Own) == Some(&1) && found.repeated > 0;
            ensure!(
                !is_stuck || !found.ran_out.is_empty(),
                "the generator gave the same input for {} seeds; it must use its last argument as the seed",
                found.repeated + 1
            );
        }
        if found.failure.is_none() {
            // Other runs may have slowed it down, through the caches and the memory that they share.
            let fails_alone = |it: &&Attempt| {
                self.task.judge(self.suspect.program(), &it.case).map_or(true, |it| it.has_failed())
            };
            found.failure = found.ran_out.iter().find(fails_alone).cloned();
        }
        Ok(found)
    }
}

impl Search<'_> {
    fn rounds(&self, found: &mut Findings) -> Result<()> {
        let start = Instant::now();
        for round in 0.. {
            let before = found.total();
            let mut stages = self.stress.inputs.stages(round).to_vec();
            stages.retain(|&stage| !found.has_given_up(stage, round));
            for (place, &stage) in stages.iter().enumerate() {
                let (times, counts): (Vec<_>, Vec<_>) =
                    stages[place..].iter().copied().map(shares).unzip();
                let (most, time) = if let Some(cases) = self.stress.cases {
                    let left = cases - found.total();
                    ((left * counts[0]).div_ceil(counts.iter().sum()).max(1).min(left), None)
                } else {
                    let whole =
                        if found.ran_out.is_empty() { USUAL_TIME } else { TIME_AFTER_A_TIME_OUT };
                    let part =
                        whole.saturating_sub(start.elapsed()) * times[0] / times.iter().sum();
                    // The first round gives each stage its part, whatever the others took.
                    let least =
                        if round == 0 { USUAL_TIME * times[0] / 100 } else { Duration::ZERO };
                    let time = part.max(least);
                    (if time.is_zero() { 0 } else { usize::MAX }, Some(time))
                };
                self.stage(found, (stage, round), most, time)?;
                if round == 0 && !found.is_over(stage) {
                    self.check_again(found, stage)?;
                }
                if found.is_over(stage) {
                    return Ok(());
                }
            }
            if found.total() == before {
                break;
            }
        }
        Ok(())
    }

    /// Judges at `most` so many new inputs of one stage, and begins none after its `time`.
    fn stage(
        &self,
        found: &mut Findings,
        (stage, round): (Stage, usize),
        most: usize,
        time: Option<Duration>,
    ) -> Result<()> {
        if most == 0 {
            return Ok(());
        }
        let recipes = self.stress.inputs.recipes(stage, round);
        let (start, before, mut left) = (Instant::now(), found.total(), recipes.len());
        let (mut on_the_wall, mut own) = (Duration::ZERO, Duration::from_micros(1));
        // Time-outs on small inputs do not use up that stage, since a few of them end the search.
        let mut lost = Duration::ZERO;
        let judge = |recipe| self.judge(recipe, round);
        pool::in_order(recipes.into_iter(), judge, |judged| {
            left -= 1;
            match judged {
                Some((hash, Some(attempt))) if self.seen().insert(hash) => {
                    (on_the_wall, own) =
                        (on_the_wall + attempt.run.time, own + attempt.run.own_time);
                    let share = attempt.run.own_time.div_duration_f64(attempt.limits.time);
                    if share > found.most_time
                        && !attempt.verdict().is_failure()
                        && self.stress.task.known_challenge(&attempt.case).is_none()
                    {
                        found.most_time = share;
                    }
                    if stage == Stage::Small && attempt.has_failed() {
                        lost += attempt.run.time;
                    }
                    found.add(stage, attempt);
                }
                Some(_) => found.repeated += 1,
                None => {}
            }
            let cases = text::counted(found.total(), "case", "cases");
            self.spinner.set_message(format!("{cases}; now {}", stage.words()));
            // On a busy machine the first round may take up to three times as long, so as to be whole.
            let delay =
                if round == 0 { on_the_wall.div_duration_f64(own).clamp(1.0, 3.0) } else { 1.0 };
            let is_late = time.is_some_and(|time| start.elapsed() > time.mul_f64(delay) + lost);
            if is_late && round == 0 && left > 0 && stage != Stage::Own {
                found.untried.insert(stage, left);
            }
            let has_enough = found.total() - before == most || found.has_given_up(stage, 0);
            Ok(!is_late && !has_enough && !found.is_over(stage))
        })
    }

    /// The hash of the input, unless the host would not give it, and the attempt, unless the input
    /// has come before.
    fn judge(&self, recipe: Recipe, round: usize) -> Result<Option<(u64, Option<Attempt>)>> {
        let Stress { task, suspect, inputs, .. } = self.stress;
        let (stage, number) = (recipe.stage, recipe.number);
        let Some(case) = inputs.case(recipe)? else { return Ok(None) };
        let mut hasher = DefaultHasher::new();
        case.input()?.hash(&mut hasher);
        if self.seen().contains(&hasher.finish()) {
            return Ok(Some((hasher.finish(), None)));
        }
        let met = || self.met.lock().unwrap_or_else(PoisonError::into_inner);
        let known = met().clone();
        if task.repeats_a_challenge(&case, &known) {
            return Ok(None);
        }
        let mut attempt = task.judge(suspect.program(), &case)?;
        met().extend(attempt.challenge);
        let is_checked = match (stage, round) {
            (Stage::Sample | Stage::Small | Stage::Own, 0) => attempt.input.len() >= KEPT.1,
            (Stage::Small | Stage::Medium, 1..) => number.is_multiple_of(4),
            _ => true,
        };
        if is_checked {
            let time = attempt.time_for_checks(number);
            task.check_behaviour(suspect, &mut attempt, time)?;
        }
        Ok(Some((hasher.finish(), Some(attempt))))
    }

    /// Gives inputs that passed to the build with run-time checks, or to valgrind. The first inputs
    /// are judged without that build, so that a wrong answer is found while it is still being made.
    fn check_again(&self, found: &mut Findings, after: Stage) -> Result<()> {
        let Stress { task, suspect, .. } = self.stress;
        if !suspect.can_be_checked() {
            return Ok(());
        }
        let mut failure = None;
        let mut until_a_failure = |attempt: Attempt| {
            failure = Some(attempt).filter(Attempt::has_failed);
            Ok(failure.is_none())
        };
        let is_last = after != Stage::Sample || self.stress.cases == Some(found.total());
        if is_last && matches!(after, Stage::Sample | Stage::Small | Stage::Own) {
            self.spinner.set_message("running it with run-time checks");
            let check = |(number, mut attempt): (usize, Attempt)| {
                let time = attempt.time_for_checks(number);
                task.check_behaviour(suspect, &mut attempt, time).map(|()| attempt)
            };
            pool::in_order(found.passed.iter().cloned().enumerate(), check, &mut until_a_failure)?;
        }
        found.fail(failure.take());
        if matches!(after, Stage::Limits | Stage::Own)
            && found.failure.is_none()
            && found.total() >= 10
        {
            self.spinner.set_message("running valgrind");
            let is_quick = |it: &&Attempt| it.run.own_time < Duration::from_millis(50);
            let of = |stage| {
                found.passed.iter().filter(move |it| it.stage() == stage).filter(is_quick).take(2)
            };
            let check = |mut attempt: Attempt| {
                attempt.raise(suspect.check_with_valgrind(&attempt.input, attempt.limits)?);
                Ok(attempt)
            };
            let few = [Stage::Sample, Stage::Medium, Stage::Own].into_iter().flat_map(of);
            pool::in_order(few.cloned(), check, |attempt| {
                failure = Some(attempt).filter(Attempt::has_failed);
                Ok(failure.is_none())
            })?;
            found.fail(failure);
        }
        Ok(())
    }

    fn seen(&self) -> std::sync::MutexGuard<'_, HashSet<u64>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Findings {
    pub fn total(&self) -> usize {
        self.tried.values().sum()
    }

    fn add(&mut self, stage: Stage, attempt: Attempt) {
        let count = self.tried.entry(stage).or_default();
        *count += 1;
        self.not_compared += usize::from(attempt.verdict() == Verdict::NotCompared);
        if attempt.challenge.is_some() {
            if !self
                .challenges
                .iter()
                .any(|other| kind_of(other.case.recipe()) == kind_of(attempt.case.recipe()))
            {
                self.challenges.push(attempt);
            }
        } else if attempt.verdict().ran_out() {
            self.ran_out.push(attempt);
        } else if attempt.has_failed() {
            self.fail(Some(attempt));
        } else if *count <= KEPT.0 && attempt.input.len() < KEPT.1 {
            self.passed.push(attempt);
        }
    }

    fn fail(&mut self, failure: Option<Attempt>) {
        self.fails_the_sample |= failure.as_ref().is_some_and(|it| it.stage() == Stage::Sample);
        self.failure = failure.or(self.failure.take());
    }

    /// Whether the search ends `after` this stage. The sample cannot be shrunk, so a small input
    /// that fails too is better. A program that cannot finish small inputs has no more to show.
    fn is_over(&self, after: Stage) -> bool {
        let has_failed = self
            .failure
            .as_ref()
            .is_some_and(|it| it.stage() != Stage::Sample || after > Stage::Small);
        let is_stuck = self.has_given_up(Stage::Small, 0) || self.has_given_up(Stage::Own, 0);
        has_failed || is_stuck || runner::interrupted()
    }

    /// Whether `stage` has had so many time-outs that it gets no more inputs in this `round`.
    fn has_given_up(&self, stage: Stage, round: usize) -> bool {
        let most = match stage {
            Stage::Hard if round > 0 => 1,
            Stage::Limits => 6,
            _ => 3,
        };
        self.ran_out.iter().filter(|attempt| attempt.stage() == stage).count() >= most
    }
}

fn kind_of(recipe: Option<&Recipe>) -> Option<&'static str> {
    Some(recipe?.kind.as_ref()?.0.name)
}

/// A stage's part of a round's time, and of a round's cases when those are counted.
fn shares(stage: Stage) -> (u32, usize) {
    match stage {
        Stage::Sample => (5, 0),
        Stage::Small => (15, 40),
        Stage::Medium => (15, 15),
        Stage::Limits | Stage::Own => (45, 35),
        Stage::Hard => (20, 10),
    }
}
