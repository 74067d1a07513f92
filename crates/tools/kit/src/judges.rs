//! What each online judge asks of a Rust source file.

/// An online judge of which it is known whether it takes our bundles.
pub struct Judge {
    /// What the names of its hosts start with.
    pub name: &'static str,
    /// Whether it has a Rust compiler that is new enough.
    pub takes_rust: bool,
    /// The editions that it offers. Empty if they are not known.
    pub editions: &'static [u16],
    /// The longest source that it takes, if that is known.
    pub most_bytes: Option<usize>,
}

const KIB: usize = 1024;

/// `docs/submitting.md` says where the figures come from.
pub const JUDGES: [Judge; 13] = [
    Judge::with_rust("Codeforces", &[2021, 2024], Some(64 * KIB - 1)),
    Judge::with_rust("DOMjudge", &[2015], Some(256 * KIB)),
    Judge::with_rust("Hydro", &[2015], Some(128 * KIB)),
    Judge::with_rust("Kattis", &[2021], Some(128 * KIB)),
    Judge::with_rust("Library Checker", &[], None),
    Judge::with_rust("LibreOJ", &[2015, 2018, 2021], None),
    Judge::with_rust("Luogu", &[2024], None),
    Judge::with_rust("QOJ", &[2021], None),
    Judge::without_rust("HDU"),
    Judge::without_rust("POJ"),
    // It has Rust 1.33.
    Judge::without_rust("SPOJ"),
    Judge::without_rust("USACO"),
    Judge::without_rust("UVa"),
];

impl Judge {
    /// The judge that `words` name, alone or with a problem's number after it.
    pub fn named(words: &str) -> Option<&'static Self> {
        let key = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        JUDGES.iter().find(|judge| key(words).starts_with(&key(judge.name)))
    }

    const fn with_rust(
        name: &'static str,
        editions: &'static [u16],
        most_bytes: Option<usize>,
    ) -> Self {
        Self { name, takes_rust: true, editions, most_bytes }
    }

    const fn without_rust(name: &'static str) -> Self {
        Self { name, takes_rust: false, editions: &[], most_bytes: None }
    }
}
