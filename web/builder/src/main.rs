//! Turns the wasm build into the static site. `web/build` runs it from the top of the checkout.
//!
//! Everything that runs goes in one folder named for its contents, `game-HASH`. Only `index.html`
//! points into it, so no cache can hand a browser the files of two versions.

mod bindings;
mod config;
mod credits;
mod files;
mod languages;
mod minify;
mod packages;
mod pictures;
mod split;

use anyhow::{Result, bail};
use config::Config;
use files::Files;
use packages::Packages;
use std::fs;
use std::path::Path;

const SITE: &str = "web/dist";
const GAME_WASM: &str = "cairnfall_bg.wasm";
const REST_WASM: &str = "rest.wasm";
const PREVIEW: &str = "preview.png";
const ICON_SIZES: [u32; 2] = [192, 512];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--credits", target] => print!("{}", credits::text(&Packages::for_target(target)?)?),
        ["--check", file] => println!("{}", Config::read(Path::new(file))?.summary()),
        [folder, "--quick"] => {
            build(Path::new(folder), true)?;
            println!("{SITE}: a quick build, not for publishing");
        }
        [folder] => {
            let kilobytes = build(Path::new(folder), false)?.gzipped_size()?.div_ceil(1000);
            println!("{SITE}: {kilobytes} KB gzipped in all");
        }
        _ => bail!(
            "Usage: cairnfall-web-builder WASM_FOLDER [--quick] | --credits TARGET | --check CONFIG_JSON"
        ),
    }
    Ok(())
}

fn build(compiled: &Path, quick: bool) -> Result<Files> {
    let config = Config::from_environment()?;
    let packages = Packages::for_target("wasm32-unknown-unknown")?;
    let mut game = bindings::generate("cairnfall", &compiled.join("cairnfall.wasm"), Some(REST_WASM), quick)?;
    game.add_scripts_under(Path::new("web/page"))?;
    game.add_file("gl.js", &packages.named("miniquad")?.folder().join("js/gl.js"))?;
    game.add_file("audio.js", &packages.named("quad-snd")?.folder().join("js/audio.js"))?;
    if !quick {
        game.pack(GAME_WASM)?;
        if game.get(REST_WASM).is_ok() {
            game.pack(REST_WASM)?;
        }
        let unpacker = compiled.join("cairnfall_web_unpacker.wasm");
        game.add_all(bindings::generate("unpacker", &unpacker, None, quick)?);
    }
    minify::scripts(&mut game)?;

    let mut site = assemble(game, credits::text(&packages)?)?;
    add_publishers_part(&mut site, config)?;
    site.replace_folder(Path::new(SITE))?;
    Ok(site)
}

fn assemble(mut game: Files, credits: String) -> Result<Files> {
    let mut site = Files::default();
    site.add("credits.txt", credits);
    site.add_file("index.html", Path::new("web/index.html"))?;
    let curtain = minify::script(&fs::read("web/curtain.js")?, minify::OLD_BROWSERS)?;
    site.fill("index.html", "<!-- curtain -->", &format!("<script>\n{curtain}</script>"))?;
    let languages = languages::read()?;
    site.fill("index.html", r#"JSON.parse("{languages}")"#, &languages::for_curtain(&languages))?;
    game.add_folder(languages::FOLDER, languages::files(&languages));
    site.add_file("manifest.webmanifest", Path::new("web/manifest.webmanifest"))?;
    site.add_file("service-worker.js", Path::new("web/worker/service-worker.js"))?;
    for size in ICON_SIZES {
        site.add(format!("icon-{size}.png"), pictures::icon(size)?);
    }

    let folder = format!("game-{:016x}", files::fingerprint(&[&site, &game]));
    site.fill("index.html", "<!-- modules -->", &preloads(&game))?;
    let wasm = game.names().find(|name| name.starts_with(GAME_WASM)).unwrap_or(GAME_WASM);
    site.fill("index.html", "{wasm}", wasm)?;
    site.fill("index.html", "{wasm bytes}", &game.get(wasm)?.len().to_string())?;
    let rest_bytes = game.get(&format!("{REST_WASM}.lzma")).map_or(0, <[u8]>::len);
    site.fill("index.html", "{rest bytes}", &rest_bytes.to_string())?;
    site.fill("index.html", "{game}", &folder)?;
    site.add_folder(&folder, game);

    let names = site.names().filter(|name| *name != "service-worker.js");
    let (optional, kept): (Vec<_>, _) =
        names.partition(|name| name.split('/').nth(1) == Some(languages::FOLDER));
    let (optional, kept) = (serde_json::to_string(&optional)?, serde_json::to_string(&kept)?);
    site.fill("service-worker.js", r#"["{languages}"]"#, &optional)?;
    site.fill("service-worker.js", r#"["{files}"]"#, &kept)?;
    site.fill("service-worker.js", "{game}", &folder)?;
    Ok(site)
}

/// None of it is in the version or is kept by the service worker, so a publisher may change it.
fn add_publishers_part(site: &mut Files, config: Option<Config>) -> Result<()> {
    site.add(PREVIEW, pictures::preview()?);
    // Messengers run no script, and not all of them resolve a relative address.
    let folder = config.as_ref().and_then(Config::site).unwrap_or_default();
    site.fill(
        "index.html",
        "{preview}",
        &format!("{}{PREVIEW}", folder.replace('&', "&amp;").replace('"', "%22")),
    )?;
    if let Some(config) = config {
        site.add("config.json", config.file);
    }
    Ok(())
}

/// Without these a browser finds the modules one level of imports at a time, a round trip each.
fn preloads(game: &Files) -> String {
    let modules = game.names().filter(|name| name.ends_with(".js") && !["gl.js", "audio.js"].contains(name));
    let links: Vec<_> =
        modules.map(|name| format!(r#"<link rel="modulepreload" href="{{game}}/{name}" />"#)).collect();
    links.join("\n    ")
}
