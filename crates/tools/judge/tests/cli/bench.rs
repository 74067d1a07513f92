//! `judge bench`: what is timed and what is marked, never how long it took.

use std::fs;

use assert_cmd::assert::Assert;
use insta::assert_snapshot;
use predicates::str::contains;
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, json, judge};

fn sandbox() -> Sandbox {
    Sandbox::with(&[
        ("data/a|b.in", "1 1\n0\n"),
        ("data/a|b.out", "0\n"),
        ("rivals/maze/broken.rs", "fn"),
        ("rivals/maze/notes.txt", ""),
        ("rivals/maze/wrong.rs", "fn main() {}"),
    ])
}

fn bench(sandbox: &Sandbox, more: &[&str]) -> Assert {
    sandbox.judge(&[&["bench", "maze", "--runs", "2", "--data", "data"], more].concat())
}

#[test]
fn right_rivals_get_a_ratio_and_the_others_a_mark() {
    let sandbox = sandbox();
    let rivals = sandbox.path("rivals");
    let run = bench(
        &sandbox,
        &["--cmd", "echo 0", "--against", rivals.to_str().unwrap(), "--format", "markdown"],
    );
    let table = String::from_utf8(run.success().get_output().stdout.clone()).unwrap();
    // The columns' widths depend on the figures.
    let table = Regex::new(r"( )+|(-)+").unwrap().replace_all(&table, "$1$2");
    assert_snapshot!(Regex::new(r"\d+\.\d+").unwrap().replace_all(&table, "[figure]"));
}

#[test]
fn json_goes_to_a_new_file_only() {
    let sandbox = sandbox();
    let path = sandbox.path("times.json");
    let args = [
        "--cmd",
        "sleep 60",
        "--time-limit",
        "0.5",
        "--format",
        "json",
        "-o",
        path.to_str().unwrap(),
    ];
    bench(&sandbox, &args);
    let rows: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(rows[0]["input"], "a|b");
    assert_eq!(rows[0]["programs"][1], json!({"name": "sleep 60", "verdict": "TLE"}));
    bench(&sandbox, &args).code(2).stderr(contains("--force"));
    bench(&sandbox, &["-o", "."]).code(2).stderr(contains("is a folder"));
}

#[test]
fn a_program_that_is_wrong_anywhere_is_ranked_nowhere() {
    let sandbox = sandbox();
    sandbox.write("data/longer.in", "1 2\n0 0\n");
    sandbox.write("data/longer.out", "1\n");
    let rows = json(&bench(&sandbox, &["--cmd", "echo 0", "--format", "json"]).success());
    assert_eq!(rows[0]["programs"][1], json!({"name": "echo 0", "verdict": "WA", "on": "longer"}));
    assert_eq!(rows[1]["programs"][1], json!({"name": "echo 0", "verdict": "WA"}));
}

#[test]
fn both_of_our_solutions_are_timed_side_by_side() {
    let sandbox = Sandbox::with(&[("1.in", "1\n3\n0\n"), ("1.out", "3\n")]);
    let rows = json(&sandbox.run("bench sticks --data . --both --format json").success());
    for (entry, name) in rows[0]["programs"].as_array().unwrap().iter().zip(["ours", "textbook"]) {
        assert!(entry["name"] == name && entry["ratio"].is_f64(), "{entry}");
    }
}

#[test]
fn worst_cases_are_generated_by_default() {
    let run = judge().args(["bench", "maze", "--runs", "1", "--format", "json"]).assert().success();
    let rows = json(&run);
    assert!(
        rows[1]["programs"][0]["best_ms"].is_f64() && !rows.to_string().contains("not_compared")
    );
}

#[test]
fn a_class_with_a_folder_for_each_student_is_all_there() {
    let sandbox = sandbox();
    for source in ["ann/main.rs", "bob/main.rs", "sticks/other.rs"] {
        sandbox.write(&format!("class/{source}"), "fn");
    }
    let rows = json(&bench(&sandbox, &["--against", "class", "--format", "json"]).success());
    let names: Vec<_> =
        rows[0]["programs"].as_array().unwrap().iter().map(|p| &p["name"]).collect();
    assert_eq!(names, ["ours", "ann/main.rs", "bob/main.rs"]);
}
