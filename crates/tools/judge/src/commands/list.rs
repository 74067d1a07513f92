//! `judge list`

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use kit::{Host, Kit, Role};

use crate::cases::Budget;
use crate::limits;
use crate::problem::Problem;

/// Show the problems, their methods and hosts, or one problem's hosts and kinds of input
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  judge list\n  judge list full-tank\n  judge list poj1011")]
pub struct Args {
    /// Show this problem alone, with each host's rules and its kinds of input
    problem: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let problems = match &args.problem {
        Some(name) => vec![Problem::named(name)?],
        None => Problem::all(),
    };
    let width = problems.iter().map(|problem| problem.name.len()).max().unwrap_or(0);
    let mut out = std::io::stdout().lock();
    for Problem { name, manifest, .. } in &problems {
        let kit::Problem { title, chinese_title, method, textbook, hosts, .. } = manifest;
        let hosts: Vec<_> = hosts.iter().map(|host| host.name.as_str()).collect();
        let hosts = (!hosts.is_empty()).then(|| format!("({})", hosts.join(", ")));
        let heading: Vec<_> =
            [title].into_iter().chain(chinese_title).chain(&hosts).cloned().collect();
        writeln!(out, "{name:width$}  {}", heading.join(" "))?;
        match textbook {
            Some(textbook) => writeln!(out, "{:width$}    {textbook}; fast: {method}", "")?,
            None if method.is_empty() => {}
            None => writeln!(out, "{:width$}    {method}", "")?,
        }
    }
    if let (Some(_), [problem]) = (&args.problem, &problems[..]) {
        let kit::Problem { seconds, mebibytes, hosts, .. } = problem.manifest;
        writeln!(out, "\nBudget: {seconds} s, {mebibytes} MiB for its own solution")?;
        if let Some(kit) = problem.kit {
            let is_wanted = |host: &&Host| problem.host.is_none_or(|named| named.name == host.name);
            hosts.iter().filter(is_wanted).try_for_each(|host| rules(kit, host, &mut out))?;
            if hosts.iter().filter(is_wanted).any(|host| !host.unconfirmed.is_empty()) {
                writeln!(out, "\n{}", Host::DOUBT)?;
            }
            kinds(kit, &mut out)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn rules(kit: &Kit, host: &Host, out: &mut impl Write) -> Result<()> {
    let mut heading = host.name.clone();
    for (field, value) in [("title", &host.title), ("link", &host.link)] {
        // A mark that touched a link would pass for a part of it.
        heading.extend(value.iter().map(|value| format!("  {}{value}", host.doubt(field))));
    }
    let accepts = match host.checker.as_deref() {
        _ if host.is_exact() => "only one of the best answers".into(),
        Some(rule) => format!("by the rule `{rule}`"),
        None if kit.checker.is_some() => "any best answer".into(),
        None => String::new(),
    };
    let budget = Budget { seconds: host.seconds, mebibytes: host.mebibytes.map(|m| m as f64) };
    let [time, memory] = limits::in_words(budget);
    let rows = [
        ("Input", host.input_in_words(kit.problem())),
        ("Limits", host.limits_in_words()),
        ("Accepts", accepts + host.doubt("checker")),
        ("Budget", time + host.doubt("seconds") + ", " + &memory + host.doubt("mebibytes")),
        ("Takes Rust", host.rust_in_words().into()),
    ];
    writeln!(out, "\n{heading}")?;
    for (label, value) in rows.iter().filter(|(_, value)| !value.is_empty()) {
        writeln!(out, "  {label:10}  {value}")?;
    }
    Ok(())
}

fn kinds(kit: &Kit, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\nKinds of input:")?;
    let width = kit.generators.iter().map(|generator| generator.name.len()).max().unwrap_or(0);
    for generator in kit.generators {
        let role = match generator.role {
            Role::Easy if generator.is_fixed => "large and easy",
            Role::Easy => "easy, at any size",
            Role::Hard => "a worst case",
            Role::Beyond => "small, and outside the hosts' rules",
            Role::Limit => "at our solution's limits, beyond any host's",
        };
        writeln!(out, "  {:width$}  {role}", generator.name)?;
    }
    Ok(())
}
