mod attempts;
mod lessons;
mod links;
mod prospects;
mod text;

use cairnfall_training::Challenge;

/// With `;` for a line's end.
#[track_caller]
fn written(text: &str) -> Challenge {
    text.replace(';', "\n").parse().unwrap()
}
