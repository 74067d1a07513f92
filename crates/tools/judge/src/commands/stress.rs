//! `judge stress`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use kit::{Judged, Scale, Stage};
use runner::Toolchain;

use crate::cases::{self, Case, Inputs, RuleArgs, Suite};
use crate::limits::LimitArgs;
use crate::problem::{HostArg, Problem};
use crate::program::{self, Ours, Theirs};
use crate::project::Project;
use crate::report::{Format, evidence};
use crate::stress::{Stress, report, unless_interrupted};
use crate::task::{self, Attempt, Explanation, Search, Task};
use crate::{progress, retype, text, workspace};

/// Where a failure goes by default when it does not belong among the fixtures.
const ELSEWHERE: &str = "stress-cases";
/// The inputs of a large kind that are tried by default.
const LARGE_CASES: usize = 3;

/// Find a small input on which a program fails, say why, and save it as a case
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge stress full-tank --source mine.cpp
  judge stress poj1011 --source mine.cpp --format json
  judge stress --source mine.cpp --gen gen.py --reference brute.py")]
pub struct Args {
    /// The problem; with --gen and --reference it may be left out
    problem: Option<String>,
    #[command(flatten)]
    theirs: Theirs,
    #[command(flatten)]
    ours: Ours,
    #[command(flatten)]
    host: HostArg,
    /// How many inputs to try [default: as many as fit into about 20 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// Picks the inputs; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// One family of inputs from `judge list PROBLEM`, even if the host would not give them
    #[arg(long)]
    kind: Option<String>,
    /// Your generator, as a source file or a command; it gets a seed as its last argument
    #[arg(long = "gen", value_name = "FILE", conflicts_with = "kind")]
    generator: Option<PathBuf>,
    /// Your trusted solver, as a source file or a command
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// A program that exits with 0 if the input on its stdin is legal; it lets failures be cut down
    #[arg(long, value_name = "FILE", requires = "generator")]
    validator: Option<PathBuf>,
    /// A folder to save a failing case in, or a package whose rules apply [default: fixtures]
    #[arg(long, value_name = "PATH")]
    data: Option<PathBuf>,
    /// Count running out of time or memory as a failure, even on inputs built against the usual method
    #[arg(long)]
    challenge: bool,
    /// How to print the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    toolchain: Toolchain,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    if let Some(project) = Project::find(args.problem.as_deref())
        .filter(|_| args.problem.is_some() || !args.theirs.is_given())
    {
        project.fill(&mut args.theirs, &mut args.data);
        args.generator = args.generator.or(project.generator());
        args.reference = args.reference.or(project.reference());
        args.problem = Some(project.name);
    }
    let args = &args;
    ensure!(
        !(args.ours.textbook && args.theirs.is_given()),
        "--textbook takes our solution, not yours"
    );
    let problem = problem(args)?.on(&args.host)?;
    let mut inputs = inputs(args, &problem)?;
    let (mut suite, folder) = Suite::to_extend(problem, args.data.as_deref())?;
    if let Some(kit) = suite.problem.kit.filter(|_| suite.problem.host.is_none()) {
        let of_the_package =
            suite.package.format.and_then(|_| task::host_of(kit, &suite.package.cases));
        let of_the_kind =
            inputs.kind.filter(|_| !args.theirs.is_given()).map(|it| kit.usual_plan(it).host);
        suite.problem.host = of_the_package.or(of_the_kind);
    }
    let mut task = Task::for_new(&suite, &args.rules, args.limits.budget())?;
    task.judged = if args.theirs.is_given() { Judged::Theirs } else { args.ours.of(&task.problem) };
    if let Some(reference) = &args.reference {
        task.reference = Some(program::helper(reference, &[]).context("the reference")?);
    } else if !task.is_interactive() {
        task.problem.kit().context("pass --gen and --reference")?;
    }
    task.counts_challenges = args.challenge;
    let (toolchain, note) =
        program::adapted(&args.toolchain, &task.problem, args.theirs.source.as_deref());
    let program = args.theirs.program(&toolchain)?;
    let program = program.map_or_else(|| args.ours.program(&task.problem), Ok)?;
    let task = task.on_the_host_of(&program)?;
    inputs.kit = task.problem.kit.zip(task.host);
    if let Some((kind, host)) = inputs.kind.zip(task.host) {
        ensure!(
            kind.serves(host),
            "{} is not in the format of {}; pass --host",
            kind.name,
            host.name
        );
    }
    let is_large = inputs.kind.is_some_and(|kind| kind.usual_scale() == Scale::Large);
    let cases = args.cases.map(|cases| cases as usize).or(is_large.then_some(LARGE_CASES));
    let suspect = task.suspect(&program, args.theirs.source.as_deref(), &toolchain);
    let stored = task.cases_to_run(&suite)?;

