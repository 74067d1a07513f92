//! Builds a source file as a judge does, and runs a program within limits.
//!
//! A [`Toolchain`] turns a source into a [`Program`], which any number of threads may run at once.
//! Each run starts in an empty folder of its own, and no process of it outlives the tool.
//!
//! ```no_run
//! # fn main() -> anyhow::Result<()> {
//! let _session = runner::init();
//! let program = runner::Toolchain::default().build("mine.cpp".as_ref())?;
//! let run = program.run(b"1 2\n", runner::Limits::TRUSTED)?;
//! assert_eq!(run.stdout, b"3\n");
//! # Ok(()) }
//! ```

mod build;
mod command_line;
mod limits;
mod platform;
mod program;
mod run;
mod session;
mod watch;

pub use build::{CompileError, Language, Toolchain};
pub use limits::{Limits, MEBIBYTE};
pub use platform::quote;
pub use program::{Files, Program};
pub use run::{Interaction, Run, interact, output};
pub use session::{Interrupted, Session, catch_interrupt, init, interrupted, scratch_path};
pub use watch::{Ending, Fault};
