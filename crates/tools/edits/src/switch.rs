//! Writing a C or C++ source that holds many edits behind a run-time switch.
//!
//! Each [`Site`] asks which *way* to go: 0 is the original, and each other way is an edited copy.
//! A copy has lines of its own, so the compiler's messages say which edits to leave out.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::edit::{BUILT_IN, BUILT_IN_HEADER, Edit, Splice, Switch, spliced};
use crate::mutants::State;
use crate::sites::{self, Place, Site};
use crate::source::Source;

/// The most bytes of one copy, and of all. A megabyte of copies takes GCC several seconds.
const LONGEST_COPY: usize = 2500;
const ALL_COPIES: usize = 160_000;

/// What a line of the written source belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Nobody,
    Site(usize),
    Edit(usize),
}

pub struct Switchboard<'a> {
    source: &'a Source,
    sites: &'a [Site],
    /// For each site, its copies with the numbers of their edits. Edit `k` is way `k + 1`.
    copies: Vec<Vec<(usize, String)>>,
    /// Sites that do not compile with a switch.
    plain: BTreeSet<usize>,
    pub states: Vec<State>,
    text: String,
    /// The owner of the text from each byte on.
    owners: Vec<(usize, Owner)>,
}

impl<'a> Switchboard<'a> {
    pub fn new(source: &'a Source, sites: &'a [Site], edits: &[Edit]) -> Self {
        let (mut copies, mut states, mut room) =
            (vec![Vec::new(); sites.len()], vec![], ALL_COPIES);
        for (number, edit) in edits.iter().enumerate() {
            let size =
                |own: &[(usize, String)]| own.iter().map(|it| it.1.len() + 10).sum::<usize>();
            let own = copies_for(source, sites, edit).filter(|own| size(own) <= room);
            states.push(if own.is_some() { State::Switched } else { State::Alone });
            room -= own.as_deref().map_or(0, size);
            for (site, copy) in own.into_iter().flatten() {
                copies[site].push((number, copy));
            }
        }
        let (plain, text, owners) = Default::default();
        Self { source, sites, copies, plain, states, text, owners }
    }

    /// The whole source, with the edits that are still switched.
    pub fn write(&mut self) -> &str {
        let code = &self.source.code;
        // A precompiled header must come first, and the source's macros must come after our code.
        let first = code.start(0);
        let is_include = |it: &&std::ops::Range<usize>| {
            it.start < first && code.text[it.start + 1..].trim_start().starts_with("include")
        };
        let start = code.directives.iter().take_while(is_include).last().map_or(0, |it| it.end);
        let probe = include_str!("../probes/switch.c");
        let (head, sites) = (&code.text[..start], self.sites.len() + 1);
        self.text = format!("{head}\n#define JUDGE_SITES {sites}\n{probe}");
        self.owners = vec![(0, Owner::Nobody)];
        self.original(start..code.text.len(), &mut 0, Owner::Nobody);
        &self.text
    }

    /// Writes the bytes `span`, and the sites in them from the `next` on.
    fn original(&mut self, span: std::ops::Range<usize>, next: &mut usize, owner: Owner) {
        let (text, mut at) = (self.source.text(), span.start);
        while let Some(site) = self.sites.get(*next).filter(|it| it.span.start < span.end) {
            let number = *next;
            *next += 1;
            if at <= site.span.start && site.span.end <= span.end && !self.plain.contains(&number) {
                self.text.push_str(&text[at..site.span.start]);
                self.site(number, next);
                self.start_line(owner);
                at = site.span.end;
            }
        }
        self.text.push_str(&text[at..span.end]);
    }

    fn start_line(&mut self, owner: Owner) {
        self.text.push('\n');
        self.owners.push((self.text.len(), owner));
    }

    fn site(&mut self, number: usize, next: &mut usize) {
        let Site { place, span, .. } = self.sites[number].clone();
        let (open, close) = match place {
            Place::Gap | Place::Statement => ("{", "}"),
            Place::Condition => ("((", ") ? 1 : 0)"),
            Place::Step => ("(void)(", ")"),
            Place::Value => ("(", ")"),
        };
        let choice =
            if open == "{" { ["{ if (", ") ", " else ", "}"] } else { ["(", " ? ", " : ", ")"] };
        let own = &self.source.text()[span.clone()];
        let copies = self.copies[number].iter().filter(|it| self.states[it.0] == State::Switched);
        let enclosed = |(edit, copy): &(usize, String)| match place {
            // A value of the wrong type must be an error on its own line.
            Place::Value => (*edit, format!("(1 ? ({copy}) : ({own}))")),
            _ => (*edit, format!("{open}{copy}{close}")),
        };
        let copies: Vec<_> = copies.map(enclosed).collect();

        self.start_line(Owner::Site(number));
        let _ = write!(self.text, "{}!judge_at({number}){}{open}", choice[0], choice[1]);
        self.original(span, next, Owner::Site(number));
        let _ = write!(self.text, "{close}{}", choice[2]);
        if copies.is_empty() {
            let _ = write!(
                self.text,
                "{open}{}{close}",
                match place {
                    Place::Gap | Place::Statement => "",
                    Place::Condition | Place::Step => "0",
                    Place::Value => own,
                }
            );
        } else {
            self.choose(&copies, choice, Owner::Site(number));
        }
        self.text.push_str(choice[3]);
    }

