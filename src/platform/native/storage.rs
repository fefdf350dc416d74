//! What is kept between runs. Names are relative paths such as `replays/best.cairn`.
//!
//! Settings go in the system's config folder and the rest in its data folder, unless
//! `CAIRNFALL_HOME` names one folder for both. The web keeps all of it in local storage.

use crate::platform::Error;
use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use tempfile::NamedTempFile;

const SETTINGS_FILE: &str = "settings.toml";
/// The largest file that is read, from storage or from the player. An hour's replay is far smaller.
const FILE_LIMIT: usize = 16 << 20;
/// The coarsest that a file system keeps time.
const TIME_GRAIN: Duration = Duration::from_secs(2);
const DRAFT_PREFIX: &str = ".draft-";
/// No write takes this long, so an older draft was left by a program that was killed.
const DRAFT_LIFETIME: Duration = Duration::from_secs(60 * 60);

thread_local! {
    static WAS_FULL: Cell<bool> = const { Cell::new(false) };
}

/// Whether the last error was for lack of room.
pub fn was_full() -> bool {
    WAS_FULL.get()
}

/// The bytes stored under `name`, if there are any.
pub fn read(name: &str) -> Result<Option<Vec<u8>>, Error> {
    read_if_present(&data_path(name)?)
}

/// Stores `bytes` under `name`: all of them, or on an error nothing changes.
pub fn write(name: &str, bytes: &[u8]) -> Result<(), Error> {
    write_file(&data_path(name)?, bytes)
}

/// As [`write`], without waiting for the disk. It outlasts the program, but perhaps not a power cut.
pub fn write_in_haste(name: &str, bytes: &[u8]) -> Result<(), Error> {
    let path = data_path(name)?;
    replace(&path, bytes, |_| Ok(())).map_err(|cause| failure(Deed::Save, &path, &cause))
}

/// The names of the files directly in `folder`, without the folder, sorted. It clears away abandoned drafts.
pub fn list(folder: &str) -> Result<Vec<String>, Error> {
    list_at(&data_path(folder)?)
}

fn list_at(path: &Path) -> Result<Vec<String>, Error> {
    let entries = unless_absent(fs::read_dir(path)).map_err(|cause| failure(Deed::Read, path, &cause))?;
    let files = entries
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
    let mut names: Vec<String> = files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    for draft in names.iter().filter(|name| name.starts_with(DRAFT_PREFIX)) {
        discard_if_abandoned(&path.join(draft));
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// A number that stays the same only while the names in `folder` do. None if there is no telling.
pub fn stamp(folder: &str) -> Option<u64> {
    let Some(about) = unless_absent(fs::metadata(data_path(folder).ok()?)).ok()? else { return Some(0) };
    // A second change within the grain would leave the same time.
    let changed = changed_longer_ago(&about, TIME_GRAIN)?;
    Some(changed.duration_since(UNIX_EPOCH).ok()?.as_nanos() as u64)
}

/// Deletes `name`. It is no error if there is none.
pub fn remove(name: &str) -> Result<(), Error> {
    let path = data_path(name)?;
    unless_absent(fs::remove_file(&path)).map(drop).map_err(|cause| failure(Deed::Delete, &path, &cause))
}

/// The text of the settings, if any were saved.
pub fn read_settings() -> Result<Option<String>, Error> {
    let path = settings_path()?;
    let text = read_if_present(&path)?.map(String::from_utf8).transpose();
    text.map_err(|_| Error(say!(file_not_utf8, file = path.display().to_string())))
}

/// Replaces the settings, as [`write`] does.
pub fn write_settings(text: &str) -> Result<(), Error> {
    write_file(&settings_path()?, text.as_bytes())
}

pub(super) fn data_path(name: &str) -> Result<PathBuf, Error> {
    Ok(home_or(dirs::data_dir())?.join(name))
}

fn settings_path() -> Result<PathBuf, Error> {
    Ok(home_or(dirs::config_dir())?.join(SETTINGS_FILE))
}

fn home_or(system_folder: Option<PathBuf>) -> Result<PathBuf, Error> {
    let home = std::env::var_os("CAIRNFALL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    home.or(system_folder.map(|folder| folder.join("cairnfall")))
        .ok_or_else(|| Error(say!(file_no_home).into()))
}

fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    unless_absent(read_within_limit(path)).map_err(|cause| failure(Deed::Read, path, &cause))
}

pub(super) fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > FILE_LIMIT {
        return Err(io::Error::other(PastTheLimit));
    }
    Ok(bytes)
}

/// Takes the place of any old file all at once or not at all. It makes any folder that is missing.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    write_for_good(path, bytes).map_err(|cause| failure(Deed::Save, path, &cause))
}

