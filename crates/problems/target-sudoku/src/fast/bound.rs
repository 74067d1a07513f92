//! An upper bound on the bonus, by Lagrangian relaxation.
//!
//! Put a price (a Lagrange multiplier) on each digit in each row, column and box. A solved
//! grid buys each of the 243 exactly once. So its bonus is the sum of all prices, plus for each
//! cell the *profit* of its digit: the bonus there less the three prices. No cell
//! makes more than its best candidate's profit, which bounds the bonus.
//!
//! That is sound for any prices at all. The best ones give the bound of the
//! linear program, and Sinkhorn's scaling gets close to them: let a cell's
//! candidates share it in proportion to exp(profit / temperature), raise the
//! price of whatever is bought more than once, and lower the others.

use std::array::from_fn;

use sudoku_cover::{balance, units};

use super::zones::bonus;

/// One number for each digit.
type PerDigit = [f64; 9];

/// For each cell, bit `d` is set if the digit `d + 1` may stand there.
pub type Candidates = [u16; 81];

/// Far above the rounding error of a bound, and far below the step of 1 between scores.
const ROUNDING: f64 = 1e-6;

/// The prices in each row, each column and each box.
#[derive(Clone, Default)]
pub struct Prices([PerDigit; 27]);

pub struct Bound {
    /// No solution has a greater bonus.
    pub ceiling: f64,
    /// How far the ceiling drops for the solutions that use a candidate.
    pub losses: [PerDigit; 81],
    /// Each candidate's share of its cell, in an average of good grids. Three zeros pad a cell's.
    pub shares: [[f32; 12]; 81],
}

impl Prices {
    /// Moves the prices until the bound falls below `goal` or stalls. A lower
    /// temperature ends nearer the best prices, and gets there more slowly.
    /// Each digit must have a candidate in each row, column and box.
    pub fn tighten(&mut self, candidates: &Candidates, temperature: f64, goal: u32) -> Bound {
        let mut bound = Bound { ceiling: 0.0, losses: [[0.0; 9]; 81], shares: [[0.0; 12]; 81] };
        self.appraise(candidates, &mut bound);
        for (shares, losses) in bound.shares.iter_mut().zip(&bound.losses) {
            for (share, loss) in shares.iter_mut().zip(losses).filter(|(_, loss)| loss.is_finite())
            {
                // The floor lets a candidate that seems hopeless recover.
                *share = ((-loss / temperature) as f32).max(-40.0).exp();
            }
        }
        while bound.ceiling >= f64::from(goal) {
            let before = bound.ceiling;
            for (prices, factors) in self.0.iter_mut().zip(balance::<3, 12>(&mut bound.shares)) {
                *prices = from_fn(|d| prices[d] - temperature * f64::from(factors[d]));
            }
            self.appraise(candidates, &mut bound);
            let to_go = (bound.ceiling - f64::from(goal)).clamp(0.02, 1.0);
            if before - bound.ceiling < to_go / 10.0 {
                break;
            }
        }
        bound
    }

    /// Sets the ceiling and the losses from the present prices.
    fn appraise(&self, candidates: &Candidates, bound: &mut Bound) {
        bound.ceiling = ROUNDING + self.0.iter().flatten().sum::<f64>();
        for (cell, &digits) in candidates.iter().enumerate() {
            let [row, column, block] = units(3, cell).map(|unit| &self.0[unit]);
            let profits: PerDigit = from_fn(|d| {
                let profit = f64::from(bonus(cell, d as u8 + 1)) - row[d] - column[d] - block[d];
                if digits >> d & 1 == 1 { profit } else { f64::NEG_INFINITY }
            });
            // `f64::max` would spend further instructions on NaN.
            let best =
                profits.iter().copied().fold(f64::NEG_INFINITY, |a, b| if a > b { a } else { b });
            bound.ceiling += best;
            bound.losses[cell] = profits.map(|profit| best - profit);
        }
    }
}
