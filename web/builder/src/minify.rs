//! Shortens scripts with esbuild, if `web/build` found one.

use crate::files::Files;
use anyhow::{Result, ensure};
use std::io::{Seek, Write};
use std::process::{Command, Stdio};

/// No syntax newer than these is written.
pub const OLD_BROWSERS: &str = "es2015";
const SUPPORTED_BROWSERS: &str = "es2022";

pub fn scripts(files: &mut Files) -> Result<()> {
    let names: Vec<String> = files.names().filter(|name| name.ends_with(".js")).map(str::to_owned).collect();
    for name in names {
        let shortened = script(files.get(&name)?, SUPPORTED_BROWSERS)?;
        files.add(name, shortened);
    }
    Ok(())
}

pub fn script(source: &[u8], target: &str) -> Result<String> {
    let Some(esbuild) = std::env::var_os("ESBUILD") else { return Ok(str::from_utf8(source)?.to_owned()) };
    let mut input = tempfile::tempfile()?;
    input.write_all(source)?;
    input.rewind()?;
    let flags = ["--minify", "--log-level=error", &format!("--target={target}")];
    let output = Command::new(esbuild).args(flags).stdin(input).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "esbuild failed");
    Ok(String::from_utf8(output.stdout)?)
}
