//! Making a failure as small as possible, in the ways that its origin allows.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use causes::Alarm;
use kit::{CASES, Input, Random, Recipe, ReferenceAnswer, Stage};

use super::{Stress, shrink, trim};
use crate::cases::{Case, text_only};
use crate::task::{Attempt, Task, Verdict};

/// How long each way of shrinking may take. A slow program makes every attempt slow.
const TIME: Duration = Duration::from_secs(5);
/// With `--cases`, a second of that is this many steps instead. A step is writing a small input.
const STEPS_A_SECOND: u64 = 8000;
/// The steps that one run counts for, and the bytes of input that count for one more step.
const RUN_STEPS: u64 = 12;
const BYTES_A_STEP: u64 = 1000;
/// Past this many draws, changing them one by one gets nowhere, so that gets less time.
const MANY_DRAWS: usize = 1000;
/// After this many seeds without a shorter failure, the user's generator is asked no more.
const SEEDS_WITHOUT_GAIN: usize = 300;
/// A time-out is shrunk only to inputs that are this far over the limit. One that is barely over
/// would pass when it is run again.
const TIME_MARGIN: f64 = 1.5;
/// An endless loop shows in this part of the limit, which leaves time for many more attempts.
const LOOP_MARGIN: f64 = 0.05;

struct Reducer<'a> {
    stress: &'a Stress<'a>,
    task: Task,
    /// The smallest failure so far, and the recipe that it comes from.
    failure: &'a mut Attempt,
    recipe: Recipe,
    allowance: &'a Cell<Allowance>,
}

/// What is left for one way of shrinking. As an error, it ends that way.
#[derive(Clone, Copy, Debug)]
enum Allowance {
    Until(Instant),
    Steps(u64),
}

impl Stress<'_> {
    /// Replaces `failure` by a smaller one with the same verdict, if one is found.
    pub fn reduce(&self, failure: &mut Attempt) -> Result<()> {
        if failure.verdict() != Verdict::TimeLimit {
            return self.reduce_with(1.0, failure);
        } else if !failure.may_loop() {
            return self.reduce_with(TIME_MARGIN, failure);
        }
        let mut shrunk = failure.clone();
        self.reduce_with(LOOP_MARGIN, &mut shrunk)?;
        if shrunk.input != failure.input {
            let task = Task { margin: TIME_MARGIN, ..self.task.clone() };
            let whole = task.judge(self.suspect.program(), &shrunk.case)?;
            if whole.verdict() == Verdict::TimeLimit && whole.has_failed() {
                *failure = whole;
            }
        }
        Ok(())
    }

    /// Each run is stopped at `margin` times its time limit.
    fn reduce_with(&self, margin: f64, failure: &mut Attempt) -> Result<()> {
        let recipe = failure.case.recipe().filter(|_| failure.alarm != Some(Alarm::Valgrind));
        let Some(recipe) = recipe.cloned() else { return Ok(()) };
        let (is_late, is_large) =
            (failure.verdict() == Verdict::TimeLimit, recipe.stage > Stage::Medium);
        let task = Task { margin, ..self.task.clone() };
        let (kind, allowance) =
            (recipe.kind.as_ref().map(|kind| kind.0), &Cell::new(Allowance::Steps(0)));
        let mut reducer = Reducer { stress: self, task, failure, recipe, allowance };
        if let Some(generator) = kind {
            if !generator.is_fixed && is_large {
                reducer.within(TIME, Reducer::lower_limits)?;
            }
            if !is_late || !is_large {
                reducer.edit_draws()?;
            }
            reducer.within(TIME / 2, Reducer::drop_cases)?;
        } else if reducer.recipe.stage == Stage::Own {
            reducer.within(TIME, Reducer::try_more_seeds)?;
            if self.inputs.can_validate() {
                reducer.within(2 * TIME, Reducer::edit_text)?;
            }
        }
        Ok(())
    }
}

