//! Lists of numbers.

use kit::Role::{Easy, Hard, Limit};
use kit::{CASES, Dice, Generator, Witness};

pub const ALL: &[Generator] = &[
    Generator::new("small-numbers", Easy, |dice| cases(dice, |dice| up_to(dice, 46))),
    Generator::new("up-to-100", Easy, |dice| cases(dice, |dice| up_to(dice, 100))),
    Generator::new("doubling-loses", Easy, |dice| cases(dice, doubling_loses)),
    Generator::new("few-binary-ones", Easy, |dice| cases(dice, few_binary_ones)),
    Generator::new("the-greatest", Easy, |dice| cases(dice, the_greatest)),
    Generator::new("all-to-100", Hard, |_| each(1..=100)).fixed(),
    Generator::new("up-to-1000", Hard, |dice| cases(dice, |dice| up_to(dice, 1000))),
    Generator::new("first-of-each-length", Hard, |_| each([6271, 3583, 1903, 1087]))
        .fixed()
        .answered_by(stored("755119d3fcf0abca")),
    Generator::new("all-to-10000", Hard, |_| each(1..=10_000))
        .fixed()
        .answered_by(stored("015bf2f72fd3fd5c")),
    Generator::new("largest-numbers", Limit, |_| each(29_000..=30_000))
        .answered_by(stored("8d85e5cd9d129318")),
];

const fn stored(digest: &'static str) -> Witness {
    let how = "each chain was checked term by term, and a separate exhaustive search over all \
               pairs of terms found none that is shorter";
    Witness::Stored { digest, how }
}

fn each(numbers: impl IntoIterator<Item = usize>) -> Vec<String> {
    numbers.into_iter().map(|n| format!("{n}\n")).collect()
}

fn cases(dice: &mut Dice, number: fn(&mut Dice) -> usize) -> Vec<String> {
    each(dice.many(CASES, number))
}

/// The plan's greatest n. The search is exponential, so the kinds take it only as a ceiling.
fn greatest(dice: &Dice) -> usize {
    *dice.limit("n").end()
}

fn up_to(dice: &mut Dice, wish: usize) -> usize {
    dice.range(1..=greatest(dice).min(wish))
}

/// Numbers with four or more binary ones, where doubling and adding 1 is seldom shortest.
fn doubling_loses(dice: &mut Dice) -> usize {
    let numbers = (1..=greatest(dice).min(255)).filter(|n| *n == 1 || n.count_ones() >= 4);
    dice.pick(&numbers.collect::<Vec<_>>())
}

/// Numbers of any size whose chains are nearly all doublings, and so quick to find.
fn few_binary_ones(dice: &mut Dice) -> usize {
    let greatest = greatest(dice);
    let ones = dice.list(1..=3, |dice| 1 << dice.range(0..=greatest.ilog2()));
    ones.into_iter().fold(0, |n, one| if n | one <= greatest { n | one } else { n })
}

/// The last index, or a number whose chain is among the longest of those that are quick to find.
fn the_greatest(dice: &mut Dice) -> usize {
    let longest = [1, 2, 3, 5, 7, 11, 19, 29, 47, 71, 127, 191];
    let longest = longest.into_iter().rfind(|&n| n <= greatest(dice)).unwrap_or(1);
    dice.pick(&[greatest(dice), longest])
}
