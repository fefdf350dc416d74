//! Turns the wasm build into the static site.

fn main() {}
