//! # A portfolio: clause learning, vector lanes and an LP relaxation
//!
//! On a hard grid the textbook solution takes seconds. The grid is so large that a wrong guess in
//! one corner shows only after many harmless guesses elsewhere, and is then refuted again under
//! each of them. Grids are hard in different ways, so three complete searches take turns, and the
//! first to finish decides.
//!
//! - **Clause learning (CDCL)**, by `sudoku_cover` and `dlx`, starts, and settles an ordinary grid
//!   within a few conflicts. It traces each conflict to the few choices that caused it, forbids
//!   that set elsewhere, and guesses next where conflicts have been.
//! - **Stronger propagation in sixteen lanes** (`rules`) is the quickest on a puzzle with no clue to
//!   spare. It learns nothing, but a guess costs a fraction of a conflict.
//! - **The linear-programming relaxation** (`relaxation`) sees reasons of counting, such as too few
//!   cells for some letters across a whole band. The other two find those only by trying every order.
//!
//! Measured and lost: extra exact-cover items for a letter's place in the meeting of a box and a
//! line. They halve the conflicts, and double the time.
//!
//! **Worst case:** exponential. About 95 clues leave too little for the rules to force, and too
//! much for a solution to be easy to find (`no-clue-to-spare`, `clues-amiss`).

mod relaxation;
mod rules;

use std::ops::ControlFlow;

use io::{Reader, Result, Writer};
use lanes::{Backend, Progress, Team};
use sudoku_cover::Sudoku;

use self::relaxation::Relaxation;
use self::rules::Quads;
use crate::{Grid, answer_each};

/// The conflicts after which a grid counts as hard.
const HARD: u32 = 24;
/// The guesses that the lanes then get. They need a few hundred for most puzzles, but are little use
/// on a grid that is three quarters empty, where nothing propagates.
const HEAD_START: u64 = 4000;
const SPARSE: usize = 192;
/// A turn of each search: conflicts, guesses and relaxations that take about as long.
const TURN: (u32, u64, u32) = (128, 400, 8);

/// Reads the puzzles and prints their solutions.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    let sudoku = Sudoku::new(4);
    answer_each(input, output, |grid| solve(&sudoku, grid))
}

fn solve(sudoku: &Sudoku, grid: &Grid) -> Option<Grid> {
    let (mut conflicts, mut team, mut relaxation) = (0_u32, None, None);
    sudoku.solve_or(*grid, || {
        conflicts = conflicts.wrapping_add(1);
        let mut guess = |guesses| match team
            .get_or_insert_with(|| start_team(grid, Backend::Fastest))
            .resume(guesses)
        {
            Progress::Solved(solution) => ControlFlow::Break(Some(solution)),
            Progress::Exhausted => ControlFlow::Break(None),
            Progress::Paused => ControlFlow::Continue(()),
        };
        if conflicts == HARD && (0..256).filter(|&cell| grid[cell] == 0).count() < SPARSE {
            guess(HEAD_START)?;
        } else if conflicts % TURN.0 == 0 {
            relaxation.get_or_insert_with(|| Relaxation::new(sudoku, grid)).resume(TURN.2)?;
            guess(TURN.1)?;
        }
        ControlFlow::Continue(())
    })
}

fn start_team(grid: &Grid, backend: Backend) -> Box<Team<Quads, 256>> {
    let mut team = Box::new(Team::new(backend));
    team.add(grid.map(|letter| if letter == 0 { u16::MAX } else { 1 << (letter - 1) }));
    team
}

#[cfg(test)]
mod tests;
