//! When running out of time is a failure, and when it is only a challenge.

use predicates::str::contains;

use crate::sandbox::{JUDGE, Sandbox, has, json};

/// Our solution of `problem`, which hangs on inputs of over 5000 bytes.
fn slow_on_large_inputs(problem: &str) -> Sandbox {
    let script = format!(
        "cat > in\n[ $(wc -c < in) -gt 5000 ] && sleep 60\nexec '{JUDGE}' solve {problem} < in"
    );
    Sandbox::with(&[("slow.sh", &script)])
}

#[test]
fn running_out_on_a_kind_against_the_usual_method_fails_only_when_asked() {
    let sandbox = slow_on_large_inputs("circuit-repair");
    let stress =
        "stress P4667 --cmd 'sh slow.sh' --kind all-wrong --cases 6 --time-limit 0.5 --format json";
    let report = json(&sandbox.run(stress).success());
    assert_eq!([&report["verdict"], &report["challenges"][0]["verdict"]], ["AC", "TLE"]);
    assert!(sandbox.path(report["challenges"][0]["input"].as_str().unwrap()).is_file());
    assert_eq!(json(&sandbox.run(&format!("{stress} --challenge")).code(1))["verdict"], "TLE");
}

#[test]
fn a_users_own_case_is_never_a_challenge() {
    let sandbox = slow_on_large_inputs("maze");
    sandbox.write("data/1.in", format!("60 60\n{}", format!("{}\n", "0 ".repeat(60)).repeat(60)));
    sandbox.write("data/1.out", "118\n");
    sandbox
        .run("test maze --data data --cmd 'sh slow.sh' --no-cause")
        .code(1)
        .stdout(contains("TLE"));
}

#[test]
fn a_little_over_an_assumed_limit_is_a_challenge() {
    if !has("gcc") {
        return;
    }
    let source = "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < 1.2 * CLOCKS_PER_SEC) {} puts(\"0\"); }";
    let files =
        [("a.c", source), ("fixtures/maze/1.in", "1 1\n0\n"), ("fixtures/maze/1.out", "0\n")];
    let (sandbox, test) = (Sandbox::with(&files), "test maze --source a.c --no-cause");
    sandbox.run(test).success().stdout(contains("a limit that we assumed"));
    sandbox.run(&format!("{test} --time-limit 1")).code(1);
}

#[test]
fn python_gets_more_time_unless_a_limit_is_stated() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::with(&[("a.py", ""), ("1.in", ""), ("1.out", "")]);
    sandbox
        .run("test --source a.py")
        .success()
        .stdout(contains("1 s (assumed) times 5 for Python"));
    sandbox.run("test --source a.py --time-limit 9").success().stdout(contains(": 9 s, "));
}

#[test]
fn a_program_that_needs_much_of_the_limit_is_warned_of_poj() {
    let script = format!("sleep 1.5\nexec '{JUDGE}' solve sudoku-lines");
    let sandbox = Sandbox::with(&[("slow.sh", &script)]);
    let warns = |host: &str| {
        let stress = format!("stress {host} --cmd 'sh slow.sh' --cases 1 --time-limit 5");
        crate::sandbox::report(&sandbox.run(&stress).success()).contains("may get TLE there")
    };
    assert!(warns("poj3074") && !warns("P10482"));
}
