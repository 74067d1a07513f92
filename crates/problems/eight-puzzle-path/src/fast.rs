//! # IDA*, or one BFS for many boards
//!
//! The textbook solution spends its time on a hash table of boards and their parents. The
//! [`eight_puzzle`] engine needs none:
//!
//! - Whether a board can be solved follows from the parity of its tiles' order, with no search.
//! - IDA* tries only routes that could be short enough if every tile went straight home, on a board
//!   packed into one word. When it arrives, its stack is the answer.
//! - If many boards follow, one search backwards from the goal answers them all.
//!
//! **Worst case:** the boards that are 31 slides away (`farthest`). Any number of boards cost at
//! most two searches of all 181,440, and then a look-up for each slide.

use eight_puzzle::{Board, Solver};
use io::{Reader, Result, Writer};

use crate::answer_each;

/// Reads the boards and prints their routes.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    let mut solver = Solver::default();
    answer_each(input, output, |_, _, tiles| Ok(solver.solve(Board::new(tiles))))
}
