//! Holds the arrows of `docs/architecture.md` to one direction, and the devices to their places.

use std::path::Path;

/// A module may use only those after it.
const LAYERS: [&str; 16] = [
    "cli", "app", "screen", "bench", "play", "context", "ui", "draw", "online", "input", "audio", "store",
    "words", "settings", "platform", "language",
];

/// Every source file under `folder`, with the top module that it is in.
fn sources(folder: &Path, module: Option<&str>) -> Vec<(String, String, String)> {
    let files = |path: std::path::PathBuf| {
        let module = module.or(path.file_stem().and_then(|stem| stem.to_str())).unwrap();
        match path.extension() {
            _ if path.is_dir() => sources(&path, Some(module)),
            Some(extension) if extension == "rs" && LAYERS.contains(&module) => {
                vec![(module.to_owned(), path.display().to_string(), std::fs::read_to_string(&path).unwrap())]
            }
            _ => {
                assert!(
                    ["journeys", "layers", "lib", "main"].contains(&module) || LAYERS.contains(&module),
                    "{module} has no layer"
                );
                Vec::new()
            }
        }
    };
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).flat_map(files).collect()
}

pub fn client() -> Vec<(String, String, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), None)
}

#[test]
fn no_module_reaches_up() {
    for (module, path, text) in client() {
        let above = LAYERS.iter().take_while(|&&layer| layer != module);
        for (layer, used) in
            above.flat_map(|layer| text.split("crate::").skip(1).map(move |used| (layer, used)))
        {
            let named =
                if used.starts_with('{') { used.split(';').next() } else { used.split([':', ';']).next() };
            assert!(
                !named.unwrap().split(|letter: char| !letter.is_alphanumeric()).any(|word| word == *layer),
                "{path} uses {layer}"
            );
        }
    }
}

#[test]
fn screens_have_no_device_of_their_own_and_only_online_has_matchbox() {
    let devices = [
        "platform::now",
        "platform::unix_seconds",
        "platform::random_bytes",
        "storage::",
        "macroquad::window",
        "is_key_",
    ];
    for (module, path, text) in client() {
        if ["screen", "play", "context", "ui"].contains(&module.as_str()) {
            assert_eq!(devices.iter().find(|device| text.contains(**device)), None, "{path}");
        }
        assert!(module == "online" || !text.contains("matchbox_socket"), "{path}");
    }
}
