//! The languages, as a page gets them.

use crate::files::Files;
use anyhow::{Error, Result};
use cairnfall_language::fluent::Language;
use serde_json::{Map, Value, json};
use std::path::Path;

pub const FOLDER: &str = "languages";

pub fn read() -> Result<Vec<Language>> {
    Language::read_folder(Path::new(FOLDER)).map_err(Error::msg)
}

/// One for each, with its messages and the letters that they need.
pub fn files(languages: &[Language]) -> Files {
    let mut files = Files::default();
    for Language { catalogue, .. } in languages.iter().cloned().map(Language::with_its_letters) {
        files.add(format!("{}.bin", catalogue.tag()), cairnfall_language::encode(&catalogue));
    }
    files
}

/// What the curtain says when nothing else arrives, as JSON that can stand inside a page's script.
pub fn for_curtain(languages: &[Language]) -> String {
    let entry = |language: &Language| {
        let ids = language.signatures.iter().map(|signature| &signature.id);
        let words: Map<_, _> = ids
            .filter_map(|id| Some((id.strip_prefix("curtain_")?.into(), language.text(id).into())))
            .collect();
        json!({ "tags": language.tags().split(' ').collect::<Vec<_>>(), "words": words })
    };
    Value::from_iter(languages.iter().map(entry)).to_string().replace('<', "\\u003c")
}
