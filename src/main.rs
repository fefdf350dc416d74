#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cairnfall::run()
}

/// The page starts the game itself, once its plugins are in place.
#[cfg(target_arch = "wasm32")]
fn main() {
    use cairnfall as _;
}
