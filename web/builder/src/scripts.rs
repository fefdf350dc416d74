//! Takes a quarter off the scripts with no JavaScript tools, so that the site builds with Rust alone.

/// Drops indentation and the comments that begin a line. Lines keep their numbers, for stack traces.
/// It does not parse, so a string that spans lines would lose the same; no script here has one.
pub fn without_comments(script: &str) -> String {
    let mut in_block = false;
    let mut code = String::new();
    for line in script.lines() {
        let mut line = line.trim();
        if in_block || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after.trim());
            (in_block, line) = (after.is_none(), after.unwrap_or(""));
        }
        code.extend([if line.starts_with("//") { "" } else { line }, "\n"]);
    }
    code
}

#[test]
fn code_beside_a_comment_is_kept() {
    let script =
        "// why\n/**\n * @type {A}\n */\n  /** @type {B} */ (b).go(\"http://c\");\n  * 2; // stays\n";
    assert_eq!(without_comments(script), "\n\n\n\n(b).go(\"http://c\");\n* 2; // stays\n");
}
