//! Judging every program in a folder, one row each.

mod report;

use std::collections::HashMap;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use causes::Cause;
use kit::Judged;
use runner::{CompileError, Language, Toolchain};
use serde::Serialize;

use crate::cases::generated::{self, Amounts};
use crate::cases::{Budget, Case, Origin, Suite, archive};
use crate::compare::Referee;
use crate::inquiry::Inquiry;
use crate::trial::Trial;
use crate::verdict::{Ruling, Verdict};
use crate::{files, pool, progress, text};
pub use report::{csv, table};

const SKIPPED: &str = "skipped";
const UNJUDGED: &str = "error";

/// How one file did.
#[derive(Default, Serialize)]
pub struct Row {
    file: String,
    verdict: &'static str,
    cause: Option<&'static str>,
    line: Option<usize>,
    /// Of its slowest case.
    time_ms: Option<f64>,
    peak_mib: Option<f64>,
    passed: usize,
    /// The cases that it was run on.
    cases: usize,
    host: Option<&'static str>,
    /// The first that it failed.
    case: Option<String>,
    reason: String,
}

/// What every program is judged on.
pub struct Exam<'a> {
    pub suite: &'a Suite,
    pub referee: &'a Referee,
    pub toolchain: &'a Toolchain,
    pub budget: Budget,
    pub seeks_causes: bool,
}

/// The generated cases of each host, written when the first program needs them.
type Generated = HashMap<&'static str, OnceLock<Vec<Case>>>;

/// Whether `source` holds many programs.
pub fn is_class(source: &Path) -> bool {
    source.is_dir() || archive::is_zip(source)
}

impl Exam<'_> {
    /// A row for each file under `folder`, in order of name.
    pub fn sit(&self, folder: &Path) -> Result<Vec<Row>> {
        let root = if folder.is_dir() { folder.into() } else { archive::unpack(folder)? };
        let paths = files::walk(&root)?;
        let has_source = paths.iter().any(|path| Language::of(path).is_some());
        ensure!(has_source, "no file in {} is {}", folder.display(), Language::EXTENSIONS);

        let hosts = self.suite.problem.manifest.hosts.iter();
        let generated: Generated = hosts.map(|host| (&*host.name, OnceLock::new())).collect();
        let bar = progress::bar(paths.len() as u64, "judging");
        pool::map(&paths, |path| {
            let row = self.row(path, &generated)?;
            bar.inc(1);
            Ok(Row { file: files::relative(path, &root), ..row })
        })
    }

    fn row(&self, source: &Path, generated: &Generated) -> Result<Row> {
        if Language::of(source).is_none() {
            let reason = format!("it is not {}", Language::EXTENSIONS);
            return Ok(Row { verdict: SKIPPED, reason, ..Row::default() });
        }
        let program = match self.toolchain.build(source) {
            Ok(program) => program,
            Err(error) => return Ok(Row::unbuilt(&error)),
        };
        let trial = Trial::new(self.suite, program, Judged::Theirs, self.referee, self.budget)?;
        let (kit, is_generated) = (self.suite.problem.kit, self.suite.origin == Origin::Generated);
        let cases = match kit.zip(trial.host()).filter(|_| is_generated) {
            Some((kit, host)) => generated[&*host.name]
                .get_or_init(|| generated::graded(kit, host, Amounts::THOROUGH)),
            None => &self.suite.package.cases,
        };
        let host = trial.host().map(|host| host.name.as_str());
        let mut row = Row { verdict: Verdict::Accepted.name(), host, ..Row::default() };
        let inquiry =
            Inquiry::new(&trial, Some(source), self.toolchain).filter(|_| self.seeks_causes);
        let excuses = trial.excuses(cases)?;
        if let Some(first) = excuses.iter().flatten().next() {
            let skipped = text::counted(excuses.iter().flatten().count(), "case", "cases");
            row.reason = format!("{skipped} skipped: {first}");
        }
        for (case, excuse) in cases.iter().zip(excuses) {
            if excuse.is_some() || is_generated && row.case.is_some() {
                continue;
            }
            let mut attempt = trial.attempt(case)?;
            if let Some(inquiry) = inquiry.as_ref().filter(|_| is_generated)
                && !attempt.outcome.ruling.verdict.is_failure()
                && inquiry.is_undefined(case, &attempt)?
            {
                attempt.outcome.ruling = Ruling::undefined();
            }
            let (run, ruling) = (&attempt.outcome.run, &attempt.outcome.ruling);
            row.cases += 1;
            row.passed += usize::from(!ruling.verdict.is_failure());
            row.time_ms = Some(text::milliseconds(run.own_time).max(row.time_ms.unwrap_or(0.0)));
            row.peak_mib = Some(text::mebibytes(run.peak_bytes).max(row.peak_mib.unwrap_or(0.0)));
            if ruling.verdict.is_failure() && row.case.is_none() {
                (row.verdict, row.case) = (ruling.verdict.name(), Some(case.name.clone()));
                row.reason = ruling.reason.lines().next().unwrap_or_default().into();
                if let Some(inquiry) = &inquiry {
                    let diagnosis = inquiry.diagnose(case, &attempt)?;
                    (row.cause, row.line) = (diagnosis.cause.map(Cause::name), diagnosis.line);
                }
            }
        }
        if row.cases == 0 {
            row.verdict = UNJUDGED;
        }
        Ok(row)
    }
}

impl Row {
    /// A missing compiler is no fault of the program's.
    fn unbuilt(error: &anyhow::Error) -> Self {
        let Some(CompileError { summary, messages }) = error.downcast_ref() else {
            return Self { verdict: UNJUDGED, reason: format!("{error:#}"), ..Self::default() };
        };
        let first = messages.lines().find(|line| line.to_lowercase().contains("error"));
        let reason = first.map_or(summary.clone(), |first| format!("{summary}: {}", first.trim()));
        Self { verdict: Verdict::CompileError.name(), reason, ..Self::default() }
    }

    pub fn has_failed(&self) -> bool {
        ![Verdict::Accepted.name(), SKIPPED].contains(&self.verdict)
    }
}
