//! Trying inputs, round after round and on every core, until one fails or the effort is spent.
//!
//! A time-out does not end the search: a program that is too slow may be wrong as well, and a wrong
//! answer is the better thing to know.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use causes::Example;
use indicatif::ProgressBar;
use serde::Serialize;

use super::inputs::{Inputs, Recipe, Stage};
use super::subject::{Subject, Tried};
use crate::verdict::Verdict;
use crate::{pool, text};

/// How long the search takes by default. The builds of the program come on top.
const USUAL_TIME: Duration = Duration::from_secs(16);
/// How long it goes on looking for a wrong answer when it has a time-out to explain.
const TIME_AFTER_A_TIME_OUT: Duration = Duration::from_secs(12);
const MOST_THREADS: usize = 8;
/// The passing inputs that are kept for the diagnosis: how many of a stage, and how long.
const KEPT: (usize, usize) = (100, 1 << 18);

#[derive(Clone, Copy)]
pub enum Effort {
    /// About twenty seconds.
    Usual,
    /// This many different inputs, however long that takes.
    Cases(usize),
}

/// What was tried.
#[derive(Default, Serialize)]
pub struct Tally {
    /// The different inputs of each stage.
    pub tried: BTreeMap<Stage, usize>,
    /// What the first round had no time for.
    pub untried: BTreeMap<Stage, usize>,
    /// Inputs that had come before, and were skipped.
    pub repeated: usize,
    /// Inputs that nothing but the judged program itself could have answered.
    pub not_compared: usize,
    pub fails_the_sample: bool,
}

/// A failure, and how to write its input again.
pub struct Found {
    pub stage: Stage,
    pub recipe: Recipe,
    pub tried: Tried,
}

struct Search<'a> {
    subject: &'a Subject,
    inputs: &'a Inputs,
    spinner: &'a ProgressBar,
    threads: usize,
    /// Inputs are written and counted under this lock, so their order is the same on any machine.
    queue: Mutex<Queue>,
    results: Mutex<Results>,
}

#[derive(Default)]
struct Queue {
    /// The place of the next recipe in its batch, and how many of the batch were taken.
    next: usize,
    taken: usize,
    seen: HashSet<u64>,
    hasher: RandomState,
    tally: Tally,
}

#[derive(Default)]
struct Results {
    /// Each with its place in its batch.
    wrong: Vec<(usize, Found)>,
    costly: Vec<(usize, Found)>,
    passing: BTreeMap<Stage, Vec<Example>>,
    not_compared: usize,
    /// The program's own time in the present batch.
    work: Duration,
}

/// One stage of one round.
struct Batch<'a> {
    round: usize,
    stage: Stage,
    recipes: &'a [Recipe],
    most: usize,
    start: Instant,
    time: Duration,
}

impl Tally {
    pub fn total(&self) -> usize {
        self.tried.values().sum()
    }
}

/// What was tried, the failure if there is one, and inputs that passed, the smallest first.
pub fn search(
    subject: &Subject,
    inputs: &Inputs,
    effort: Effort,
    spinner: &ProgressBar,
) -> Result<(Tally, Option<Found>, Vec<Example>)> {
    let threads = pool::cores().min(MOST_THREADS);
    let (queue, results) = Default::default();
    let search = Search { subject, inputs, spinner, threads, queue, results };
    subject.suspect.prepare();
    let ended = search.rounds(effort);
    let mut tally = std::mem::take(&mut lock(&search.queue).tally);
    let Results { mut wrong, mut costly, passing, not_compared, .. } =
        std::mem::take(&mut *lock(&search.results));
    tally.not_compared = not_compared;
    wrong.sort_by_key(|(place, found)| (found.stage == Stage::Sample, *place));
    tally.fails_the_sample = wrong.iter().any(|(_, found)| found.stage == Stage::Sample);
    costly.sort_by_key(|(place, found)| (found.stage, *place));

    let mut found = wrong.into_iter().next().map(|(_, found)| found);
    if found.is_none() && !runner::interrupted() {
        ended?;
        let is_stuck = tally.tried.get(&Stage::Own) == Some(&1) && tally.repeated > 0;
        ensure!(
            !is_stuck || !costly.is_empty(),
            "the generator gave the same input for {} seeds; it must use its last argument as the seed",
            tally.repeated + 1
        );
    }
    // An input that the textbook solution gets through says more about the program.
    if let Some(textbook) =
        subject.textbook.as_ref().filter(|_| found.is_none() && costly.len() > 1)
    {
        let is_fair = |(_, it): &(_, Found)| {
            textbook
                .run(it.tried.input.text.as_bytes(), it.tried.limits)
                .is_ok_and(|run| run.succeeded())
        };
        if let Some(fair) = costly.iter().position(is_fair) {
            costly[..=fair].rotate_right(1);
        }
    }
    for (_, candidate) in costly {
        // The others may have slowed it down, through the caches and the memory that they share.
        let fails_alone =
            || subject.judge(candidate.tried.input.clone()).map_or(true, |it| it.has_failed());
        if found.is_none() && fails_alone() {
            found = Some(candidate);
        }
    }
    Ok((tally, found, passing.into_values().flatten().collect()))
}