pub(super) fn write_for_good(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, File::sync_data)
}

/// The error that writing `path` would give, short of a full disk.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    draft_beside(path).map(drop).map_err(|cause| failure(Deed::Save, path, &cause))
}

fn replace(path: &Path, bytes: &[u8], settle: fn(&File) -> io::Result<()>) -> io::Result<()> {
    let (mut draft, target) = draft_beside(path)?;
    draft.as_file_mut().write_all(bytes)?;
    settle(draft.as_file())?;
    draft.persist(target)?;
    Ok(())
}

/// An empty file, and the one that it is to replace.
fn draft_beside(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    // Follow a link, so that settings kept among someone's dotfiles stay there.
    let target = unless_absent(path.canonicalize())?.map_or_else(|| std::path::absolute(path), Ok)?;
    let folder = target.parent().filter(|_| !target.is_dir()).ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    Ok((NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)?, target))
}

fn discard_if_abandoned(draft: &Path) {
    if fs::metadata(draft).is_ok_and(|about| changed_longer_ago(&about, DRAFT_LIFETIME).is_some()) {
        _ = fs::remove_file(draft);
    }
}

/// The time of the last change, if that was longer ago than `span`.
fn changed_longer_ago(about: &fs::Metadata, span: Duration) -> Option<SystemTime> {
    about.modified().ok().filter(|time| time.elapsed().is_ok_and(|age| age > span))
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the file is past the limit")]
struct PastTheLimit;

pub(super) enum Deed {
    Read,
    Save,
    Delete,
}

pub(super) fn failure(deed: Deed, path: &Path, cause: &io::Error) -> Error {
    WAS_FULL.set(matches!(cause.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded));
    let reason = match cause.kind() {
        _ if was_full() => say!(file_reason_disk_full).into(),
        ErrorKind::PermissionDenied => say!(file_reason_no_permission).into(),
        ErrorKind::NotFound => say!(file_reason_not_found).into(),
        ErrorKind::ReadOnlyFilesystem => say!(file_reason_read_only).into(),
        ErrorKind::IsADirectory => say!(file_reason_is_folder).into(),
        _ if cause.get_ref().is_some_and(|inner| inner.is::<PastTheLimit>()) => {
            say!(file_reason_too_large, size = FILE_LIMIT >> 20)
        }
        ErrorKind::Other => cause.to_string(),
        kind => kind.to_string(),
    };
    let file = path.display().to_string();
    Error(match deed {
        Deed::Read => say!(file_not_read, file, reason),
        Deed::Save => say!(file_not_saved, file, reason),
        Deed::Delete => say!(file_not_deleted, file, reason),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_makes_its_folder_and_leaves_no_draft() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("replays/best");
        assert_eq!(read_if_present(&path), Ok(None));
        write_file(&path, b"first").unwrap();
        write_file(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(home.path().join("replays")).unwrap().count(), 1);
    }

    #[test]
    fn a_killed_write_leaves_a_draft_that_is_never_listed_and_goes_in_time() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("ticket");
        check_writable(&path).unwrap();
        let [(old_file, old), (_, young)] = [(); 2].map(|()| draft_beside(&path).unwrap().0.keep().unwrap());
        write_file(&path, b"").unwrap();
        for file in [old_file, File::options().write(true).open(&path).unwrap()] {
            file.set_modified(UNIX_EPOCH + DRAFT_LIFETIME).unwrap();
        }
        assert_eq!(list_at(home.path()).unwrap(), ["ticket"]);
        assert!(!old.exists() && young.exists());
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_file_stays_linked() {
        let home = tempfile::tempdir().unwrap();
        let (target, link) = (home.path().join("dotfile"), home.path().join("link"));
        fs::write(&target, "old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        write_file(&link, b"new").unwrap();
        assert_eq!(fs::read(&target).unwrap(), b"new");
    }

    #[test]
    fn a_refused_write_names_the_file_and_the_cause() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("file"), "").unwrap();
        let message = write_file(&home.path().join("file/best"), b"").unwrap_err().to_string();
        assert!(message.starts_with("Could not save ") && message.contains("best: "), "{message}");
        assert!(
            check_writable(home.path()).is_err_and(|error| error.to_string().ends_with("is a directory."))
        );
        assert!(!was_full());
        let full = failure(Deed::Save, Path::new("best"), &ErrorKind::StorageFull.into());
        assert_eq!(full.to_string(), "Could not save best: the disk is full.");
        assert!(was_full());
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let file = NamedTempFile::new().unwrap();
        file.as_file().set_len(FILE_LIMIT as u64 + 1).unwrap();
        assert!(read_if_present(file.path()).unwrap_err().to_string().ends_with("it is larger than 16 MiB."));
    }
}
