//! Step 4: judging. A [`Task`] holds the rules, and [`Task::judge`] is the only place where a run
//! becomes a verdict.

mod budget;
mod challenge;
mod checker;
mod compare;
mod explain;
mod host;
mod tokens;
mod verdict;

use anyhow::{Context, Result, ensure};
use causes::Alarm;
use kit::{Expected, Host, Judged, Stage};
use runner::{Language, Limits, Program, Run};

use crate::cases::{self, Budget, Case, Comparison, Origin, Protocol, RuleArgs, Rules, Suite};
use crate::problem::Problem;
use crate::{files, text};
pub use challenge::Challenge;
use checker::Checker;
pub use explain::{Explanation, Search};
pub use host::{Basis, host_of};
pub use verdict::{Ruling, Verdict};

/// All that it takes to judge a program on any case of one problem.
#[derive(Clone)]
pub struct Task {
    /// Its `host` is the one that the user named, if any.
    pub problem: Problem,
    /// The host whose rules apply, and why that one.
    pub host: Option<&'static Host>,
    pub basis: Basis,
    /// Whose program it is. An answer never comes from the program that is judged.
    pub judged: Judged,
    /// The kind of package that set the rules, if one did.
    pub format: Option<&'static str>,
    /// The user's limits. They come before a case's own, and those before the host's.
    pub budget: Budget,
    /// The user's trusted solver, which answers generated inputs in place of the kit.
    pub reference: Option<Program>,
    /// A run is stopped at this many times its time limit.
    pub margin: f64,
    /// Running out of time or memory is a failure even on a [`Challenge`].
    pub counts_challenges: bool,
    /// The stored cases are our fixtures, and not a judge's or the user's data.
    pub has_fixtures: bool,
    /// The program's language, if it is a slow one.
    pub interpreted: Option<Language>,
    pub rules: Rules,
    pub checker: Option<Checker>,
    pub interactor: Option<Checker>,
}

/// A program's run on a case, and the verdict.
#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    pub input: Vec<u8>,
    pub expected: Option<Expected>,
    pub limits: Limits,
    pub run: Run,
    pub ruling: Ruling,
    /// The output was right, but a run-time check found undefined behaviour.
    pub alarm: Option<Alarm>,
    /// Time or memory ran out, but that is not a failure.
    pub challenge: Option<Challenge>,
}

impl Task {
    /// The task for the stored cases of `suite`. What would stop one from being judged is refused now.
    pub fn for_stored(suite: &Suite, options: &RuleArgs, budget: Budget) -> Result<Self> {
        let rules = options.over(&suite.package)?;
        if rules.interactor.is_none() && !rules.is_interactive {
            cases::ensure_answered(&suite.package.cases)?;
        }
        let task = Self::new(suite, rules, budget)?;
        suite.package.cases.iter().try_for_each(|case| task.ensure_understood(&case.flags))?;
        Ok(task)
    }

    /// The task for new inputs, under the rules of `suite`. They get the most that any case gets.
    pub fn for_new(suite: &Suite, options: &RuleArgs, budget: Budget) -> Result<Self> {
        let mut rules = options.over(&suite.package)?;
        let flags = suite.package.common_flags().or(options.set_a_comparison().then_some(&[]));
        let unknown = "the package's cases differ in their validator flags, so those of a new input \
            are not known; pass --tolerance or --checker";
        rules.flags.extend_from_slice(flags.context(unknown)?);
        let task = Self::new(suite, rules, budget.or(suite.package.widest_budget()))?;
        task.ensure_understood(&[])?;
        Ok(task)
    }

    /// Builds the checker and the interactor that `rules` name.
    fn new(suite: &Suite, rules: Rules, budget: Budget) -> Result<Self> {
        let can_run = !rules.is_interactive || rules.interactor.is_some();
        ensure!(can_run, "this problem is interactive; pass --interactor");
        let checker = match &rules.comparison {
            Comparison::Checker(helper) => Some(Checker::build(helper, "checker")?),
            _ => None,
        };
        let interactor = rules.interactor.as_ref().map(|it| Checker::build(it, "interactor"));
        Ok(Self {
            problem: suite.problem.clone(),
            host: suite.problem.host,
            basis: Basis::Named,
            judged: Judged::Theirs,
            format: suite.package.format,
            budget,
            reference: None,
            margin: 1.0,
            counts_challenges: false,
            has_fixtures: suite.is_fixtures,
            interpreted: None,
            checker,
            interactor: interactor.transpose()?,
            rules,
        })
    }

    /// Runs `program` on `case`, and gives the verdict. A checker that fails is an error.
    pub fn judge(&self, program: &Program, case: &Case) -> Result<Attempt> {
        let attempt = || {
            let (input, expected) = (case.input()?.into_owned(), self.expected(case)?);
            let limits = self.limits(case, expected.as_ref())?;
            let known = self.known_challenge(case);
            let given = self.given(case, known, limits);
            let (run, ruling) = self.run(program, case, &input, expected.as_ref(), given)?;
            if ruling.verdict == Verdict::TimeLimit && self.derive_the_limit()? > Some(limits.time)
            {
                return self.judge(program, case);
            }
            let case = case.clone();
            let mut attempt = Attempt {
                case,
                input,
                expected,
                limits,
                run,
                ruling,
                alarm: None,
                challenge: None,
            };
            self.find_challenge(&mut attempt, known)?;
            if attempt.has_failed() && self.passes_if_tidy(program, &attempt) {
                attempt.ruling.reason += "\nIt passes once the input has plain spaces, none at the \
                    end of a line, and a line feed after each line.";
            }
            anyhow::Ok(attempt)
        };
        attempt().with_context(|| format!("on {}", case.described()))
    }

