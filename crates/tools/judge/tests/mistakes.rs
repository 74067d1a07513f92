//! `judge stress` on programs with one mistake each: those in every problem's `kit/mistakes.toml`.
//!
//! The whole measurement takes about an hour, so it is ignored:
//!
//! ```sh
//! cargo test -p judge --test mistakes -- --ignored --nocapture
//! ```
//!
//! `MISTAKES=maze,sticks/no-step-back` picks problems or single mistakes (`right` is the program
//! without one), and `CASES=400` counts the cases in place of the seconds.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use kit::{Mistake, Mistakes};
use serde::Deserialize;

/// The mistakes that every run of the tests tries: one of each kind that is quick to show.
const QUICK: &str = "maze/right,maze/half-size-arrays,maze/queue-one-short,\
    maze/distances-in-bytes,maze/only-south-and-east,sticks/marks-not-cleared,\
    global-warming/flag-never-set-to-false,full-tank/free-trip-is-impossible,\
    pushing-boxes/east-before-west,circuit-repair/lower-case-message,\
    mothers-milk/never-marks-a-state";
const QUICK_CASES: &str = "200";

const KINDS: [&str; 16] = [
    "array too small",
    "off by one at a limit",
    "overflow",
    "leftover state",
    "uninitialised value",
    "missing pruning",
    "unsound pruning",
    "missed special case",
    "tie-break",
    "output spelling",
    "missing undo",
    "input format",
    "wrong method",
    "slow method",
    "deep recursion",
    "memory",
];

/// A problem's `textbook.cpp`, with one mistake or none.
struct Specimen {
    problem: &'static str,
    host: Option<String>,
    mistake: Option<Mistake>,
    source: String,
    /// The first line that differs from the right program, and each line that it does not have.
    wrong_lines: Vec<usize>,
}

#[derive(Deserialize)]
struct Report {
    verdict: String,
    cause: Option<String>,
    line: Option<usize>,
    cases: usize,
    edit: Option<serde_json::Value>,
}

#[derive(Default)]
struct Totals {
    mistakes: usize,
    caught: usize,
    with_a_cause: usize,
    named: usize,
    right: usize,
    blamed: usize,
    wrong_answers: usize,
    located: usize,
    harmless: usize,
}

fn specimens(problem: &'static str) -> Vec<Specimen> {
    let kit = catalog::find(problem).unwrap();
    let Mistakes { host, all, .. } = kit.mistakes().unwrap();
    let usual = host.as_ref().map_or(&kit.problem().hosts[0], |it| kit.problem().host(it).unwrap());
    let specimen = |mistake: Option<Mistake>| {
        let source = mistake.as_ref().map_or(kit.cpp(usual), |it| kit.cpp_with(usual, it)).unwrap();
        let right = kit.cpp(usual).unwrap();
        let same_first = source.lines().zip(right.lines()).take_while(|(a, b)| a == b).count();
        let is_wrong = |(number, line): &(usize, &str)| {
            *number == same_first + 1 || !right.lines().any(|it| it == *line)
        };
        let wrong_lines = (1..).zip(source.lines()).filter(is_wrong).map(|it| it.0).collect();
        Specimen { problem, host: host.clone(), mistake, source, wrong_lines }
    };
    all.into_iter().map(Some).chain([None]).map(specimen).collect()
}

impl Specimen {
    fn name(&self) -> String {
        format!("{}/{}", self.problem, self.mistake.as_ref().map_or("right", |it| &it.name))
    }

    fn stress(&self, cases: Option<&str>) -> Report {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("mine.cpp"), &self.source).unwrap();
        let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
        judge.args(["stress", self.problem, "--source", "mine.cpp", "--format", "json"]);
        judge.args(self.host.iter().flat_map(|host| ["--host", host]));
        judge.args(cases.iter().flat_map(|cases| ["--cases", cases]));
        let output = judge.current_dir(folder.path()).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}: {complaint}", self.name()))
    }
}

impl Totals {
    /// Counts `report`, and gives a word for it.
    fn count(&mut self, specimen: &Specimen, report: &Report) -> &'static str {
        let is_costly = matches!(report.verdict.as_str(), "TLE" | "MLE");
        let Some(mistake) = &specimen.mistake else {
            self.right += 1;
            self.blamed += usize::from(report.verdict != "AC");
            return if report.verdict == "AC" { "ok" } else { "BLAMED" };
        };
        if report.verdict == "WA" {
            self.wrong_answers += 1;
            self.located +=
                usize::from(report.line.is_some_and(|line| specimen.wrong_lines.contains(&line)));
        }
        let cause = mistake.cause.as_deref();
        // Some rules save so little that a judge accepts a program without them.
        if mistake.kind == "missing pruning" && cause.is_none() && report.verdict == "AC" {
            self.harmless += 1;
            return "harmless";
        }
        // A time-out is no sign of a mistake that gives wrong answers.
        let may_be_costly = matches!(cause, None | Some("too-slow" | "too-much-memory" | "stack"));
        let is_named = cause.is_some() && cause == report.cause.as_deref();
        let is_caught = report.verdict != "AC" && (!is_costly || may_be_costly || is_named);
        self.mistakes += 1;
        self.caught += usize::from(is_caught);
        self.with_a_cause += usize::from(cause.is_some());
        self.named += usize::from(is_named);
        match (is_caught, is_named || cause.is_none()) {
            (false, _) => "MISSED",
            (true, false) => "OTHER CAUSE",
            (true, true) => "ok",
        }
    }
}

