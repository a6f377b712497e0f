//! Turns `languages/` into a struct for each message, and a compact catalogue for each language.

mod catalogue;
mod pattern;
mod site;
mod structs;
#[path = "../src/language/table.rs"]
mod table;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::{Template, Translation};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    println!("cargo::rerun-if-changed=static/manifest.webmanifest");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let template = Template::read(Path::new("languages/nonet.pot"))?;
    fs::write(out.join("messages.rs"), structs::source(&template))?;

    let is_site = env::var("CARGO_FEATURE_PAGE").is_ok() && env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    if is_site {
        site::list(&table::LANGUAGES.iter().map(|language| language.code).collect::<Vec<_>>())?;
    }
    let mut includes = String::new();
    for (index, language) in table::LANGUAGES.iter().enumerate() {
        let translation = match index {
            0 => Translation::default(),
            _ => Translation::read(&Path::new("languages").join(format!("{}.po", language.code)))?,
        };
        let lines = translation.compile(&template, language.plural_form);
        fs::write(out.join(format!("{}.txt", language.code)), lines.join("\n"))?;
        includes += &format!("include_str!(\"{}.txt\"),", language.code);
        if is_site {
            site::write(language.code, &template, &lines)?;
        }
    }
    Ok(fs::write(out.join("catalogues.rs"), format!("[{includes}]"))?)
}
