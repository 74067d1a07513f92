//! `judge study`, outside the workspace. `scripts/test-pages.sh` plays its pages in a browser.

use std::fs;

use insta::assert_snapshot;
use predicates::str::contains;
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, judge, report};

#[test]
fn the_example_gets_a_row_for_each_rule() {
    let run = Sandbox::with(&[]).judge(&["study", "poj1011", "--cap", "1000"]).success();
    // The times set the width of their column.
    let masked =
        Regex::new(r"[\d.]+ ms").unwrap().replace_all(&report(&run), "[time]").into_owned();
    assert_snapshot!(Regex::new("  +").unwrap().replace_all(&masked, "  "));
}

#[test]
fn a_run_that_passes_the_cap_has_no_answer() {
    let args = ["study", "maze", "--format", "json", "--cap", "5"];
    let run = judge().args(args).write_stdin("3 3\n000\n000\n000\n").assert().success();
    let report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let row = |at: usize| {
        json!(["name", "finished", "states", "answer"].map(|key| &report["rows"][at][key]))
    };
    assert_eq!(row(0), json!(["BFS", false, 5, null]));
    assert_eq!(row(2), json!(["A*", true, 5, "4\n"]));
    assert_eq!(report["example"], Value::Null);
}

#[test]
fn a_page_replaces_a_file_only_by_force() {
    let sandbox = Sandbox::with(&[("mine.html", "mine")]);
    let page = || fs::read_to_string(sandbox.path("mine.html")).unwrap();
    sandbox.judge(&["study", "maze", "-o", "mine.html"]).code(2).stderr(contains("--force"));
    assert_eq!(page(), "mine");
    sandbox.judge(&["study", "maze", "-o", "mine.html", "--force"]).success();
    assert!(page().starts_with("<!doctype html>"));
    sandbox.judge(&["study", "maze", "-o", "mine.html"]).success();
}

#[test]
fn bad_input_is_refused_and_a_large_one_is_only_counted() {
    let large = format!("101 100\n{}", format!("{:0<100}\n", "").repeat(101));
    let sandbox = Sandbox::with(&[("bad.in", "1 2\n0 x"), ("empty.in", ""), ("large.in", &large)]);
    sandbox.judge(&["study", "maze", "bad.in"]).code(2).stderr(contains("maze: line 2: cell"));
    sandbox.judge(&["study", "maze", "empty.in"]).code(2).stderr(contains("number of rows"));
    let refused = sandbox.judge(&["study", "maze", "large.in", "-o", "large.html"]).code(2);
    refused.stdout(contains("Answer: 199")).stderr(contains("too large to play"));
    assert!(!sandbox.path("large.html").exists());
}
