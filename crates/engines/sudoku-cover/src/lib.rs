//! # Sudoku as exact cover
//!
//! An option writes one digit in one cell. It covers four items: the cell, and that digit in the
//! cell's row, in its column and in its box. A grid is solved when each item is covered exactly
//! once. The items that the clues cover are left out, and so are the options that touch them:
//! stating the rest afresh for each puzzle is quicker than forcing the clues on one full problem.
//!
//! A grid is its cells row by row, each a digit from 1, or 0 if it is empty.
//!
//! ```
//! let sudoku = sudoku_cover::Sudoku::new(2);
//! let puzzle = [0, 2, 0, 0, 3, 0, 1, 0, 0, 1, 0, 3, 0, 0, 2, 0];
//! assert_eq!(sudoku.solve(puzzle), Some([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]));
//!
//! assert_eq!(sudoku.solver(&[0; 16]).unwrap().count(), 288);
//! assert_eq!(sudoku.solve([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), None);
//! ```

mod pigeonholes;
mod sinkhorn;

use std::ops::ControlFlow;

use dlx::{Problem, Solver};

pub use crate::sinkhorn::{balance, units};

/// A set of digits is one word.
const MAX_BOX_SIDE: usize = 7;
/// Up to this side, a search soon tries all orders of the digits that lack room.
const SMALL_SIDE: usize = 9;

/// The shape of one size of grid.
///
/// Its methods panic if a grid has another size, or a digit that is too big.
pub struct Sudoku {
    side: usize,
    /// Each cell's [`units`].
    units: Vec<[usize; 3]>,
}

/// What is left to do in a grid.
struct Blanks {
    /// The empty cells, in rising order.
    cells: Vec<u16>,
    /// For each unit, bit `d` is set if it lacks the digit `d + 1`.
    missing: Vec<u64>,
}

impl Sudoku {
    /// Grids with boxes of `box_side` × `box_side` cells: 3 is the usual sudoku.
    ///
    /// # Panics
    ///
    /// If `box_side` is over 7.
    pub fn new(box_side: usize) -> Self {
        assert!(box_side <= MAX_BOX_SIDE, "boxes too big");
        let side = box_side * box_side;
        Self { side, units: (0..side * side).map(|cell| units(box_side, cell)).collect() }
    }

    /// Some completion of `grid`, if it has one.
    pub fn solve<Grid: AsMut<[u8]>>(&self, grid: Grid) -> Option<Grid> {
        self.solve_or(grid, || ControlFlow::Continue(()))
    }

    /// As [`Self::solve`], but calls `on_conflict` at each dead end. If that breaks, its answer stands.
    pub fn solve_or<Grid: AsMut<[u8]>>(
        &self,
        mut grid: Grid,
        on_conflict: impl FnMut() -> ControlFlow<Option<Grid>>,
    ) -> Option<Grid> {
        let cells = grid.as_mut();
        let mut blanks = self.blanks(cells)?;
        self.fill_obvious(&mut blanks, cells);
        if !blanks.cells.is_empty() {
            let (problem, placements) = self.state(&blanks);
            let mut solver = problem.into_solver();
            let open = || solver.open().map(|option| placements[option]);
            if self.side > SMALL_SIDE && !pigeonholes::have_room(self.side, &self.units, open()) {
                return None;
            }
            let options = match solver.first_or(on_conflict) {
                ControlFlow::Continue(options) => options?,
                ControlFlow::Break(answer) => return answer,
            };
            for option in options {
                let (cell, digit) = placements[option];
                cells[usize::from(cell)] = digit;
            }
        }
        Some(grid)
    }

    /// A solver for the ways to complete `grid`, or `None` if two clues clash.
    ///
    /// Its options are the digits that fit the empty cells, in order of cell and then of digit.
    pub fn solver(&self, grid: &[u8]) -> Option<Solver> {
        Some(self.state(&self.blanks(grid)?).0.into_solver())
    }

    /// What `grid` leaves to do, or `None` if it has a digit twice in some unit.
    fn blanks(&self, grid: &[u8]) -> Option<Blanks> {
        assert!(grid.len() == self.units.len(), "wrong size of grid");
        let mut missing = vec![(1 << self.side) - 1; 3 * self.side];
        let (mut cells, mut count, mut twice) = (vec![0; grid.len()], 0, 0);
        for ((cell, &digit), units) in (0..).zip(grid).zip(&self.units) {
            assert!(usize::from(digit) <= self.side, "digit too big");
            cells[count] = cell;
            count += usize::from(digit == 0);
            let bit = 1_u64 << digit >> 1;
            for &unit in units {
                twice |= bit & !missing[unit];
                missing[unit] &= !bit;
            }
        }
        cells.truncate(count);
        (twice == 0).then_some(Blanks { cells, missing })
    }

    /// Fills each cell that only one digit fits, until there is none. The search would do the
    /// same, but on an easy grid this takes less time than stating the problem.
    fn fill_obvious(&self, Blanks { cells, missing }: &mut Blanks, grid: &mut [u8]) {
        let mut before = usize::MAX;
        while cells.len() < before {
            before = cells.len();
            cells.retain(|&cell| {
                let units = self.units[usize::from(cell)];
                let digits = fitting(missing, units);
                if digits.is_power_of_two() {
                    grid[usize::from(cell)] = digits.trailing_zeros() as u8 + 1;
                    for unit in units {
                        missing[unit] ^= digits;
                    }
                }
                !digits.is_power_of_two()
            });
        }
    }

    /// The exact-cover problem, and the cell and digit of each of its options.
    fn state(&self, Blanks { cells, missing }: &Blanks) -> (Problem, Vec<(u16, u8)>) {
        // The items are the empty cells, and then the digits that each unit lacks.
        let (mut numbers, mut items) = (vec![0; 3 * self.units.len()], cells.len());
        for (numbers, digits) in numbers.chunks_exact_mut(self.side).zip(missing) {
            for (bit, number) in numbers.iter_mut().enumerate() {
                *number = items as u16;
                items += (digits >> bit & 1) as usize;
            }
        }

        let (mut problem, mut placements) = (Problem::new(items, 0), Vec::new());
        for (cell_item, &cell) in cells.iter().enumerate() {
            let units = self.units[usize::from(cell)];
            let mut digits = fitting(missing, units);
            while digits != 0 {
                let bit = digits.trailing_zeros() as usize;
                let [row, column, block] = units.map(|unit| numbers[unit * self.side + bit].into());
                problem.add_option(&[cell_item, row, column, block]);
                placements.push((cell, bit as u8 + 1));
                digits &= digits - 1;
            }
        }
        (problem, placements)
    }
}

/// The digits that all three units lack.
fn fitting(missing: &[u64], [row, column, block]: [usize; 3]) -> u64 {
    missing[row] & missing[column] & missing[block]
}
