//! Telling what kind of package a folder is.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::case::Package;
use super::{archive, companion, folder, hydro, icpc, luogu, polygon};
use crate::files;

/// The files that give a folder rules of its own.
const SETTINGS: [&str; 7] = [
    "problem.yaml",
    icpc::DOMJUDGE,
    "problem.xml",
    "config.yaml",
    "config.yml",
    "checker.cpp",
    companion::FILE,
];
/// Other judges' settings, which must not be ignored.
const FOREIGN: [&str; 4] = ["config.ini", "problem.conf", "data.yml", "init.yml"];
/// What checkers and interactors are usually called.
const HELPERS: [&str; 5] = ["check", "checker", "chk", "spj", "interactor"];

/// `path` as a folder: itself, or what it unpacks to.
pub fn open(path: &Path) -> Result<PathBuf> {
    if archive::is_zip(path) {
        return archive::unpack(path);
    }
    if !path.is_dir() && path.extension().is_some_and(|ending| ending == "prob") {
        return companion::unpack(path);
    }
    ensure!(!path.is_file(), "{} is not a folder, a .zip or a .prob file", path.display());
    Ok(path.into())
}

/// Whether `root` is one problem's package, and so holds no folders of other problems.
pub fn has_settings(root: &Path) -> bool {
    SETTINGS.iter().any(|name| root.join(name).is_file())
}

/// Reads the package or the plain folder at `root`.
pub fn read(root: &Path) -> Result<Package> {
    let has = |name: &str| root.join(name).exists();
    let numbered = |folder: &Path| {
        let has_answer =
            |path: &PathBuf| polygon::is_input(path) && path.with_extension("a").exists();
        files::entries(folder).is_ok_and(|paths| paths.iter().any(has_answer))
    };
    if let Some(name) = FOREIGN.into_iter().find(|name| has(name)) {
        ensure!(has("config.yaml"), "the settings in {name} are not supported");
    }
    let mut package = if has(companion::FILE) {
        companion::read(root)?
    } else if has("problem.xml") || numbered(&root.join("tests")) {
        polygon::read(root)?
    } else if has("testdata/config.yaml") || has("problem.yaml") && has("testdata") {
        hydro::read(&root.join("testdata"))?
    } else if has("problem.yaml") || has(icpc::DOMJUDGE) {
        icpc::read(root)?
    } else if has("config.yaml") {
        hydro::read(root)?
    } else if has("config.yml") || has("checker.cpp") {
        luogu::read(root)?
    } else if let Some(inner) = wrapped(root)? {
        return read(&inner);
    } else {
        let mut package = folder::read(root)?;
        let paths = files::walk(root)?;
        let folders: BTreeSet<_> = paths.iter().filter_map(|path| path.parent()).collect();
        for folder in folders.into_iter().filter(|folder| numbered(folder)) {
            package.cases.extend(polygon::cases(folder, root)?);
        }
        let helper = paths.iter().find(|path| is_helper(path));
        Package { idle_helper: helper.map(|path| files::relative(path, root)), ..package }
    };
    let why = if package.format.is_some() { "not a case of the package" } else { "hidden" };
    package.notes.extend(folder::unused(root, &package.cases, why)?);
    Ok(package)
}

/// The folder in `root` that leads to a package, if `root` only wraps one, as a zip often does.
fn wrapped(root: &Path) -> Result<Option<PathBuf>> {
    let mut entries = files::entries(root)?;
    entries.retain(|entry| entry.is_dir() || folder::is_input(entry));
    let is_inner = |name: &String| {
        let (folder, file) = name.rsplit_once('/').unwrap_or_default();
        let is_polygon = file == "check.cpp" && root.join(folder).join("tests").is_dir();
        !files::is_hidden(name)
            && (SETTINGS.contains(&file) || FOREIGN.contains(&file) || is_polygon)
    };
    let inner = files::walk(root)?.iter().map(|path| files::relative(path, root)).find(is_inner);
    match (inner, &entries[..]) {
        (None, _) => Ok(None),
        (Some(_), [only]) => Ok(Some(only.clone())),
        (Some(name), _) => {
            bail!("{name:?} belongs to a package inside this one; pass that package's own folder")
        }
    }
}

fn is_helper(path: &Path) -> bool {
    let stem = files::name(&path.with_extension("")).to_lowercase();
    runner::Language::of(path).is_some() && HELPERS.contains(&stem.as_str())
}
