//! Windows.

mod process;

use std::ffi::OsString;
use std::os::windows::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::{fs, io};

pub use process::{Process, end_all, init};

use crate::watch::Fault;

pub type Stream = std::os::windows::io::OwnedHandle;

/// What a word in the name of a crash means.
pub const FAULTS: &[(&str, Fault)] =
    &[("access", Fault::Access), ("division", Fault::Division), ("stack", Fault::Stack)];
/// The names that Python goes by. `python` may only be an advert for the Store.
pub const PYTHONS: &[&str] = &["py", "python"];
/// What C and C++ are linked with. A program's stack is set when it is linked, so it gets the
/// 256 MiB that judges on Windows give. It needs none of MinGW's DLLs.
pub const LINK_FLAGS: &[&str] = &["-Wl,--stack=268435456", "-static"];
/// Where compilers put their temporary files.
pub const TEMP_VARIABLE: &str = "TMP";

/// Symbolic links need an administrator's rights.
pub fn link(original: &Path, place: &Path) -> io::Result<()> {
    if original.is_dir() {
        junction::create(original, place)
    } else {
        fs::copy(original, place).map(drop)
    }
}

/// MinGW may know a file only by its name in the system's code page, which can lack the letters,
/// and is not UTF-8. So a source with such a path is built from a copy in `scratch`.
pub fn c_source(source: &Path, scratch: &Path) -> io::Result<Vec<OsString>> {
    if source.as_os_str().is_ascii() {
        return Ok(vec![source.into()]);
    }
    let (text, copy) = (fs::read(source)?, scratch.join("source"));
    let name = source.display().to_string().replace('\\', "/");
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    fs::write(&copy, [format!("#line 1 \"{name}\"\n").as_bytes(), text].concat())?;

    let mut beside = source.parent().unwrap_or(Path::new(".")).to_owned();
    if !beside.as_os_str().is_ascii() {
        // Only a source with headers of its own misses the link.
        let _ = link(&beside, &scratch.join("beside"));
        beside = scratch.join("beside");
    }
    Ok(vec!["-iquote".into(), beside.into(), copy.into()])
}

pub fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|its| its.eq_ignore_ascii_case("exe"))
}

pub fn exit_status(code: i32) -> ExitStatus {
    ExitStatus::from_raw(code.cast_unsigned())
}

/// The console looks in the current folder before `PATH`.
pub fn program_named(word: &str) -> PathBuf {
    let here = [word.into(), format!("{word}.exe")].map(|name| Path::new(".").join(name));
    here.into_iter().find(|path| is_executable(path) && path.is_file()).unwrap_or(word.into())
}

/// A backslash is part of a path, and escapes nothing.
pub fn split_words(command: &str) -> Result<Vec<String>, shell_words::ParseError> {
    shell_words::split(&command.replace('\\', r"\\"))
}

/// `word`, as it must be typed in a console.
pub fn quote(word: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || r"\/.:_-+".contains(it);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    // A backslash before the closing quote would escape it.
    let closing = if word.ends_with('\\') { r#"\""# } else { "\"" };
    format!("\"{}{closing}", word.replace('"', "\"\""))
}
