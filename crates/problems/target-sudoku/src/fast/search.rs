//! Branch and bound on the question "is this digit in this zone?".

use std::ops::ControlFlow;

use dlx::Solver;
use sudoku_cover::Sudoku;

use super::bound::{Bound, Candidates, Prices};
use super::pseudocosts::{Pseudocosts, Question};
use super::zones::{self, ZONES};
use crate::Grid;

/// The first prices are found while cooling through these. The search uses the last.
const TEMPERATURES: [f64; 6] = [1.0, 0.5, 0.25, 0.12, 0.06, 0.03];

/// So many guesses of plain backtracking, or conflicts, take less time than one bound.
const FEW: u32 = 12;

struct Search {
    /// For the empty grid, so see [`option`]. The clues are assumed, like the answers.
    solver: Solver,
    /// The greatest bonus of a solution seen so far.
    best: u32,
    /// That solution.
    grid: Grid,
    /// This pass may skip the solutions whose bonus is less.
    floor: u32,
    /// No solution has a greater bonus.
    ceiling: u32,
    pseudocosts: Pseudocosts,
}

/// A solution of `grid` with the greatest bonus, if it has any.
pub fn best_grid(grid: &Grid) -> Option<Grid> {
    let mut solver = Sudoku::new(3).solver(&[0; 81])?;
    for (cell, &digit) in grid.iter().enumerate() {
        if digit != 0 && !solver.assume(option(cell, digit)) {
            return None;
        }
    }
    let pseudocosts = Pseudocosts::new();
    let mut search =
        Search { solver, best: 0, grid: *grid, floor: 0, ceiling: u32::MAX, pseudocosts };
    search.sample(u64::MAX)?;

    let mut prices = Prices::default();
    for temperature in TEMPERATURES {
        let bound = prices.tighten(&search.candidates(), temperature, search.goal());
        search.ceiling = search.ceiling.min(bound.ceiling as u32);
    }
    // The answer is mostly within 2 of the ceiling, and a high floor prunes best.
    // So look at the top first, then in ever wider bands below it. A bound that is far off is a
    // sign of few solutions, so each band first tries to list them all.
    let mut band = 1;
    while search.best < search.ceiling && !search.list(&mut (FEW * band * band)) {
        search.floor = (search.ceiling + 1).saturating_sub(band).max(1);
        search.explore(prices.clone(), None);
        search.ceiling = search.floor - 1;
        band *= 2;
    }
    Some(search.grid)
}

fn option(cell: usize, digit: u8) -> usize {
    9 * cell + usize::from(digit) - 1
}

fn placement(option: usize) -> (usize, u8) {
    (option / 9, (option % 9) as u8 + 1)
}

impl Search {
    /// The least bonus that is worth finding.
    fn goal(&self) -> u32 {
        self.floor.max(self.best + 1)
    }

