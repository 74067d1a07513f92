//! A problem's `textbook.cpp`, as it is or with mistakes.

use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use edits::{Setup, Source};
use kit::{Host, Kit, Mistake};
use runner::Program;

use crate::suspect::Suspect;

/// A user who writes another language may have none.
static HAS_COMPILER: LazyLock<bool> =
    LazyLock::new(|| runner::output(Command::new("g++").arg("--version")).is_ok());

/// The source for `host` with all of `mistakes`, if there is one, they fit into it together, and
/// there is a compiler for it.
pub fn source(kit: &Kit, host: &Host, mistakes: &[&Mistake]) -> Option<Source> {
    edited(kit, host, mistakes).filter(|_| *HAS_COMPILER)
}

fn edited(kit: &Kit, host: &Host, mistakes: &[&Mistake]) -> Option<Source> {
    let edits = mistakes.iter().flat_map(|it| it.edits.clone()).collect();
    let text = match mistakes.first() {
        Some(&first) => kit.cpp_with(host, &Mistake { edits, ..first.clone() }),
        None => kit.cpp(host),
    };
    Source::new("textbook.cpp".as_ref(), text.ok()?.as_bytes())
}

/// The program of `textbook.cpp`, unless `host` is beyond its method.
pub fn build_textbook(kit: &Kit, host: &Host) -> Result<Option<Program>> {
    let build = |it: Source| it.build(&Setup::default())?.context("textbook.cpp does not compile");
    edited(kit, host, &[]).map(build).transpose()
}

/// The user's compiler may be one for another language, and the user's flags are not meant for us.
pub fn setup(suspect: &Suspect) -> Setup {
    Setup { files: suspect.program.files().cloned(), ..Setup::default() }
}

pub fn page_path(kit: &Kit) -> String {
    format!("crates/problems/{}/README.md", kit.name())
}

/// The first line of code after the comment that explains a rule.
pub fn condition<'a>(text: &'a str, rule: &str) -> Option<&'a str> {
    let after = text.split_once(&format!("// Rule \"{rule}\""))?.1;
    after.lines().skip(1).map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"))
}