impl Reducer<'_> {
    fn within(&mut self, time: Duration, way: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        // On a busy machine everything takes longer, as the failing run did.
        let run = &self.failure.run;
        let delay = run.time.div_duration_f64(run.own_time.max(Duration::from_micros(1)));
        self.allowance.set(match self.stress.cases {
            Some(_) => Allowance::Steps(time.as_millis() as u64 * STEPS_A_SECOND / 1000),
            None => Allowance::Until(Instant::now() + time.mul_f64(delay.clamp(1.0, 3.0))),
        });
        way(self).or_else(|error| if error.is::<Allowance>() { Ok(()) } else { Err(error) })
    }

    /// Keeps `input` if it is legal, and fails as the present one does.
    fn attempt(&mut self, input: Input) -> Result<bool> {
        spend(self.allowance, RUN_STEPS, &input.text)?;
        let is_legal = self.stress.inputs.is_legal(&input.text)?;
        Ok(is_legal && self.attempt_legal(&Case::generated(self.recipe.clone(), input))?)
    }

    fn attempt_legal(&mut self, case: &Case) -> Result<bool> {
        let suspect = self.stress.suspect;
        let mut attempt = self.task.judge(suspect.program(), case)?;
        if self.failure.alarm.is_some() {
            self.task.check_behaviour(suspect, &mut attempt, Duration::from_secs(3))?;
        }
        let signs = |it: &Attempt| (it.verdict(), it.has_failed(), it.alarm);
        let (is_alike, is_late) =
            (signs(&attempt) == signs(self.failure), attempt.verdict() == Verdict::TimeLimit);
        if is_alike {
            *self.failure = attempt;
        }
        let time_out_steps = (STEPS_A_SECOND as f64 * self.task.margin.min(1.0)) as u64;
        spend(self.allowance, if is_late { time_out_steps } else { 0 }, "")?;
        Ok(is_alike)
    }

    /// Bisects the number of cases, each size, and then each value that is held at its greatest.
    fn lower_limits(&mut self) -> Result<()> {
        let (Some((kit, host)), Some((generator, mut plan))) =
            (self.stress.inputs.kit, self.recipe.kind.clone())
        else {
            return Ok(());
        };
        let sizes: Vec<_> =
            [CASES].into_iter().chain(kit.sizes.iter().map(|size| size.name)).collect();
        let is_held =
            |name: &&str| !sizes.contains(name) && plan.limits[*name][0] == plan.limits[*name][1];
        let held: Vec<_> = host.limits.keys().map(String::as_str).filter(is_held).collect();
        let seeds = if self.failure.verdict().ran_out() { 1 } else { 3 };
        for name in sizes.iter().chain(&held).filter(|name| host.limits.contains_key(**name)) {
            let (mut passes, mut fails) = (host.limits[*name][0] - 1, plan.limits[*name][1]);
            // Many limits play no part, so the least value comes first.
            let mut cap = passes + 1;
            while cap < fails {
                let (lower, known) = (plan.clone().capped(name, cap), self.recipe.clone());
                let mut has_failed = false;
                for turn in 0..if self.failure.input.len() < 1 << 16 { seeds } else { 1 } {
                    let (kind, seed) =
                        (Some((generator, lower.clone())), known.seed.wrapping_add(turn));
                    if !has_failed {
                        self.recipe = Recipe { kind, seed, ..known.clone() };
                        let failed = self.attempt(kit.input(host, &self.recipe));
                        self.recipe = self.failure.case.recipe().cloned().unwrap_or(known.clone());
                        has_failed = failed?;
                    }
                }
                if has_failed {
                    (plan, fails) = (lower, cap);
                } else {
                    passes = cap;
                }
                cap = (passes + 1).midpoint(fails);
            }
        }
        Ok(())
    }

    fn edit_draws(&mut self) -> Result<()> {
        let (Some((kit, _)), Some((generator, plan))) =
            (self.stress.inputs.kit, self.recipe.kind.clone())
        else {
            return Ok(());
        };
        let write = |rng: Random| {
            let mut rng = rng.planned(&plan);
            (kit.write(generator, &mut rng), rng)
        };
        let (draws, allowance) =
            (write(Random::new(self.recipe.seed)).1.draws().to_vec(), self.allowance);
        let replay = |draws| {
            let (input, rng) = write(Random::replay(draws));
            spend(allowance, 1, &input.text).map(|()| (input, rng))
        };
        let time = if draws.len() > MANY_DRAWS { TIME / 5 } else { TIME };
        self.within(time, |this| shrink::shrink(&replay, draws, |input| this.attempt(input)))
    }

    fn drop_cases(&mut self) -> Result<()> {
        let Some((kit, host)) = self.stress.inputs.kit else { return Ok(()) };
        let count = self.failure.case.written().map_or(0, |(_, input)| input.cases.len());
        for cut in shrink::stretches(count) {
            if let Some((_, Input { cases, scale, reference_answer, .. })) =
                self.failure.case.written()
                && cut.end <= cases.len()
                && cut.len() < cases.len()
            {
                let cases = [&cases[..cut.start], &cases[cut.end..]].concat();
                let text = kit.problem().format(host).frame(&cases);
                // What was planted or stored answers only the whole.
                let reference_answer = reference_answer.filter(|it| {
                    matches!(it, ReferenceAnswer::Textbook | ReferenceAnswer::BruteForce)
                });
                self.attempt(Input {
                    text,
                    cases,
                    planted: None,
                    scale: *scale,
                    reference_answer,
                })?;
            }
        }
        Ok(())
    }

    /// Only the generator knows what is legal, so it is asked for more, and the shorter ones are run.
    fn try_more_seeds(&mut self) -> Result<()> {
        let (inputs, mut without_gain) = (self.stress.inputs, 0);
        for recipe in (0..).flat_map(|round| inputs.recipes(Stage::Own, round)) {
            spend(self.allowance, RUN_STEPS, "")?;
            without_gain += 1;
            if without_gain > SEEDS_WITHOUT_GAIN {
                break;
            }
            if let Some(case) = inputs.case(recipe.clone())?
                && case.input()?.len() < self.failure.input.len()
                && self.attempt_legal(&case)?
            {
                (self.recipe, without_gain) = (recipe, 0);
            }
        }
        Ok(())
    }

    fn edit_text(&mut self) -> Result<()> {
        let text = crate::text::decode(&self.failure.input);
        trim::trim(&text, |text| self.attempt(text_only(text)))
    }
}

/// Takes `steps` on `input` from the allowance, or ends this way of shrinking.
fn spend(allowance: &Cell<Allowance>, steps: u64, input: &str) -> Result<()> {
    let steps = steps + input.len() as u64 / BYTES_A_STEP;
    match allowance.get() {
        left if runner::interrupted() => bail!(left),
        Allowance::Until(deadline) if Instant::now() <= deadline => {}
        Allowance::Steps(left) if left >= steps => allowance.set(Allowance::Steps(left - steps)),
        left => bail!(left),
    }
    Ok(())
}

impl std::fmt::Display for Allowance {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("shrinking has taken long enough")
    }
}

impl std::error::Error for Allowance {}
