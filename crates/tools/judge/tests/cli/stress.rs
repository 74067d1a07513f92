//! `judge stress`, outside the workspace, with small wrong programs.

use std::fs;

use insta::assert_snapshot;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::sandbox::{JUDGE, Sandbox, json, judge, report};

/// Bellman-Ford on a matrix, which keeps only the last of several roads between two cities.
const LAST_ROAD_WINS: &str = r#"
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || words.next().unwrap();
    let (cities, roads) = (next(), next());
    let prices: Vec<_> = (0..cities).map(|_| next()).collect();
    let mut lengths = vec![vec![usize::MAX; cities]; cities];
    for _ in 0..roads {
        let (a, b, length) = (next(), next(), next());
        (lengths[a][b], lengths[b][a]) = (length, length);
    }
    for _ in 0..next() {
        let (tank, start, goal) = (next(), next(), next());
        let mut costs = vec![vec![usize::MAX; tank + 1]; cities];
        let mut queue = std::collections::VecDeque::from([(start, 0, 0)]);
        while let Some((city, fuel, cost)) = queue.pop_front() {
            if fuel <= tank && cost < costs[city][fuel] {
                costs[city][fuel] = cost;
                queue.push_back((city, fuel + 1, cost + prices[city]));
                let reached = (0..cities).filter(|&to| lengths[city][to] <= fuel);
                queue.extend(reached.map(|to| (to, fuel - lengths[city][to], cost)));
            }
        }
        match costs[goal][0] {
            usize::MAX => println!("impossible"),
            cost => println!("{cost}"),
        }
    }
}"#;

const PATIENT: [&str; 2] = ["--time-limit", "60"];

/// Prints a count and that many numbers. Only one seed in seven has a 7 in it.
const GENERATOR: &str = "n=$((40 - $1 % 30)); echo $n
    while [ $n -gt 0 ]; do echo $((n == 5 && $1 % 7 == 0 ? 7 : 10 + n)); n=$((n - 1)); done";
const VALIDATOR: &str = r#"read n; [ "$n" -ge 1 ] && [ "$n" -eq "$(wc -l)" ]"#;

fn stress(sandbox: &Sandbox, args: &[&str]) -> assert_cmd::assert::Assert {
    sandbox.judge(&[&["stress"], args, &PATIENT].concat())
}

fn stress_as_json(sandbox: &Sandbox, args: &[&str]) -> Value {
    let run = stress(sandbox, &[args, &["--format", "json"]].concat());
    serde_json::from_slice(&run.get_output().stdout).unwrap_or_else(|_| panic!("{}", report(&run)))
}

#[test]
fn a_wrong_answer_is_shrunk_explained_and_saved_for_judge_test() {
    let earlier = "fixtures/full_tank/stress-1.out";
    let sandbox = Sandbox::with(&[("my $olution.rs", LAST_ROAD_WINS), (earlier, "mine")]);
    let theirs = ["full-tank", "--source", "my $olution.rs"];
    let run = stress(&sandbox, &[&theirs[..], &["--cases", "1000"]].concat()).code(1);
    run.stdout(contains("Input:\n  2 2\n").and(contains("Cause: wrong-answer")));
    assert_eq!(fs::read_to_string(sandbox.path(earlier)).unwrap(), "mine");
    let test = sandbox.judge(&[&["test"], &theirs[..], &PATIENT].concat());
    test.code(1).stdout(contains("WA   stress-2"));
}

#[test]
fn a_failure_at_a_limit_is_shrunk_to_the_least_size_and_saved_once() {
    let script =
        format!("read n m; [ $m -lt 77 ] || exit 9; (echo $n $m; cat) | '{JUDGE}' solve maze");
    let sandbox = Sandbox::with(&[("crash.sh", &script)]);
    for _ in 0..2 {
        let found = stress_as_json(&sandbox, &["maze", "--cmd", "sh crash.sh", "--cases", "12"]);
        let fields = ["verdict", "host", "cause", "line"].map(|field| found[field].clone());
        assert_eq!(fields, [json!("RE"), json!("AcWing 844"), Value::Null, Value::Null]);
        let saved = found["input"].as_str().unwrap();
        assert!(saved.ends_with("stress-1.in"), "{saved}");
        assert!(fs::read_to_string(sandbox.path(saved)).unwrap().starts_with("1 77\n"));
    }
}

