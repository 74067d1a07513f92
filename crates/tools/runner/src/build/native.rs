//! C, C++ and Rust.

use std::env::consts::EXE_EXTENSION;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::compile::{self, CompileError};
use super::language::Language;
use super::toolchain::{EDITIONS, Toolchain};
use crate::program::Program;
use crate::{platform, session};

/// An old standard and a new one. What only one between them takes is rare.
const CPP_STANDARDS: [&str; 3] = ["c++14", "c++20", "c++98"];
const C_STANDARDS: [&str; 2] = ["gnu89", "gnu2x"];

/// Builds `source`. If that fails, looks for a standard under which it would not.
pub fn build(toolchain: &Toolchain, language: Language, source: &Path) -> Result<Program> {
    let mut error = match compile(toolchain, language, source, &[]) {
        Ok((program, _)) => return Ok(program),
        Err(error) => error.downcast::<CompileError>()?,
    };
    let (option, choices): (_, &[&str]) = match language {
        Language::Rust => ("--edition", &EDITIONS),
        Language::C => ("--std", &C_STANDARDS),
        _ => ("--std", &CPP_STANDARDS),
    };
    let compiles = |choice: &&&str| {
        let choice = (**choice).to_owned();
        let (other, quickly) = match language {
            Language::Rust => (Toolchain { edition: choice, ..toolchain.clone() }, "-Copt-level=0"),
            _ => (Toolchain { std: Some(choice), ..toolchain.clone() }, "-O0"),
        };
        other.typed() != toolchain.typed() && compile(&other, language, source, &[quickly]).is_ok()
    };
    if let Some(choice) = choices.iter().find(compiles) {
        error.summary = format!("{} (it compiles with {option} {choice})", error.summary);
    }
    Err(error.into())
}

/// The program, and the compiler's warnings.
pub fn compile(
    toolchain: &Toolchain,
    language: Language,
    source: &Path,
    last_flags: &[&str],
) -> Result<(Program, String)> {
    // A folder of its own holds whatever else the compiler writes.
    let folder = session::scratch_path("build")?;
    std::fs::create_dir(&folder)?;
    let binary = folder.join("program").with_extension(EXE_EXTENSION);
    let mut command = command(toolchain, language, source, &folder)?;
    command.arg("-o").arg(&binary).args(toolchain.flag_words()?).args(last_flags);
    if !last_flags.is_empty() {
        // These messages are for a program to read.
        command.env("LC_ALL", "C");
    }
    let warnings = compile::run(&command, source)?.stderr;
    Ok((Program::new(binary), String::from_utf8_lossy(&warnings).into_owned()))
}

fn command(
    toolchain: &Toolchain,
    language: Language,
    source: &Path,
    folder: &Path,
) -> Result<Command> {
    if language == Language::Rust {
        let mut command = toolchain.compiler_or(&toolchain.rustc);
        command.args(toolchain.rustc_command().get_args()).arg(source);
        return Ok(command);
    }
    let (usual, name) = if language == Language::C { ("gcc", "c") } else { ("g++", "c++") };
    let mut command = toolchain.compiler_or(usual);
    command.args(["-O2", "-DONLINE_JUDGE"]);
    if let Some(standard) = &toolchain.std {
        let prefix = if standard.starts_with(|it: char| it.is_ascii_digit()) { name } else { "" };
        let standard = format!("{prefix}{}", standard.to_lowercase());
        // In a folder of both languages, each takes only a standard of its own.
        if standard.contains("++") == (language == Language::Cpp) {
            command.arg(format!("-std={standard}"));
        }
    }
    for folder in &toolchain.includes {
        command.arg("-I").arg(folder);
    }
    // The compiler would not know an extension such as `.Cpp`.
    command.args(["-x", name]).args(platform::c_source(source, folder)?);
    command.args(["-x", "none"]).args(platform::LINK_FLAGS);
    Ok(command)
}
