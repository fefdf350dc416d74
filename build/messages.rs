//! Compiles `languages/`, and writes the names by which `say!` knows each message. `src/language` reads both.

use cairnfall_language::fluent::Language;
use std::fmt::Write;
use std::path::Path;

pub fn write(folder: &Path) -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=languages");
    let languages = Language::read_folder(Path::new("languages")).unwrap_or_else(|faults| {
        faults.lines().for_each(|fault| println!("cargo::error={fault}"));
        std::process::exit(0)
    });

    let mut ids = String::new();
    for (number, signature) in languages[0].signatures.iter().enumerate() {
        let (id, arguments) = (&signature.id, &signature.arguments);
        if arguments.is_empty() {
            writeln!(ids, "pub const {id}: u16 = {number};")?;
            continue;
        }
        let fields: String = arguments.iter().map(|name| format!("pub {name}: Value<'a>, ")).collect();
        let values: String = arguments.iter().map(|name| format!("self.{name}, ")).collect();
        writeln!(ids, "pub struct {id}<'a> {{ {fields}}}")?;
        writeln!(ids, "impl {id}<'_> {{ #[inline(always)] pub fn said(self) -> String {{")?;
        writeln!(ids, "fill({number}, &[{values}]) }} }}")?;
    }
    std::fs::write(folder.join("messages.rs"), ids)?;

    let (mut offered, mut built_in) = (String::new(), String::new());
    for language in languages.iter().chain([&languages[0].stretched()]) {
        let tag = language.catalogue.tag();
        std::fs::write(folder.join(format!("{tag}.bin")), cairnfall_language::encode(&language.catalogue))?;
    }
    for language in &languages {
        let (tag, name, tags) = (language.catalogue.tag(), language.text("language_name"), language.tags());
        writeln!(offered, "Language {{ tag: {tag:?}, name: {name:?}, tags: {tags:?} }},")?;
        writeln!(built_in, "({tag:?}, include_bytes!(\"{tag}.bin\")),")?;
    }
    std::fs::write(folder.join("offered.rs"), format!("&[{offered}]"))?;
    std::fs::write(folder.join("built_in.rs"), format!("&[{built_in}]"))?;
    Ok(())
}
