//! Files that the player opens and saves. Dialogs run on their own thread, so frames go on.

use super::storage::{Deed, failure, read_within_limit, write_for_good};
use crate::platform::{Error, News};
use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use tinyfiledialogs::{MessageBoxIcon, YesNo};

/// A dialog that is up, or has closed and not been asked yet. It yields `None` if there is nothing to report.
type Dialog = Option<JoinHandle<Option<Outcome>>>;

thread_local! {
    static OPENING: RefCell<Dialog> = const { RefCell::new(None) };
    static SAVING: RefCell<Dialog> = const { RefCell::new(None) };
}

/// Only the game's thread speaks the player's language, so a dialog's thread hands it this.
enum Outcome {
    NoDialogs,
    Read(io::Result<Vec<u8>>, PathBuf),
    /// The library answers a name that it refuses just as it does Cancel.
    NoDestination,
    Written(io::Result<()>, PathBuf),
}

impl Outcome {
    fn of_reading(path: PathBuf) -> Self {
        Self::Read(read_within_limit(&path), path)
    }

    fn into_news(self) -> News {
        match self {
            Self::NoDialogs => News::Opened(Err(Error(say!(file_dialog_missing).into()))),
            Self::Read(read, path) => News::Opened(read.map_err(|cause| failure(Deed::Read, &path, &cause))),
            Self::NoDestination => News::Saved(Err(Error(say!(file_dialog_not_saved).into()))),
            Self::Written(Ok(()), path) => {
                News::Saved(Ok(say!(file_saved_as, file = path.display().to_string())))
            }
            Self::Written(Err(cause), path) => News::Saved(Err(failure(Deed::Save, &path, &cause))),
        }
    }
}

/// Lets the player choose a file.
pub fn pick_file() {
    let title = say!(file_dialog_open);
    OPENING.with_borrow_mut(|dialog| {
        show(dialog, || {
            if !has_dialogs() {
                return Some(Outcome::NoDialogs);
            }
            tinyfiledialogs::open_file_dialog(title, "", None).map(|path| Outcome::of_reading(path.into()))
        });
    });
}

/// The files that have been picked, dropped on the game or saved since the last call.
pub fn take_news() -> impl Iterator<Item = News> {
    let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
    let opened = dropped.map(Outcome::of_reading).or_else(|| OPENING.with_borrow_mut(take_answer));
    opened.into_iter().chain(SAVING.with_borrow_mut(take_answer)).map(Outcome::into_news)
}

/// Offers `bytes` to the player as a file called `name`.
pub fn save_file(name: &str, bytes: &[u8]) {
    let suggested = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default().join(name);
    let (title, bytes) = (say!(file_dialog_save), bytes.to_vec());
    SAVING.with_borrow_mut(|dialog| {
        show(dialog, move || {
            let write = |path: PathBuf| Outcome::Written(write_for_good(&path, &bytes), path);
            Some(choose_destination(title, suggested).map_or(Outcome::NoDestination, write))
        });
    });
}

fn choose_destination(title: &str, suggested: PathBuf) -> Option<PathBuf> {
    if has_dialogs() {
        return tinyfiledialogs::save_file_dialog(title, &suggested.to_string_lossy()).map(PathBuf::from);
    }
    // Nobody can be asked before a file is replaced, so none is.
    let name = suggested.file_name()?.to_string_lossy();
    let numbered = (2..).map(|number| suggested.with_file_name(format!("{number}-{name}")));
    std::iter::once(suggested.clone()).chain(numbered).find(|path| !path.exists())
}

/// With this title the library shows nothing, and answers whether it could.
fn has_dialogs() -> bool {
    tinyfiledialogs::message_box_yes_no("tinyfd_query", "", MessageBoxIcon::Info, YesNo::No) == YesNo::Yes
}

fn show(dialog: &mut Dialog, ask: impl FnOnce() -> Option<Outcome> + Send + 'static) {
    if dialog.as_ref().is_none_or(JoinHandle::is_finished) {
        *dialog = Some(thread::spawn(ask));
    }
}

fn take_answer(dialog: &mut Dialog) -> Option<Outcome> {
    dialog.take_if(|thread| thread.is_finished())?.join().ok()?
}
