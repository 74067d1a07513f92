//! One solution, by conflict-driven clause learning (CDCL).
//!
//! This is the search of SAT solvers, put in the words of exact
//! cover. A conflict is traced back to a few chosen options that cannot stand
//! together: a *nogood*, which is the learned clause. The search backjumps to where that nogood
//! first rules an option out, and keeps it, so the same mistake is not made under other guesses.
//!
//! Nogoods hold chosen options only. On hard 16×16 sudokus, clauses that also name
//! closed options were twice as long and saved about one conflict in eight.

use std::ops::ControlFlow;

use crate::activity::Activity;
use crate::board::{Board, Moment};
use crate::nogoods::{Nogood, Nogoods};

/// Conflicts before the search first drops its guesses and restarts. Each run is
/// longer than the last, so the search ends although nogoods get forgotten.
const FIRST_RESTART: usize = 500;
/// The conflicts after a restart in which the search looks for a solution, not for a refutation.
const DIVE: usize = 32;
/// Words of nogoods at which they are first thinned out.
const ROOM: usize = 1 << 15;

/// Why a step was taken, or why the search failed.
#[derive(Clone, Copy)]
enum Reason {
    Guess,
    /// The item's other options were all closed.
    Item(u32),
    /// The nogood's other options were all chosen.
    Nogood(Nogood),
}

struct Cdcl<'a> {
    board: &'a mut Board,
    nogoods: Nogoods,
    activity: Activity,
    /// One for each of the board's steps.
    reasons: Vec<Reason>,
    /// How many steps the nogoods have been told of.
    followed: usize,
    /// The moment before each guess that stands.
    guesses: Vec<Moment>,
    /// A bit for each step that the conflict in hand rests on. Clear between conflicts.
    suspects: Vec<u64>,
    learned: Vec<u32>,
}

/// Extends a propagated board to a solution, or returns false if there is none. Calls
/// `on_conflict` after each conflict.
pub(crate) fn solve<B>(
    board: &mut Board,
    mut on_conflict: impl FnMut() -> ControlFlow<B>,
) -> ControlFlow<B, bool> {
    let mut search = Cdcl {
        nogoods: Nogoods::new(board.items_of.len()),
        activity: Activity::new(board),
        reasons: vec![Reason::Guess; board.steps.len()],
        followed: board.steps.len(),
        guesses: Vec::new(),
        suspects: vec![0; board.items_of.len() / 64 + 1],
        learned: Vec::new(),
        board,
    };
    let (mut interval, mut room) = (FIRST_RESTART, ROOM);
    loop {
        if let Some(solved) = search.run(interval, &mut on_conflict)? {
            return ControlFlow::Continue(solved);
        }
        search.back_to(0);
        interval += FIRST_RESTART / 8;
        if search.nogoods.size() > room {
            search.nogoods.thin_out(search.board, room / 2);
            room += room / 16;
        }
    }
}

