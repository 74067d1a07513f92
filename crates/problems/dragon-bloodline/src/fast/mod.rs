//! # Guided bisection over a greedy with selection
//!
//! The textbook solution bisects from 0, and in each test passes every essence through a heap. But
//! the answer lies between two close bounds, and a test need only find where yield is wasted.
//!
//! - The eggs cannot need more than all the workers yield together. What is left is *spare*.
//! - Send workers to any essence that is still short, and each essence wastes less than one
//!   strongest worker. So the eggs are certain if the spare yield covers that waste.
//!
//! To test a number of eggs, go down the levels. Let s be the strength of the level, and split
//! each shortfall into *loads* of s and a *remainder* below s. The textbook's greedy comes to this:
//!
//! 1. The workers take whole loads first. It does not matter whose, and nothing is wasted.
//! 2. Those left over each finish an essence, and take the largest remainders. That wastes the rest
//!    of their strength, and the test fails once the waste is more than the spare yield.
//!
//! Step 1 needs no work at all. The yield not yet placed is loads + remainders + spare, and it is
//! also that of the weaker workers plus that of the others. So the yield that is left over at a
//! level is remainders + spare - weaker yield, if that is positive. Most levels show by their weaker
//! yield alone that it is not. Step 2 is a selection, with no heap and no sorting.
//!
//! A test that fails tells how much yield was lacking. Each egg fewer frees what it needs of the
//! unfinished essences, so a division guesses the answer, as in Newton's method. A guess only picks
//! the next test, and bisection takes over after one that proves too low. A few tests usually do.
//!
//! The bounds are far apart only when the needs are small, and then many needs are equal. Equal
//! needs are handled as one, so many tests and long tests never come together.
//!
//! **Worst case:** the most cases, each with a few small needs and so few workers that every level
//! may have some left over (`poor-guesses`, `nine-essences`). A case takes at most about
//! 3 (k + 1) tests of O(n · k) each, for n different needs and k levels.

mod few;
mod shortfalls;

use io::{Reader, Result, Writer};

use self::shortfalls::Shortfalls;
use crate::{Case, MAX_LEVELS, parse_count, parse_into};

/// Reads the cases and prints their answers.
pub fn run(input: &mut Reader, output: &mut Writer) -> Result<()> {
    let (mut case, mut shortfalls) = (Case::default(), Shortfalls::default());
    for _ in 0..parse_count(input)? {
        parse_into(input, &mut case)?;
        output.line(solve_with(&mut case, &mut shortfalls))?;
    }
    Ok(())
}

/// The most eggs.
pub fn solve(mut case: Case) -> u64 {
    solve_with(&mut case, &mut Shortfalls::default())
}

fn solve_with(case: &mut Case, shortfalls: &mut Shortfalls) -> u64 {
    let (per_egg, essences) = (case.per_egg(), case.needs.len() as u64);
    // For each level, the yield of the workers below it.
    let mut weaker = [0; MAX_LEVELS + 1];
    for (level, count) in case.workers.iter().enumerate() {
        weaker[level + 1] = weaker[level] + (count << level);
    }
    let total_yield = weaker[case.workers.len()];
    // A level wastes nothing that matters if the weaker yield is twice its greatest waste: then
    // either the spare yield covers any waste from there on, or no worker is left over.
    let most_waste = |level: usize| essences * ((1 << level) - 1);
    let top = (1..case.workers.len()).rfind(|&level| weaker[level] < 2 * most_waste(level));
    let top = top.unwrap_or(0);
    let (low, high) =
        (total_yield.saturating_sub(most_waste(top)) / per_egg, total_yield / per_egg);
    if low == high {
        return low;
    }
    // No number of eggs that is tested needs more than the total yield, which fits 64 bits.
    let (weaker, spare) = (&weaker[..=top], |eggs| total_yield - eggs * per_egg);
    let test = match case.needs.len() {
        essences if few::serves::<4>(essences, top) => few::excess::<4>,
        essences if few::serves::<8>(essences, top) => few::excess::<8>,
        _ => {
            shortfalls.set_needs(&mut case.needs);
            return most_eggs(low, high, |eggs| shortfalls.excess(eggs, weaker, spare(eggs)));
        }
    };
    most_eggs(low, high, |eggs| test(&case.needs, eggs, weaker, spare(eggs)))
}

/// The most eggs within `low..=high`, of which `low` are certain. For a number that cannot be
/// supplied, `excess` guesses how many too many it is.
fn most_eggs(mut low: u64, mut high: u64, mut excess: impl FnMut(u64) -> Option<u64>) -> u64 {
    // Bad guesses at most treble the tests that bisection would take.
    let mut guesses = 2 * ((high - low).ilog2() + 1);
    // Often nothing is wasted, so the upper bound is the first guess.
    let (mut guess, mut has_just_failed) = (Some(high), true);
    while low < high {
        guess = guess.filter(|&eggs| eggs > low && guesses > 0);
        guesses -= u32::from(guess.is_some());
        let eggs = guess.unwrap_or(high - (high - low) / 2);
        if let Some(excess) = excess(eggs) {
            (high, guess, has_just_failed) = (eggs - 1, eggs.checked_sub(excess), true);
        } else {
            // A good guess is often the answer, which one more egg will show.
            let next = guess.filter(|_| has_just_failed).map(|eggs| eggs + 1);
            (low, guess, has_just_failed) = (eggs, next, false);
        }
    }
    low
}
