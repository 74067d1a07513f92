//! # Exact cover, with clause learning
//!
//! The textbook solution fills the cells in reading order. It guesses where a cell elsewhere is
//! forced, and a wrong digit in the top row may show only in the bottom one.
//!
//! Here the puzzle is exact cover: the `sudoku_cover` crate says how, and `dlx` searches. Besides
//! which digits fit a cell, that asks which cells of a row, column or box fit a digit, and takes
//! whichever question has the fewest answers. With both, nearly half the known puzzles of 17 clues
//! need no guess at all. A failed guess is traced to its cause and remembered (clause learning, or
//! CDCL), which keeps sparse grids without a solution quick too.
//!
//! **Worst case:** exponential in theory, and about a millisecond for the hardest grids known:
//! sparse ones that hide a contradiction, in the clues or behind an early guess.

use io::{Reader, Result, Writer};
use sudoku_cover::Sudoku;

use crate::answer_each;

/// Reads the puzzles and prints their solutions.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    let sudoku = Sudoku::new(3);
    answer_each(input, output, |&grid| sudoku.solve(grid))
}