/// Stresses the `chosen` problems and mistakes, or all, and prints a line for each.
fn measure(chosen: Option<&str>, cases: Option<&str>) -> Option<Totals> {
    if !testkit::has("g++") {
        return None;
    }
    let is_chosen = |name: &str| chosen.is_none_or(|list| list.split(',').any(|it| it == name));
    let has_chosen = |problem: &&str| chosen.is_none_or(|list| list.contains(*problem));
    let problems = catalog::KITS.iter().map(|kit| kit.name()).filter(has_chosen);
    let mut totals = Totals::default();
    for specimen in problems.flat_map(specimens) {
        if is_chosen(specimen.problem) || is_chosen(&specimen.name()) {
            let (start, report) = (Instant::now(), specimen.stress(cases));
            let word = totals.count(&specimen, &report);
            let line = report.line.map_or(String::new(), |line| {
                format!(" at line {line} of {:?}", specimen.wrong_lines)
            });
            let line = line + if report.edit.is_some() { " by an edit" } else { "" };
            let wanted = specimen.mistake.as_ref().and_then(|it| it.cause.as_deref());
            let Report { verdict, cause, cases, .. } = report;
            println!(
                "{word:11} {:48} {verdict:3} {}{line} (wanted {}), {cases} cases, {} s",
                specimen.name(),
                cause.as_deref().unwrap_or("-"),
                wanted.unwrap_or("-"),
                start.elapsed().as_secs(),
            );
        }
    }
    let Totals { mistakes, caught, with_a_cause, named, right, blamed, .. } = totals;
    let Totals { wrong_answers, located, harmless, .. } = totals;
    println!(
        "caught {caught} of {mistakes}; right cause {named} of {with_a_cause}; \
         right line {located} of {wrong_answers}; blamed {blamed} of {right}; \
         {harmless} more lack a rule and pass"
    );
    Some(totals)
}

#[test]
fn every_problem_has_three_mistakes_of_known_kinds() {
    for kit in catalog::KITS {
        let mistakes: Vec<_> =
            specimens(kit.name()).into_iter().filter_map(|it| it.mistake).collect();
        assert!(mistakes.len() >= 3, "{}", kit.name());
        for Mistake { name, kind, .. } in mistakes {
            assert!(KINDS.contains(&kind.as_str()), "{}/{name}: {kind}", kit.name());
        }
    }
}

#[test]
fn every_textbook_cpp_is_right_on_the_fixtures_and_on_generated_inputs() {
    if !testkit::has("g++") {
        return;
    }
    for kit in catalog::KITS {
        let (folder, mut seen) = (tempfile::tempdir().unwrap(), Vec::new());
        let fixtures = testkit::in_workspace("fixtures").join(kit.name().replace('-', "_"));
        for host in &kit.problem().hosts {
            let Some(source) = kit.cpp(host).ok().filter(|it| !seen.contains(it)) else { continue };
            fs::write(folder.path().join("mine.cpp"), &source).unwrap();
            let judge = |verb: &[&str], folder_to_run_in: &std::path::Path| {
                let mut judge = assert_cmd::Command::new(env!("CARGO_BIN_EXE_judge"));
                judge
                    .args(verb)
                    .args([kit.name(), "--host", &host.name, "--source"])
                    .arg(folder.path().join("mine.cpp"));
                judge.current_dir(folder_to_run_in).assert().success();
            };
            // Outside a checkout there are no fixtures, so `test` generates inputs.
            judge(&["test", "--no-cause"], folder.path());
            judge(&["test", "--no-cause"], &fixtures);
            seen.push(source);
        }
    }
}

#[test]
fn the_quick_mistakes_are_caught_and_named() {
    let Some(totals) = measure(Some(QUICK), Some(QUICK_CASES)) else { return };
    assert_eq!(totals.mistakes + totals.right, QUICK.split(',').count());
    assert_eq!(
        (totals.caught, totals.named, totals.blamed),
        (totals.mistakes, totals.with_a_cause, 0)
    );
}

#[test]
#[ignore = "it takes about an hour"]
fn nearly_all_mistakes_are_caught_and_most_are_named() {
    let (chosen, cases) = (env::var("MISTAKES").ok(), env::var("CASES").ok());
    let Some(totals) = measure(chosen.as_deref(), cases.as_deref()) else { return };
    assert!(totals.mistakes + totals.right > 0, "MISTAKES names nothing");
    assert!(100 * totals.caught >= 95 * totals.mistakes, "under 95% were caught");
    assert!(100 * totals.named >= 80 * totals.with_a_cause, "under 80% of the causes were named");
    assert!(100 * totals.located >= 60 * totals.wrong_answers, "under 60% of the lines were found");
    assert_eq!(totals.blamed, 0, "a right program was blamed");
}
