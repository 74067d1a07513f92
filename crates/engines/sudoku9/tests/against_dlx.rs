//! Both backends against the general exact-cover solver.

use std::cell::Cell;
use std::iter::{once, repeat};
use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sudoku_cover::Sudoku;
use sudoku9::{Backend, CELLS, Grid, Solutions, solve_all};

const EMPTY: Grid = [0; CELLS];

/// Sparse grids with no solution and no clash, found by hill climbing on the
/// number of guesses. Without activity, each takes over 10,000.
const TRAPS: [&str; 3] = [
    "......2.9.........16.4............92.....6.47.......1..8.......3...............6.",
    "....2.....2..9........14.6...1....2...38.....2..946.......8..3...74.9............",
    "........4...........2...6..3......6.12....5....6....9.6....5......9...7.2..6...89",
];

fn parse(line: &str) -> Grid {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

struct Oracle(Sudoku);

impl Oracle {
    fn new() -> Self {
        Self(Sudoku::new(3))
    }

    /// 0, 1, or 2 for several.
    fn solutions(&self, grid: &Grid) -> usize {
        let Some(mut solver) = self.0.solver(grid) else { return 0 };
        let mut count = 0;
        let _ = solver.visit(|_| {
            count += 1;
            if count == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        count
    }

    /// Checks each backend's answers to the list, and returns them.
    fn check(&self, grids: &[Grid]) -> Vec<Option<Grid>> {
        let answers: Vec<_> = solve_all(grids.iter().copied()).collect();
        let portable: Vec<_> = Solutions::new(grids.iter().copied(), Backend::Portable).collect();
        assert_eq!(answers, portable);
        assert_eq!(answers.len(), grids.len());
        let one_by_one: Vec<_> = grids.iter().map(sudoku9::solve).collect();
        for (grid, answer) in grids.iter().cycle().zip(answers.iter().chain(&one_by_one)) {
            let Some(solution) = answer else {
                assert_eq!(self.solutions(grid), 0, "missed a solution of {grid:?}");
                continue;
            };
            assert!(!solution.contains(&0) && self.solutions(solution) == 1, "{solution:?}");
            assert!(grid.iter().zip(solution).all(|(&clue, &digit)| clue == 0 || clue == digit));
        }
        answers
    }

    /// Empties each cell of `order` that leaves `grid` with one solution.
    fn minimise(&self, mut grid: Grid, order: &[usize]) -> Grid {
        for &cell in order {
            let digit = std::mem::take(&mut grid[cell]);
            if self.solutions(&grid) > 1 {
                grid[cell] = digit;
            }
        }
        grid
    }
}

fn cell_order() -> impl Strategy<Value = Vec<usize>> {
    Just((0..CELLS).collect::<Vec<_>>()).prop_shuffle()
}

/// Some digits strewn with no regard for the rules.
fn strewn(most: usize) -> impl Strategy<Value = Grid> {
    prop::collection::vec((0..CELLS, 1..=9_u8), 0..=most).prop_map(|clues| {
        let mut grid = EMPTY;
        for (cell, digit) in clues {
            grid[cell] = digit;
        }
        grid
    })
}

fn full_grid() -> impl Strategy<Value = Grid> {
    strewn(8).prop_filter_map("the clues clash", |grid| solve_all([grid]).next()?)
}

/// `grid` with one cell changed, for each cell.
fn misprints(grid: Grid) -> impl Iterator<Item = Grid> {
    (0..CELLS).map(move |cell| {
        let mut changed = grid;
        changed[cell] = (grid[cell] + cell as u8 % 8) % 9 + 1;
        changed
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 20,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn strewn_clues(grids in prop::collection::vec(strewn(16), 0..50)) {
        Oracle::new().check(&grids);
    }

    #[test]
    fn unique_puzzles_and_their_misprints(full in full_grid(), order in cell_order()) {
        let oracle = Oracle::new();
        let puzzle = oracle.minimise(full, &order);
        let grids: Vec<_> = once(puzzle).chain(misprints(puzzle)).collect();
        prop_assert_eq!(oracle.check(&grids)[0], Some(full));
    }

    #[test]
    fn every_number_of_clues(mut grid in full_grid(), order in cell_order()) {
        let mut grids = vec![grid];
        for cell in order {
            grid[cell] = 0;
            grids.push(grid);
        }
        prop_assert!(Oracle::new().check(&grids).iter().all(Option::is_some));
    }

    #[test]
    fn a_full_grid_with_a_misprint_has_no_solution(full in full_grid()) {
        prop_assert!(solve_all(misprints(full)).all(|answer| answer.is_none()));
    }

    #[test]
    fn an_answer_does_not_depend_on_the_rest_of_the_list(
        grids in prop::collection::vec(strewn(14), 40),
    ) {
        let alone = grids.iter().flat_map(|&grid| solve_all([grid]));
        prop_assert!(alone.eq(solve_all(grids.clone())));
    }
}

#[test]
fn any_two_equal_clues_in_a_unit_are_found_without_a_guess() {
    let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let pairs = (0..CELLS).flat_map(|a| (0..a).map(move |b| (a, b)));
    let clashes = pairs.filter(|&(a, b)| (0..3).any(|kind| units(a)[kind] == units(b)[kind]));
    let mut solutions = solve_all(clashes.map(|(a, b)| {
        let mut grid = EMPTY;
        (grid[a], grid[b]) = (7, 7);
        grid
    }));
    assert_eq!(solutions.by_ref().collect::<Vec<_>>(), vec![None; 810]);
    assert_eq!(solutions.guesses(), 0);
}

#[test]
fn activity_keeps_sparse_unsolvable_grids_short() {
    let grids = TRAPS.map(parse);
    assert_eq!(Oracle::new().check(&grids), [None; 3]);
    let mut solutions = solve_all(grids);
    solutions.by_ref().for_each(drop);
    assert!(solutions.guesses() < 2000, "{} guesses", solutions.guesses());
}

#[test]
fn restarts_escape_a_trap_that_activity_alone_does_not() {
    let trap = "............3.9...............9.....3.7......9.2.......4...1.5...9..2...2.....3..";
    let grids = [parse(trap); 2];
    assert!(Oracle::new().check(&grids).iter().all(Option::is_some));
    let mut solutions = solve_all(grids);
    solutions.by_ref().for_each(drop);
    assert!(solutions.guesses() < 4000, "{} guesses", solutions.guesses());
}

#[test]
fn reading_runs_only_so_far_ahead_of_a_slow_grid() {
    let slow = "....6.....59...614...5..9.............3..2.7...8.......34.....6........9.6....4..";
    let full = solve_all([EMPTY]).next().flatten().unwrap();
    let read = Cell::new(0);
    let endless = once(parse(slow)).chain(repeat(full)).inspect(|_| read.set(read.get() + 1));
    let mut solutions = solve_all(endless);
    assert_ne!(solutions.next(), Some(Some(full)));
    assert_eq!(read.get(), 1024);
    assert!(solutions.take(3000).all(|answer| answer == Some(full)));
}
