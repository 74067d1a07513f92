//! A host's rules in words, for its problem's page and for `judge list`.

use crate::host::Host;
use crate::judges::Judge;
use crate::manifest::Problem;

impl Host {
    /// What [`Self::doubt`] means.
    pub const DOUBT: &str = "† Assumed or recalled: not read from the statement.";

    /// The mark for a field or a limit that is unconfirmed, and nothing for any other.
    pub fn doubt(&self, field: &str) -> &'static str {
        if self.unconfirmed.iter().any(|name| name == field) { "†" } else { "" }
    }

    /// Its format, and its files if it has any.
    pub fn input_in_words(&self, problem: &Problem) -> String {
        let files = self.files.as_ref().map(|name| format!("; files `{name}.in` and `{name}.out`"));
        format!(
            "{}{}{}",
            problem.format(self).about,
            self.doubt("format"),
            files.unwrap_or_default()
        )
    }

    /// Its limits, and then its promises.
    pub fn limits_in_words(&self) -> String {
        let limits = self.limits.iter().map(|(name, [least, greatest])| {
            let upper = if least == greatest { String::new() } else { format!(" to {greatest}") };
            format!("{name} {least}{upper}{}", self.doubt(name))
        });
        let never = self.never.iter().map(|fact| format!("never “{fact}”{}", self.doubt("never")));
        limits.chain(never).collect::<Vec<_>>().join("; ")
    }

    /// Whether it takes our bundles: `yes`, `no` or `?`.
    pub fn rust_in_words(&self) -> &'static str {
        Judge::named(&self.name).map_or("?", |judge| if judge.takes_rust { "yes" } else { "no" })
    }
}
