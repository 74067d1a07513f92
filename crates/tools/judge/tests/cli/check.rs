//! `judge gen`, `answer`, `solve` and `check`, outside the workspace.

use insta::assert_snapshot;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::sandbox::{Sandbox, judge, report};

#[test]
fn a_seed_gives_one_input_and_all_solvers_agree_on_it() {
    let sandbox = Sandbox::with(&[]);
    let input = report(&sandbox.run("gen sticks --seed 7").success());
    sandbox.run("gen sticks --seed 7").stdout(input.clone());
    sandbox.run("gen sticks --seed 8").stdout(predicate::ne(input.as_str()));

    sandbox.write("case.in", &input);
    let answer = report(&sandbox.run("answer sticks case.in").success());
    for which in [&[][..], &["--textbook"]] {
        let run = judge().args(["solve", "sticks"]).args(which).write_stdin(&*input).assert();
        run.success().stdout(answer.clone());
    }
}

#[test]
fn the_size_and_the_kind_are_separate_choices() {
    let sandbox = Sandbox::with(&[]);
    sandbox.run("gen maze --size large").success().stdout(starts_with("100 100\n"));
    sandbox.run("gen maze --kind big").code(2).stderr(contains("its kinds are"));
    sandbox
        .run("list maze")
        .success()
        .stdout(contains("Kinds of input:"))
        .stdout(contains("rows 1 to 100"));
}

#[test]
fn check_takes_any_right_output_and_explains_a_wrong_one() {
    let sandbox = Sandbox::with(&[
        ("case.in", "5\n0\n"),
        ("bad.in", "five\n"),
        ("one.out", "1 2 4 5\n"),
        ("another.out", "\u{FEFF}1 2 3 5\r\n"),
        ("longer.out", "1 2 3 4 5\n"),
    ]);
    let check =
        |files, code| report(&sandbox.run(&format!("check addition-chains {files}")).code(code));
    let reports = [
        check("case.in one.out", 0),
        check("case.in another.out", 0),
        check("case.in longer.out", 1),
        check("bad.in one.out", 2),
    ];
    assert_snapshot!(reports.concat());
}

#[test]
fn the_fast_solution_never_vouches_for_itself() {
    // The textbook solution refuses so many pieces.
    let input = format!("150\n{}\n0\n", "1 ".repeat(150));
    let sandbox = Sandbox::with(&[("many.in", &input), ("fast.out", "1\n"), ("other.out", "2\n")]);
    sandbox.run("check sticks many.in fast.out").success().stdout(starts_with("NC  not compared"));
    sandbox.run("check sticks many.in other.out").code(1);
    sandbox.run("check sticks many.in fast.out --answer other.out").code(1);
}
