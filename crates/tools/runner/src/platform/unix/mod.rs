//! Linux and macOS.

mod launcher;
mod process;
#[cfg_attr(target_os = "linux", path = "sample_linux.rs")]
mod sample;
mod wire;

use std::ffi::OsString;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

pub use launcher::init;
pub use process::{Process, end_all};
pub use shell_words::split as split_words;

use crate::watch::Fault;

pub type Stream = std::os::fd::OwnedFd;

/// What a word in the name of a crash means.
pub const FAULTS: &[(&str, Fault)] =
    &[("SIGSEGV", Fault::Access), ("SIGFPE", Fault::Division), ("SIGPIPE", Fault::Pipe)];
/// The names that Python goes by.
pub const PYTHONS: &[&str] = &["python3", "python"];
/// What C and C++ are linked with.
pub const LINK_FLAGS: &[&str] = &["-lm", "-pthread"];
/// Where compilers put their temporary files.
pub const TEMP_VARIABLE: &str = "TMPDIR";

pub fn link(original: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, place)
}

#[expect(clippy::unnecessary_wraps)]
pub fn c_source(source: &Path, _scratch: &Path) -> io::Result<Vec<OsString>> {
    Ok(vec![source.into()])
}

/// Some file systems mark every file as executable, so its first bytes must agree.
pub fn is_executable(path: &Path) -> bool {
    let mut start = [0; 2];
    path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
        && std::fs::File::open(path).and_then(|mut it| io::Read::read(&mut it, &mut start)).is_ok()
        && matches!(&start, b"#!" | b"\x7fE" | b"\xcf\xfa" | b"\xca\xfe")
}

pub fn exit_status(code: i32) -> ExitStatus {
    ExitStatus::from_raw(code << 8)
}

pub fn program_named(word: &str) -> PathBuf {
    word.into()
}

/// `word`, as it must be typed in a shell.
pub fn quote(word: &str) -> String {
    shell_words::quote(word).into()
}
