//! Says what is wrong with a language file, without building the game.
//!
//!     cargo run -p cairnfall-language --example check languages/de.ftl

use cairnfall_language::fluent::Language;
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let path = PathBuf::from(std::env::args_os().nth(1).unwrap_or_else(|| "languages/en.ftl".into()));
    let english = Language::read(&path.with_file_name("en.ftl"), None);
    match english.and_then(|english| Language::read(&path, Some(&english))) {
        Ok(language) => {
            println!("{}: all {} messages are in order.", path.display(), language.signatures.len());
            ExitCode::SUCCESS
        }
        Err(faults) => {
            eprintln!("{faults}");
            ExitCode::FAILURE
        }
    }
}
