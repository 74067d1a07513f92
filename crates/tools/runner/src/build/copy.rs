//! A private copy of a source, with the local headers, modules or classes that it uses.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::language::Language;
use super::toolchain::Toolchain;

/// How many folders deep a copy is put if it has an include such as `"../lib.h"`.
const DEPTH: usize = 16;

/// The contents of the files, by their places in the copy.
pub struct Sources {
    pub main: PathBuf,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Sources {
    /// Reads `source`, and each file that it or such a file names.
    pub fn read(toolchain: &Toolchain, language: Language, source: &Path) -> Result<Self> {
        let name = source.file_name().unwrap_or_default();
        let shallow = Self::read_as(toolchain, language, source, name.into())?;
        let deep = || {
            Self::read_as(toolchain, language, source, Path::new(&"_/".repeat(DEPTH)).join(name))
        };
        shallow.map_or_else(|| deep()?.context("an include leads too many folders up"), Ok)
    }

    /// The copy with `source` at `main`, unless a file would lie outside it.
    fn read_as(
        toolchain: &Toolchain,
        language: Language,
        source: &Path,
        main: PathBuf,
    ) -> Result<Option<Self>> {
        let (mut files, mut pending) = (BTreeMap::new(), vec![(main.clone(), source.to_owned())]);
        while let Some((place, path)) = pending.pop() {
            if files.contains_key(&place) {
                continue;
            }
            let bytes =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let beside =
                [(folder_of(&path), folder_of(&place)), (folder_of(source), folder_of(&main))];
            let further = toolchain.includes.iter().map(|folder| (&**folder, folder_of(&main)));
            let folders: Vec<_> = beside.into_iter().chain(further).collect();
            for name in names_in(language, &path, &String::from_utf8_lossy(&bytes)) {
                let Some((folder, to)) = folders.iter().find(|it| it.0.join(&name).exists()) else {
                    continue;
                };
                for file in
                    files_at(&folder.join(&name), language).filter(|it| may_take(toolchain, it))
                {
                    let Some(place) = joined(to, file.strip_prefix(folder)?) else {
                        return Ok(None);
                    };
                    pending.push((place, file));
                }
            }
            files.insert(place, bytes);
        }
        Ok(Some(Self { main, files }))
    }

    /// The main file's name.
    pub fn name(&self) -> &Path {
        self.main.file_name().unwrap_or_default().as_ref()
    }

    /// Adds a file beside the main one.
    pub fn add(&mut self, name: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        self.files.insert(self.main.with_file_name(name.as_ref()), contents.into());
    }

    /// Writes the files under `root`, and returns the main one's folder.
    pub fn write(&self, root: &Path) -> Result<PathBuf> {
        for (place, bytes) in &self.files {
            let path = root.join(place);
            fs::create_dir_all(folder_of(&path))
                .and_then(|()| fs::write(&path, bytes))
                .context(crate::NO_ROOM)?;
        }
        Ok(folder_of(&root.join(&self.main)).into())
    }
}

/// The relative paths that `text` may mean. Too many do no harm, since most do not exist.
fn names_in(language: Language, path: &Path, text: &str) -> Vec<PathBuf> {
    let mut names: Vec<PathBuf> = Vec::new();
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r', ';']).map(str::trim) {
        let words = || {
            line.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
        };
        let quoted = || line.split(['"', '<', '>']).skip(1).step_by(2).map(PathBuf::from);
        match language {
            Language::C | Language::Cpp if line.starts_with('#') => names.extend(quoted()),
            Language::Rust => {
                names.extend(
                    quoted().filter(|_| line.contains("include") || line.contains("#[path")),
                );
                for name in words().skip_while(|&word| word != "mod").skip(1).take(1) {
                    let inside =
                        Path::new(path.file_stem().unwrap_or_default()).join(format!("{name}.rs"));
                    names.extend([
                        format!("{name}.rs").into(),
                        format!("{name}/mod.rs").into(),
                        inside,
                    ]);
                }
            }
            Language::Python if !line.starts_with('#') && words().any(|word| word == "import") => {
                names.extend(words().flat_map(|word| [word.into(), format!("{word}.py").into()]));
            }
            Language::Java => names.extend(words().map(|word| format!("{word}.java").into())),
            _ => {}
        }
    }
    names.retain(|name| name.is_relative() && !name.as_os_str().is_empty());
    names
}

/// The file at `path`, or the modules of the Python package there.
fn files_at(path: &Path, language: Language) -> impl Iterator<Item = PathBuf> + use<> {
    let is_python = language == Language::Python;
    let entries =
        WalkDir::new(path).max_depth(if is_python { DEPTH } else { 0 }).into_iter().flatten();
    let is_wanted = move |file: &PathBuf| {
        file.is_file() && (!is_python || Language::of(file) == Some(language))
    };
    entries.map(walkdir::DirEntry::into_path).filter(is_wanted)
}

/// A student takes only their own files, and headers, which a teacher may have given to all.
fn may_take(toolchain: &Toolchain, file: &Path) -> bool {
    let (Some(student), Ok(file)) = (&toolchain.student, file.canonicalize()) else { return true };
    let is_header =
        file.extension().is_some_and(|it| ["h", "hpp", "hh"].iter().any(|end| it == *end));
    let own = student.folder.as_ref().and_then(|folder| folder.canonicalize().ok());
    match own {
        Some(own) if file.starts_with(&own) => true,
        Some(own) => is_header && own.starts_with(folder_of(&file)),
        None => {
            is_header
                && student
                    .hidden
                    .iter()
                    .any(|it| it.canonicalize().is_ok_and(|it| it == folder_of(&file)))
        }
    }
}

/// `path` as seen from `folder`, without `..`, unless it leads above where `folder` starts.
fn joined(folder: &Path, path: &Path) -> Option<PathBuf> {
    let mut whole = folder.to_owned();
    for part in path.components() {
        match part {
            Component::ParentDir => whole.pop().then_some(())?,
            Component::Normal(name) => whole.push(name),
            _ => {}
        }
    }
    Some(whole)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}