    fn run(
        &self,
        program: &Program,
        case: &Case,
        input: &[u8],
        expected: Option<&Expected>,
        [given, limits]: [Limits; 2],
    ) -> Result<(Run, Ruling)> {
        if let Some(interactor) = &self.interactor {
            let (answer, flags) = (answer_of(expected).unwrap_or_default(), self.flags(case));
            let (run, mut ruling) =
                interactor.interact(program, [given, limits], case, input, answer, &flags)?;
            // Testlib's interactors may leave the verdict to a checker, and write an output for it.
            let has_output = !run.stdout.trim_ascii().is_empty()
                && matches!(interactor.protocol, Protocol::Testlib | Protocol::Polygon);
            if !ruling.verdict.is_failure() {
                ruling = match &self.checker {
                    Some(checker) => checker.check(case, input, &run.stdout, answer, &flags)?,
                    None if !has_output => ruling,
                    None if expected.is_none() => Ruling::new(
                        Verdict::NotCompared,
                        "not compared: the interactor wrote an output, and there is no answer or checker for it",
                    ),
                    None => self.compare(case, input, expected, &run.stdout)?.adding(
                        "That is the interactor's output. --checker judges it in another way.",
                    ),
                };
            }
            return Ok((run, ruling));
        }
        let program = self.with_files(program);
        let run = program.run(input, given)?;
        let mut ruling = match verdict::of_ending(&run, limits) {
            Some(ruling) => ruling,
            None => self.compare(case, input, expected, &run.stdout)?,
        };
        if let Some(files) = program.files().filter(|it| it.are_required && run.stdout.is_empty()) {
            let [from, to] = [(&files.input, "stdin"), (&files.output, "stdout")]
                .map(|(name, stream)| if name.is_empty() { stream } else { name });
            ruling = ruling.adding(&text::printable(&format!(
                "In this problem, the program must read {from} and write {to}."
            )));
        }
        Ok((run, ruling))
    }

    /// A stored input is given as it is, since a judge's data may be untidy. But if its CRLF or its
    /// pasted spaces are what fails a program, the user must be told.
    fn passes_if_tidy(&self, program: &Program, attempt: &Attempt) -> bool {
        let Attempt { case, input, expected, limits, .. } = attempt;
        case.path().is_some() && {
            let tidy = text::encode(&text::tidy(&text::decode(input)));
            let run = || self.run(program, case, &tidy, expected.as_ref(), [*limits; 2]);
            tidy != *input && run().is_ok_and(|(_, ruling)| !ruling.verdict.is_failure())
        }
    }

    /// What an output for `case` is compared with, if anything.
    pub fn expected(&self, case: &Case) -> Result<Option<Expected>> {
        let (input, kept) = match &case.origin {
            Origin::File { answer, .. } => {
                return answer
                    .as_deref()
                    .map(|it| files::read_text(it).map(Expected::Answer))
                    .transpose();
            }
            Origin::Generated { input, answer, .. } => (input, answer),
        };
        let kept = &kept[self.judged as usize];
        if let Some(known) = kept.get() {
            return Ok(known.clone());
        }
        let expected = match (self.reference(), self.problem.kit) {
            (Some(reference), _) => {
                let answer = reference.output(input.text.as_bytes()).context("the reference")?;
                Some(Expected::Answer(text::decode(&answer)))
            }
            (None, Some(kit)) if !self.is_interactive() => {
                kit.expected(input, self.judged).context("our solution refuses the input")?
            }
            _ => None,
        };
        Ok(kept.get_or_init(|| expected).clone())
    }

    /// The user's trusted solver. Like our own solutions, it may use the standard streams.
    fn reference(&self) -> Option<Program> {
        let reference = self.reference.as_ref()?;
        Some(Self { judged: Judged::Fast, ..self.clone() }.with_files(reference))
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// `program`, with the files that it may use in place of stdin and stdout.
    ///
    /// Samples cannot tell hosts with one format apart, so unless one is named, the files of any
    /// of them may be used.
    pub fn with_files(&self, program: &Program) -> Program {
        let of_a_host = || {
            if let Some(host) = self.problem.host {
                return host.files.as_deref();
            }
            let is_alike = |other: &&Host| self.host.is_none_or(|host| host.format == other.format);
            let hosts = &self.problem.kit?.problem().hosts;
            hosts.iter().filter(is_alike).find_map(|host| host.files.as_deref())
        };
        let files = self.rules.files.clone().or_else(|| of_a_host().map(cases::files_named));
        // Our own solutions use the standard streams.
        let files = files.map(|it| runner::Files {
            are_required: it.are_required && self.judged == Judged::Theirs,
            ..it
        });
        files.into_iter().fold(program.clone(), Program::with_files)
    }
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        self.ruling.verdict
    }

    pub fn has_failed(&self) -> bool {
        self.verdict().is_failure() && self.challenge.is_none()
    }

    /// The share of the case's points that it earns.
    pub fn share(&self) -> f64 {
        if self.challenge.is_some() { 1.0 } else { self.ruling.share }
    }

    /// The stage of its case. A stored case is the user's own.
    pub fn stage(&self) -> Stage {
        self.case.recipe().map_or(Stage::Own, |recipe| recipe.stage)
    }

    /// Whether its input is so small that a time-out may be an endless loop.
    pub fn may_loop(&self) -> bool {
        self.input.len() <= 2000 && !matches!(self.stage(), Stage::Limits | Stage::Hard)
    }

    /// The text of the expected answer, if that is known.
    pub fn answer(&self) -> Option<&str> {
        answer_of(self.expected.as_ref())
    }
}

fn answer_of(expected: Option<&Expected>) -> Option<&str> {
    if let Some(Expected::Answer(answer)) = expected { Some(answer) } else { None }
}
