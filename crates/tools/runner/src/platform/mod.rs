//! All that depends on the operating system.
//!
//! Each system's module has the same items:
//!
//! - `Process`, a program with all that it starts: `start`, `wait`, `sample` and `kill`. None of it
//!   outlives its own end, or the tool's.
//! - `Stream`, an open file or one end of a pipe.
//! - `init`, called first in `main`, and `end_all`, called on Ctrl-C.
//! - `link`, `is_executable` and `exit_status`.
//! - `program_named`, `split_words` and `quote`: how a user types a command.
//! - `c_source`: the arguments that name a source to a compiler of C or C++.
//! - `FAULTS`, `PYTHONS`, `LINK_FLAGS` and `TEMP_VARIABLE`.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// What to start.
#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub path: OsString,
    pub args: Vec<OsString>,
    /// Variables to set, or to remove.
    pub env: Vec<(OsString, Option<OsString>)>,
    pub folder: OsString,
    /// How far the stack may grow, if that is not the system's usual limit. Windows ignores it.
    pub stack_bytes: Option<u64>,
}

/// A look at a running program and all that it has started.
#[derive(Default)]
pub struct Sample {
    pub cpu_time: Duration,
    pub resident_bytes: u64,
    /// No thread wants a processor or the disk.
    pub is_asleep: bool,
}

/// The exact figures of a program that has ended.
#[derive(Serialize, Deserialize)]
pub struct Exit {
    pub status: Status,
    pub time: Duration,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Status {
    Code(i32),
    Crash(String),
}