    runner::catch_interrupt();
    std::thread::scope(|scope| {
        scope.spawn(|| suspect.prepare());
        stress(
            args,
            &Stress { task: &task, suspect: &suspect, inputs: &inputs, cases },
            stored,
            folder,
            note,
        )
    })
}

/// Searches, shrinks, saves and explains. Each part of a text report is printed once it is known.
/// The case is saved even if nobody reads the report, and reported even if it cannot be saved.
fn stress(
    args: &Args,
    stress: &Stress,
    stored: Vec<&Case>,
    folder: Option<PathBuf>,
    note: Option<String>,
) -> Result<ExitCode> {
    let say = |text: &str| match args.format {
        Format::Text => anstream::stdout().write_all(text.as_bytes()),
        Format::Json => Ok(()),
    };
    let mut found = stress.search()?;
    let mut notes;
    let (mut explanation, mut saved, mut last) = (Explanation::default(), Ok(None), String::new());
    if let Some(failure) = &mut found.failure {
        let (spinner, first_length) =
            (progress::spinner("shrinking a failure".into()), failure.input.len());
        unless_interrupted(stress.reduce(failure))?;
        drop(spinner);
        notes = doubts(stress.task, failure);
        let folder = folder
            .filter(|_| args.data.is_some() || is_a_fixture(args, stress.task, failure, &notes));
        saved = save(stress.task, failure, folder.as_deref(), "stress");
        last = again(
            args,
            stress.task,
            failure,
            saved.as_ref().ok().and_then(Option::as_deref),
            folder.is_some(),
        );
        say(&report::failure(stress.task, failure, first_length, found.fails_the_sample))?;

        let spinner = progress::spinner("looking for the cause".into());
        let search = Search { stored, inputs: Some(stress.inputs), time: causes::SEARCH_TIME };
        explanation = unless_interrupted(stress.task.explain(
            stress.suspect,
            failure,
            &found.passed,
            &search,
        ))?;
        drop(spinner);
        say(&evidence::cause(&explanation, "Cause"))?;
    } else {
        say(&report::no_failure(stress, &found))?;
        notes = report::on_the_generator(stress, &found);
        notes.extend(report::on_a_slow_host(stress.task, &found));
    }
    // Beside a failure, a challenge would only confuse.
    found.challenges.retain(|_| found.failure.is_none());
    let mut challenges = Vec::new();
    for (attempt, why) in found.challenges.iter().filter_map(|it| Some((it, it.challenge?.words())))
    {
        let path = save(stress.task, attempt, None, "challenge")?;
        let place = path
            .as_ref()
            .map_or(String::new(), |path| format!(" It is saved as {}.", path.display()));
        notes.push(format!(
            "Challenge: {} on {}. That is not a failure: {why}.{place}",
            attempt.verdict().name(),
            attempt.case.described()
        ));
        challenges.push(evidence::challenge(attempt, path.as_deref()));
    }
    notes.extend((!challenges.is_empty()).then(|| "--challenge makes challenges count.".into()));
    notes.extend(note.into_iter().chain(stress.suspect.notes()));
    say(&kit::text::lines(&notes))?;
    say(if runner::interrupted() { "Ctrl-C ended this early.\n" } else { "" })?;
    say(&last)?;
    if let Format::Json = args.format {
        let saved = saved.as_ref().ok().and_then(Option::as_deref);
        std::io::stdout().write_all(
            report::json(stress, &found, &explanation, &challenges, saved, &notes)?.as_bytes(),
        )?;
    }
    saved?;
    Ok(ExitCode::from(if runner::interrupted() { 130 } else { u8::from(found.failure.is_some()) }))
}

/// Our fixtures hold only answers of ours, and only inputs that our tests can finish.
fn is_a_fixture(args: &Args, task: &Task, failure: &Attempt, doubts: &[String]) -> bool {
    let (problem, is_checkout) = (&task.problem, workspace::root().is_some());
    if problem.kit.is_none() {
        return problem.home.is_some() || args.problem.is_some() && !is_checkout;
    }
    let is_ours = args.reference.is_none() && args.generator.is_none() && !task.is_interactive();
    is_ours && doubts.is_empty() && !(is_checkout && failure.stage() == Stage::Hard)
}

/// Saves the case of `attempt` in `folder`, or else under [`ELSEWHERE`], if its answer is known.
fn save(
    task: &Task,
    attempt: &Attempt,
    folder: Option<&Path>,
    stem: &str,
) -> Result<Option<PathBuf>> {
    let elsewhere = Path::new(ELSEWHERE).join(task.problem.folder_name());
    let save = || cases::save(folder.unwrap_or(&elsewhere), stem, &attempt.input, attempt.answer());
    (attempt.answer().is_some() || task.is_interactive()).then(save).transpose()
}

