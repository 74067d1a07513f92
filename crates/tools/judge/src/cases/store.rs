//! The place of a problem's cases, as `stress` needs it: for its rules, and to save one more.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Package, archive, companion, folder, folder_for, has_inputs, package};
use crate::problem::Problem;
use crate::{files, workspace};

/// What [`super::find`] would read for a problem. There may be no cases yet.
pub struct Store {
    pub package: Package,
    /// Whether a case that is [saved](save) there is read with the others. That is so in a plain
    /// folder and in one from `judge listen`; a zip and another tool's package are left alone.
    pub takes_cases: bool,
}

impl Store {
    /// Reads `data`, or else the problem's usual place.
    pub fn open(data: Option<&Path>, problem: &Problem) -> Result<Self> {
        let own = data.map(Path::to_path_buf).or_else(|| own_place(problem));
        let place = own.clone().unwrap_or_else(workspace::fixtures);
        let root = package::open(&place)?;
        let entries = files::entries(&root).unwrap_or_default();
        let is_for_others = || {
            !entries.iter().any(|entry| folder::is_input(entry))
                && Problem::all().iter().any(|other| folder_for(&entries, other).is_some())
        };
        let folder = match folder_for(&entries, problem) {
            _ if package::has_settings(&root) => Some(&*root),
            None if own.is_some() && !entries.is_empty() && !is_for_others() => Some(&*root),
            folder => folder,
        };
        let package = folder.map(package::read).transpose();
        let package =
            package.with_context(|| format!("in {}", place.display()))?.unwrap_or_default();
        let is_posted = folder.is_some_and(|folder| folder.join(companion::FILE).is_file());
        Ok(Self {
            takes_cases: !place.is_file() && (package.format.is_none() || is_posted),
            package,
        })
    }
}

/// Stores a case where [`super::find`] looks for it with the same `data`, and returns the input's
/// path. An interactive problem may have no `answer`.
///
/// It takes the first free name of `stress-1`, `stress-2`, …, unless one of them holds this case.
pub fn save(
    data: Option<&Path>,
    problem: &Problem,
    input: &str,
    answer: Option<&str>,
) -> Result<PathBuf> {
    let own = data.map(Path::to_path_buf).or_else(|| own_place(problem));
    let root = own.clone().unwrap_or_else(workspace::fixtures);
    let entries = files::entries(&root).unwrap_or_default();
    // A new folder would hide the cases that lie directly in `root`.
    let is_its_own = problem.is_called(&files::name(&root))
        || entries.iter().any(|entry| folder::is_input(entry));
    let folder = match folder_for(&entries, problem) {
        Some(folder) => folder.into(),
        None if own.is_some() && is_its_own => root,
        None => root.join(problem.folder_name()),
    };
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("stress-{number}.in"));
        let out = path.with_extension("out");
        if files::is_free_for(&path, input) && files::is_free_for(&out, answer.unwrap_or_default())
        {
            answer.map_or(Ok(()), |answer| files::write(&out, answer, false))?;
            files::write(&path, input, false)?;
            return Ok(path);
        }
    }
}

/// Outside a checkout, where a user keeps a problem of their own with its cases: in its crate, under
/// its name, or in the current folder if that is a package.
fn own_place(problem: &Problem) -> Option<PathBuf> {
    if problem.kit.is_some() || workspace::root().is_some() {
        return None;
    }
    let is_named = |path: &&Path| {
        archive::is_zip(path) || package::has_settings(path) || path.is_dir() && has_inputs(path)
    };
    let is_package = |here: &&Path| {
        let fixtures = files::entries(&workspace::fixtures()).unwrap_or_default();
        package::has_settings(here) && folder_for(&fixtures, problem).is_none() && has_inputs(here)
    };
    let named = || Some(Path::new(&problem.name)).filter(is_named);
    let here = || Some(Path::new(".")).filter(is_package);
    problem.home.as_deref().or_else(named).or_else(here).map(Path::to_path_buf)
}