#[test]
fn a_time_out_is_found() {
    let args = ["stress", "maze", "--cmd", "sleep 60", "--time-limit", "0.01", "--cases", "1"];
    let run = Sandbox::with(&[]).judge(&args).code(1);
    run.stdout(contains("TLE on the sample").and(contains("most of its time waiting")));
}

#[test]
fn a_time_out_does_not_hide_a_wrong_answer() {
    let sandbox = Sandbox::with(&[("mine.sh", "read n; [ $n = 1 ] && sleep 60; echo $((n % 5))")]);
    let args = ["--gen", "echo", "--reference", "cat", "--cmd", "sh mine.sh", "--time-limit", "1"];
    let run = sandbox.judge(&[&["stress", "--cases", "9"][..], &args].concat());
    run.code(1).stdout(contains("WA on the input for generator argument 5"));
}

#[test]
fn right_programs_are_cleared() {
    let sandbox = Sandbox::with(&[]);
    assert_snapshot!(report(&stress(&sandbox, &["maze", "--cases", "20"]).success()));
    stress(&sandbox, &["sticks", "--textbook", "--kind", "pairs", "--cases", "9"]).success();
    // Its chains may differ from ours.
    let command = format!("'{JUDGE}' solve addition-chains --textbook");
    stress(&sandbox, &["addition-chains", "--cases", "20", "--cmd", &command]).success();
}

#[test]
fn a_program_is_held_to_the_host_whose_format_it_speaks() {
    // It reads one case, and no closing line.
    let script = format!("head -n 2 | '{JUDGE}' solve sticks");
    let sandbox = Sandbox::with(&[("one.sh", &script)]);
    let args = ["sticks", "--cmd", "sh one.sh", "--cases", "10"];
    let found = stress_as_json(&sandbox, &args);
    assert_eq!([&found["verdict"], &found["host"]], ["AC", "Luogu P1120"]);
    let found =
        stress_as_json(&sandbox, &[&args[..], &["--host", "poj", "--memory-limit", "99"]].concat());
    assert_eq!([&found["verdict"], &found["host"]], ["WA", "POJ 1011"]);
}

#[test]
fn a_problem_without_a_kit_takes_a_generator_and_a_reference() {
    let sandbox = Sandbox::with(&[]);
    let theirs = ["doubling", "--cmd", "sed s/^7/8/"];
    let with = |more: &[&str]| stress(&sandbox, &[&theirs[..], more].concat());
    let run = with(&["--gen", "echo", "--reference", "cat", "--seed", "5"]).code(1);
    run.stdout(contains("WA on the input for generator argument 7").and(contains("fixtures")));
    sandbox.judge(&[&["test"], &theirs[..]].concat()).code(1).stdout(contains("WA   stress-1"));
    with(&["--gen", "false", "--reference", "cat"]).code(2).stderr(contains("the generator"));
    with(&["--gen", "echo", "--reference", "false"]).code(2).stderr(contains("the reference"));
}

#[test]
fn a_generator_that_ignores_its_seed_or_prints_nothing_is_an_error() {
    let sandbox = Sandbox::with(&[]);
    let with = |generator| {
        stress(
            &sandbox,
            &["--cmd", "cat", "--reference", "cat", "--cases", "30", "--gen", generator],
        )
    };
    with("sh -c 'echo 1'").code(2).stderr(contains("the same input for"));
    with("true").code(2).stderr(contains("printed nothing"));
    with("sh -c 'echo $(($0 % 3))'").success().stdout(contains("no failure in 3 cases"));
}

#[test]
fn smaller_inputs_are_found_and_with_a_validator_cut() {
    let sandbox = Sandbox::with(&[("gen.sh", GENERATOR), ("valid.sh", VALIDATOR)]);
    let smallest = |more: &[&str]| {
        let args = ["--cmd", "sed 2,$s/^7/8/", "--reference", "cat", "--gen", "sh gen.sh"];
        let found = stress_as_json(&sandbox, &[&args[..], more].concat());
        fs::read_to_string(sandbox.path(found["input"].as_str().unwrap())).unwrap()
    };
    // The first failure, of seed 7, has 34 lines.
    assert!(smallest(&[]).lines().count() <= 13);
    assert_eq!(smallest(&["--validator", "sh valid.sh"]), "1\n7\n");
    let args = ["--cmd", "cat", "--reference", "cat", "--gen", "echo", "--validator", "false"];
    stress(&sandbox, &args).code(2).stderr(contains("the validator refuses"));
}

