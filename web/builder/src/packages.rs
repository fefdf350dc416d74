//! The crates that the game is built from.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub authors: Vec<String>,
    /// The registry it came from. Our own crates have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Package {
    /// Where cargo has unpacked it.
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }
}

#[derive(Deserialize)]
pub struct Packages {
    packages: Vec<Package>,
    #[serde(skip)]
    target: String,
}

impl Packages {
    pub fn for_target(target: &str) -> Result<Self> {
        let json = cargo(&["metadata", "--format-version", "1", "--filter-platform", target])?;
        Ok(Self { target: target.into(), ..serde_json::from_str(&json)? })
    }

    pub fn named(&self, name: &str) -> Result<&Package> {
        let package = self.packages.iter().find(|package| package.name == name);
        package.with_context(|| format!("The game does not depend on {name}"))
    }

    /// Other people's crates whose code is in the program, as opposed to those that only help to build it.
    pub fn shipped(&self) -> Result<Vec<&Package>> {
        let programs = ["tree", "--package=cairnfall", "--package=cairnfall-web-unpacker"];
        let options = ["--edges=normal,no-proc-macro", "--prefix=none", "--target", &self.target];
        let tree = cargo(&[&programs[..], &options].concat())?;
        let linked: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
        let is_linked =
            |package: &Package| linked.contains(&*format!("{} v{}", package.name, package.version));
        Ok(self.packages.iter().filter(|package| package.source.is_some() && is_linked(package)).collect())
    }
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let output = Command::new("cargo").arg("--quiet").args(arguments).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cargo {} failed", arguments[0]);
    Ok(String::from_utf8(output.stdout)?)
}
