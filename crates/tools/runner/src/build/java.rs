//! Java. As on a judge, the file's name need not be that of its class.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compile::{CompileError, Job};
use super::copy::Sources;
use super::language::Language;
use super::toolchain::Toolchain;
use crate::access;
use crate::program::Program;

/// How `javac` asks for another name.
const MISNAMED: &str = "should be declared in a file named ";
/// The name and the type of `main`, as a class file holds them.
const MAIN: [&[u8]; 2] = [b"\x00\x04main", b"([Ljava/lang/String;)V"];

/// Java takes its language and its encodings from the system, unless it is told. A judge's are these.
const AS_ON_A_JUDGE: [&str; 7] = [
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
    "-DONLINE_JUDGE=true",
];
const QUICKLY: [&str; 4] = [
    "-J-Duser.language=en",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
];

pub fn build(toolchain: &Toolchain, source: &Path) -> Result<Program> {
    // `javac` refuses a byte order mark, and a comment in another encoding.
    let clean =
        |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned();
    let Sources { main, files: mut others } = Sources::read(toolchain, Language::Java, source)?;
    let text = clean(&others.remove(&main).unwrap_or_default());
    let (javac, flags) = (toolchain.compiler_or("javac"), toolchain.flag_words()?);
    let tools = access::installation(&javac);
    let compile_as = |class: &str| -> Result<PathBuf> {
        let (copy, name) =
            (format!("{class}.java"), source.file_name().unwrap_or_default().to_string_lossy());
        let mut sources = Sources { main: (&copy).into(), files: [].into() };
        for (name, bytes) in &others {
            sources.add(name, clean(bytes));
        }
        sources.add(&copy, text.as_str());
        let mut args: Vec<_> = QUICKLY
            .iter()
            .chain(&["-encoding", "UTF-8", "-g", "-sourcepath", ".", "-d"])
            .map(Into::into)
            .collect();
        args.push(Job::made(&sources).into());
        args.extend(flags.iter().chain([&copy]).map(Into::into));
        let (compiler, confinement) =
            (javac.clone(), toolchain.confinement(&tools).filter(|_| toolchain.student.is_some()));
        let job = Job { compiler, args, sources, is_repeatable: flags.is_empty(), confinement };
        job.run(|_| Vec::new()).map(|(made, _)| made).map_err(|mut error| {
            if let Some(CompileError { summary, messages }) = error.downcast_mut() {
                *summary = summary.replace(&copy, &name);
                *messages = messages.replace(&format!("{copy}:"), &format!("{name}:"));
            }
            error
        })
    };

    let is_name = |it: char| it.is_alphanumeric() || it == '_';
    let first_word = |text: &str| text.chars().take_while(|&it| is_name(it)).collect::<String>();
    let mut class = text.split_once("public class ").map_or("Main".into(), |it| first_word(it.1));
    let classes = compile_as(&class).or_else(|error| {
        let wanted =
            error.downcast_ref().and_then(|it: &CompileError| it.messages.split_once(MISNAMED));
        let Some((_, name)) = wanted else { return Err(error) };
        class = first_word(name);
        compile_as(&class)
    })?;

    let mut mains = main_classes(&classes, "")?;
    mains.sort_by_key(|name| (name.rsplit('.').next() != Some(&class), name.clone()));
    let Some(main) = mains.first() else {
        let summary = format!("cannot run {}", source.display());
        return Err(CompileError { summary, messages: "no class has a main method".into() }.into());
    };
    let java =
        toolchain.compiler.as_ref().map_or(PathBuf::from("java"), |it| it.with_file_name("java"));
    // A long trace would push the exception's name out of the part of stderr that is kept.
    let options = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:MaxJavaStackTraceDepth=200", "-cp"];
    let tools = [tools, access::installation(&java)].concat();
    let java = toolchain.program(java, &classes, &tools).args(AS_ON_A_JUDGE).args(options);
    Ok(Program { language: Some(Language::Java), ..java.arg(classes).arg(main) })
}

/// The full names of the classes with a `main` under `folder`, which holds `package`.
fn main_classes(folder: &Path, package: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            names.extend(main_classes(&path, &format!("{name}."))?);
        } else {
            let bytes = fs::read(&path)?;
            let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
            names.extend(MAIN.into_iter().all(has).then_some(name));
        }
    }
    Ok(names)
}
