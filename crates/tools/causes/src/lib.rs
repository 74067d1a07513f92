//! Says why a program failed on an input, and shows the evidence.
//!
//! A [`Suspect`] is a program, with its source if there is one. [`diagnose()`] takes the [`Evidence`]
//! of a failure and makes experiments, the most telling first, until one of them shows a cause:
//!
//! | Experiment | Shows |
//! | --- | --- |
//! | the output, with other blanks, case or spelling | `layout` |
//! | the language's own report, or a build with run-time checks | `out-of-bounds`, `overflow` |
//! | less stack and more | `stack` |
//! | valgrind, or memory filled in two ways | `uninitialised` |
//! | each case alone | `leftover-state` |
//! | the answer wrapped, or a build with wider types | `overflow` |
//! | smaller inputs, and counts of calls beside the textbook's | `too-slow`, `too-much-memory` |
//! | none of these | `wrong-answer` |
//!
//! That is quick. [`locate()`] then takes some seconds more to find the mistake's line: it tries
//! small edits of the source until one passes all the [`Cases`].
//!
//! [`Suspect::check`] looks for undefined behaviour in runs whose output was right.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}

mod checks;
mod contrast;
mod cost;
mod diagnose;
mod diagnosis;
mod evidence;
mod faults;
mod layout;
mod leftover;
mod locate;
mod overflow;
mod parallel;
mod reports;
mod rules;
mod source;
mod split;
mod stack;
mod suspect;
mod textbook;
mod tools;
mod uninitialised;

pub use checks::Alarm;
pub use diagnose::diagnose;
pub use diagnosis::{Cause, Diagnosis};
pub use evidence::{Evidence, Example, Oracle};
pub use locate::{Case, Cases, Finding, SEARCH_TIME, TestedEdit, locate};
pub use suspect::Suspect;
pub use textbook::build_textbook;
