//! `judge export`: packages that `test` reads back, with checkers that agree with ours.

use std::fs::{self, File};
use std::process::Command;

use kit::{Host, Kit, Random, Scale};
use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::{JUDGE, Sandbox, has, json, judge};

const LAYOUTS: [&str; 3] = ["hydro", "icpc", "luogu"];

fn unzipped(sandbox: &Sandbox, zip: &str, file: &str) -> Option<String> {
    let mut zip = zip::ZipArchive::new(File::open(sandbox.path(zip)).unwrap()).unwrap();
    zip.by_name(file).ok().map(|file| std::io::read_to_string(file).unwrap())
}

fn compile(sandbox: &Sandbox, source: &str) {
    sandbox.write("program.cpp", source);
    let mut compiler = assert_cmd::Command::new("g++");
    compiler.args(["-std=c++11", "-Wall", "-Wextra", "-Werror", "program.cpp", "-o", "program"]);
    compiler.current_dir(sandbox.path("")).assert().success();
}

fn yaml(sandbox: &Sandbox, zip: &str, file: &str) -> serde_json::Value {
    serde_norway::from_str(&unzipped(sandbox, zip, file).unwrap()).unwrap()
}

fn names(sandbox: &Sandbox, zip: &str) -> Vec<String> {
    let zip = zip::ZipArchive::new(File::open(sandbox.path(zip)).unwrap()).unwrap();
    zip.file_names().map(String::from).collect()
}

fn stored(problem: &str) -> chooser::Package {
    let kit = catalog::find(problem).unwrap();
    chooser::Package::of(kit, &kit.problem().hosts[0]).unwrap()
}

#[test]
fn each_kind_of_package_is_read_back() {
    let (sandbox, solve) = (Sandbox::with(&[]), shell_words::quote(JUDGE));
    let problems = ["maze"].into_iter().chain(has("g++").then_some("addition-chains"));
    for (problem, layout) in problems.flat_map(|p| LAYOUTS.map(|l| (p, l))) {
        let export = format!(
            "export {problem} --as {layout} --time-limit 30 --memory-limit 99 -o p.zip --force"
        );
        sandbox.run(&export).success();
        let test = |command: &str, format| {
            sandbox.judge(&["test", "--data", "p.zip", "--cmd", command, "--format", format])
        };
        let report = json(&test(&format!("{solve} solve {problem}"), "json").success());
        assert_eq!(report["passed"], stored(problem).files.len(), "{report}");
        test("echo 1", "text").code(1).stdout(contains("30 s, 99 MiB"));
    }
}

#[test]
fn packages_of_version_0_1_are_still_read() {
    let (input, answer) = ("1 3\n0 0 0\n", "2\n");
    let sandbox = Sandbox::with(&[
        ("hydro/maze/problem.yaml", "tag:\n- search\ntitle: Maze\n"),
        ("hydro/maze/problem_en.md", "Find the way.\n"),
        ("hydro/maze/testdata/config.yaml", "memory: 99m\ntime: 30000ms\ntype: default\n"),
        ("hydro/maze/testdata/1.in", input),
        ("hydro/maze/testdata/1.out", answer),
        (
            "luogu/config.yml",
            "1.in:\n  memoryLimit: 101376\n  score: 100\n  subtaskId: 0\n  timeLimit: 30000\n",
        ),
        ("luogu/1.in", input),
        ("luogu/1.out", answer),
        (
            "icpc/problem.yaml",
            "limits:\n  memory: 99\n  output: 8\nname: Maze\nsource: AcWing 844\n\
             uuid: 01234567-89ab-cdef-0123-456789abcdef\nvalidator_flags: case_sensitive\n",
        ),
        ("icpc/.timelimit", "30\n"),
        ("icpc/problem_statement/problem.en.tex", "\\problemname{Maze}\n"),
        ("icpc/input_validators/checked.cpp", "int main() { return 42; }\n"),
        ("icpc/submissions/accepted/maze.rs", "fn main() {}\n"),
        ("icpc/data/sample/1.in", input),
        ("icpc/data/sample/1.ans", answer),
        ("icpc/data/secret/01-small-1-no-walls.in", input),
        ("icpc/data/secret/01-small-1-no-walls.ans", answer),
    ]);
    for layout in LAYOUTS {
        let test = |command| sandbox.judge(&["test", "--data", layout, "--cmd", command]);
        test("echo 2").success().stdout(contains("30 s, 99 MiB"));
        test("echo 3").code(1);
    }
}

