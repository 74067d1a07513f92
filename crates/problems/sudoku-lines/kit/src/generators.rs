//! Lists of grids.

use kit::Role::{Beyond, Easy, Hard, Limit};
use kit::{CASES, Dice, Generator, Witness};
use sudoku_kit::families::{disguises, one_solution, seventeen_clues, spoilt, whole_units_empty};
use sudoku_kit::{DIGITS, DOTS, Grid, NO_SOLUTION};

pub const ALL: &[Generator] = &[
    Generator::new("one-solution", Easy, |dice| list(dice, |dice| one_solution(dice, 3, 58))),
    Generator::new("whole-units-empty", Easy, |dice| list(dice, |dice| whole_units_empty(dice, 3))),
    Generator::new("no-clue-to-spare", Hard, |dice| no_clue_to_spare(dice, 90)).fixed(),
    Generator::new("few-seventeen-clues", Hard, |dice| disguised(dice, &[seventeen_clues()], 2))
        .fixed(),
    Generator::new("seventeen-clues", Hard, |dice| {
        let count = dice.within(CASES);
        disguised(dice, &[seventeen_clues()], count)
    })
    .fixed(),
    Generator::new("many-solutions", Beyond, |dice| list(dice, sparse)),
    Generator::new("no-solution", Beyond, |dice| list(dice, |dice| spoilt(dice, 3, 55))),
    Generator::new("mixed-list-with-zeros", Beyond, mixed_list_with_zeros),
    Generator::new("sparse-dead-ends", Limit, sparse_dead_ends).answered_by(Witness::Planted),
    Generator::new("hill-climbed", Limit, |dice| {
        dice.plant(NO_SOLUTION);
        vec![format!("{HILL_CLIMBED}\n")]
    })
    .answered_by(Witness::Planted),
    Generator::new("long-list", Limit, |dice| no_clue_to_spare(dice, 50_000))
        .answered_by(Witness::Planted),
];

/// Bred for the time of the fast solution. Exact cover confirms that it has no solution.
const HILL_CLIMBED: &str =
    "...........453.....534.............2....5.......84....9.......5....1...4........3";

fn list(dice: &mut Dice, family: fn(&mut Dice) -> Grid) -> Vec<String> {
    dice.cases(|dice| family(dice).text(DOTS) + "\n")
}

fn sparse(dice: &mut Dice) -> Grid {
    let empty = dice.range(50..=81);
    Grid::solvable(dice, 3, empty)
}

/// Many cases, for programs that keep something from one to the next or answer out of order.
fn mixed_list_with_zeros(dice: &mut Dice) -> Vec<String> {
    dice.list(1..=24, |dice| {
        let empty = dice.range(0..=46);
        let grid =
            if dice.chance(30) { spoilt(dice, 3, 55) } else { Grid::solvable(dice, 3, empty) };
        grid.text(DIGITS) + "\n"
    })
}

fn disguised(dice: &mut Dice, puzzles: &[Grid], count: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for [puzzle, solution] in disguises(dice, puzzles, count) {
        dice.plant(solution.text(DIGITS));
        lines.push(puzzle.text(DOTS) + "\n");
    }
    lines
}

/// A few minimal puzzles, each in many disguises.
fn no_clue_to_spare(dice: &mut Dice, count: usize) -> Vec<String> {
    let puzzles = dice.list(20..=20, |dice| Grid::unique(dice, 3, 81));
    disguised(dice, &puzzles, count)
}

/// Nearly empty grids without a solution, where a search can wander for very long.
fn sparse_dead_ends(dice: &mut Dice) -> Vec<String> {
    dice.list(20..=20, |dice| {
        dice.plant(NO_SOLUTION);
        Grid::pigeonhole(dice, 3).text(DOTS) + "\n"
    })
}