    /// Scores some solution that fits the answers so far, unless that takes more `conflicts`.
    /// `None` means that there is none.
    fn sample(&mut self, mut conflicts: u64) -> Option<()> {
        let found = self.solver.first_or(|| {
            conflicts -= 1;
            if conflicts == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let ControlFlow::Continue(solution) = found else { return Some(()) };
        let (mut grid, mut bonus) = ([0; 81], 0);
        for (cell, digit) in solution?.into_iter().map(placement) {
            grid[cell] = digit;
            bonus += zones::bonus(cell, digit);
        }
        if bonus > self.best {
            (self.best, self.grid) = (bonus, grid);
        }
        Some(())
    }

    /// Scores all of those solutions by plain backtracking, and tells whether that took no more
    /// `guesses` than it was given.
    fn list(&mut self, guesses: &mut u32) -> bool {
        let candidates = self.candidates();
        let counts = candidates.map(u16::count_ones);
        let Some(cell) = (0..81).filter(|&cell| counts[cell] > 1).min_by_key(|&cell| counts[cell])
        else {
            self.sample(u64::MAX);
            return true;
        };
        let Some(fewer) = guesses.checked_sub(1) else { return false };
        *guesses = fewer;
        (1..=9).filter(|digit| candidates[cell] >> (digit - 1) & 1 == 1).all(|digit| {
            let before = self.solver.mark();
            let is_done = !self.solver.assume(option(cell, digit)) || self.list(guesses);
            self.solver.retract(before);
            is_done
        })
    }

    fn candidates(&self) -> Candidates {
        let mut candidates = [0; 81];
        for option in self.solver.chosen().chain(self.solver.open()) {
            let (cell, digit) = placement(option);
            candidates[cell] |= 1 << (digit - 1);
        }
        candidates
    }

    /// Raises `best` to the best bonus that fits the answers so far, if that
    /// reaches the goal. Each level says yes to one of the 21 zone cells' digits,
    /// so the recursion is at most 21 deep. `latest` is the last question and its answer.
    fn explore(&mut self, mut prices: Prices, mut latest: Option<(Question, bool)>) {
        let start = self.solver.mark();
        loop {
            let [.., coldest] = TEMPERATURES;
            let bound = prices.tighten(&self.candidates(), coldest, self.goal());
            let next = self.next_question(&bound);
            if let Some((question, answer)) = latest {
                // A branch that ends has come down to the goal at least.
                let end = if next.is_some() { f64::INFINITY } else { self.goal().into() };
                self.pseudocosts.record(&question, answer, bound.ceiling.min(end));
            }
            let Some(question) = next else { break };
            let (zone, digit) = (ZONES[question.zone], question.digit);
            let before = self.solver.mark();
            if self.exclude(digit, zones::around(zone)) {
                self.explore(prices.clone(), Some((question, true)));
            }
            self.solver.retract(before);
            if !self.exclude(digit, zone.iter().copied()) {
                break;
            }
            latest = Some((question, false));
        }
        self.solver.retract(start);
    }

    /// False if that leaves no solution.
    fn exclude(&mut self, digit: u8, mut cells: impl Iterator<Item = usize>) -> bool {
        cells.all(|cell| self.solver.exclude(option(cell, digit)))
    }

    /// The question to branch on, or `None` if nothing more is to be had here.
    fn next_question(&mut self, bound: &Bound) -> Option<Question> {
        let slack = bound.ceiling - f64::from(self.goal());
        if slack < 0.0 {
            return None;
        }
        // A candidate that loses more than the slack is in no solution that reaches the goal.
        for (option, &loss) in bound.losses.iter().flatten().enumerate() {
            if loss > slack && loss.is_finite() && !self.solver.exclude(option) {
                return None;
            }
        }
        // With no question left, all the solutions here have the sample's bonus. Otherwise a sample
        // is only a help, and further questions may settle what it would take long over.
        let question = self.best_question(bound);
        self.sample(if question.is_some() { FEW.into() } else { u64::MAX })?;
        question.filter(|_| !self.list(&mut { FEW }) && self.best < self.ceiling)
    }

    /// The open question whose answers promise to lower the bound most.
    fn best_question(&self, bound: &Bound) -> Option<Question> {
        let candidates = self.candidates();
        let mut questions = Vec::new();
        for (zone, &cells) in ZONES.iter().enumerate() {
            let inside = cells.iter().fold(0, |digits, &cell| digits | candidates[cell]);
            let outside = zones::around(cells).fold(0, |digits, cell| digits | candidates[cell]);
            for d in (0..9).filter(|d| (inside & outside) >> d & 1 == 1) {
                let share = cells.iter().map(|&cell| bound.shares[cell][d]).sum::<f32>();
                let share = share.min(1.0).into();
                let question = Question { zone, digit: d as u8 + 1, share, ceiling: bound.ceiling };
                questions.push((self.pseudocosts.promise(&question), question));
            }
        }
        questions.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, question)| question)
    }
}