impl Search<'_> {
    fn rounds(&self, effort: Effort) -> Result<()> {
        let start = Instant::now();
        for round in 0.. {
            let before = self.total();
            let mut stages = self.inputs.round(round);
            stages.retain(|(stage, recipes)| {
                !recipes.is_empty() && self.time_outs(*stage) < most_time_outs(*stage, round)
            });
            for (place, (stage, recipes)) in stages.iter().enumerate() {
                let rest = stages[place..].iter().map(|(stage, _)| stage.shares());
                let (times, counts): (Vec<_>, Vec<_>) = rest.unzip();
                let (most, time) = match effort {
                    Effort::Cases(cases) => {
                        let left = cases - self.total();
                        (
                            (left * counts[0]).div_ceil(counts.iter().sum()).max(1).min(left),
                            Duration::MAX,
                        )
                    }
                    Effort::Usual => {
                        let is_slow = !lock(&self.results).costly.is_empty();
                        let whole = if is_slow { TIME_AFTER_A_TIME_OUT } else { USUAL_TIME };
                        // The first round gives each stage its part, whatever the others took.
                        let least =
                            if round == 0 { USUAL_TIME * times[0] / 100 } else { Duration::ZERO };
                        let part =
                            whole.saturating_sub(start.elapsed()) * times[0] / times.iter().sum();
                        (usize::MAX, part.max(least))
                    }
                };
                self.run(&Batch {
                    round,
                    stage: *stage,
                    recipes,
                    most,
                    start: Instant::now(),
                    time,
                })?;
                if round == 0 && matches!(stage, Stage::Limits | Stage::Own) && !self.is_over() {
                    self.run_valgrind()?;
                }
                let has_failed = !lock(&self.results).wrong.is_empty();
                if self.is_over() || has_failed && *stage != Stage::Sample {
                    return Ok(());
                }
            }
            if self.total() == before {
                break;
            }
        }
        Ok(())
    }

    fn run(&self, batch: &Batch) -> Result<()> {
        let mut queue = lock(&self.queue);
        (queue.next, queue.taken) = (0, 0);
        drop(queue);
        lock(&self.results).work = Duration::ZERO;
        pool::run(self.threads, || {
            self.work(batch).inspect_err(|_| lock(&self.queue).next = batch.recipes.len())
        })?;
        let mut queue = lock(&self.queue);
        let left = batch.recipes.len() - queue.next;
        if batch.round == 0 && left > 0 && queue.taken < batch.most && batch.stage != Stage::Own {
            queue.tally.untried.insert(batch.stage, left);
        }
        Ok(())
    }

    fn work(&self, batch: &Batch) -> Result<()> {
        while let Some((place, count, input)) = self.take(batch)? {
            let (start, recipe) = (Instant::now(), &batch.recipes[place]);
            let judged = self.subject.judge(input);
            let mut tried = judged.map_err(|error| error.context(recipe.described(batch.stage)))?;
            let own_time = tried.outcome.run.own_time;
            if let Some(time) = time_to_hunt(batch, count, own_time) {
                self.subject.hunt(&mut tried, time)?;
            }
            // The rest was as much held up by other work on the machine as this run was.
            let pace =
                own_time.div_duration_f64(tried.outcome.run.time.max(Duration::from_nanos(1)));
            let mut results = lock(&self.results);
            results.work += start.elapsed().mul_f64(pace);
            results.not_compared += usize::from(tried.verdict() == Verdict::NotCompared);
            if tried.has_failed() {
                let is_costly = tried.verdict().is_costly();
                let list = if is_costly { &mut results.costly } else { &mut results.wrong };
                list.push((place, Found { stage: batch.stage, recipe: recipe.clone(), tried }));
            } else {
                let kept = results.passing.entry(batch.stage).or_default();
                if kept.len() < KEPT.0 && tried.input.text.len() < KEPT.1 {
                    kept.push(tried.example());
                }
            }
        }
        Ok(())
    }

    /// The next new input of `batch`, with its place there and how many were taken before it.
    fn take(&self, batch: &Batch) -> Result<Option<(usize, usize, kit::Input)>> {
        let mut queue = lock(&self.queue);
        while queue.next < batch.recipes.len()
            && queue.taken < batch.most
            && self.goes_on(batch, queue.taken)
        {
            let place = queue.next;
            queue.next += 1;
            let Some(input) = self.inputs.write(&batch.recipes[place])? else { continue };
            let hash = queue.hasher.hash_one(&input.text);
            if !queue.seen.insert(hash) {
                queue.tally.repeated += 1;
                continue;
            }
            *queue.tally.tried.entry(batch.stage).or_default() += 1;
            queue.taken += 1;
            let cases = text::counted(queue.tally.total(), "case", "cases");
            self.spinner.set_message(format!("{cases}; now {}", batch.stage.words()));
            return Ok(Some((place, queue.taken - 1, input)));
        }
        Ok(None)
    }

    fn goes_on(&self, batch: &Batch, taken: usize) -> bool {
        let on_the_wall = batch.start.elapsed();
        // On a busy machine the first round may take up to three times as long, so as to be whole.
        let spent = match batch.round {
            0 if taken == 0 => Duration::ZERO,
            0 => (lock(&self.results).work / self.threads as u32).max(on_the_wall / 3),
            _ => on_the_wall,
        };
        spent < batch.time
            && !self.is_over()
            && self.time_outs(batch.stage) < most_time_outs(batch.stage, 0)
    }

    /// Valgrind is slow, so it gets only a few of the inputs that have passed.
    fn run_valgrind(&self) -> Result<()> {
        if !self.subject.suspect.can_be_hunted() || self.total() < 10 {
            return Ok(());
        }
        self.spinner.set_message("running valgrind");
        let stages = self
            .inputs
            .round(0)
            .into_iter()
            .filter(|(stage, _)| !matches!(stage, Stage::Limits | Stage::Hard));
        let firsts = stages.flat_map(|(stage, recipes)| {
            let count = if matches!(stage, Stage::Medium | Stage::Own) {
                2
            } else {
                usize::from(stage == Stage::Sample)
            };
            recipes.into_iter().take(count).map(move |recipe| (stage, recipe))
        });
        for (stage, recipe) in firsts {
            let Some(input) = self.inputs.write(&recipe)? else { continue };
            let mut tried = self.subject.judge(input)?;
            if !tried.has_failed() && tried.outcome.run.own_time < Duration::from_millis(50) {
                let input = tried.input.text.as_bytes();
                tried.raise(self.subject.suspect.hunt_slowly(input, tried.limits)?);
            }
            if tried.alarm.is_some() {
                lock(&self.results).wrong.push((0, Found { stage, recipe, tried }));
                break;
            }
        }
        Ok(())
    }

    /// A program that cannot get through small inputs has nothing more to show.
    fn is_over(&self) -> bool {
        let is_stuck = |stage| self.time_outs(stage) >= most_time_outs(stage, 0);
        // The sample cannot be shrunk or taken apart, so a small input that fails too is better.
        let is_wrong = lock(&self.results).wrong.iter().any(|(_, it)| it.stage != Stage::Sample);
        is_wrong || is_stuck(Stage::Small) || is_stuck(Stage::Own) || runner::interrupted()
    }

    fn time_outs(&self, stage: Stage) -> usize {
        lock(&self.results).costly.iter().filter(|(_, found)| found.stage == stage).count()
    }

    fn total(&self) -> usize {
        lock(&self.queue).tally.total()
    }
}

/// The time-outs after which a stage is given up.
fn most_time_outs(stage: Stage, round: usize) -> usize {
    match stage {
        Stage::Hard if round > 0 => 1,
        Stage::Limits => 6,
        _ => 3,
    }
}

/// How long the build with run-time checks gets on the input that is number `count` of its batch.
///
/// That build takes several times as long, so it skips some short inputs, and on most slow ones it
/// only gets as far as it can in the program's own time.
fn time_to_hunt(batch: &Batch, count: usize, own_time: Duration) -> Option<Duration> {
    let is_wanted = match (batch.stage, batch.round) {
        (Stage::Small, 0) => count < 16 || count.is_multiple_of(2),
        (Stage::Small | Stage::Medium, 1..) => count.is_multiple_of(4),
        _ => true,
    };
    let is_thorough = own_time < Duration::from_millis(50) || count < 4 || count.is_multiple_of(4);
    let time = if is_thorough { own_time * 20 } else { own_time };
    is_wanted.then(|| (time + Duration::from_millis(400)).min(Duration::from_millis(2500)))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
