//! The notices that the font's and the libraries' licences ask to have shipped with them.

use crate::packages::{Package, Packages};
use anyhow::Result;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

const RULE: &str = "\n----------------------------------------\n";

pub fn text(packages: &Packages) -> Result<String> {
    let font = packages.named("damascene-fonts-inter")?.folder().join("fonts/LICENSE-Inter.txt");
    let mut text = fs::read_to_string("LICENSE")?;
    write!(text, "{RULE}The letters are those of the typeface Inter.\n\n{}", fs::read_to_string(font)?)?;

    let mut users_of_notice = BTreeMap::<String, Vec<String>>::new();
    for package in packages.shipped()? {
        let user = format!("{} {}", package.name, package.version);
        users_of_notice.entry(notice(package)?).or_default().push(user);
    }
    for (notice, users) in users_of_notice {
        write!(text, "{RULE}{}\n\n{notice}\n", users.join(", "))?;
    }
    Ok(text)
}

fn notice(package: &Package) -> Result<String> {
    let licence = package.license.as_deref().unwrap_or_default();
    let mut files: Vec<PathBuf> =
        fs::read_dir(package.folder())?.flatten().map(|entry| entry.path()).collect();
    let name = |file: &PathBuf| file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    files.retain(|file| {
        file.is_file() && ["LICEN", "COPYING"].iter().any(|start| name(file).starts_with(start))
    });
    files.sort();

    // Where there is a choice of licence, we take the one that Cairnfall has.
    let is_mit = |file: &PathBuf| name(file).contains("MIT");
    if !licence.contains(" AND ") && files.iter().any(is_mit) {
        files.retain(is_mit);
    }
    if files.is_empty() {
        return Ok(format!("Licence: {licence}\n{}", package.authors.join("\n")));
    }
    let texts: Vec<String> = files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
    Ok(unwrapped(&texts.join("\n\n")))
}

/// A paragraph to a line. Copies of one licence differ in their wrapping, and without it they compress to one.
fn unwrapped(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|paragraph| !paragraph.is_empty());
    paragraphs.map(|paragraph| paragraph.join(" ")).collect::<Vec<_>>().join("\n\n")
}
