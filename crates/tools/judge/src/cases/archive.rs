//! Unpacking a zip that anybody may have made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::settings;
use crate::files;

const MOST_BYTES: u64 = 2 << 30;
const MOST_FILES: usize = 100_000;

/// Whether `path` is named like a zip, and is no folder. Kattis calls its own `.kpp`.
pub fn is_zip(path: &Path) -> bool {
    let is_named = |ending| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    !path.is_dir() && ["zip", "kpp"].into_iter().any(is_named)
}

/// Unpacks the zip at `path` into a scratch folder of the same name, and returns that.
pub fn unpack(path: &Path) -> Result<PathBuf> {
    let folder = runner::scratch_path("zip")?.join(path.file_stem().unwrap_or_default());
    unpack_into(path, &folder).with_context(|| format!("cannot unpack {}", path.display()))?;
    Ok(folder)
}

fn unpack_into(path: &Path, folder: &Path) -> Result<()> {
    let mut zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
    ensure!(zip.len() <= MOST_FILES, "it holds over {MOST_FILES} files");

    // Nothing is written until every entry has been looked at.
    let (mut wanted, mut total) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        let name = entry.name().to_string();
        let place = folder.join(settings::downward(&name)?);
        ensure!(!entry.is_symlink(), "{name:?} is a link");
        ensure!(!entry.encrypted(), "{name:?} needs a password");
        total = total.saturating_add(entry.size());
        ensure!(total <= MOST_BYTES, "it unpacks to over {} GiB", MOST_BYTES >> 30);
        if !entry.is_dir() {
            wanted.push((index, place));
        }
    }
    fs::create_dir_all(folder)?;
    for (index, place) in wanted {
        let mut write = || {
            let entry = zip.by_index(index)?;
            let size = entry.size();
            place.parent().map_or(Ok(()), fs::create_dir_all)?;
            let written = io::copy(&mut entry.take(size + 1), &mut File::create_new(&place)?)?;
            ensure!(written == size, "its size is not the one that the zip states");
            Ok(())
        };
        write().with_context(|| format!("{:?}", files::relative(&place, folder)))?;
    }
    Ok(())
}
