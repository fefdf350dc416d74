//! Compiles the game's messages and letters. With MSVC, also embeds the program's manifest.

mod messages;

use cairnfall_language::fluent::{all_letters, common_letters};
use std::path::PathBuf;

fn embed_manifest() -> Result<(), std::env::VarError> {
    const MANIFEST: &str = "scripts/windows/cairnfall.manifest";
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc") {
        let path = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join(MANIFEST);
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", path.display());
        println!("cargo::rerun-if-changed={MANIFEST}");
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    // A page gets other letters with its language, and its browser draws the rest.
    let is_page = std::env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let letters = if is_page { common_letters() } else { all_letters() };
    std::fs::write(folder.join("letters.bin"), cairnfall_language::encode(&letters))?;
    messages::write(&folder)?;
    Ok(embed_manifest()?)
}