#[test]
fn several_problems_are_read_back_for_a_class() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::with(&[("class/bo/maze.c", "int main(void) { return 0; }\n")]);
    for problem in ["maze", "word-grid"] {
        sandbox
            .run(&format!("bundle {problem} --textbook --cpp -o class/an/{problem}.cpp"))
            .success();
    }
    for layout in LAYOUTS {
        sandbox.run(&format!("export maze P1101 --as {layout} -o week.zip --force")).success();
        let mut tops = names(&sandbox, "week.zip");
        for name in &mut tops {
            name.truncate(name.find('/').unwrap_or(name.len()));
        }
        tops.dedup();
        let expected = match layout {
            "hydro" => "maze word-grid",
            "icpc" => "maze.zip word-grid.zip",
            _ => "maze.zip maze.md word-grid.zip word-grid.md",
        };
        assert_eq!(tops.join(" "), expected);

        let report =
            json(&sandbox.run("test --data week.zip --source class --no-cause --format json"));
        let verdict = |student: &str, problem: &str| {
            let mut rows = report["programs"].as_array().unwrap().iter();
            let row = rows.find(|it| it["student"] == student && it["problem"] == problem);
            row.and_then(|row| row["verdict"].as_str())
        };
        let found =
            [("an", "maze"), ("an", "word-grid"), ("bo", "maze")].map(|it| verdict(it.0, it.1));
        assert_eq!(found, ["AC", "AC", "WA"].map(Some), "{layout}: {report}");
    }
    assert!(!sandbox.path("week.md").exists());
    sandbox.run("export sticks P1120 --as hydro -o two.zip").code(2).stderr(contains("twice"));
}

#[test]
fn a_package_needs_no_compiler_and_is_the_same_each_time() {
    let sandbox = Sandbox::with(&[]);
    for layout in LAYOUTS {
        let [first, second] = ["a.zip", "b.zip"].map(|zip| {
            let mut export = judge();
            export.current_dir(sandbox.path("")).env("PATH", "");
            export
                .args(["export", "sticks", "--as", layout, "--force", "-o", zip])
                .assert()
                .success();
            fs::read(sandbox.path(zip)).unwrap()
        });
        assert!(first == second, "{layout}");
    }
}

#[test]
fn unsound_pruning_fails_where_a_file_has_one_case() {
    if !has("g++") {
        return;
    }
    let (sandbox, kit) = (Sandbox::with(&[]), catalog::find("sticks").unwrap());
    let host = kit.problem().host("Luogu P1120").unwrap();
    sandbox.run("export P1120 --as hydro -o p.zip").success();
    let test = |source: String| {
        sandbox.write("a.cpp", source);
        json(&sandbox.run("test --data p.zip --source a.cpp --no-cause --format json"))
    };
    let right = kit.cpp(host).unwrap();
    assert_eq!(test(right.clone())["failed"], 0);
    let mistakes = kit.mistakes().unwrap().all;
    let unsound = mistakes.iter().find(|it| it.name == "gap-less-than-the-piece").unwrap();
    assert_ne!(test(kit.cpp_with(host, unsound).unwrap())["failed"], 0);
    let sum = test(right.replace("length = longest", "length = total"));
    assert!(sum["passed"].as_u64() < sum["failed"].as_u64(), "{sum}");
}

#[test]
fn challenges_are_a_subtask_that_must_be_asked_for() {
    let sandbox = Sandbox::with(&[]);
    let chooser::Package { files, challenges, .. } = stored("sticks");
    let subtasks = |more: &str| {
        sandbox.run(&format!("export sticks --as hydro -o p.zip --force {more}")).success();
        let config = yaml(&sandbox, "p.zip", "sticks/testdata/config.yaml");
        let each = config["subtasks"].as_array().unwrap().iter();
        each.map(|it| (it["score"].as_u64().unwrap(), it["cases"].as_array().unwrap().len()))
            .collect::<Vec<_>>()
    };
    assert_eq!(subtasks(""), [(100, files.len())]);
    assert_eq!(subtasks("--challenge"), [(80, files.len()), (20, challenges.len())]);

    sandbox.run("export sticks --as luogu -o l.zip --challenge").success();
    let mut points = [0, 0];
    for entry in yaml(&sandbox, "l.zip", "config.yml").as_object().unwrap().values() {
        points[entry["subtaskId"].as_u64().unwrap() as usize] += entry["score"].as_u64().unwrap();
    }
    assert_eq!(points, [80, 20]);

    let icpc = sandbox.run("export sticks --as icpc -o i.zip --challenge").success();
    icpc.stdout(contains("submissions/accepted is empty"));
    let is_challenge = |name: &&String| name.starts_with("data/secret/2-challenge/");
    assert_eq!(names(&sandbox, "i.zip").iter().filter(is_challenge).count(), 2 * challenges.len());
    sandbox.run("export maze --as hydro -o m.zip --challenge").stdout(contains("no challenge"));
}

