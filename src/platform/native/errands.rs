//! The clipboard and files: what the game asks of other programs, and what comes of it.

pub use super::files::{pick_file, save_file};

use crate::platform::News;
use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use std::cell::RefCell;

thread_local! {
    static NEWS: RefCell<Vec<News>> = const { RefCell::new(Vec::new()) };
}

/// miniquad does not say whether the clipboard took the text, so it is read back.
pub fn copy(text: &str) {
    clipboard_set(text);
    let is_there = clipboard_get().is_some_and(|held| held == text);
    NEWS.with_borrow_mut(|news| news.push(if is_there { News::Copied } else { News::CopyRefused }));
}

/// A desktop has no share sheet.
pub fn share(link: &str) {
    copy(link);
}

pub fn paste() {
    NEWS.with_borrow_mut(|news| news.push(News::Pasted(clipboard_get().unwrap_or_default())));
}

/// A window has every language built in, and nowhere to get another.
pub fn fetch_language(tag: &str) {
    NEWS.with_borrow_mut(|news| news.push(News::NoLanguage(tag.to_owned())));
}

/// All that has come since the last call.
pub fn take_news() -> Vec<News> {
    if super::text_field::take_stray_paste() {
        paste();
    }
    NEWS.take().into_iter().chain(super::files::take_news()).collect()
}
