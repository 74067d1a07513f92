//! Sixteen depth-first searches that advance in step.

use lanes::{Backend, Kernel, LANES, LaneSet, Lanes, Outcome, Progress, Rules, Team};

use crate::board::{Board, Candidates};
use crate::choose::{Activity, Choose};
use crate::propagate::Propagate;
use crate::{CELLS, Grid};

/// A search that has failed so often starts again, and waits twice as long for the next restart. So
/// it always ends, and it guesses first at the cells that have turned out to matter.
const FIRST_RESTART: u64 = 256;
/// A [`Team`] never restarts, so after so many guesses it hands a grid over to a single lane.
pub const TEAM_GUESSES: u64 = 4096;

/// The same rules, for a [`Team`] on one grid.
pub struct Sudoku;

impl Rules<CELLS> for Sudoku {
    #[inline(always)]
    fn propagate(cells: &mut [Lanes; CELLS]) -> Outcome {
        Propagate(cells).run()
    }

    #[inline(always)]
    fn choose(cells: &[Lanes; CELLS], activity: &[Lanes; CELLS]) -> Lanes {
        Choose(cells, activity).run()
    }
}

/// The other half of a guess: the grid as it was, and the digits of `cell`
/// that were not tried.
struct Branch {
    candidates: Candidates,
    cell: usize,
    digits: u16,
}

/// The search in one lane.
#[derive(Default)]
struct Job {
    /// The caller's number for the grid.
    ticket: usize,
    /// The first `depth` are untried; the rest are kept to be written over.
    /// Each guess settles a cell, so there are at most 81.
    branches: Vec<Branch>,
    depth: usize,
    /// The cell of the branch being tried, once there has been a guess.
    guessed: Option<usize>,
    failures: u64,
    /// A team has been tried on the grid, in vain.
    is_alone: bool,
}

pub struct Search {
    backend: Backend,
    board: Board,
    activity: Activity,
    jobs: [Job; LANES],
    /// A bit for each lane that has a grid. The others are swept too, unheeded.
    busy: u16,
    pub guesses: u64,
}

impl Search {
    pub fn new(backend: Backend) -> Self {
        let jobs = Default::default();
        Self { backend, board: Board::new(), activity: Activity::new(), jobs, busy: 0, guesses: 0 }
    }

    pub fn idle_lanes(&self) -> LaneSet {
        LaneSet(!self.busy)
    }

    /// Puts `grid` in an idle lane. Nothing is left of the lane's last search,
    /// so a grid's answer does not depend on the grids around it.
    pub fn start(&mut self, lane: usize, ticket: usize, grid: &Grid) {
        let job = &mut self.jobs[lane];
        (job.ticket, job.depth, job.failures, job.is_alone) = (ticket, 0, 0, false);
        if job.guessed.take().is_some() {
            self.activity.clear(lane);
        }
        self.board.set_clues(lane, grid);
        self.busy |= 1 << lane;
    }

    /// Propagates, then lets each lane guess, backtrack or `finish`.
    pub fn advance(&mut self, mut finish: impl FnMut(usize, Option<Grid>)) {
        let outcome = self.backend.run(Propagate(&mut self.board.0));
        let stuck = outcome.stuck.0 & self.busy;
        if stuck != 0 {
            let cells = self.backend.run(Choose(&self.board.0, &self.activity.0));
            for lane in LaneSet(stuck) {
                self.guess(lane, cells[lane].into());
            }
        }
        for lane in LaneSet(outcome.failed.0 & self.busy) {
            if !self.backtrack(lane) {
                self.busy ^= 1 << lane;
                finish(self.jobs[lane].ticket, None);
            }
        }
        for lane in LaneSet(outcome.solved.0 & self.busy) {
            self.busy ^= 1 << lane;
            finish(self.jobs[lane].ticket, Some(self.board.solution(lane)));
        }
    }

    /// If just one lane is busy and has had to guess, shares what is left of its search among all.
    ///
    /// They find the solutions in another order than the lane would. So their answer stands only if
    /// they show within [`TEAM_GUESSES`] that there is no second one. Otherwise the lane goes on alone.
    pub fn share_last_grid(&mut self) -> Option<(usize, Option<Grid>)> {
        let lane = self.busy.is_power_of_two().then_some(self.busy.trailing_zeros() as usize)?;
        let job = Some(&mut self.jobs[lane]).filter(|job| job.depth > 0 && !job.is_alone)?;
        let mut team = Team::<Sudoku, CELLS>::new(self.backend);
        for &Branch { mut candidates, cell, digits } in &job.branches[..job.depth] {
            candidates[cell] = digits;
            team.add(candidates);
        }
        team.add(self.board.0.map(|cell| cell[lane]));
        let (answer, rest) = match team.resume(TEAM_GUESSES) {
            Progress::Solved(grid) => (Some(grid), team.resume(TEAM_GUESSES)),
            progress => (None, progress),
        };
        self.guesses += team.guesses();
        job.is_alone = rest != Progress::Exhausted;
        if job.is_alone {
            return None;
        }
        self.busy = 0;
        Some((job.ticket, answer))
    }

    /// Tries the lowest candidate of `cell`, and keeps the rest for later.
    fn guess(&mut self, lane: usize, cell: usize) {
        let job = &mut self.jobs[lane];
        if job.depth == job.branches.len() {
            job.branches.push(Branch { candidates: [0; CELLS], cell: 0, digits: 0 });
        }
        let branch = &mut job.branches[job.depth];
        self.board.save(lane, &mut branch.candidates);
        let digits = &mut self.board.0[cell][lane];
        (branch.cell, branch.digits) = (cell, *digits & (*digits - 1));
        *digits ^= branch.digits;
        job.depth += 1;
        job.guessed = Some(cell);
        self.guesses += 1;
    }

    /// Moves to the latest untried branch, if there is one.
    fn backtrack(&mut self, lane: usize) -> bool {
        let job = &mut self.jobs[lane];
        let (Some(failed), 1..) = (job.guessed, job.depth) else { return false };
        self.activity.add(lane, failed);
        job.failures += 1;
        if job.failures >= FIRST_RESTART && job.failures.is_power_of_two() {
            // The grid as it was before the oldest guess holds all that is still untried.
            job.depth = 0;
            self.board.restore(lane, &job.branches[0].candidates);
            return true;
        }
        job.depth -= 1;
        let branch = &job.branches[job.depth];
        self.board.restore(lane, &branch.candidates);
        self.board.0[branch.cell][lane] = branch.digits;
        job.guessed = Some(branch.cell);
        true
    }
}
