//! # Constraint propagation and backtracking, in sixteen vector lanes
//!
//! The textbook solution spends its time waiting: each deduction needs the one before, and the
//! processor cannot predict its branches.
//!
//! The method here is the same: remove the candidates that the rules exclude, and when that stalls,
//! try a digit and keep the others for later. Nothing else is pruned, so a solution is found
//! whenever there is one. But `sudoku9` works on sixteen grids at once, one in each lane of a
//! vector, with no branch in its rules, and hands back the answers in order.
//!
//! Grids stream through, so there is no limit on their number.
//!
//! **Worst case:** exponential in theory. A sparse grid can hide a contradiction behind many
//! harmless guesses (`hill-climbed`), so a search that keeps failing restarts.

use std::io::IsTerminal;

use io::{Reader, Result, Writer};
use sudoku9::solve_all;

use crate::{parse, print};

/// Reads the grids and prints their solutions.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    // A bad line ends the list, and is reported after the answers to the lines before it.
    let mut parsed = Ok(());
    let mut grids = std::iter::from_fn(|| parse(input).map_err(|bad| parsed = Err(bad)).ok()?);
    if std::io::stdin().is_terminal() {
        // Somebody who types a grid does not want to wait for fifteen more.
        grids.try_for_each(|grid| print(output, solve_all([grid]).next().flatten()))?;
    } else {
        solve_all(grids).try_for_each(|solution| print(output, solution))?;
    }
    parsed
}
