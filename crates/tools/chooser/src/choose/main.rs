//! `choose-cases [--edits N | --quick] [PROBLEM]...` writes `kit/exported.toml` for those problems,
//! or for all. `--quick` tries no wrong program, and so chooses by variety alone.
//!
//! For each set of hosts with the same rules:
//!
//! 1. [`pool`] writes inputs, and keeps those on which `textbook.cpp` has room to spare.
//! 2. [`wrong`] finds which of them catch the kit's mistakes, and small edits of `textbook.cpp`.
//! 3. [`select`] picks those that catch the most, and that differ the most.
//! 4. The package is tried on edits that had no part in the choice, and the result is printed.

mod pool;
mod select;
mod wrong;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use chooser::{Choice, Package};
use edits::Mutants;
use kit::{Host, Kit, Mistake};
use runner::Program;

use crate::pool::{Candidate, Pool};
use crate::select::Worth;
use crate::wrong::Suspect;

/// How many edits of `textbook.cpp` are built, unless `--edits` says. Every third is held out.
const EDITS: usize = 120;
const MOST_CHALLENGES: usize = 6;
/// The time that `textbook.cpp` takes on the inputs which tell whether a held-out edit is wrong.
const REFERENCE_MILLISECONDS: u64 = 80;
/// Our solutions recurse deeply.
const STACK_BYTES: usize = 256 << 20;

/// The programs that have been built, by their sources.
#[derive(Default)]
struct Built {
    /// How many edits to build.
    edits: usize,
    programs: HashMap<String, Program>,
    /// With the edits that may still be wrong: one that no input catches is not tried on another host.
    mutants: HashMap<String, (Mutants, Vec<usize>)>,
}

fn main() -> Result<()> {
    let _session = runner::init();
    let find = |name: String| catalog::find(&name).with_context(|| format!("no problem {name:?}"));
    let mut args = env::args().skip(1).peekable();
    let is_quick = args.next_if_eq("--quick").is_some();
    let edits = match args.next_if_eq("--edits") {
        Some(_) => args.next().and_then(|it| it.parse().ok()).context("--edits takes a count")?,
        None if is_quick => 0,
        None => EDITS,
    };
    let named: Vec<_> = args.map(find).collect::<Result<_>>()?;
    let kits = if named.is_empty() { catalog::KITS.to_vec() } else { named };
    let work = move || kits.into_iter().try_for_each(|kit| choose(kit, edits, is_quick));
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?.join().expect("no panic")
}

fn choose(kit: &'static Kit, edits: usize, is_quick: bool) -> Result<()> {
    let mut mistakes = kit.mistakes()?;
    mistakes.all.retain(|_| !is_quick);
    let (mut built, mut packages) = (Built { edits, ..Built::default() }, Vec::new());
    let mut groups = alike(kit);
    // The host on which the mistakes show has the widest limits, and so keeps the most edits.
    groups.sort_by_key(|hosts| hosts.iter().all(|it| mistakes.host.as_ref() != Some(&it.name)));
    for hosts in groups {
        let package = package(kit, &hosts, &mistakes.all, &mut built);
        packages.push(package.with_context(|| format!("{} on {}", kit.name(), hosts[0].name))?);
    }
    let mistakes = mistakes.all.into_iter().map(|it| it.name).collect();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../problems").join(kit.name());
    Ok(fs::write(
        folder.join("kit/exported.toml"),
        Choice { mistakes, edits, packages }.to_string(),
    )?)
}

