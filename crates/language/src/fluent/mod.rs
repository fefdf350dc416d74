//! Checks Fluent files against the English one, and compiles them.

mod letters;
mod pattern;
mod plurals;
mod stretch;

pub use letters::{all_letters, common_letters};

use crate::Catalogue;
use crate::catalogue::Part;
use fluent_syntax::ast::Entry;
use pattern::{Compiler, Patterns};
use std::collections::BTreeSet;
use std::path::Path;

/// What the English file lays down for one message.
#[derive(Clone, Debug)]
pub struct Signature {
    pub id: String,
    pub arguments: Vec<String>,
    shown: BTreeSet<String>,
    words: BTreeSet<String>,
}

#[derive(Clone, Debug)]
pub struct Language {
    pub catalogue: Catalogue,
    /// In the order of the catalogue's messages.
    pub signatures: Vec<Signature>,
}

impl Language {
    /// Every `TAG.ftl` in `folder`, English first. The error has a line for each fault in any of them.
    pub fn read_folder(folder: &Path) -> Result<Vec<Self>, String> {
        let english = Self::read(&folder.join("en.ftl"), None)?;
        let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
        let paths: BTreeSet<_> = entries.flatten().map(|entry| entry.path()).collect();
        let others = paths.iter().filter(|path| path.extension().is_some_and(|kind| kind == "ftl"));
        let others = others.filter(|path| !path.ends_with("en.ftl"));
        let mut languages = all(others.map(|path| Self::read(path, Some(&english))))?;
        languages.insert(0, english);
        Ok(languages)
    }

    pub fn read(path: &Path, english: Option<&Self>) -> Result<Self, String> {
        let tag = path.file_stem().unwrap_or_default().to_string_lossy();
        let source = std::fs::read_to_string(path).map_err(|error| error.to_string());
        source.and_then(|source| Self::compile(&tag, &source, english)).map_err(|faults| {
            faults.lines().map(|fault| format!("{}: {fault}", path.display())).collect::<Vec<_>>().join("\n")
        })
    }

    /// A language other than English is held to English's ids and arguments.
    pub fn compile(tag: &str, source: &str, english: Option<&Self>) -> Result<Self, String> {
        let (own_ids, patterns) = parse(source.trim_start_matches('\u{feff}'))?;
        let categories = plurals::categories(tag)?;
        let wanted: Vec<(&String, Option<&Signature>)> = match english {
            Some(english) => english.signatures.iter().map(|model| (&model.id, Some(model))).collect(),
            None => own_ids.iter().map(|id| (id, None)).collect(),
        };
        let strays = own_ids.iter().filter(|id| !wanted.iter().any(|(wanted, _)| wanted == id));
        let strays = strays.map(|id| Err(format!("{id} is not an id in en.ftl")));
        let compiled = wanted.iter().map(|&(id, model)| {
            compile_message(id, model, &patterns, &categories).map_err(|fault| format!("{id} {fault}"))
        });
        let (signatures, messages) = all(compiled.chain(strays))?.into_iter().unzip();
        let catalogue = Catalogue {
            tag: tag.into(),
            group_separator: String::new(),
            grouped_from: 0,
            categories,
            messages,
            letters: Vec::new(),
        };
        let mut language = Self { catalogue, signatures };
        language.catalogue.group_separator = language.text("number_group_separator").into();
        language.catalogue.grouped_from = (language.text("number_grouped_from").parse())
            .map_err(|_| "number_grouped_from must be a number, such as 1000")?;
        Ok(language)
    }

    /// A message that has no arguments.
    pub fn text(&self, id: &str) -> &str {
        let place = self.signatures.iter().position(|signature| signature.id == id);
        place.map_or("", |place| self.catalogue.text(place as u16))
    }

    /// Its own tag and the others that it answers to, for [`crate::best_match`].
    pub fn tags(&self) -> String {
        let others = self.text("language_also_for").split_whitespace();
        [self.catalogue.tag()].into_iter().chain(others).collect::<Vec<_>>().join(" ")
    }
}

/// The ids of the messages in order, and the patterns.
fn parse(source: &str) -> Result<(Vec<String>, Patterns<'_>), String> {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = |at: usize| 1 + source.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let faults = errors.iter().map(|error| format!("line {}: {}", line(error.pos.start), error.kind));
        faults.collect::<Vec<_>>().join("\n")
    })?;
    let (mut ids, mut patterns) = (Vec::new(), Patterns::new());
    for entry in resource.body {
        let (id, pattern, attributes) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value, message.attributes),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value), term.attributes),
            _ => continue,
        };
        let pattern =
            pattern.filter(|_| attributes.is_empty()).ok_or(format!("{id} may have no attributes"))?;
        if patterns.insert(id.clone(), pattern).is_some() {
            return Err(format!("{id} is there twice"));
        }
        ids.extend((!id.starts_with('-')).then_some(id));
    }
    Ok((ids, patterns))
}

fn compile_message(
    id: &str,
    model: Option<&Signature>,
    patterns: &Patterns,
    categories: &[Vec<u8>; 2],
) -> Result<(Signature, Vec<Part>), String> {
    if !patterns.contains_key(id) {
        return Err("is missing".into());
    }
    let arguments = model.map(|model| model.arguments.clone()).unwrap_or_default();
    let mut compiler =
        Compiler { patterns, categories, arguments, shown: BTreeSet::new(), words: BTreeSet::new() };
    let parts = compiler.message(id, 0)?;
    let Compiler { arguments, shown, words, .. } = compiler;
    if let Some(model) = model {
        if let Some(unknown) = arguments.get(model.arguments.len()) {
            return Err(format!("has no argument ${unknown}"));
        }
        if let Some(lost) = model.shown.difference(&shown).next() {
            return Err(format!("leaves out ${lost}"));
        }
        if let Some(word) = model.words.symmetric_difference(&words).next() {
            return Err(format!("differs from English in the choice [{word}]"));
        }
    }
    Ok((Signature { id: id.into(), arguments, shown, words }, parts))
}

/// Every value, or every fault.
fn all<T>(results: impl Iterator<Item = Result<T, String>>) -> Result<Vec<T>, String> {
    let mut faults = Vec::new();
    let values = results.filter_map(|result| result.map_err(|fault| faults.push(fault)).ok()).collect();
    if faults.is_empty() { Ok(values) } else { Err(faults.join("\n")) }
}
