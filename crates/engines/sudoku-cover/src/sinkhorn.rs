//! Sinkhorn's scaling, which solves a sudoku's linear-programming relaxation approximately.

use std::array::from_fn;

/// Rounds of scaling in one call. They cost about as much as a caller's look at the result.
const ROUNDS: usize = 6;
/// Keeps a total from being zero, and bounds a factor.
const TINY: f32 = 1e-30;

/// A cell's row, column and box in one numbering: all rows, all columns, all boxes.
#[inline]
pub fn units(box_side: usize, cell: usize) -> [usize; 3] {
    let side = box_side * box_side;
    let (row, column) = (cell / side, cell % side);
    [row, side + column, 2 * side + row - row % box_side + column / box_side]
}

/// Scales each digit's share of each cell, so that a cell's shares come nearer to adding up to 1,
/// and so do a digit's in a unit. Boxes are `BOX` cells wide, and a cell's shares are padded with zeros
/// to a `WIDTH` that is a multiple of 4, which suits vector code.
///
/// Returns the logarithm of the factor that each digit got in each of the [`units`]. It is finite.
pub fn balance<const BOX: usize, const WIDTH: usize>(
    shares: &mut [[f32; WIDTH]],
) -> Vec<[f32; WIDTH]> {
    let (side, mut products) = (BOX * BOX, vec![[1.0; WIDTH]; 3 * BOX * BOX]);
    for _ in 0..ROUNDS {
        for cell in shares.iter_mut() {
            let fours =
                (0..WIDTH / 4).fold([0.0; 4], |sum, k| from_fn(|at| sum[at] + cell[4 * k + at]));
            *cell = times(*cell, [1.0 / ((fours[0] + fours[2]) + (fours[1] + fours[3])); WIDTH]);
        }
        for (unit, product) in products.iter_mut().enumerate() {
            // A unit is `BOX` runs of `BOX` cells.
            let (first, between, within) = match (unit / side, unit % side) {
                (0, row) => (row * side, BOX, 1),
                (1, column) => (column, BOX * side, side),
                (_, at) => (at / BOX * BOX * side + at % BOX * BOX, side, 1),
            };
            let cells = (0..side).map(|at| first + at / BOX * between + at % BOX * within);
            let mut factor = [TINY; WIDTH];
            for cell in cells.clone() {
                factor = from_fn(|at| factor[at] + shares[cell][at]);
            }
            for total in &mut factor {
                // 1 / total would be exact. Overshooting it needs fewer rounds.
                *total = 1.0 / (*total * total.sqrt().clamp(0.5, 2.0));
            }
            cells.for_each(|cell| shares[cell] = times(shares[cell], factor));
            *product = times(*product, factor);
        }
    }
    for product in products.iter_mut().flat_map(|unit| &mut unit[..side]) {
        *product = if (TINY..1.0 / TINY).contains(product) { product.ln() } else { 0.0 };
    }
    products
}

#[inline]
fn times<const WIDTH: usize>(a: [f32; WIDTH], b: [f32; WIDTH]) -> [f32; WIDTH] {
    from_fn(|at| a[at] * b[at])
}