/// The hosts, in groups that share a package.
fn alike(kit: &'static Kit) -> Vec<Vec<&'static Host>> {
    let mut groups: Vec<Vec<&Host>> = Vec::new();
    for host in &kit.problem().hosts {
        match groups.iter_mut().find(|group| chooser::are_alike(group[0], host)) {
            Some(group) => group.push(host),
            None => groups.push(vec![host]),
        }
    }
    groups
}

/// The inputs to choose from. A time limit that we only assume is doubled, and returned too, if it
/// keeps out the largest inputs.
fn inputs(
    kit: &'static Kit,
    hosts: &[&'static Host],
    textbook: Option<&Program>,
) -> Result<(Pool, Option<f64>)> {
    let (usual, within) =
        (Host::USUAL_BUDGET.0, |seconds| Pool::new(kit, hosts, textbook.cloned(), seconds));
    let pool = within(usual)?;
    if !pool.reaches_every_size() && hosts.iter().all(|host| host.seconds.is_none()) {
        let longer = within(2.0 * usual)?;
        if longer.reaches_every_size() {
            return Ok((longer, Some(2.0 * usual)));
        }
    }
    Ok((pool, None))
}

fn package(
    kit: &'static Kit,
    hosts: &[&'static Host],
    mistakes: &[Mistake],
    built: &mut Built,
) -> Result<Package> {
    let (host, streams) = (hosts[0], chooser::with_streams(kit, hosts[0]));
    let textbook = kit.cpp(streams).ok();
    let (mut pool, seconds) =
        inputs(kit, hosts, textbook.as_ref().map(|it| built.program(it)).transpose()?.as_ref())?;
    let mut goals = Vec::new();

    let (mut held_out, mut known) = (Vec::new(), Vec::new());
    let mistakes = if textbook.is_some() { mistakes } else { &[] };
    for mistake in mistakes {
        // The version for this host may have replaced the very line that has the mistake.
        if let Ok(source) = kit.cpp_with(streams, mistake) {
            known.push((mistake, Suspect::alone(built.program(&source)?)));
        }
    }
    let mut edits = textbook.map(|source| built.mutants(&source)).transpose()?.flatten();
    if let Some((mutants, live)) = &mut edits {
        let trained;
        (held_out, trained) = live.drain(..).partition(|edit| edit % 3 == 0);
        for edit in trained {
            let mut suspect = Suspect::edit(mutants, edit);
            suspect.search(&pool)?;
            if !suspect.is_plain() && !suspect.catchers().is_empty() {
                goals.push(Worth::EDIT.for_any(suspect.catchers()));
                live.push(edit);
            }
        }
    }
    let reference = pool.within(REFERENCE_MILLISECONDS, pool.places(Candidate::is_quick));
    for (mistake, suspect) in &mut known {
        suspect.search_for(&mut pool, mistake)?;
        goals.extend((!suspect.is_plain()).then(|| Worth::MISTAKE.for_any(suspect.catchers())));
    }
    goals.extend(select::variety(&pool));
    let mut chosen = select::select(&pool.all, &goals, chooser::cases_per_file(host));
    let mut uncaught = Vec::new();
    for (mistake, suspect) in &mut known {
        if !suspect.fails(&pool, &chosen)? {
            match suspect.catchers().first() {
                Some(&place) => chosen.push(place),
                None => uncaught.push(mistake.name.clone()),
            }
        }
    }
    chosen.sort_by_key(|&place| (pool.all[place].file.stage, pool.all[place].input.len()));

    let [caught, wrong] = match edits {
        Some((mutants, live)) => measure(&pool, [&chosen, &reference], mutants, &held_out, live)?,
        None => [0, 0],
    };
    let files = || chosen.iter().map(|&place| &pool.all[place]);
    let commonest = files().map(|a| files().filter(|b| a.answer == b.answer).count()).max();
    println!(
        "{} on {}: {} files, at most {} with one answer; textbook.cpp {} ms; \
         held-out edits {caught} of {wrong}; mistakes {} of {}, uncaught {uncaught:?}",
        kit.name(),
        host.name,
        chosen.len(),
        commonest.unwrap_or(0),
        files().map(|it| it.time.as_millis()).max().unwrap_or(0),
        known.len() - uncaught.len(),
        known.len(),
    );
    Ok(Package {
        hosts: hosts.iter().map(|host| host.name.clone()).collect(),
        seconds,
        digest: chooser::digest(files().map(|it| it.input.as_str())),
        uncaught,
        files: files().map(|it| it.file.clone()).collect(),
        challenges: pool.challenges.iter().take(MOST_CHALLENGES).cloned().collect(),
    })
}

/// How many of the `edits` the `chosen` inputs catch, and how many those or the `reference` inputs
/// do. The latter are added to `wrong`.
fn measure(
    pool: &Pool,
    [chosen, reference]: [&[usize]; 2],
    mutants: &Mutants,
    edits: &[usize],
    wrong: &mut Vec<usize>,
) -> Result<[usize; 2]> {
    let quick: Vec<_> = chosen.iter().copied().filter(|&it| pool.all[it].is_quick()).collect();
    let mut counts = [0, 0];
    for &edit in edits {
        let mut suspect = Suspect::edit(mutants, edit);
        if suspect.fails(pool, &quick)? || suspect.fails(pool, reference)? {
            counts[0] += usize::from(suspect.fails(pool, chosen)?);
            counts[1] += 1;
            wrong.push(edit);
        }
    }
    Ok(counts)
}

impl Built {
    fn program(&mut self, source: &str) -> Result<Program> {
        Ok(match self.programs.entry(source.into()) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(wrong::build(source)?).clone(),
        })
    }

    fn mutants(&mut self, source: &str) -> Result<Option<&mut (Mutants, Vec<usize>)>> {
        if self.edits > 0 && !self.mutants.contains_key(source) {
            self.mutants.insert(source.into(), wrong::mutants(source, self.edits)?);
        }
        Ok(self.mutants.get_mut(source))
    }
}