    /// Writes a binary search for the way among `copies`. GCC's time on one chain of choices would
    /// grow with the square of its length.
    fn choose(&mut self, copies: &[(usize, String)], choice: [&str; 4], owner: Owner) {
        if let [(edit, copy)] = copies {
            self.start_line(Owner::Edit(*edit));
            self.text.push_str(copy);
            return self.start_line(owner);
        }
        let (low, high) = copies.split_at(copies.len() / 2);
        let _ = write!(self.text, "{}judge_way <= {}{}", choice[0], high[0].0, choice[1]);
        self.choose(low, choice, owner);
        self.text.push_str(choice[2]);
        self.choose(high, choice, owner);
        self.text.push_str(choice[3]);
    }

    /// For each edit, the sites where it goes another way.
    pub fn places(&self) -> Vec<Vec<usize>> {
        let mut places = vec![Vec::new(); self.states.len()];
        for (site, copies) in self.copies.iter().enumerate() {
            for (edit, _) in copies {
                places[*edit].push(site);
            }
        }
        places
    }

    /// Leaves out what the compiler's `messages` blame. Says whether there was anything.
    pub fn leave_out(&mut self, messages: &str) -> bool {
        let starts = [0].into_iter().chain(self.text.match_indices('\n').map(|it| it.0 + 1));
        let starts: Vec<_> = starts.collect();
        let name = format!("{}:", self.source.file_name());
        let blamed = |message: &str| {
            let (number, rest) = message.split_once(&name)?.1.split_once(':')?;
            let start = *starts.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
            let owner = self.owners[self.owners.partition_point(|it| it.0 <= start) - 1].1;
            let is_cause = ["error", "required from", "in expansion of", "requested here"];
            is_cause.iter().any(|it| rest.contains(it)).then_some(owner)
        };
        let owners: Vec<_> = messages.lines().filter_map(blamed).collect();
        let has_edits = owners.iter().any(|it| matches!(it, Owner::Edit(_)));
        for owner in &owners {
            match *owner {
                Owner::Edit(edit) => self.states[edit] = State::Broken,
                // An error in a copy often causes another beside it.
                Owner::Site(site) if !has_edits => {
                    self.plain.insert(site);
                    for (edit, _) in &self.copies[site] {
                        self.states[*edit] = State::Alone;
                    }
                }
                _ => {}
            }
        }
        owners.iter().any(|it| *it != Owner::Nobody)
    }

    /// The sites that count nothing.
    pub fn into_plain(self) -> BTreeSet<usize> {
        self.plain
    }
}

/// The sites that an edit changes, each with its copy, if the switch can hold the edit.
fn copies_for(source: &Source, sites: &[Site], edit: &Edit) -> Option<Vec<(usize, String)>> {
    // The switch adds no header, and the built-in names need none.
    let named = |text: &str| {
        let names = BUILT_IN.iter().filter(|_| edit.header.is_some());
        names.fold(text.to_owned(), |text, name| text.replace(name, &format!("__builtin_{name}")))
    };
    let copy = |site: usize, splices: &[Splice]| {
        let copy = named(&spliced(source.text(), &sites[site].span, splices));
        (copy.len() <= LONGEST_COPY).then_some((site, copy))
    };
    match &edit.switch {
        Switch::Never => None,
        Switch::Insert(at, text) => {
            let is_there = |site: &Site| site.place == Place::Gap && site.span.start == *at;
            Some(vec![(sites.iter().position(is_there)?, named(text))])
        }
        _ if edit.header.is_some_and(|it| it != BUILT_IN_HEADER) => None,
        Switch::Copy(span) => Some(vec![copy(sites::holding(sites, span)?, &edit.splices)?]),
        Switch::Each(splices) => {
            let holding = splices.iter().map(|splice| sites::holding(sites, &splice.span));
            let holding: BTreeSet<_> = holding.collect::<Option<_>>()?;
            holding.into_iter().map(|site| copy(site, splices)).collect()
        }
    }
}