fn problem(args: &Args) -> Result<Problem> {
    let stands_alone = args.generator.is_some() && args.theirs.is_given();
    let Some(name) = &args.problem else {
        if let Some(problem) = Problem::around_here() {
            return problem;
        }
        ensure!(stands_alone, "name the problem, or pass --source, --gen and --reference");
        let stem = args.theirs.source.as_deref().and_then(Path::file_stem);
        return Ok(Problem::unlisted(&stem.map_or("mine".into(), |stem| stem.to_string_lossy())));
    };
    let may_be_judged = args.reference.is_some()
        || args.rules.set_a_comparison()
        || args.data.is_some()
        || Path::new(name).exists();
    match Problem::named(name) {
        Err(_) if stands_alone && may_be_judged => Ok(Problem::unlisted(name)),
        problem => problem,
    }
}

/// The source of inputs, but for the host, which is not known yet.
fn inputs(args: &Args, problem: &Problem) -> Result<Inputs> {
    let helper = |words: &Option<PathBuf>, role: &'static str| {
        words.as_ref().map(|words| program::helper(words, &[]).context(role)).transpose()
    };
    if args.generator.is_none() && args.kind.is_none() {
        problem.kit().context("pass --gen and --reference")?;
    }
    Ok(Inputs {
        kit: None,
        kind: args.kind.as_ref().map(|kind| problem.generator(kind)).transpose()?,
        generator: helper(&args.generator, "the generator")?,
        validator: helper(&args.validator, "the validator")?,
        seed: args.seed,
    })
}

/// Why a failure on one of our problems may not be the program's fault.
fn doubts(task: &Task, failure: &Attempt) -> Vec<String> {
    let Some((kit, host)) = task.problem.kit.zip(task.host) else { return Vec::new() };
    let violation = kit.violation(host, &text::decode(&failure.input));
    let violation = violation
        .map(|why| format!("{} would not give this input: {}.", host.name, text::printable(&why)));
    let is_disputed = task.reference.is_some()
        && kit::solve(kit.fast, &failure.input).is_ok_and(|ours| !task.accepts(failure, &ours));
    let dispute = is_disputed.then(|| "Our solution disagrees with your reference here.".into());
    violation.into_iter().chain(dispute).collect()
}

/// Where the failure is `saved`, and the command that shows it again: `test`, or else this one.
/// The case either `stays` with the problem's other cases, or is under [`ELSEWHERE`].
fn again(args: &Args, task: &Task, failure: &Attempt, saved: Option<&Path>, stays: bool) -> String {
    let (problem, mut data) = (&task.problem, args.data.as_deref());
    let path = |name, path: Option<&PathBuf>| retype::option(name, path.map(|it| it.display()));
    let is_named = args.problem.is_some() || problem.home.is_some();
    let name = if is_named { format!(" {}", runner::quote(&problem.name)) } else { String::new() };
    // `test` builds without checks, and applies a package's rules only to the cases inside it.
    let is_testable = failure.alarm.is_none() && (stays || task.format.is_none());
    let start = if let Some(saved) = saved.filter(|_| is_testable) {
        data = match (is_named, stays) {
            (true, true) => data,
            (true, false) => Some(ELSEWHERE.as_ref()),
            (false, _) => saved.parent(),
        };
        // The folder is named for the source, and may hold the failures of some other `main.cpp`.
        let case = saved.file_stem().filter(|_| !is_named).map(|stem| stem.display());
        format!("test{name}{}", retype::option("--case", case))
    } else {
        let options = [
            retype::option("--kind", args.kind.as_ref()),
            path("--gen", args.generator.as_ref()),
            path("--reference", args.reference.as_ref()),
            path("--validator", args.validator.as_ref()),
            retype::option("--cases", args.cases),
            retype::option("--seed", Some(args.seed).filter(|&seed| seed != 1)),
        ];
        format!("stress{name}{}", options.concat())
    };
    let options = [
        args.theirs.as_typed(),
        if args.ours.textbook { " --textbook".into() } else { String::new() },
        if args.challenge { " --challenge".into() } else { String::new() },
        retype::option("--host", problem.host.map(|host| &host.name)),
        retype::option("--data", data.map(Path::display)),
        args.rules.as_typed(),
        args.limits.as_typed(),
        retype::toolchain(&args.toolchain),
    ];
    let saved = saved.map_or(String::new(), |path| format!("Saved as {}. ", path.display()));
    format!("\n{saved}To run it again:\n  {} {start}{}\n", retype::tool(), options.concat())
}