#[test]
fn hydro_gets_60_seconds_in_all_or_a_warning() {
    let sandbox = Sandbox::with(&[]);
    let export =
        |line: &str| sandbox.run(&format!("export {line} --as hydro -o p.zip --force")).success();
    export("'UVa 307' --challenge").stdout(contains("in place of 3 s"));
    let config = yaml(&sandbox, "p.zip", "sticks/testdata/config.yaml");
    let each: usize = config["time"].as_str().unwrap().trim_end_matches("ms").parse().unwrap();
    let count = names(&sandbox, "p.zip").iter().filter(|name| contains(".in").eval(name)).count();
    assert!((55_000..=60_000).contains(&(each * count)), "{count} cases of {each} ms");

    export("maze").stdout(contains("60 s").not());
    export("maze --time-limit 4").stdout(contains("total_time_limit"));
    assert_eq!(yaml(&sandbox, "p.zip", "maze/testdata/config.yaml")["time"], "4000ms");
    export("maze --time-limit 0.1").stdout(contains("a right program may fail"));
}

#[test]
fn a_statement_is_its_hosts_and_in_chinese() {
    let (sandbox, kit) = (Sandbox::with(&[]), catalog::find("addition-chains").unwrap());
    let title = kit.problem().chinese_title.as_deref().unwrap();
    sandbox.run("export 'POJ 2248' --as hydro -o h.zip").success();
    assert_eq!(yaml(&sandbox, "h.zip", "addition-chains/problem.yaml")["title"], title);
    let [zh, en] = ["zh", "en"].map(|it| {
        unzipped(&sandbox, "h.zip", &format!("addition-chains/problem_{it}.md")).unwrap()
    });
    assert!(zh.starts_with("## 题目描述") && zh.contains("```input1"), "{zh}");
    // The greater limit is UVa's.
    assert!(en.contains("from 1 to 100.") && !en.contains("10000"), "{en}");

    sandbox.run("export 'POJ 2248' --as luogu -o l.zip").success();
    let beside = fs::read_to_string(sandbox.path("l.md")).unwrap();
    assert!(beside.starts_with(&format!("# {title}\n\n## 题目描述")), "{beside}");
}

#[test]
fn a_host_with_named_files_gets_a_package_with_streams() {
    let sandbox = Sandbox::with(&[]);
    let export = sandbox.run("export 'USACO milk3' --as icpc -o p.zip").success();
    export.stdout(contains("stdin and stdout, as on Luogu P1215"));
    let accepted = unzipped(&sandbox, "p.zip", "submissions/accepted/textbook.cpp").unwrap();
    sandbox.write("accepted.cpp", accepted);
    if has("g++") {
        sandbox.run("test --data p.zip --source accepted.cpp").success();
    }
}

#[test]
fn no_file_is_replaced_and_the_zip_is_not_the_statement() {
    let sandbox = Sandbox::with(&[("mine.md", "mine")]);
    sandbox.run("export maze --as luogu -o mine.zip").code(2).stderr(contains("--force"));
    for name in ["mine.md", "mine.MD"] {
        let export = sandbox.run(&format!("export maze --as luogu -o {name} --force"));
        export.code(2).stderr(contains("-o FILE.zip"));
    }
    assert_eq!(fs::read_to_string(sandbox.path("mine.md")).unwrap(), "mine");
    assert!(!sandbox.path("mine.zip").exists());
}

/// `PACKAGES=maze,sticks` picks problems.
#[test]
#[ignore = "it builds every mistake, and takes about a quarter of an hour"]
fn every_package_takes_the_textbook_solution_and_rejects_the_mistakes() {
    let picked = std::env::var("PACKAGES").ok();
    let is_picked = |name| picked.as_ref().is_none_or(|list| list.split(',').any(|it| it == name));
    for kit in catalog::KITS.iter().filter(|kit| is_picked(kit.name())) {
        for package in chooser::Choice::of(kit).unwrap().packages {
            let (sandbox, host) =
                (Sandbox::with(&[]), kit.problem().host(&package.hosts[0]).unwrap());
            sandbox
                .judge(&[
                    "export",
                    kit.name(),
                    "--host",
                    &host.name,
                    "--as",
                    "luogu",
                    "-o",
                    "p.zip",
                ])
                .success();
            let status = |source: String, more: &str| {
                sandbox.write("a.cpp", source);
                let test =
                    sandbox.run(&format!("test --data p.zip --source a.cpp --no-cause {more}"));
                test.get_output().status.code()
            };
            let streams = chooser::with_streams(kit, host);
            let Ok(right) = kit.cpp(streams) else { continue };
            let half =
                format!("--time-limit {}", host.seconds.unwrap_or(Host::USUAL_BUDGET.0) / 2.0);
            assert_eq!(status(right, &half), Some(0), "{}", host.name);
            let mut mistakes = kit.mistakes().unwrap().all;
            mistakes.retain(|mistake| !package.uncaught.contains(&mistake.name));
            for mistake in &mistakes {
                let Ok(source) = kit.cpp_with(streams, mistake) else { continue };
                assert_eq!(status(source, ""), Some(1), "{}: {}", host.name, mistake.name);
            }
            println!("{} on {}: ok", kit.name(), host.name);
        }
    }
}