impl Cdcl<'_> {
    /// Searches until the answer is known, or until `interval` conflicts have passed.
    fn run<B>(
        &mut self,
        interval: usize,
        on_conflict: &mut impl FnMut() -> ControlFlow<B>,
    ) -> ControlFlow<B, Option<bool>> {
        // Guessing where conflicts have been refutes soonest, but can hold the search in one dead
        // corner of a problem with many solutions. So a restart first tries the other way.
        let (mut conflicts, dive) = (0, if interval > FIRST_RESTART { DIVE } else { 0 });
        loop {
            if let Err(conflict) = self.propagate() {
                if self.guesses.is_empty() {
                    return ControlFlow::Continue(Some(false));
                }
                conflicts += 1;
                self.learn(conflict);
                on_conflict()?;
            } else if conflicts >= interval {
                return ControlFlow::Continue(None);
            } else if let Some(option) = self.activity.guess(self.board, conflicts >= dive) {
                self.guesses.push(self.board.now());
                self.board.nodes += 1;
                self.board.choose(option);
                self.reasons.push(Reason::Guess);
            } else {
                return ControlFlow::Continue(Some(true));
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Reason> {
        loop {
            while let Some(&option) = self.board.steps.get(self.followed) {
                self.followed += 1;
                if self.board.is_chosen[option as usize] {
                    let reasons = &mut self.reasons;
                    let ruled_out = |nogood| reasons.push(Reason::Nogood(nogood));
                    self.nogoods.follow(option, self.board, ruled_out).map_err(Reason::Nogood)?;
                }
            }
            let Some((item, last)) = self.board.next_narrow() else { return Ok(()) };
            self.board.choose(last.ok_or(Reason::Item(item))?);
            self.reasons.push(Reason::Item(item));
        }
    }

    /// Finds a nogood behind the conflict, goes back to the first moment at which
    /// it says anything, and rules out its latest option there.
    fn learn(&mut self, conflict: Reason) {
        self.explain(conflict);
        let second =
            self.learned.get(1).map_or(0, |&option| self.board.stamps[option as usize] + 1);
        self.back_to(self.guesses.partition_point(|guess| guess.steps < second as usize));
        self.board.rule_out(self.learned[0]);
        self.reasons.push(Reason::Nogood(self.nogoods.add(&self.learned)));
        self.activity.decay();
    }

    /// Fills `learned`, latest first, with chosen options that together cause the
    /// conflict. Just one of them dates from the last guess or later: the first unique
    /// implication point.
    fn explain(&mut self, conflict: Reason) {
        let (first_guess, last_guess) =
            (self.guesses[0].steps, self.guesses[self.guesses.len() - 1].steps);
        self.learned.clear();
        self.suspect(conflict);
        let mut next = self.suspect_before(self.board.steps.len());
        while let Some(step) = next.filter(|&step| step >= first_guess) {
            let (option, reason) = (self.board.steps[step], self.reasons[step]);
            next = self.suspect_before(step);
            self.activity.bump_option(option);
            if next >= Some(last_guess) || !self.board.is_chosen[option as usize] {
                self.suspect(reason);
                next = self.suspect_before(step);
            } else if self.learned.is_empty() || !self.is_implied(reason, first_guess) {
                self.learned.push(option);
            }
        }
        self.suspects.fill(0);
    }

    /// Marks the steps that closed the options of `reason`.
    fn suspect(&mut self, reason: Reason) {
        let options = match reason {
            Reason::Guess => &[],
            Reason::Item(item) => {
                self.activity.bump_item(item);
                self.board.options_of.get(item)
            }
            Reason::Nogood(nogood) => self.nogoods.get(nogood),
        };
        for &option in options {
            let step = self.board.stamps[option as usize] as usize;
            self.suspects[step / 64] |= 1 << (step % 64);
        }
    }

    /// Whether a choice follows from the other suspects, so that the nogood can do without it.
    fn is_implied(&self, reason: Reason, first_guess: usize) -> bool {
        let Reason::Item(item) = reason else { return false };
        self.board.options_of.get(item).iter().all(|&option| {
            let step = self.board.stamps[option as usize] as usize;
            step < first_guess || self.suspects[step / 64] >> (step % 64) & 1 == 1
        })
    }

    fn suspect_before(&self, step: usize) -> Option<usize> {
        let mut word = step / 64;
        let mut bits = self.suspects[word] & ((1 << (step % 64)) - 1);
        while bits == 0 {
            word = word.checked_sub(1)?;
            bits = self.suspects[word];
        }
        Some(64 * word + bits.ilog2() as usize)
    }

    /// Keeps only the first `guesses` guesses, and what follows from them.
    fn back_to(&mut self, guesses: usize) {
        if let Some(&moment) = self.guesses.get(guesses) {
            self.board.rewind(moment);
            self.guesses.truncate(guesses);
            self.reasons.truncate(moment.steps);
            self.followed = moment.steps;
        }
    }
}
