//! One search, shared by all the lanes.
//!
//! A lane that guesses leaves the other half of the guess on a common stack, and a lane whose branch
//! has ended takes the latest one from there. Each branch is searched once, so no solution is lost.

use std::marker::PhantomData;

use crate::vector::{Backend, Kernel, LANES, LaneSet, Lanes};

/// What a cell's activity gains when a guess at it fails at once, and loses when one does not.
const PER_FAILURE: u16 = 16;
const PER_SURVIVAL: u16 = 12;
/// All activities are halved when one passes this, so that old failures fade.
const MOST_ACTIVITY: u16 = 512;

/// The lanes in which propagation has ended. The others are still shrinking.
pub struct Outcome {
    /// Each cell has one candidate, and they break no rule.
    pub solved: LaneSet,
    /// There is no solution.
    pub failed: LaneSet,
    /// The rules have stalled, and some cell has several candidates.
    pub stuck: LaneSet,
}

/// The rules of a puzzle with so many cells. Both functions must be `#[inline(always)]`.
pub trait Rules<const CELLS: usize> {
    /// Removes some candidates that are in no solution.
    fn propagate(cells: &mut [Lanes; CELLS]) -> Outcome;

    /// For each stuck lane, a cell with several candidates. An activity is at most 512.
    fn choose(cells: &[Lanes; CELLS], activity: &[Lanes; CELLS]) -> Lanes;
}

/// Why [`Team::resume`] returned.
#[derive(Debug, PartialEq, Eq)]
pub enum Progress<const CELLS: usize> {
    /// A solution that has not come up before, as each cell's value from 1.
    Solved([u8; CELLS]),
    /// There is no further solution.
    Exhausted,
    /// It has made the guesses that it was given.
    Paused,
}

/// A search by the rules `R`, which can be paused.
pub struct Team<R, const CELLS: usize> {
    cells: [Lanes; CELLS],
    /// The same in every lane.
    activity: [Lanes; CELLS],
    /// The branches that no lane has taken yet, each with the cell of its latest guess.
    stack: Vec<([u16; CELLS], usize)>,
    guessed: [usize; LANES],
    /// A bit for each lane that has a branch. The others are swept too, unheeded.
    busy: u16,
    guesses: u64,
    backend: Backend,
    rules: PhantomData<R>,
}

impl<R: Rules<CELLS>, const CELLS: usize> Team<R, CELLS> {
    /// A search with no branch yet.
    pub fn new(backend: Backend) -> Self {
        let zeros = [Lanes::default(); CELLS];
        Self {
            cells: zeros,
            activity: zeros,
            stack: Vec::with_capacity(4 * LANES),
            guessed: [0; LANES],
            busy: 0,
            guesses: 0,
            backend,
            rules: PhantomData,
        }
    }

    /// Adds a branch to search, as each cell's candidates: bit `v - 1` for the value `v`.
    pub fn add(&mut self, candidates: [u16; CELLS]) {
        self.stack.push((candidates, 0));
    }

    /// Guesses so far.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Searches on, for about `guesses` more guesses at most.
    pub fn resume(&mut self, guesses: u64) -> Progress<CELLS> {
        let (backend, limit) = (self.backend, self.guesses.saturating_add(guesses));
        backend.run((self, limit))
    }

    #[inline(always)]
    fn fill_idle_lanes(&mut self) {
        for lane in LaneSet(!self.busy) {
            let Some((candidates, guessed)) = self.stack.last() else { return };
            for (cell, &values) in self.cells.iter_mut().zip(candidates) {
                cell[lane] = values;
            }
            self.guessed[lane] = *guessed;
            self.busy |= 1 << lane;
            self.stack.truncate(self.stack.len() - 1);
        }
    }

    /// Tries the lowest candidate of `cell`, and leaves the rest on the stack.
    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        let earlier = &mut self.activity[std::mem::replace(&mut self.guessed[lane], cell)];
        earlier.0 = [earlier[0].saturating_sub(PER_SURVIVAL); LANES];
        let mut others = [0; CELLS];
        for (values, cell) in others.iter_mut().zip(&self.cells) {
            *values = cell[lane];
        }
        others[cell] &= others[cell] - 1;
        self.cells[cell][lane] ^= others[cell];
        self.stack.push((others, cell));
        self.guesses += 1;
    }

    #[inline(always)]
    fn fail(&mut self, lane: usize) {
        self.busy ^= 1 << lane;
        let failed = &mut self.activity[self.guessed[lane]];
        failed.0 = [failed[0] + PER_FAILURE; LANES];
        if failed[0] > MOST_ACTIVITY {
            for cell in &mut self.activity {
                cell.0 = [cell[0] / 2; LANES];
            }
        }
    }
}

/// Searches until the number of guesses reaches a limit.
impl<R: Rules<CELLS>, const CELLS: usize> Kernel for (&mut Team<R, CELLS>, u64) {
    type Output = Progress<CELLS>;

    #[inline(always)]
    fn run(self) -> Progress<CELLS> {
        let (team, limit) = self;
        while team.guesses < limit {
            team.fill_idle_lanes();
            if team.busy == 0 {
                return Progress::Exhausted;
            }
            let outcome = R::propagate(&mut team.cells);
            for lane in LaneSet(outcome.failed.0 & team.busy) {
                team.fail(lane);
            }
            // Other lanes that are solved or stuck will be so again after the next sweep.
            if let Some(lane) = LaneSet(outcome.solved.0 & team.busy).next() {
                team.busy ^= 1 << lane;
                let value = |cell: usize| team.cells[cell][lane].trailing_zeros() as u8 + 1;
                return Progress::Solved(std::array::from_fn(value));
            }
            if outcome.stuck.0 & team.busy != 0 {
                let cells = R::choose(&team.cells, &team.activity);
                for lane in LaneSet(outcome.stuck.0 & team.busy) {
                    team.guess(lane, cells[lane].into());
                }
            }
        }
        Progress::Paused
    }
}
