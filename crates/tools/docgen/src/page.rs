//! The generated parts of a problem's page.

use anyhow::Result;
use kit::text::lines;
use kit::{Host, Kit, Problem};

/// Each part with its name.
pub fn parts(kit: &Kit) -> Result<[(&'static str, String); 3]> {
    Ok([("sample", sample(kit)?), ("rules", rules(kit)?), ("hosts", hosts(kit.problem()))])
}

fn sample(kit: &Kit) -> Result<String> {
    let problem = kit.problem();
    let input = &problem.format(&problem.hosts[0]).sample;
    let answer = kit::solve(kit.fast, input.as_bytes())?;
    Ok(format!("```text\n{input}```\n\ngives\n\n```text\n{}\n```\n", answer.trim_end()))
}

fn rules(kit: &Kit) -> Result<String> {
    let table = kit.study.table(kit.study.example.as_bytes(), study::DEFAULT_CAP)?.markdown();
    let command = format!("judge study {}", kit.name());
    Ok(format!(
        "`{command}` counts the work on a small example, and `-o FILE.html` plays it.\n\n{table}"
    ))
}

fn hosts(problem: &Problem) -> String {
    let head = "| Host | Input | Limits | Time, memory | Rust |\n| --- | --- | --- | --- | --- |\n";
    let rows = lines(problem.hosts.iter().map(|host| row(problem, host)));
    let has_doubt = problem.hosts.iter().any(|host| !host.unconfirmed.is_empty());
    let note = if has_doubt { format!("\n{}\n", Host::DOUBT) } else { String::new() };
    format!("{head}{rows}{note}")
}

fn row(problem: &Problem, host: &Host) -> String {
    let doubt = |field| host.doubt(field);
    let name = match &host.link {
        Some(link) => format!("[{}]({link}){}", host.name, doubt("link")),
        None => host.name.clone(),
    };
    let name =
        host.title.iter().fold(name, |name, title| format!("{name} {title}{}", doubt("title")));
    let (input, limits) = (host.input_in_words(problem), host.limits_in_words());
    let seconds = host.seconds.map_or("?".into(), |s| format!("{s} s{}", doubt("seconds")));
    let memory = host.mebibytes.map_or("?".into(), |m| format!("{m} MiB{}", doubt("mebibytes")));
    format!("| {name} | {input} | {limits} | {seconds}, {memory} | {} |", host.rust_in_words())
}
