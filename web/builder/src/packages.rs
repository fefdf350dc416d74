//! The crates in the web build, some of which carry JavaScript that the page needs.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Packages(Value);

impl Packages {
    pub fn of_web_build() -> Result<Self> {
        let output = Command::new("cargo")
            .args(["metadata", "--format-version", "1", "--filter-platform", "wasm32-unknown-unknown"])
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "cargo metadata failed");
        Ok(Self(serde_json::from_slice(&output.stdout)?))
    }

    /// Where cargo has unpacked a crate.
    pub fn folder(&self, name: &str) -> Result<&Path> {
        let mut packages = self.0["packages"].as_array().into_iter().flatten();
        let package = packages.find(|package| package["name"] == name);
        let folder = package.and_then(|package| Path::new(package["manifest_path"].as_str()?).parent());
        folder.with_context(|| format!("The game does not depend on {name}"))
    }
}
