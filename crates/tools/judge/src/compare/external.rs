//! Checkers and interactors: programs that rule on another's output.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use runner::{Fault, Interaction, Limits, Program, Run};

use crate::cases::{Helper, Protocol};
use crate::verdict::{self, Ruling, Verdict};
use crate::{files, program, text};

/// What ICPC's format gives a validator.
const LIMITS: Limits = Limits { time: Duration::from_mins(1), ..Limits::TRUSTED };
/// How Python, Java and `sh` say that a script has crashed, does not parse or is missing. They do
/// so with the statuses that testlib uses for a wrong answer.
const TRACES: [&str; 9] = [
    "Traceback (most recent call last)",
    "\nSyntaxError: ",
    "\nIndentationError: ",
    "\nTabError: ",
    ": can't open file '",
    "Exception in thread",
    "Could not find or load main class",
    "sh: 0: ",
    ": Syntax error: ",
];

/// A checker or an interactor, built.
#[derive(Clone)]
pub struct External {
    program: Program,
    protocol: Protocol,
    /// Such as "the checker check.cpp".
    title: String,
}

/// A scratch folder with the files that an [`External`] reads and writes.
struct Desk(PathBuf);

impl External {
    /// Builds `helper`, whose job is `role`.
    pub fn build(helper: &Helper, role: &str) -> Result<Self> {
        let title = format!("the {role} {}", text::printable(&files::name(&helper.program)));
        // Its compile error is no verdict on the program under test.
        let program = program::helper(&helper.program, &helper.includes)
            .map_err(|error| anyhow::anyhow!("{title}: {error:#}"))?;
        Ok(Self { program, protocol: helper.protocol, title })
    }

    /// Rules on `output`. A checker that fails is an error.
    pub fn check(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &str,
        flags: &[String],
    ) -> Result<Ruling> {
        let desk = Desk::new(input, output, answer)?;
        let stdin = if self.protocol == Protocol::Icpc { output } else { b"" };
        let run = self.at(&desk, flags).run(stdin, LIMITS).with_context(|| self.title.clone())?;
        self.ruling(&run, &desk)
    }

    /// Lets `program` talk to this interactor. The run's output is what the interactor left for
    /// a checker.
    pub fn interact(
        &self,
        program: &Program,
        limits: Limits,
        input: &[u8],
        answer: &str,
        flags: &[String],
    ) -> Result<(Run, Ruling)> {
        let desk = Desk::new(input, b"", answer)?;
        let own_limits = Limits { time: LIMITS.time + limits.time * 10, ..LIMITS };
        let Interaction { program: mut run, interactor, interactor_ended_first } =
            runner::interact(program, limits, &self.at(&desk, flags), own_limits)?;
        run.stdout = fs::read(desk.0.join("output")).unwrap_or_default();

        // Whoever ends first may make the other fail.
        let ruling = match (verdict::fault(&run, limits), self.ruling(&interactor, &desk)) {
            (_, Ok(ruling)) if interactor_ended_first && ruling.verdict.is_failure() => ruling,
            (_, Err(error)) if interactor_ended_first => return Err(error),
            (Some(mut fault), _) => {
                if fault.verdict == Verdict::TimeLimit && run.cpu_time < limits.time / 4 {
                    fault.reason += "; it was mostly waiting: does it flush each line?";
                }
                fault
            }
            (None, Err(_)) if was_left_alone(&interactor) => {
                Ruling::wrong("it ended before the interactor had finished")
            }
            (None, ruling) => ruling?,
        };
        Ok((run, ruling))
    }

    fn at(&self, desk: &Desk, flags: &[String]) -> Program {
        let program = self.program.clone();
        match self.protocol {
            Protocol::Testlib => {
                program.args(["input", "output", "answer"].map(|n| desk.0.join(n)))
            }
            // An empty last part gives the folder its closing slash.
            Protocol::Icpc => {
                program.args(["input", "answer", ""].map(|n| desk.0.join(n))).args(flags)
            }
        }
    }

    fn ruling(&self, run: &Run, desk: &Desk) -> Result<Ruling> {
        let feedback = files::read_text(&desk.0.join("judgemessage.txt")).unwrap_or_default();
        let said = [feedback, run.stderr.clone(), text::decode(&run.stdout)];
        let said = said.iter().map(|text| text.trim()).find(|text| !text.is_empty());
        let has_crashed = TRACES.iter().any(|trace| run.stderr.contains(trace));
        let points = said.and_then(|said| said.strip_prefix("points ")?.split_whitespace().next());
        let is_full = points.and_then(|points| points.parse().ok()) == Some(1.0);
        let is_partial = said.is_some_and(|said| said.starts_with("partially correct"));

        let how = match (self.protocol, run.status_code()) {
            (Protocol::Icpc, Some(42)) | (Protocol::Testlib, Some(0)) => {
                return Ok(Ruling::ACCEPTED);
            }
            (Protocol::Testlib, Some(7)) if is_full => return Ok(Ruling::ACCEPTED),
            (Protocol::Icpc, Some(43)) | (Protocol::Testlib, Some(1 | 2 | 4 | 7 | 8))
                if !has_crashed =>
            {
                return Ok(Ruling::wrong(said.unwrap_or(&format!("{} rejects it", self.title))));
            }
            (Protocol::Testlib, Some(_)) if is_partial => {
                return Ok(Ruling::wrong(said.unwrap_or_default()));
            }
            (Protocol::Testlib, Some(code @ (42 | 43))) => {
                format!(
                    "exit status {code} belongs to ICPC's protocol, which needs an ICPC package"
                )
            }
            (_, Some(code)) => {
                format!("exit status: {code}\n{}", text::ends_of(said.unwrap_or("")))
            }
            (_, None) => verdict::fault(run, LIMITS).map(|fault| fault.reason).unwrap_or_default(),
        };
        bail!("{} is broken: {}", self.title, how.trim_end())
    }
}

/// Whether an interactor died of writing to, or reading from, a program that had ended.
fn was_left_alone(run: &Run) -> bool {
    run.ending.fault() == Some(Fault::Pipe)
        || ["BrokenPipe", "Broken pipe", "EOFError"].iter().any(|sign| run.stderr.contains(sign))
}

impl Desk {
    fn new(input: &[u8], output: &[u8], answer: &str) -> Result<Self> {
        let desk = Self(runner::scratch_path("checker")?);
        fs::create_dir(&desk.0)?;
        fs::write(desk.0.join("input"), input)?;
        fs::write(desk.0.join("output"), output)?;
        fs::write(desk.0.join("answer"), text::encode(answer))?;
        Ok(desk)
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
