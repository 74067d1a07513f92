//! A problem's statement for one host, in Markdown: its page without the method.

use std::fmt::Write;

use anyhow::{Context, Result};
use kit::{Host, Kit};

/// What marks a sentence as being about our programs.
const OURS: [&str; 5] = ["fast solution", "textbook", " ours ", "`judge ", "`--"];

/// The task, the format and the limits. A judge shows the title itself.
pub fn statement(kit: &Kit, host: &Host) -> Result<String> {
    let (page, format) = (kit.folder.page, kit.problem().format(host));
    let (task, layout) = (section(page, "The task")?, section(page, "Formats and limits")?);
    let mut text = format!("{task}\n\n## Input and output\n\n{layout}\n\n");
    writeln!(text, "This is the version of {}. Its format: {}.", host.name, format.about)?;
    let rule = match host.checker.as_deref() {
        _ if kit.checker.is_none() => "",
        _ if host.is_exact() => {
            "\nWhere several answers are best, the tie-break of that version counts.\n"
        }
        Some(_) => "\nAny answer that this version allows is accepted.\n",
        None => "\nWhere several answers are best, any of them is accepted.\n",
    };
    writeln!(text, "{rule}\n## Limits\n")?;
    for (name, [least, greatest]) in &host.limits {
        writeln!(text, "- {name}: {least} to {greatest}")?;
    }
    for fact in &host.never {
        writeln!(text, "- It never happens that {fact}.")?;
    }
    Ok(text)
}

/// The prose under `heading`, up to the next heading or generated part. Links lose their targets,
/// which are files of ours.
fn section(page: &str, heading: &str) -> Result<String> {
    let mut lines = page.lines().skip_while(|line| line.strip_prefix("## ") != Some(heading));
    lines.next().with_context(|| format!("the problem's page has no section {heading:?}"))?;
    let prose = lines.take_while(|line| !line.starts_with("## ") && !line.starts_with("<!--"));
    let is_for_students = |sentence: &&str| !OURS.iter().any(|words| sentence.contains(words));
    let prose = prose.map(|line| line.split_inclusive(". ").filter(is_for_students).collect());
    let mut text = prose.collect::<Vec<String>>().join("\n").trim().to_string();
    while let Some(middle) = text.find("](")
        && let (Some(start), Some(length)) = (text[..middle].rfind('['), text[middle..].find(')'))
    {
        text.replace_range(middle..=middle + length, "");
        text.remove(start);
    }
    Ok(text)
}
