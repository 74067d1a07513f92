//! Python.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::compile::{self, CompileError};
use super::toolchain::Toolchain;
use crate::platform;
use crate::program::Program;

/// What Python takes before it runs a line. It is more than some old judges allow in all.
const OWN_BYTES: u64 = 16 << 20;
/// Text is UTF-8, as on a judge, whatever this system's code page is.
const UTF8: [&str; 2] = ["PYTHONUTF8", "1"];
const CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())";

/// Checks the syntax of `source`, and finds the interpreter itself: `python3` is often a script
/// that takes ten times as long to start.
pub fn build(toolchain: &Toolchain, source: &Path) -> Result<Program> {
    let mut missing = None;
    for name in platform::PYTHONS {
        let mut check = toolchain.compiler_or(name);
        check.env(UTF8[0], UTF8[1]).args(["-c", CHECK]).arg(source);
        match compile::run(&check, source) {
            Ok(output) => {
                let python =
                    Program::new(String::from_utf8(output.stdout)?).with_allowance(OWN_BYTES);
                // No `__pycache__` is left beside the user's modules.
                let python = python.env(UTF8[0], UTF8[1]).arg("-B").args(toolchain.flag_words()?);
                return Ok(python.arg(std::path::absolute(source)?));
            }
            Err(error) if error.is::<CompileError>() => return Err(error),
            Err(error) => missing = missing.or(Some(error)),
        }
    }
    Err(missing.unwrap_or_else(|| anyhow!("cannot find Python")))
}