#[test]
fn an_answer_of_the_users_is_not_saved_among_our_fixtures() {
    let sandbox = Sandbox::with(&[]);
    let command = format!("'{JUDGE}' solve maze");
    let run = stress(&sandbox, &["maze", "--cmd", &command, "--reference", "echo 999"]).code(1);
    run.stdout(contains("--data stress-cases"));
    assert!(sandbox.path("stress-cases/maze/stress-1.out").is_file());
    stress(&sandbox, &["maze", "--cmd", "true", "--interactor", "false", "--cases", "1"]).code(1);
    assert!(!sandbox.path("fixtures").exists());
}

#[test]
fn the_reference_may_use_the_same_files_as_the_program() {
    let sandbox = Sandbox::with(&[("copy.sh", "cat io.in > io.out; true")]);
    let options = "--files io --gen echo --cases 2 --time-limit 60";
    let run = sandbox.run(&format!("stress --cmd 'sh copy.sh' --reference 'sh copy.sh' {options}"));
    run.success().stdout(contains("no failure in 2 cases"));
}

#[cfg(unix)]
#[test]
fn a_failure_is_explained_and_saved_without_a_cpp_compiler() {
    for (command, verdict) in [("/bin/echo 0", "WA"), ("/bin/sh -c 'while :; do :; done'", "TLE")] {
        let (sandbox, mut judge) = (Sandbox::with(&[]), judge());
        judge.current_dir(sandbox.path("")).env("PATH", "");
        judge.args(["stress", "maze", "--cmd", command, "--cases", "8", "--format", "json"]);
        judge.args(["--time-limit", if verdict == "WA" { "60" } else { "0.2" }]);
        let report = json(&judge.assert().code(1));
        assert_eq!(report["verdict"], verdict);
        assert!(sandbox.path(report["input"].as_str().unwrap()).is_file());
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let sandbox = Sandbox::with(&[("mine.cpp", "int main() {}")]);
    let mut judge = judge();
    judge.current_dir(sandbox.path("")).env("PATH", "");
    let run = judge.args(["stress", "maze", "--source", "mine.cpp"]).assert();
    run.code(2).stderr(contains("cannot start g++"));
}

#[cfg(unix)]
#[test]
fn the_suggested_command_fails_again_as_pasted() {
    let hog = "fn main() { std::hint::black_box(vec![1_u8; 40 << 20]); }";
    let sandbox = Sandbox::with(&[("-it's.rs", hog)]);
    let args = ["maze", "--source=-it's.rs", "--data", "my cases", "--cases", "1"];
    let run =
        stress(&sandbox, &[&args[..], &["--memory-limit", "30", "--edition", "2018"]].concat());
    let run = run.code(1).stdout(contains("Cause: too-much-memory"));
    let printed = String::from_utf8_lossy(&run.get_output().stdout);
    let suggested = printed.lines().last().unwrap();
    assert!(suggested.ends_with("--edition 2018"), "{suggested}");

    let mut shell = assert_cmd::Command::new("sh");
    let again = shell.current_dir(sandbox.path("")).args(["-c", suggested]).assert();
    again.code(1).stdout(contains("the limit is 30.0 MiB"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_and_saves_what_was_found() {
    // It fails on every input, and on the first after the sample it tells the test to interrupt.
    let script = r#"[ -e "$SEEN" ] && { : > "$AGAIN"; sleep 60; }; : > "$SEEN""#;
    let sandbox = Sandbox::with(&[("mine.sh", script)]);
    let mut judge = std::process::Command::new(JUDGE);
    judge
        .current_dir(sandbox.path(""))
        .args(["stress", "maze", "--cmd", "sh mine.sh"])
        .args(PATIENT);
    judge.env("SEEN", sandbox.path("seen")).env("AGAIN", sandbox.path("again"));
    let mut judge = judge.stdout(std::process::Stdio::piped()).spawn().unwrap();
    while !sandbox.path("again").exists() {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert_cmd::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", judge.id())])
        .assert()
        .success();
    let run = assert_cmd::assert::Assert::new(judge.wait_with_output().unwrap()).code(130);
    run.stdout(contains("WA on the sample").and(contains("Ctrl-C")));
    assert!(sandbox.path("fixtures/maze/stress-1.in").is_file());
}

#[test]
fn under_cargo_the_suggestion_is_for_cargo() {
    let run = judge().env("CARGO_PKG_NAME", "judge").args(["stress", "zzz"]).assert();
    run.code(2).stderr(contains("`cargo judge list`"));
}

#[test]
fn a_closed_pipe_is_quiet_and_the_case_is_still_saved() {
    let sandbox = Sandbox::with(&[]);
    let mut judge = std::process::Command::new(JUDGE);
    judge.current_dir(sandbox.path("")).args(["stress", "maze", "--cmd", "false"]).args(PATIENT);
    let output = judge.stdout(std::io::pipe().unwrap().1).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(sandbox.path("fixtures/maze/stress-1.in").is_file());
}

#[test]
fn what_listen_saved_applies_and_only_the_new_case_is_run_again() {
    let task =
        r#"{"name": "A", "timeLimit": 47000, "input": {"type": "file", "fileName": "a.txt"}}"#;
    let sandbox = Sandbox::with(&[("a/companion.json", task), ("a/1.in", "1"), ("a/1.out", "1")]);
    let options = "--cmd 'cat a.txt' --gen echo --reference cat --cases 2";
    sandbox.run(&format!("stress a {options}")).success().stdout(contains("Limits: 47 s"));
    sandbox.run(&format!("stress {options}")).code(1).stdout(contains("test --case stress-1"));
}

#[test]
fn an_interactive_program_is_stressed_and_its_failure_saved_for_judge_test() {
    let interactor = r#"read -r n < "$1"; echo "$n"; read -r reply
        [ "$reply" = $((2 * n)) ] || { echo "heard $reply" >&2; exit 1; }"#;
    let sandbox = Sandbox::with(&[
        ("own.sh", interactor),
        ("right.sh", "read -r n; echo $((2 * n))"),
        ("wrong.sh", "read -r n; echo $((2 * n % 10))"),
        ("mute.sh", "read -r n; read -r more"),
    ]);
    let stress = |program: &str, more: &str| {
        let options = "--gen echo --interactor 'sh own.sh'";
        sandbox.run(&format!("stress doubling --cmd 'sh {program}.sh' {options} {more}"))
    };
    let right = json(&stress("right", "--cases 9 --time-limit 60 --format json").success());
    assert_eq!([&right["verdict"], &right["cases"]], [&json!("AC"), &json!(9)]);

    let wrong = report(&stress("wrong", "--cases 9 --time-limit 60").code(1));
    assert!(wrong.contains("WA on the input for generator argument 5"), "{wrong}");
    assert_eq!(fs::read_to_string(sandbox.path("fixtures/doubling/stress-1.in")).unwrap(), "5\n");
    let again = wrong.lines().last().unwrap().trim().strip_prefix("judge ").unwrap();
    sandbox.run(again).code(1).stdout(contains("WA   stress-1").and(contains("heard 0")));

    let mute = stress("mute", "--cases 1 --time-limit 0.5").code(1);
    mute.stdout(contains("the limit is 500.0 ms; it was mostly waiting"));
}

/// The generator sleeps, so that the test leaves the cores to the others.
#[test]
#[cfg(unix)]
fn without_a_number_of_cases_the_search_ends_by_itself() {
    let sandbox = Sandbox::with(&[("gen.sh", "sleep 0.2; echo $1")]);
    let mut stress = judge();
    stress.args(["stress", "--cmd", "cat", "--reference", "cat", "--gen", "sh gen.sh"]);
    stress.current_dir(sandbox.path("")).timeout(std::time::Duration::from_mins(10));
    stress.assert().success().stdout(contains("no failure"));
}

#[test]
#[cfg(unix)]
fn an_endless_loop_is_shrunk_to_the_least_input_that_has_it() {
    let script = format!(
        "cat > in\ngrep -qx 1 in && exec sleep 60\nexec '{JUDGE}' solve addition-chains < in"
    );
    let sandbox = Sandbox::with(&[("loop.sh", &script)]);
    let stress = "stress poj2248 --cmd 'sh loop.sh' --cases 150 --time-limit 2 --format json";
    let report = json(&sandbox.run(stress).code(1));
    assert_eq!(report["verdict"], "TLE");
    let input = fs::read_to_string(sandbox.path(report["input"].as_str().unwrap())).unwrap();
    assert_eq!(input, "1\n0\n");
}
