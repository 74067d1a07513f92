//! The build that counts how often each line runs, and how deep the calls go.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use runner::{Language, Limits, Program};
use serde::Deserialize;

use super::{PATIENCE, roomy, scratch_file};
use crate::source::Source;
use crate::suspect::{Build, Suspect};

const BASE: [&str; 4] = ["-O0", "-g", "-gdwarf-4", "-Wall"];
const TRACING: [&str; 3] =
    ["--coverage", "-finstrument-functions", "-finstrument-functions-exclude-file-list=/include/"];
/// How long a traced run works before it stops and reports.
const SAMPLE: Duration = Duration::from_secs(1);

/// How often each line of the source ran, and the function that it is in.
pub type Profile = BTreeMap<usize, (u64, String)>;

/// The deepest call of a run.
pub struct Deepest {
    pub depth: u64,
    pub function: String,
    pub line: Option<usize>,
}

/// One file of `gcov`'s JSON. The Python probe speaks it too.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Counts {
    file: PathBuf,
    lines: Vec<Line>,
    functions: Vec<Function>,
    /// From the Python probe: a sentence on the subscript that failed.
    index: Option<String>,
}

#[derive(Deserialize)]
struct Line {
    #[serde(rename = "line_number")]
    number: usize,
    /// The counts of a run that was stopped midway may be a little off, even below zero.
    count: f64,
    #[serde(default)]
    function_name: String,
}

#[derive(Deserialize)]
struct Function {
    name: String,
    demangled_name: String,
}

/// It is not optimised, so valgrind can use it too.
pub fn build(suspect: &Suspect) -> Option<&Build> {
    let source = suspect.c_or_cpp()?;
    let make = || {
        let probe = scratch_file("traced.c", include_str!("../../probes/traced.c"))?;
        let traced = [&BASE[..], &TRACING, &[&probe]].concat();
        // GCC 5 neither knows nor needs `-no-pie`.
        suspect.build(&source.path, &[[&traced[..], &["-no-pie"]].concat(), traced, BASE.into()])
    };
    suspect.traced.get_or_init(make).as_ref()
}

/// The line counts of all `inputs` together, for C, C++ and Python.
pub fn profile(suspect: &Suspect, inputs: &[&str], limits: Limits) -> Result<Option<Profile>> {
    let Some(source) = &suspect.source else { return Ok(None) };
    let counts = match source.language {
        Language::Python => {
            let each = inputs.iter().map(|input| python(suspect, source, input, limits));
            each.collect::<Result<_>>()?
        }
        _ => gcov(suspect, source, inputs, limits)?,
    };
    let Some(counts): Option<Vec<Counts>> = counts else { return Ok(None) };
    let mut profile = Profile::new();
    for Counts { lines, functions, .. } in counts {
        for Line { number, count, function_name } in lines {
            let known = functions.iter().find(|function| function.name == function_name);
            let name = known.map_or(&function_name, |function| &function.demangled_name);
            let count = if count < 1e15 { count as u64 } else { 0 };
            profile.entry(number).or_insert((0, short(name))).0 += count;
        }
    }
    Ok(Some(profile))
}

/// Which index of which list a Python program failed at.
pub fn bad_index(suspect: &Suspect, input: &str, limits: Limits) -> Result<Option<String>> {
    let Some(source) = &suspect.source else { return Ok(None) };
    Ok(python(suspect, source, input, limits)?.and_then(|counts| counts.index))
}

/// The deepest call, before the stack is twice the memory limit.
pub fn deepest(suspect: &Suspect, input: &[u8], limits: Limits) -> Result<Option<Deepest>> {
    let (Some(build), Some(source)) = (build(suspect), &suspect.source) else { return Ok(None) };
    let run = probed(build, limits).run(input, roomy(limits, PATIENCE))?;
    let found = pattern!(r"probe: depth (\d+) at (\w+)").captures_iter(&run.stderr).last();
    Ok(found.and_then(|found| {
        let mut command = Command::new("addr2line");
        command.args(["-f", "-C", "-e"]).arg(build.program.path()).arg(&found[2]);
        let printed = runner::output(&command).ok()?.stdout;
        let place = String::from_utf8_lossy(&printed);
        // The address means nothing if the system has moved the program.
        let function = place.lines().next().filter(|name| *name != "??").map_or("It".into(), short);
        let line = source.lines_in(&place).next();
        Some(Deepest { depth: found[1].parse().ok()?, function, line })
    }))
}

fn probed(build: &Build, limits: Limits) -> Program {
    let program = build.program.clone().env("PROBE_MILLISECONDS", SAMPLE.as_millis().to_string());
    program.env("PROBE_STACK_BYTES", (2 * limits.memory_bytes).to_string())
}

fn gcov(
    suspect: &Suspect,
    source: &Source,
    inputs: &[&str],
    limits: Limits,
) -> Result<Option<Vec<Counts>>> {
    #[derive(Deserialize)]
    struct Report {
        files: Vec<Counts>,
    }
    let Some(build) = build(suspect) else { return Ok(None) };
    let folder = build.program.path().parent().unwrap_or(Path::new("."));
    let count_files = || {
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
        paths.filter(|path| path.extension().is_some_and(|it| it == "gcda")).collect::<Vec<_>>()
    };
    count_files().iter().try_for_each(std::fs::remove_file)?;
    for input in inputs {
        probed(build, limits).run(input.as_bytes(), roomy(limits, PATIENCE))?;
    }
    let mut command = Command::new("gcov");
    command.args(["--json-format", "--stdout"]).args(count_files()).current_dir(folder);
    let printed = runner::output(&command).map(|output| output.stdout).unwrap_or_default();
    let reports = serde_json::Deserializer::from_slice(&printed).into_iter::<Report>();
    let mut files: Vec<_> = reports.map_while(Result::ok).flat_map(|it| it.files).collect();
    files.retain(|counts| counts.file.file_name() == source.path.file_name());
    if files.is_empty() {
        suspect.note("Lines were not counted: that needs GCC and its gcov.");
    }
    Ok(Some(files).filter(|files| !files.is_empty()))
}

fn python(
    suspect: &Suspect,
    source: &Source,
    input: &str,
    limits: Limits,
) -> Result<Option<Counts>> {
    let Some(probe) = scratch_file("traced.py", include_str!("../../probes/traced.py")) else {
        return Ok(None);
    };
    let program = Program::new(suspect.program.path()).args(["-B", &probe]);
    let program = program.arg(std::path::absolute(&source.path)?).arg(SAMPLE.as_secs().to_string());
    let run = suspect.with_its_files(program).run(input.as_bytes(), roomy(limits, PATIENCE))?;
    Ok(run.stderr.lines().last().and_then(|line| serde_json::from_str(line).ok()))
}

/// A function's name without its parameters.
pub fn short(name: &str) -> String {
    let name = name.replace("(anonymous namespace)::", "");
    if name.contains("{lambda") {
        return "a lambda".into();
    }
    let name = name.split('(').next().unwrap_or_default();
    if name == "<module>" { "the top level".into() } else { format!("`{name}`") }
}
