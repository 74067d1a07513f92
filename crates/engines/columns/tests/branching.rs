//! Compares branch and cut with trying every sum of columns.

use std::collections::BTreeSet;

use columns::branch_and_cut;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ROWS: usize = 4;

/// Every sum of `count` columns.
fn sums(columns: &[Vec<usize>], count: usize) -> BTreeSet<Vec<usize>> {
    let add = |a: &[usize], b: &[usize]| a.iter().zip(b).map(|(a, b)| a + b).collect();
    (0..count).fold(BTreeSet::from([vec![0; ROWS]]), |sums, _| {
        sums.iter().flat_map(|sum| columns.iter().map(|column| add(sum, column))).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Half of a sum of twice as many columns always has a fractional solution.
    #[test]
    fn halves_of_sums(dense in vec(vec(0..4_usize, ROWS), 1..10), count in 1..4_usize) {
        let sparse = |column: &Vec<usize>| {
            column.iter().copied().chain([1]).enumerate().filter(|entry| entry.1 > 0).collect()
        };
        let columns: Vec<_> = dense.iter().map(sparse).collect();
        let solvable = sums(&dense, count);
        for twice in sums(&dense, 2 * count).iter().filter(|sum| sum.iter().all(|n| n % 2 == 0)) {
            let half: Vec<_> = twice.iter().map(|n| n / 2).collect();
            let counts = [&half[..], &[count]].concat();
            let verdict = (0..).find_map(|turn| branch_and_cut(&columns, &counts, 1 << turn, turn));
            prop_assert_eq!(verdict, Some(solvable.contains(&half)), "{:?}", half);
        }
    }
}
