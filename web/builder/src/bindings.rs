//! Joins the two ways in which the wasm calls JavaScript.
//!
//! matchbox and the platform layer use wasm-bindgen. miniquad and quad-snd import from a module called
//! `env`, which their classic scripts keep in a global. A generated `env.js` exports that global's
//! functions, so wasm-bindgen's loader can import them like any others.

use crate::files::Files;
use crate::split::{simplify_names, split};
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

/// Chosen for the compressed size: they leave similar code looking alike, and put it side by side.
const WASM_OPT_FLAGS: [&str; 4] =
    ["-Oz", "--skip-pass=inlining-optimizing", "--skip-pass=local-cse", "--reorder-functions-by-name"];

/// `NAME_bg.wasm`, its loader `NAME.js`, and the JavaScript that Rust modules bring along. Where there is
/// binaryen, the code that the title does not need is moved to `rest`, if that is given.
pub fn generate(name: &str, wasm: &Path, rest: Option<&str>, quick: bool) -> Result<Files> {
    // `web/build` says whether it found binaryen.
    let optimises = !quick && env::var_os("HAS_BINARYEN").is_some();
    // binaryen sorts and splits by the names, and then drops them itself.
    let mut module = walrus::ModuleConfig::new()
        .strict_validate(false)
        .generate_name_section(quick || optimises)
        .parse_file(wasm)?;
    let mut files = Files::default();
    if module.imports.iter().any(|import| import.module == "env") {
        files.add("env.js", redirect_env(&mut module));
    }

    let scratch = tempfile::tempdir()?;
    let mut output = Bindgen::new()
        .input_module(name, module)
        .web(true)?
        .remove_producers_section(true)
        .generate_output()?;
    if optimises {
        simplify_names(output.wasm_mut());
    }
    output.emit(scratch.path())?;
    let bound_name = format!("{name}_bg.wasm");
    let bound = scratch.path().join(&bound_name);
    if optimises {
        shrink(&bound, rest.is_some())?;
        if let Some(rest) = rest {
            split(&bound, &scratch.path().join(rest))?;
            files.add_file(rest, &scratch.path().join(rest))?;
        }
    }
    files.add_scripts_under(scratch.path())?;
    files.add_file(&bound_name, &bound)?;
    Ok(files)
}

/// Points the imports from `env` at `./env.js`, and returns that module's text.
fn redirect_env(module: &mut walrus::Module) -> String {
    let mut names = Vec::new();
    for import in module.imports.iter_mut().filter(|import| import.module == "env") {
        import.module = "./env.js".into();
        names.push(import.name.clone());
    }
    names.sort();
    names.dedup();
    format!("register_plugins(plugins);\nexport const {{ {} }} = importObject.env;\n", names.join(", "))
}

fn shrink(wasm: &Path, keeps_names: bool) -> Result<()> {
    let shrunk = wasm.with_extension("shrunk");
    let mut wasm_opt = Command::new("wasm-opt");
    wasm_opt.args(WASM_OPT_FLAGS).args(keeps_names.then_some("--debuginfo"));
    let status = wasm_opt.arg(wasm).arg("-o").arg(&shrunk).status()?;
    ensure!(status.success(), "wasm-opt failed");
    Ok(fs::rename(shrunk, wasm)?)
}