#[test]
fn the_input_validator_takes_only_what_was_checked() {
    if has("g++") {
        let sandbox = Sandbox::with(&[]);
        sandbox.run("export maze --as icpc -o p.zip").success();
        compile(&sandbox, &unzipped(&sandbox, "p.zip", "input_validators/checked.cpp").unwrap());
        let sample = unzipped(&sandbox, "p.zip", "data/sample/1.in").unwrap();
        for (input, code) in [(sample.clone(), 42), (sample + "1", 43)] {
            assert_cmd::Command::new(sandbox.path("program"))
                .write_stdin(input)
                .assert()
                .code(code);
        }
    }
}

#[test]
fn every_exported_checker_agrees_with_its_kits() {
    if !has("g++") {
        return;
    }
    for kit in catalog::KITS.iter().filter(|kit| kit.checker.is_some()) {
        let mut hosts: Vec<_> = kit.problem().hosts.iter().collect();
        hosts.sort_by_key(|host| (&host.format, &host.checker));
        hosts.dedup_by_key(|host| (&host.format, &host.checker));
        for host in hosts {
            let sandbox = Sandbox::with(&[]);
            let export =
                ["export", kit.name(), "--host", &host.name, "--as", "luogu", "-o", "p.zip"];
            sandbox.judge(&export).success();
            match unzipped(&sandbox, "p.zip", "checker.cpp") {
                Some(source) => compile(&sandbox, &source),
                None if host.is_exact() => continue,
                None => panic!("{} has no checker", host.name),
            }
            assert_twins_agree(&sandbox, kit, host);
        }
    }
}

/// Both checkers rule on each solver's answers to small inputs, and on edits of those.
fn assert_twins_agree(sandbox: &Sandbox, kit: &Kit, host: &'static Host) {
    let (plan, mut rng, mut verdicts) = (kit.plan(host, Scale::Small), Random::new(1), [0; 2]);
    for (seed, generator) in (1..=12).zip(kit.generators_for(&plan).into_iter().cycle()) {
        let input = kit.generate(generator, &plan, seed).text;
        let [answer, other] =
            [kit.fast, kit.plainest()].map(|s| kit::solve(s, input.as_bytes()).unwrap());
        sandbox.write("input", &input);
        sandbox.write("answer", &answer);
        let edits: Vec<_> = (0..25).map(|_| edited(&answer, &mut rng)).collect();
        for output in [answer.replace('\n', " \r\n"), other, String::new()].iter().chain(&edits) {
            sandbox.write("output", output);
            let mut twin = Command::new(sandbox.path("program"));
            let run =
                twin.args(["input", "output", "answer"]).current_dir(sandbox.path("")).output();
            let ours = kit::check(kit.checker, Some(host), input.as_bytes(), output, &answer);
            let expected = Some(i32::from(ours.is_err()));
            assert_eq!(
                run.unwrap().status.code(),
                expected,
                "{}\n{input}\n{output}\n{ours:?}",
                host.name
            );
            verdicts[usize::from(ours.is_ok())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 12), "{}: {verdicts:?}", host.name);
}

/// `text` with one slip, or with a detour that may still be legal.
fn edited(text: &str, rng: &mut Random) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let [a, b] = [(); 2].map(|()| rng.range(0..=bytes.len() - 1));
    match rng.range(0..=6) {
        0 => drop(bytes.remove(a)),
        1 => bytes.swap(a, b),
        2 => bytes.swap(a, a.saturating_sub(1)),
        3 => bytes[a] = bytes[b],
        4 => bytes.insert(a, rng.pick(b" \n0x+")),
        5 => {
            drop(bytes.splice(a..a, rng.pick(&["ud", "du", "lr", "rl", "ns", "ew", "1 "]).bytes()));
        }
        _ => {
            let (x, y) = (bytes[a], bytes[b]);
            let traded = |byte| {
                if byte == x {
                    y
                } else if byte == y {
                    x
                } else {
                    byte
                }
            };
            bytes = bytes.into_iter().map(traded).collect();
        }
    }
    String::from_utf8(bytes).unwrap()
}
