//! # IDA*, or one BFS for many boards
//!
//! The textbook solution spends its time on a hash table of boards, of which it can visit 181,440. The
//! [`eight_puzzle`] engine needs none:
//!
//! - Whether a board can be solved follows from the parity of its tiles' order, with no search.
//! - IDA* tries only routes that could be short enough if every tile went straight home, on a board
//!   packed into one word.
//! - If many boards follow, one search backwards from the goal answers them all.
//!
//! **Worst case:** the boards that are 31 slides away (`farthest`). Any number of boards cost at
//! most two searches of all 181,440, and then a look-up for each slide.

use eight_puzzle::{Board, HOLE, Route, Solver, Tiles};
use io::{Reader, Result, Writer};

use crate::{RING, parse, parse_goal, print};

/// Reads the boards and prints their answers.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    let goal = parse_goal(input);
    let mut solver = Solver::with_hole_at(if goal == RING { 4 } else { 8 });
    loop {
        let tiles = parse(input, goal)?;
        let tiles = if goal == RING { tiles.map(renamed) } else { tiles };
        print(output, solver.solve(Board::new(tiles)).map(Route::slides))?;
        if input.at_end() {
            return Ok(());
        }
    }
}

/// Numbers the tiles in the order in which [`RING`] has them, since the engine's goals are in order.
fn renamed(tile: u8) -> u8 {
    const NAMES: Tiles = *b"1234x5678";
    RING.iter().position(|&cell| cell == tile).map_or(HOLE, |home| NAMES[home])
}
