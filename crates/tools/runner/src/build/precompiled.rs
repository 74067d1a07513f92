//! Precompiling `<bits/stdc++.h>`, which is most of the work in compiling a short program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::SystemTime;

use super::compile::{Job, READ};
use super::copy::Sources;
use crate::platform;

/// Precompiling takes about three times as long as one compile, so it is done for the third.
const WORTH_IT_AT: usize = 3;
const HEADER: &str = "judge-all.h";
const INCLUDE: &str = "#include<bits/stdc++.h>";

/// Makes `job` use a precompiled header, if its source starts with that include and the same `flags`
/// have been used often enough. Returns the files that went into the header.
pub fn apply(job: &mut Job, flags: &[OsString]) -> Vec<PathBuf> {
    let Some(header) = header_job(job, flags) else { return Vec::new() };
    let Some(key) = header.key() else { return Vec::new() };
    let make = || {
        let started = SystemTime::now();
        key.keep(&(key.count_miss() == WORTH_IT_AT).then(|| header.compile().ok())??, started);
        key.find()
    };
    let Some(entry) = key.find().or_else(make) else { return Vec::new() };
    job.args.splice(..0, ["-include".into(), entry.made.join(HEADER).into()]);
    job.confinement = job.confinement.take().map(|it| it.reading(&entry.made));
    entry.read
}

/// The job that precompiles all that comes before the program's own code: the headers that `flags`
/// include, and then the library.
fn header_job(job: &Job, flags: &[OsString]) -> Option<Job> {
    let text = String::from_utf8_lossy(&job.sources.files[&job.sources.main]);
    let is_first =
        after_comments(&text).lines().next()?.replace([' ', '\t'], "").starts_with(INCLUDE);
    let mut sources = Sources { main: HEADER.into(), files: [].into() };
    // Even a flag for the linker, such as `-pthread`, may define a macro, and those must agree.
    let linking: Vec<OsString> = platform::LINK_FLAGS.iter().map(Into::into).collect();
    let (mut header, mut args, mut flags) = (Vec::new(), Vec::new(), linking.iter().chain(flags));
    let starts =
        |flag: &OsString, start: &str| flag.as_encoded_bytes().starts_with(start.as_bytes());
    while let Some(flag) = flags.next().filter(|_| is_first) {
        if flag == "-include" {
            header.extend(job.sources.files.get(&job.sources.main.with_file_name(flags.next()?))?);
        } else if starts(flag, "-") && !starts(flag, "-l") && !starts(flag, "-Wl,") {
            args.push(flag.clone());
        }
    }
    header.extend(format!("\n{INCLUDE}\n").bytes());
    sources.add(HEADER, header);
    // The compiler reads the header itself if it cannot use the precompiled one.
    sources.files.insert(Job::made(&sources).join(HEADER), sources.files[&sources.main].clone());
    let made = Job::made(&sources);
    args.extend(["-x", "c++-header", HEADER, "-MD", "-MF"].map(OsString::from));
    args.extend([made.join(READ).into(), "-o".into(), made.join(format!("{HEADER}.gch")).into()]);
    let compiler = job.compiler.clone();
    is_first.then_some(Job {
        compiler,
        args,
        sources,
        is_repeatable: job.is_repeatable,
        confinement: None,
    })
}

fn after_comments(text: &str) -> &str {
    let mut text = text.trim_start_matches('\u{feff}').trim_start();
    while let Some(end) =
        [("//", "\n"), ("/*", "*/")].iter().find(|it| text.starts_with(it.0)).map(|it| it.1)
    {
        text = text[2..].split_once(end).map_or("", |(_, rest)| rest.trim_start());
    }
    text
}
