//! Needs and workers.

use kit::Role::{Beyond, Easy, Hard, Limit};
use kit::text::spaced;
use kit::{CASES, Dice, Generator, Role, Scale, Witness};

pub const ALL: &[Generator] = &[
    Generator::new("few-workers", Easy, |dice| any(dice, 9, 3)),
    Generator::new("strong-workers", Easy, |dice| any(dice, 30, 1)),
    Generator::new("many-essences", Easy, |dice| any(dice, BILLION, BILLION)),
    Generator::new("beyond-32-bits", Easy, beyond_32_bits),
    Generator::new("uneven-needs", Easy, uneven_needs),
    solved("large-needs", Hard, |dice| plenty(dice, 6, 50_000, BILLION, 20), "2bfe5938df582df6"),
    solved("many-eggs", Hard, |dice| plenty(dice, 6, 50_000, 1000, 20), "de01c32d87286a83"),
    solved("waste-at-every-level", Hard, |dice| wasteful(dice, 6, 50_000), "a7c880823cf29d10"),
    solved("many-wasteful-cases", Hard, |dice| wasteful(dice, 1000, 300), "fc02dfa79e9aa31e"),
    solved("many-tiny-cases", Hard, |dice| wasteful(dice, 30_000, 10), "edcc711ad1fd3458"),
    solved("three-essences", Hard, |dice| wasteful(dice, 100_000, 3), "8ec15bd672596c04"),
    solved("poor-guesses", Hard, poor_guesses, "ccd971b7303c76e7"),
    solved("nine-essences", Hard, nine_essences, "68d46b645b2c3024"),
    Generator::new("empty-levels", Beyond, |dice| {
        dice.cases(|dice| {
            let needs = dice.many("essences", |dice| dice.range(1..=50));
            case(&needs, &dice.list(1..=9, |dice| dice.range(0..=1)))
        })
    }),
    solved("most-essences", Limit, |dice| plenty(dice, 1, 1_000_000, 9, 30), "c2f61e185cfba98d"),
];

const BILLION: usize = 1_000_000_000;
/// The hosts' bound on the essences of all the cases together.
const ESSENCES_IN_ALL: usize = 300_000;

const fn solved(
    name: &'static str,
    role: Role,
    write: fn(&mut Dice) -> Vec<String>,
    digest: &'static str,
) -> Generator {
    let how = "the binary search over a heap of kit/mistakes/right.cpp, with larger arrays";
    Generator::new(name, role, write).fixed().answered_by(Witness::Stored { digest, how })
}

fn case(needs: &[usize], workers: &[usize]) -> String {
    format!("{} {}\n{}\n{}\n", needs.len(), workers.len(), spaced(needs), spaced(workers))
}

/// Up to `most` workers at each level. A small input has few, so that every team can be tried.
fn workers(dice: &mut Dice, most: usize) -> Vec<usize> {
    let most = if dice.plan().scale == Scale::Small { most.min(3) } else { most };
    dice.many("levels", |dice| dice.low("workers", most))
}

/// Needs up to `largest`, and at each level up to `crowd` workers for every three essences.
fn any(dice: &mut Dice, largest: usize, crowd: usize) -> Vec<String> {
    let room = ESSENCES_IN_ALL / dice.limit::<usize>(CASES).end();
    dice.cases(|dice| {
        let essences = dice.near("essences", 1..=room);
        let needs = dice.list(essences..=essences, |dice| dice.low("need", largest));
        case(&needs, &workers(dice, crowd * essences.div_ceil(3)))
    })
}

/// One essence, and so as many eggs as there can be.
fn beyond_32_bits(dice: &mut Dice) -> Vec<String> {
    dice.cases(|dice| {
        let largest = dice.pick(&[1, 1000]);
        let need = dice.low("need", largest);
        case(&[need], &dice.many("levels", |dice| dice.within("workers")))
    })
}

/// Needs of every magnitude. The least allows a great many eggs, and the greatest times that overflows.
fn uneven_needs(dice: &mut Dice) -> Vec<String> {
    let most = *dice.limit::<usize>("essences").end().min(&8);
    dice.cases(|dice| {
        let needs = dice.list(1..=most, |dice| {
            let largest = dice.pick(&[3, 1000, BILLION]);
            dice.low("need", largest)
        });
        case(&needs, &workers(dice, BILLION))
    })
}

/// Many workers of every level, so that a need times a careless number of eggs overflows.
fn plenty(
    dice: &mut Dice,
    cases: usize,
    essences: usize,
    largest: usize,
    levels: usize,
) -> Vec<String> {
    dice.list(cases..=cases, |dice| {
        let needs = dice.list(essences..=essences, |dice| dice.range(1..=largest));
        case(&needs, &dice.list(levels..=levels, |dice| dice.range(BILLION / 2..=BILLION)))
    })
}

/// Small needs that all differ, and about as many workers at each level as there are loads.
/// So the bisection is long, and most levels have a few workers left over.
fn wasteful(dice: &mut Dice, cases: usize, essences: usize) -> Vec<String> {
    dice.list(cases..=cases, |dice| {
        let mut needs: Vec<_> = (1..=essences).collect();
        dice.shuffle(&mut needs);
        let mut workers = dice.list(19..=19, |dice| dice.range(essences * 2 / 5..=essences / 2));
        workers.push(dice.range(BILLION / 2..=BILLION));
        case(&needs, &workers)
    })
}

/// The three essences that hill climbing found slowest for the fast solution, as often as they fit.
fn poor_guesses(_: &mut Dice) -> Vec<String> {
    let workers = [2, 2, 2, 1, 1, 1, 2, 3, 1, 3, 1, 3, 1, 1, 2, 1, 2, 1, 3, 516_380_415];
    vec![case(&[4, 1, 1], &workers); ESSENCES_IN_ALL / 3]
}

/// The same for nine, the fewest that need a selection.
fn nine_essences(_: &mut Dice) -> Vec<String> {
    let workers = [2, 3, 1, 3, 3, 3, 1, 3, 1, 1, 2, 1, 1, 3, 1, 3, 2, 2, 3, 240_983_275];
    vec![case(&[5, 27, 15, 23, 26, 2, 21, 8, 355], &workers); ESSENCES_IN_ALL / 9]
}
