//! The search for an edit that passes every case.
//!
//! Edits are tried in the order of their likelihood, so the first that passes is the one to report.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use edits::{Edit, Kind, Mismatch, Mutants, Source, State};
use runner::{Language, Limits};

use super::cases::Judged;
use super::screen::{Outcome, Screen};
use crate::diagnosis::{Cause, Diagnosis};
use crate::evidence::output_of;
use crate::parallel;
use crate::suspect::Suspect;
use crate::tools::PATIENCE;

/// The most edits of one line that are made together, and the most first edits that are followed up.
const MOST_STEPS: usize = 3;
/// With fewer cases than this, the search goes on for a while, to say whether other lines pass too.
const FEW_CASES: usize = 10;
const LOOKING_ON: Duration = Duration::from_secs(1);
/// The likeliest edits get this long even where building them has taken all the time.
const LEAST_TIME: Duration = Duration::from_millis(1500);
/// An edit that needs its own build and is rarer than this waits for the [`LIKELY`] ones.
const WORTH_A_BUILD: f32 = 2.0;
/// How many edits are tried before any other that needs its own build.
const LIKELY: usize = 600;

/// What an edit is held to in one round.
#[derive(Clone, Copy)]
struct Terms {
    /// How many times the usual time a run may take.
    patience: u32,
    /// The most statements that an edit may run, as [`Screen::work`] counts them.
    most_work: Option<u64>,
}

impl Terms {
    const QUICK: Self = Self { patience: 1, most_work: None };
}

pub struct Found {
    /// The position of its last edit among the mutants.
    number: usize,
    pub source: Source,
    pub kind: Kind,
    pub header: Option<&'static str>,
    /// The other lines on which an edit passed the quick test.
    pub other_lines: BTreeSet<usize>,
}

pub struct Search<'a> {
    suspect: &'a Suspect,
    cases: &'a [&'a Judged<'a>],
    diagnosis: &'a Diagnosis,
    /// The line that printed the first wrong text.
    printed: Option<usize>,
    deadline: Instant,
    tried: AtomicUsize,
    /// The case that the last edit to get so far failed.
    hardest: AtomicUsize,
}

/// What became of some edits.
#[derive(Default)]
struct Round {
    found: Option<Found>,
    late: Vec<usize>,
    /// Edits of text that bring the output nearer to the answer, each after its distance.
    nearer: Vec<(usize, usize)>,
}

/// Builds the edits of the suspect's source. The first is [`Source::marking`].
pub fn mutants(
    suspect: &Suspect,
    failing: &[Judged],
    diagnosis: &Diagnosis,
) -> Result<Option<Mutants>> {
    let Some(source) = &suspect.source else { return Ok(None) };
    let outputs =
        failing.iter().filter_map(|it| Some((output_of(it.run.as_ref()?), &*it.case.answer)));
    let mut edits = edits_for(&source.code, &outputs.take(3).collect::<Vec<_>>());
    if edits.is_empty() {
        return Ok(None);
    }
    edits.sort_by(|a, b| rank(a, diagnosis).total_cmp(&rank(b, diagnosis)));
    edits.insert(0, source.code.marking());
    Mutants::build(&source.code, edits, &suspect.setup()).map(Some)
}

fn edits_for(source: &Source, outputs: &[(String, &str)]) -> Vec<Edit> {
    let mismatches = outputs.iter().map(|(output, answer)| Mismatch { output, answer });
    source.edits(&mismatches.collect::<Vec<_>>())
}

/// An edit's rarity, in the light of what other experiments have shown.
fn rank(edit: &Edit, diagnosis: &Diagnosis) -> f32 {
    let bonus = match (diagnosis.cause, edit.kind) {
        (Some(Cause::Overflow), Kind::Type) => 3.0,
        (Some(Cause::LeftoverState), Kind::Reset) => 2.5,
        (Some(Cause::Uninitialised), Kind::Initial | Kind::Reset) => 1.5,
        (Some(Cause::OutOfBounds), Kind::Size) | (Some(Cause::Layout), Kind::Text) => 1.0,
        (_, Kind::Size) => -3.0,
        _ => 0.0,
    };
    edit.rarity - bonus - if diagnosis.line == Some(edit.line) { 0.7 } else { 0.0 }
}

impl<'a> Search<'a> {
    pub fn new(
        suspect: &'a Suspect,
        cases: &'a [&'a Judged<'a>],
        diagnosis: &'a Diagnosis,
        printed: Option<usize>,
        deadline: Instant,
    ) -> Self {
        // The last test of an edit must fit in too. A case that was not run may take its whole limit.
        let time =
            |it: &&Judged| it.run.as_ref().map_or(it.case.limits.time / 50, |run| run.cpu_time);
        let left = deadline.saturating_duration_since(Instant::now());
        let last_test = (cases.iter().map(time).sum::<Duration>() / 2).min(left / 2);
        let deadline = Instant::now() + left.saturating_sub(last_test).max(LEAST_TIME);
        let (tried, hardest) = Default::default();
        Self { suspect, cases, diagnosis, printed, deadline, tried, hardest }
    }

