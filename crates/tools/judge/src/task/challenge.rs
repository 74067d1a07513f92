//! When running out of time or memory is not a failure, since a real judge would not have seen it.

use std::collections::HashSet;

use anyhow::Result;
use kit::{Judged, Recipe, Stage};
use runner::{Ending, Limits, Program, Run};

use super::{Attempt, Task, verdict};
use crate::cases::Case;
use crate::program::Ours;
use crate::text;

/// Under a limit that we assumed, a program is stopped only at this many times the limit.
const NEARLY: u32 = 2;
/// The usual method has room to spare if it needs no more than one part in so many of the time, and
/// of the memory. Right programs of one method differ by that much.
const ROOM: (u32, u64) = (4, 2);

/// Why running out on a case is not a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Challenge {
    Kind,
    /// The kind or the fact that the host lists.
    Host(&'static str),
    NoRoom,
    Nearly,
}

impl Challenge {
    pub fn words(self) -> String {
        const GENTLER: &str = "a judge's data is usually gentler";
        match self {
            Self::Kind => format!("this input is built against the usual method, and {GENTLER}"),
            Self::Host(what) => format!(
                "this host's data is gentler: it accepts programs that run out on such inputs ({what})"
            ),
            Self::NoRoom => {
                format!("our textbook solution is near the limit on this input too, and {GENTLER}")
            }
            Self::Nearly => "it is only a little over a limit that we assumed".into(),
        }
    }
}

impl Task {
    /// The challenge that `case` is, if that is known before it is run.
    pub fn known_challenge(&self, case: &Case) -> Option<Challenge> {
        let (kit, recipe) =
            (self.problem.kit.filter(|_| self.may_be_a_challenge(case))?, case.recipe());
        if self.is_hard_fixture(case) || recipe.is_some_and(Recipe::is_challenge) {
            return Some(Challenge::Kind);
        }
        let listed = &self.problem.host.filter(|host| !host.challenges.is_empty())?.challenges;
        let kind = recipe
            .filter(|it| it.stage > Stage::Small)
            .and_then(|it| Some(it.kind.as_ref()?.0.name));
        let has = |fact: &str| {
            case.input().is_ok_and(|input| {
                kit.validated(&text::decode(&input)).is_ok_and(|it| it.facts.contains(fact))
            })
        };
        let applies =
            |name: &&String| kind == Some(name) || kit.generator(name).is_none() && has(name);
        listed.iter().find(applies).map(|name| Challenge::Host(name))
    }

    /// Whether running `case` would only take all its time again, for a challenge that has been `met`.
    pub fn repeats_a_challenge(&self, case: &Case, met: &HashSet<Challenge>) -> bool {
        !met.is_empty() && self.known_challenge(case).is_some_and(|it| met.contains(&it))
    }

    pub(super) fn is_hard_fixture(&self, case: &Case) -> bool {
        self.has_fixtures
            && case.path().is_some()
            && self.problem.manifest.hard_fixtures.contains(&case.name)
    }

    /// A judge's data and the user's own always count.
    fn may_be_a_challenge(&self, case: &Case) -> bool {
        let is_ours = case.recipe().map_or(self.has_fixtures, |recipe| recipe.kind.is_some());
        is_ours
            && self.problem.kit.is_some()
            && self.judged == Judged::Theirs
            && !self.counts_challenges
    }

    /// Where a run on `case` is stopped, and its `limits` again. It may be a `known` challenge.
    pub(super) fn given(
        &self,
        case: &Case,
        known: Option<Challenge>,
        limits: Limits,
    ) -> [Limits; 2] {
        let mut given = Limits { time: limits.time.mul_f64(self.margin), ..limits };
        let is_small = case.recipe().is_some_and(|recipe| recipe.stage == Stage::Small);
        let is_open = !is_small && self.may_be_a_challenge(case) && known.is_none();
        if let Some(host) = self.host.filter(|_| is_open) {
            let stated = self.budget.or(case.budget);
            let is_unconfirmed = |field: &str| host.unconfirmed.iter().any(|it| it == field);
            if stated.seconds.is_none() && (host.seconds.is_none() || is_unconfirmed("seconds")) {
                given.time *= NEARLY;
            }
            if stated.mebibytes.is_none()
                && (host.mebibytes.is_none() || is_unconfirmed("mebibytes"))
            {
                given.memory_bytes *= u64::from(NEARLY);
            }
        }
        [given, limits]
    }

    /// Marks `attempt` if it ran out, and that is not a failure.
    pub(super) fn find_challenge(
        &self,
        attempt: &mut Attempt,
        known: Option<Challenge>,
    ) -> Result<()> {
        let Attempt { case, run, limits, .. } = &*attempt;
        if !self.may_be_a_challenge(case) {
            return Ok(());
        }
        if attempt.verdict().ran_out() {
            attempt.challenge = match known {
                None if !self.textbook_has_room(attempt)? => Some(Challenge::NoRoom),
                known => known,
            };
        } else if !attempt.has_failed() && self.margin <= 1.0 {
            // An interpreter's own memory is allowed on top of the limit.
            let is_large = run.peak_bytes > limits.memory_bytes && self.interpreted.is_none();
            let ending = if run.own_time > limits.time {
                Ending::OutOfTime
            } else if is_large {
                Ending::OutOfMemory
            } else {
                return Ok(());
            };
            if let Some(ruling) = verdict::of_ending(&Run { ending, ..run.clone() }, *limits) {
                (attempt.ruling, attempt.challenge) = (ruling, Some(Challenge::Nearly));
            }
        }
        Ok(())
    }

    /// It is held to the host's limits, whatever the user has set.
    fn textbook_has_room(&self, attempt: &Attempt) -> Result<bool> {
        let Some(textbook) = self.textbook()? else { return Ok(true) };
        let all = crate::limits::limits(
            crate::limits::known(&self.problem, self.host, Judged::Theirs),
            None,
        )?;
        let part =
            Limits { time: all.time / ROOM.0, memory_bytes: all.memory_bytes / ROOM.1, ..all };
        Ok(!matches!(
            textbook.run(&attempt.input, part)?.ending,
            Ending::OutOfTime | Ending::OutOfMemory
        ))
    }

    /// `textbook.cpp`, or without a compiler the Rust one, unless the host is beyond their method.
    fn textbook(&self) -> Result<Option<Program>> {
        let Some((kit, host)) = self.problem.kit.zip(self.host) else { return Ok(None) };
        causes::build_textbook(kit, host)
            .or_else(|_| Ours::TEXTBOOK.built_in(&self.problem).map(Some))
    }
}
