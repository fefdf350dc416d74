//! Moves the code that only the screens after the title can reach to a second module, which the page fetches late.
//!
//! The app calls a screen through its `Screen` methods in the function table, and calls none but the title's until
//! the second module is there. So the first keeps every export, the rest of the table, and all that those call.
//! The background work of clubs is called in the same way, and waits too.

use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use walrus::ir::{Visitor, dfs_in_order};
use walrus::{ElementItems, ExportItem, FunctionId, FunctionKind, Module};

/// In the name of a method, as `<Type as Trait>::method` and as `<impl Trait for Type>::method`.
const LATE_TRAITS: [&str; 3] = ["::screen::Screen>::", "::screen::Screen_for_", "::clubs::LateWork>::"];
const TITLE: &str = "::screen::title::";

/// Versions of wasm-split disagree on how other characters are written in its list.
pub fn simplify_names(module: &mut Module) {
    for name in module.funcs.iter_mut().filter_map(|function| function.name.as_mut()) {
        *name = name.replace(|letter: char| !letter.is_ascii_alphanumeric() && !":<>".contains(letter), "_");
    }
}

/// Leaves the first module in `wasm`, which must have simple names, and writes the second to `rest`.
pub fn split(wasm: &Path, rest: &Path) -> Result<()> {
    let module = Module::from_file(wasm)?;
    let late = late_functions(&module)?;
    ensure!(!late.is_empty(), "No function is named as a method of `Screen`, so nothing can be fetched late");
    let list = rest.with_extension("txt");
    fs::write(&list, late.join("\n"))?;
    // With no placeholders, a call that comes too early is a trap, which the page shows.
    let status = Command::new("wasm-split")
        .arg(wasm)
        .args(["--no-placeholders", &format!("--split-funcs=@{}", list.display())])
        .args(["-o1".as_ref(), wasm, "-o2".as_ref(), rest])
        .status()
        .context("Cannot run binaryen's wasm-split")?;
    ensure!(status.success(), "wasm-split failed");
    Ok(())
}

fn late_functions(module: &Module) -> Result<Vec<&str>> {
    let mut pending: Vec<_> = module.start.into_iter().collect();
    for export in module.exports.iter() {
        if let ExportItem::Function(function) = export.item {
            pending.push(function);
        }
    }
    for element in module.elements.iter() {
        let ElementItems::Functions(functions) = &element.items else {
            bail!("The function table is not a plain list");
        };
        pending.extend(functions.iter().filter(|&&function| !is_later_screens(module, function)));
    }
    let mut early = HashSet::new();
    while let Some(function) = pending.pop() {
        if early.insert(function) {
            pending.extend(callees(module, function));
        }
    }
    let late = module.funcs.iter_local().map(|(function, _)| function).filter(|id| !early.contains(id));
    Ok(late.filter_map(|function| module.funcs.get(function).name.as_deref()).collect())
}

/// Functions that come out alike are merged under one name. So one that calls nothing, such as a bare `false`,
/// may stand for anything.
fn is_later_screens(module: &Module, function: FunctionId) -> bool {
    let name = module.funcs.get(function).name.as_deref().unwrap_or_default();
    LATE_TRAITS.iter().any(|part| name.contains(part))
        && !name.contains(TITLE)
        && !callees(module, function).is_empty()
}

fn callees(module: &Module, function: FunctionId) -> Vec<FunctionId> {
    struct Callees(Vec<FunctionId>);
    impl Visitor<'_> for Callees {
        fn visit_function_id(&mut self, function: &FunctionId) {
            self.0.push(*function);
        }
    }
    let mut callees = Callees(Vec::new());
    if let FunctionKind::Local(body) = &module.funcs.get(function).kind {
        dfs_in_order(&mut callees, body, body.entry_block());
    }
    callees.0
}
