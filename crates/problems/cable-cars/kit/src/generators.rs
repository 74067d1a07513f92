//! Parties of cats.

use kit::Role::{Beyond, Easy, Hard, Limit};
use kit::text::lines;
use kit::{Generator, Random, ReferenceAnswer};

pub const ALL: &[Generator] = &[
    Generator::new("small-cars", Easy, |rng| any(rng, 20, 1)),
    Generator::new("full-range", Easy, |rng| any(rng, CAPACITY, 1)),
    Generator::new("tight-fit", Easy, tight_fit),
    Generator::new("heavy-cats", Easy, heavy_cats),
    Generator::new("light-cats", Easy, |rng| any(rng, CAPACITY, 9))
        .needing(&["as many cars as the best"]),
    Generator::new("greedy-fails", Easy, greedy_fails),
    Generator::new("heavy-cats-last", Hard, heavy_cats_last).fixed().needing(&["heaviest first"]),
    hard("light-cats-first", light_cats_first),
    hard("no-even-split", no_even_split),
    hard("similar-weights", similar_weights),
    hard("one-light-cat", one_light_cat).fixed(),
    Generator::new("weightless-cats", Beyond, |rng| {
        party(5, &rng.many("cats", |rng| rng.range(0..=5)))
    }),
    Generator::new("huge-cars", Beyond, |rng| {
        party(10_usize.pow(17), &rng.many("cats", |rng| rng.range(1..=10_usize.pow(17))))
    }),
    Generator::new("most-cats", Limit, most_cats).answered_by(ReferenceAnswer::Planted),
];

const CAPACITY: usize = 100_000_000;

/// A family with very many equally good seatings. A search that cuts only at more cars than the
/// best visits them all.
const fn hard(name: &'static str, write: fn(&mut Random) -> Vec<String>) -> Generator {
    Generator::new(name, Hard, write).answered_by(ReferenceAnswer::BruteForce).challenge()
}

fn party(capacity: usize, weights: &[usize]) -> Vec<String> {
    vec![format!("{} {capacity}\n{}", weights.len(), lines(weights))]
}

/// A capacity of at most `wish`, unless the plan wants more of it or of a weight.
fn capacity(rng: &mut Random, wish: usize) -> usize {
    rng.low("capacity", wish).max(*rng.limit("weight").start())
}

/// Weights up to one `share` of the capacity. A few cats may be lighter, and stay quick to search.
fn any(rng: &mut Random, largest: usize, share: usize) -> Vec<String> {
    let capacity = capacity(rng, largest);
    let is_few = *rng.limit::<usize>("cats").end() <= 13;
    let heaviest = capacity.div_ceil(share * if is_few { rng.range(1..=3) } else { 1 });
    party(capacity, &rng.many("cats", |rng| rng.low("weight", heaviest)))
}

/// Up to three cars that are full or nearly so, unloaded: greedy packing seldom finds the way back.
/// Any further cats fill a car each.
fn tight_fit(rng: &mut Random) -> Vec<String> {
    let (cats, capacity): (usize, _) = (rng.within("cats"), capacity(rng, 200).max(10));
    let mut weights = Vec::new();
    for _ in 0..(cats / 3).min(3) {
        let [a, b] = [(); 2].map(|()| rng.range(capacity / 5..=capacity * 2 / 5));
        weights.extend([a, b, capacity - a - b + rng.pick(&[1, 1, 1, 0, 2]) - 1]);
    }
    weights.resize(cats, capacity);
    rng.shuffle(&mut weights);
    party(capacity, &weights)
}

/// Two full cars of three cats, with the two heaviest cats in different cars. Those two also fit
/// together, but then no third cat does. Any further cats fill a car each.
fn greedy_fails(rng: &mut Random) -> Vec<String> {
    let wish = rng.pick(&[100, CAPACITY]);
    let capacity = capacity(rng, wish).max(20);
    let mut weights = Vec::new();
    for _ in 0..2 {
        let heavy = rng.range(capacity * 2 / 5 + 1..=(capacity - 1) / 2);
        let light = rng.range(capacity / 5 + 1..=(capacity - heavy) / 2);
        weights.extend([heavy, light, capacity - heavy - light]);
    }
    weights.resize(rng.within::<usize>("cats").max(6), capacity);
    rng.shuffle(&mut weights);
    party(capacity, &weights)
}

/// Thirteen light cats, four to a car, then three heavy ones that have room for three of them each,
/// and two that fill a car. No place is left over, so few seatings are best, and a search that
/// visits them all is still quick. In the order given, that shows only at the end.
fn heavy_cats_last(rng: &mut Random) -> Vec<String> {
    const QUARTER: usize = CAPACITY / 4;
    let mut weights = rng.list(13..=13, |rng| rng.range(QUARTER - QUARTER / 20..=QUARTER));
    weights.extend([3, 3, 3, 0, 0].map(|room| CAPACITY - room * QUARTER));
    party(CAPACITY, &weights)
}

/// No two share a car, so the answer is as great as it can be.
fn heavy_cats(rng: &mut Random) -> Vec<String> {
    let capacity = capacity(rng, CAPACITY);
    party(capacity, &rng.many("cats", |rng| rng.range(capacity / 2 + 1..=capacity)))
}

/// The heavy cats decide the answer. In the order given, every seating of the light ones is tried.
fn light_cats_first(rng: &mut Random) -> Vec<String> {
    let mut weights = rng.many("cats", |rng| rng.range(1..=1_000_000));
    let heavy = weights.len().div_ceil(3);
    weights.iter_mut().rev().take(heavy).for_each(|weight| *weight += CAPACITY / 2);
    party(CAPACITY, &weights)
}

/// Even weights that add up to two odd capacities.
fn no_even_split(rng: &mut Random) -> Vec<String> {
    let mut weights = rng.many("cats", |rng| 4 * rng.range(2_000_000..=2_700_000));
    weights[0] += 2;
    party((weights.iter().sum::<usize>() / 2).max(10_800_003), &weights)
}

/// Three or four to a car, so that the total weight says little about the answer.
fn similar_weights(rng: &mut Random) -> Vec<String> {
    party(CAPACITY, &rng.many("cats", |rng| rng.range(23_000_000..=34_000_000)))
}

/// The slowest weights for the fast solution that hill climbing found, give or take a little.
fn one_light_cat(rng: &mut Random) -> Vec<String> {
    let thousands = [
        4881, 18_737, 19_283, 19_899, 20_690, 21_511, 21_737, 22_202, 22_424, 22_683, 22_994,
        23_232, 23_928, 24_327, 25_299, 26_142, 28_080, 30_473,
    ];
    party(CAPACITY, &thousands.map(|weight| 1000 * weight + rng.range(0..=999)))
}

/// Seven cars of four similar cats, each exactly full.
fn most_cats(rng: &mut Random) -> Vec<String> {
    let cars = rng.list(7..=7, |rng| {
        let [a, b, c] = [(); 3].map(|()| rng.range(21_000_000..=29_000_000));
        [a, b, c, CAPACITY - a - b - c]
    });
    rng.plant(cars.len());
    let mut weights = cars.concat();
    rng.shuffle(&mut weights);
    party(CAPACITY, &weights)
}