    /// How many edits have been run.
    pub fn tried(&self) -> usize {
        self.tried.load(Relaxed)
    }

    /// Whether no further edit is begun.
    pub fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Searches the edits that [`mutants`] built.
    pub fn run(&self, mutants: &Mutants) -> Result<Option<Found>> {
        let screen = Screen::new(mutants, self.cases)?;
        let mut order = self.ranked(mutants, &screen, 1);
        let is_quick = |&(rank, edit): &(f32, usize)| {
            let is_switched = mutants.state(edit) == State::Switched && screen.is_faithful;
            is_switched || rank < WORTH_A_BUILD
        };
        let slow: Vec<_> = order.extract_if(.., |it| !is_quick(it)).map(|it| it.1).collect();
        let quick: Vec<_> = order.into_iter().map(|it| it.1).collect();

        let (likely, unlikely) = quick.split_at(quick.len().min(LIKELY));
        let first = self.round(mutants, &screen, likely, Terms::QUICK)?;
        if let Some(found) = first.found {
            return self.cheaper(mutants, &screen, &quick, found).map(Some);
        } else if let Some(found) = self.follow(mutants, first.nearer, 2)? {
            return Ok(Some(found));
        }
        // The likeliest of the edits that cost more come before the unlikely ones that cost little.
        let (late, slow) =
            (first.late.split_at(first.late.len().min(20)), slow.split_at(slow.len().min(3)));
        let patient = Terms { patience: 10, ..Terms::QUICK };
        for (edits, terms) in [
            (slow.0, patient),
            (late.0, patient),
            (unlikely, Terms::QUICK),
            (slow.1, patient),
            (late.1, patient),
        ] {
            if let Some(found) = self.round(mutants, &screen, edits, terms)?.found {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Removing a pruning rule also hides a mistake in the values that the rule uses. So a later one
    /// of `edits` is better if it passes with less work. With few failing cases that may be luck, and
    /// only the lines that fill one of the rule's arrays are tried.
    fn cheaper(
        &self,
        mutants: &Mutants,
        screen: &Screen,
        edits: &[usize],
        found: Found,
    ) -> Result<Found> {
        let removes =
            |it: usize| matches!(mutants.edits()[it].kind, Kind::EarlyExit | Kind::Removal);
        let is_switched = |edit: usize| mutants.state(edit) == State::Switched;
        if !removes(found.number) || !is_switched(found.number) || self.cases.len() < 2 * FEW_CASES
        {
            return Ok(found);
        }
        let line =
            |edit: usize| mutants.source().line(mutants.edits()[edit].line).unwrap_or_default();
        let rule = line(found.number);
        let arrays: Vec<_> = pattern!(r"\w+\[").find_iter(&rule).map(|it| it.as_str()).collect();
        let fills = |edit: usize| arrays.iter().any(|it| line(edit).trim_start().starts_with(it));
        let has_many = self.cases.iter().filter(|it| it.fails).count() >= FEW_CASES / 2;
        let later = edits.iter().copied().enumerate().skip_while(|it| it.1 != found.number).skip(1);
        let later = later.filter(|&(place, it)| {
            is_switched(it) && (fills(it) || has_many && place < LIKELY && !removes(it))
        });
        let later: Vec<_> = later.map(|it| it.1).collect();
        let Some(work) = screen.work(found.number)? else { return Ok(found) };
        let terms = Terms { most_work: Some(work - work / 50), ..Terms::QUICK };
        Ok(self.round(mutants, screen, &later, terms)?.found.unwrap_or(found))
    }

    /// The edits from `first` on that every failing case gets to, each after its rank.
    fn ranked(&self, mutants: &Mutants, screen: &Screen, first: usize) -> Vec<(f32, usize)> {
        let ranked = |(number, edit): (usize, &Edit)| {
            let bonus = if self.printed == Some(edit.line) { 1.0 } else { 0.0 };
            let rank = rank(edit, self.diagnosis) - bonus + 1.2 * screen.exposure(number)?;
            (mutants.state(number) != State::Broken).then_some((rank, number))
        };
        let mut order: Vec<_> =
            mutants.edits().iter().enumerate().skip(first).filter_map(ranked).collect();
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        order
    }

    /// Tries `edits` on all cores, until one passes everything and all before it have failed.
    fn round(
        &self,
        mutants: &Mutants,
        screen: &Screen,
        edits: &[usize],
        Terms { patience, most_work }: Terms,
    ) -> Result<Round> {
        let (start, best) = (Instant::now(), AtomicUsize::new(usize::MAX));
        let attempt = |&(place, edit): &(usize, usize)| {
            let is_beaten = || place > best.load(Relaxed);
            let looks_on = self.cases.len() < FEW_CASES
                && start.elapsed() < LOOKING_ON
                && mutants.state(edit) == State::Switched;
            if self.is_late() || is_beaten() && !looks_on {
                return Ok(None);
            }
            let Some(outcome) = screen.test(edit, patience)? else { return Ok(None) };
            if !matches!(outcome, Outcome::Late) {
                self.tried.fetch_add(1, Relaxed);
            }
            if !matches!(outcome, Outcome::Passed) || is_beaten() {
                return Ok(Some((outcome, None)));
            }
            if most_work.is_some() && screen.work(edit)?.is_none_or(|it| Some(it) > most_work) {
                return Ok(None);
            }
            let source = mutants.source().edited(&mutants.edits()[edit]);
            if !self.passes_everything(&source, &is_beaten)? {
                return Ok(None);
            }
            best.fetch_min(place, Relaxed);
            Ok(Some((outcome, Some(source))))
        };
        let outcomes =
            parallel::map(&edits.iter().copied().enumerate().collect::<Vec<_>>(), attempt)?;

        let (mut round, mut own_line) = (Round::default(), 0);
        for (&number, outcome) in edits.iter().zip(outcomes) {
            let Edit { kind, line, header, .. } = mutants.edits()[number];
            match (outcome, &mut round.found) {
                (Some((_, Some(source))), None) => {
                    own_line = line;
                    round.found =
                        Some(Found { number, source, kind, header, other_lines: BTreeSet::new() });
                }
                (Some((Outcome::Passed, _)), Some(found))
                    if line != own_line && screen.is_faithful =>
                {
                    found.other_lines.insert(line);
                }
                (Some((Outcome::Late, _)), _) => round.late.push(number),
                (Some((Outcome::Failed(Some(distance)), _)), _) if kind == Kind::Text => {
                    round.nearer.push((distance, number));
                }
                _ => {}
            }
        }
        Ok(round)
    }

    /// A line that prints may have several slips. Tries another edit of it after each of the best.
    fn follow(
        &self,
        mutants: &Mutants,
        mut nearer: Vec<(usize, usize)>,
        step: usize,
    ) -> Result<Option<Found>> {
        nearer.sort_by_key(|it| it.0);
        let lines = |source: &Source| source.text().lines().count();
        for (_, number) in
            nearer.into_iter().take(MOST_STEPS + 2 - step).filter(|_| step <= MOST_STEPS)
        {
            let first = &mutants.edits()[number];
            let source = mutants.source().edited(first);
            if self.is_late() || lines(&source) != lines(mutants.source()) {
                continue;
            }
            let mut outputs = Vec::new();
            for Judged { case, .. } in
                self.cases.iter().filter(|it| it.wrong_output().is_some()).take(3)
            {
                let run = mutants.run(number, &case.input, case.within(case.limits.time))?;
                outputs.extend(run.map(|run| (output_of(&run), &*case.answer)));
            }
            let mut edits = edits_for(&source, &outputs);
            edits.retain(|it| it.line == first.line && !it.adds_line());
            let mutants = Mutants::build(&source, edits, &self.suspect.setup())?;
            let screen = Screen::new(&mutants, self.cases)?;
            let order = self.ranked(&mutants, &screen, 0).into_iter().map(|it| it.1);
            let order: Vec<_> = order.filter(|&it| mutants.state(it) == State::Switched).collect();
            let Round { mut found, nearer, .. } =
                self.round(&mutants, &screen, &order, Terms::QUICK)?;
            if found.is_none() {
                found = self.follow(&mutants, nearer, step + 1)?;
            }
            if let Some(found) = found {
                return Ok(Some(Found { kind: Kind::Text, ..found }));
            }
        }
        Ok(None)
    }

    /// The last test: builds `source` as a judge does, and runs every case within its own limits.
    fn passes_everything(
        &self,
        source: &Source,
        is_beaten: &(dyn Fn() -> bool + Sync),
    ) -> Result<bool> {
        let setup = self.suspect.setup();
        let Some(program) = source.build(&setup)? else { return Ok(false) };
        let mut order: Vec<_> = (0..self.cases.len()).collect();
        order.sort_by_key(|&at| (at != self.hardest.load(Relaxed), !self.cases[at].fails));
        let has_failed = AtomicBool::new(false);
        parallel::map(&order, |&at| {
            let case = &self.cases[at].case;
            if has_failed.load(Relaxed) || is_beaten() {
                has_failed.store(true, Relaxed);
            } else if !case.is_passed(&program.run(&case.input, case.limits)?) {
                has_failed.store(true, Relaxed);
                self.hardest.store(at, Relaxed);
            }
            Ok(())
        })?;
        let is_native = matches!(source.language(), Language::C | Language::Cpp);
        if has_failed.into_inner() {
            return Ok(false);
        } else if !is_native
            || !matches!(self.diagnosis.cause, Some(Cause::OutOfBounds | Cause::Uninitialised))
        {
            return Ok(true);
        }
        // An edit may only move variables, so that undefined behaviour happens to do no harm.
        let (path, toolchain) = source.scratch_copy(&setup.toolchain)?;
        let (edited, case) = (Suspect::new(program, Some(&path), &toolchain), &self.cases[0].case);
        let limits = Limits { time: PATIENCE, ..case.limits };
        Ok(edited.check(&case.input, limits, &case.accepts)?.is_none())
    }
}
