//! Picks the cell to guess at, in all lanes at once. The choice changes how
//! long a search takes, never whether it finds a solution.
//!
//! A good cell has few candidates, so that there are few branches; has many
//! candidates around it, so that each branch removes a lot; and has led to
//! contradictions before. The last keeps the search at the heart of a sparse
//! grid's trouble, where it would otherwise fill the easy parts in every
//! possible way and meet the same contradiction after each.

use lanes::{Kernel, LANES, Lanes, only_if};

use crate::CELLS;

/// What a cell's score loses for each of its own candidates. A candidate in its
/// row, column or box gains it 1.
const PER_CANDIDATE: u16 = 64;
/// What it gains each time that a guess at it ends in a contradiction.
const PER_FAILURE: u16 = 8;
/// A lane's activity is halved when a cell has enough to outweigh any number of
/// candidates, so that old failures fade.
const MOST_ACTIVITY: u16 = 8 * PER_CANDIDATE;

/// For each cell and lane, the part of the score that comes from failures.
pub struct Activity(pub [Lanes; CELLS]);

impl Activity {
    pub fn new() -> Self {
        Self([Lanes::default(); CELLS])
    }

    pub fn add(&mut self, lane: usize, cell: usize) {
        self.0[cell][lane] += PER_FAILURE;
        if self.0[cell][lane] > MOST_ACTIVITY {
            self.0.iter_mut().for_each(|activity| activity[lane] /= 2);
        }
    }

    pub fn clear(&mut self, lane: usize) {
        self.0.iter_mut().for_each(|activity| activity[lane] = 0);
    }
}

/// Finds each lane's best cell among those with several candidates, given the cells and their activity.
pub struct Choose<'a>(pub &'a [Lanes; CELLS], pub &'a [Lanes; CELLS]);

impl Kernel for Choose<'_> {
    type Output = Lanes;

    // Rows and columns stay plain nested ranges, which measured 15% faster
    // overall than one loop over the cells.
    #[allow(clippy::needless_range_loop)]
    #[inline(always)]
    fn run(self) -> Lanes {
        let Self(cells, activity) = self;
        let zero = Lanes::default();

        // Each cell's own part of its score, and the candidates in each unit.
        let mut own = [zero; CELLS];
        let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
        for row in 0..9 {
            for column in 0..9 {
                let (cell, box_) = (9 * row + column, row / 3 * 3 + column / 3);
                for lane in 0..LANES {
                    let count = cells[cell][lane].count_ones() as u16;
                    own[cell][lane] = worth(count) + activity[cell][lane];
                    rows[row][lane] += count;
                    columns[column][lane] += count;
                    boxes[box_][lane] += count;
                }
            }
        }

        // A key is a score above a column's number, so one maximum finds both.
        let (mut best, mut choice) = (zero, zero);
        for row in 0..9 {
            let mut keys = zero;
            for column in 0..9 {
                let (cell, box_) = (9 * row + column, row / 3 * 3 + column / 3);
                for lane in 0..LANES {
                    let score = own[cell][lane] + columns[column][lane] + boxes[box_][lane];
                    keys[lane] = keys[lane].max(score << 4 | column as u16);
                }
            }
            for lane in 0..LANES {
                let (score, column) = ((keys[lane] >> 4) + rows[row][lane], keys[lane] & 15);
                best[lane] = best[lane].max(score);
                let cell = 9 * row as u16 + column;
                choice[lane] = choice[lane].max(only_if(cell, score == best[lane]));
            }
        }
        choice
    }
}

/// What a cell with so many candidates scores: nothing if it is settled, and else more than a
/// settled one can gain.
#[inline(always)]
fn worth(candidates: u16) -> u16 {
    only_if(2048 - candidates * PER_CANDIDATE, candidates > 1)
}
