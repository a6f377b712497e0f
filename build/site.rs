//! A language's two files for the site. Trunk cannot see cargo's own output folder, so they go where
//! `scripts/lib/seal-release` can find them.

use std::error::Error;
use std::fs;

use serde_json::{Map, Value, json};

use super::catalogue::Template;

const FOLDER: &str = "target/languages";

/// The folder may still hold a language that is gone. It is never cleared, since Trunk runs several builds at once.
pub(crate) fn list(codes: &[&str]) -> std::io::Result<()> {
    fs::create_dir_all(FOLDER)?;
    fs::write(format!("{FOLDER}/codes"), codes.join("\n") + "\n")
}

pub(crate) fn write(code: &str, template: &Template, lines: &[String]) -> Result<(), Box<dyn Error>> {
    let named = template.0.iter().zip(lines).filter(|(message, _)| message.is_for_site());
    let site: Map<_, _> = named.map(|(message, line)| (message.name.clone(), json!(line))).collect();

    let mut manifest: Value = serde_json::from_str(&fs::read_to_string("static/manifest.webmanifest")?)?;
    manifest["lang"] = json!(code);
    manifest["name"] = site["SiteTitle"].clone();
    manifest["description"] = site["SiteDescription"].clone();
    manifest["shortcuts"][0]["name"] = site["SiteTodaysPuzzle"].clone();
    manifest["shortcuts"][1]["name"] = site["SiteNewPuzzle"].clone();

    fs::write(format!("{FOLDER}/{code}.webmanifest"), manifest.to_string())?;
    Ok(fs::write(format!("{FOLDER}/{code}.json"), json!({ "site": site, "messages": lines.join("\n") }).to_string())?)
}
