//! Files that the player opens and saves. Dialogs run on their own thread, so frames go on.

use super::storage::{read_file, write_file};
use crate::platform::{Error, OpenedFile};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use tinyfiledialogs::{MessageBoxIcon, YesNo};

/// The library answers a name that it refuses just as it does Cancel.
const NOT_SAVED: &str = r#"Not saved: cancelled, or the name has one of \ : * ? " < > |"#;

/// A dialog that is up, or has closed and not been asked yet. It yields `None` if there is nothing to report.
type Dialog<T> = Option<JoinHandle<Option<Result<T, Error>>>>;

thread_local! {
    static OPENING: RefCell<Dialog<OpenedFile>> = const { RefCell::new(None) };
    static SAVING: RefCell<Dialog<String>> = const { RefCell::new(None) };
}

/// Lets the player choose a file, which arrives through [`take_opened_file`].
pub fn pick_file() {
    OPENING.with_borrow_mut(|dialog| {
        show(dialog, || {
            if !has_dialogs() {
                return Some(Err(Error(
                    "This desktop has no file dialog. Install zenity or kdialog.".into(),
                )));
            }
            tinyfiledialogs::open_file_dialog("Open", "", None).map(|path| open(Path::new(&path)))
        });
    });
}

/// The file that the player has picked, or dropped on the game, since the last call.
pub fn take_opened_file() -> Option<Result<OpenedFile, Error>> {
    let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
    dropped.map(|path| open(&path)).or_else(|| OPENING.with_borrow_mut(take_answer))
}

/// Offers `bytes` to the player as a file called `name`. [`take_saved_file`] tells how it went.
pub fn save_file(name: &str, bytes: &[u8]) {
    let suggested = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default().join(name);
    let bytes = bytes.to_vec();
    SAVING.with_borrow_mut(|dialog| {
        show(dialog, move || {
            let Some(path) = choose_destination(suggested) else {
                return Some(Err(Error(NOT_SAVED.into())));
            };
            Some(write_file(&path, &bytes).map(|()| path.display().to_string()))
        });
    });
}

/// Where [`save_file`] put its file, once it has.
pub fn take_saved_file() -> Option<Result<String, Error>> {
    SAVING.with_borrow_mut(take_answer)
}

fn choose_destination(suggested: PathBuf) -> Option<PathBuf> {
    if has_dialogs() {
        return tinyfiledialogs::save_file_dialog("Save", &suggested.to_string_lossy()).map(PathBuf::from);
    }
    // Nobody can be asked before a file is replaced, so none is.
    let name = suggested.file_name()?.to_string_lossy();
    let numbered = (2..).map(|number| suggested.with_file_name(format!("{number}-{name}")));
    std::iter::once(suggested.clone()).chain(numbered).find(|path| !path.exists())
}

fn open(path: &Path) -> Result<OpenedFile, Error> {
    Ok(OpenedFile { bytes: read_file(path)? })
}

/// With this title the library shows nothing, and answers whether it could.
fn has_dialogs() -> bool {
    tinyfiledialogs::message_box_yes_no("tinyfd_query", "", MessageBoxIcon::Info, YesNo::No) == YesNo::Yes
}

fn show<T: Send + 'static>(
    dialog: &mut Dialog<T>,
    ask: impl FnOnce() -> Option<Result<T, Error>> + Send + 'static,
) {
    if dialog.as_ref().is_none_or(JoinHandle::is_finished) {
        *dialog = Some(thread::spawn(ask));
    }
}

fn take_answer<T>(dialog: &mut Dialog<T>) -> Option<Result<T, Error>> {
    dialog.take_if(|thread| thread.is_finished())?.join().ok()?
}
