//! One run of a textbook solution, with some of its rules off and a cap on its states.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use io::{Reader, Writer};

use crate::probe::{Capped, Method, Probe, Rule};

/// Without its rules a search may recurse far deeper than it was written to.
const STACK: usize = 256 << 20;

/// What `judge study` knows of one problem.
#[derive(Clone, Copy)]
pub struct Study {
    /// A small input of one case, which shows the point within a few hundred states.
    pub example: &'static str,
    /// What to watch for on the example, in a sentence or two without counts.
    pub point: &'static str,
    /// Every name that the methods pass to `prunes` or `uses`.
    pub rules: &'static [&'static str],
    /// The textbook solution's own method, and then those to compare with it.
    pub methods: &'static [Method],
}

/// How to run a study.
#[derive(Clone)]
pub struct Setup {
    /// The place in [`Study::methods`].
    pub method: usize,
    /// The rules that are turned off.
    pub off: Vec<&'static str>,
    /// The run stops rather than visit more states than this.
    pub cap: u64,
}

impl Setup {
    /// The textbook's method with all its rules.
    pub fn capped(cap: u64) -> Self {
        Self { method: 0, off: Vec::new(), cap }
    }

    /// With these rules off.
    #[must_use]
    pub fn without(self, rules: &[&'static str]) -> Self {
        Self { off: rules.to_vec(), ..self }
    }

    /// By another method.
    #[must_use]
    pub fn by(self, method: usize) -> Self {
        Self { method, ..self }
    }
}

/// What came of a run.
#[derive(Clone, Debug)]
pub struct Run {
    /// The whole output, unless the run passed its cap.
    pub answer: Option<String>,
    /// The states visited. Without an answer this is the cap, and the search needs more.
    pub visited: u64,
    /// With the reading and the counting.
    pub time: Duration,
}

impl Run {
    /// "1,234", or "more than 1,000,000".
    pub fn states(&self) -> String {
        format!(
            "{}{}",
            if self.answer.is_some() { "" } else { "more than " },
            grouped(self.visited)
        )
    }
}

/// "1,234,567"
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl Study {
    /// Runs the textbook's code on `input`.
    ///
    /// # Errors
    /// If the solution refuses the input, or panics.
    pub fn run(&self, input: &[u8], setup: &Setup) -> Result<Run> {
        Ok(self.probe(input, setup, false)?.0)
    }

    /// Runs, and records the start of the first search if asked to.
    pub(crate) fn probe(&self, input: &[u8], setup: &Setup, records: bool) -> Result<(Run, Probe)> {
        let method = self.methods.get(setup.method).context("the study has no such method")?;
        let rule = |&name| Rule { name, on: !setup.off.contains(&name), cuts: Some(0) };
        let mut probe = Probe::new(self.rules.iter().map(rule).collect(), setup.cap, records);
        let (mut output, mut started) = (Vec::new(), Instant::now());
        let search = || {
            started = Instant::now();
            let mut writer = Writer::new(&mut output, 1 << 16);
            (method.run)(&mut Reader::new(input), &mut writer, &mut probe)?;
            writer.flush().map(|()| started.elapsed())
        };
        let ended = thread::scope(|scope| {
            let thread = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, search);
            thread.map(thread::ScopedJoinHandle::join)
        })?;
        let (time, answer) = match ended {
            Ok(time) => (time?, Some(String::from_utf8(output)?)),
            Err(cause) if cause.is::<Capped>() => (started.elapsed(), None),
            Err(_) => bail!("{} panicked, with these rules off: {:?}", method.name, setup.off),
        };
        Ok((Run { answer, visited: probe.visited, time }, probe))
    }
}
