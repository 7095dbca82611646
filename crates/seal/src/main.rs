//! The last step of the site's build, which Trunk runs on the folder that it has staged.
//!
//! It joins the style sheets, names each folder of code by the hash of all that is in it, so that two
//! builds can never mix, and writes the service worker, which knows the other files by their hashes.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The code's folder, as `index.html` names it.
const UNSEALED: &str = "app-unsealed";
/// The same for Program's files. They keep their own hash, so a new build need not fetch them again.
const PYTHON_UNSEALED: &str = "python-unsealed";

/// The picture of a shared link. Many apps show it only if its address is absolute.
const PREVIEW: &str = "icons/preview.png";

const STYLE: &str = "style.css";

/// Only the page of `trunk serve` has this: the address that tells it when to reload.
const LIVE_RELOAD: &str = ".well-known/trunk/ws";

const SERVICE_WORKER: &str = include_str!("../../../assets/service-worker.js");
const RETIRING_WORKER: &str = include_str!("../../../assets/retiring-worker.js");

fn main() -> Result<()> {
    let site: PathBuf = env::var_os("TRUNK_STAGING_DIR")
        .ok_or("Trunk runs this, with TRUNK_STAGING_DIR set")?
        .into();

    let mut page = with_one_sheet(&site)?;
    for folder in [UNSEALED, PYTHON_UNSEALED] {
        let sealed = folder
            .replace("unsealed", &name_of(&json!(hashes_of(&site.join(folder))?).to_string()));
        fs::rename(site.join(folder), site.join(&sealed))?;
        page = page.replace(folder, &sealed);
    }
    if let Ok(address) = env::var("SITE_URL") {
        page = page.replace(PREVIEW, &format!("{}/{PREVIEW}", address.trim_end_matches('/')));
    }
    fs::write(site.join("index.html"), &page)?;

    let worker =
        if page.contains(LIVE_RELOAD) { RETIRING_WORKER.into() } else { service_worker(&site)? };
    Ok(fs::write(site.join("service-worker.js"), worker)?)
}

/// Joins the themes' colours and the style sheets into one file, which spares a first visit two
/// dozen requests. Returns the page, with one link in place of theirs.
fn with_one_sheet(site: &Path) -> Result<String> {
    let (mut page, mut style) = (String::new(), String::new());
    for tag in fs::read_to_string(site.join("index.html"))?.split_inclusive('>') {
        let is_link = tag.trim_start().starts_with("<link");
        let is_sheet = |word: &&str| is_link && Path::new(word).extension() == Some("css".as_ref());
        let Some(name) = tag.split([' ', '"', '/', '>']).find(is_sheet) else {
            page += tag;
            continue;
        };
        if style.is_empty() {
            page += &tag.replace(name, STYLE);
        }
        let sheet = site.join(UNSEALED).join(name);
        style += &fs::read_to_string(&sheet)?;
        fs::remove_file(sheet)?;
    }
    fs::write(site.join(UNSEALED).join(STYLE), theme::style_sheet() + &style)?;
    Ok(page)
}

fn service_worker(site: &Path) -> Result<String> {
    // Program keeps its own files, when it is first used.
    let mut files = hashes_of(site)?;
    files.retain(|(address, _)| !address.starts_with("python-"));
    let files = json!(files);
    let build = json!({ "name": name_of(&format!("{SERVICE_WORKER}{files}")), "files": files });
    Ok(format!("const BUILD = {build};\n{SERVICE_WORKER}"))
}

/// The address of each file in a folder and below it, with its hash as `integrity` takes it.
fn hashes_of(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut hashes = vec![];
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let address = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            // Some hosts redirect index.html to its folder, and a redirected answer cannot open a
            // page.
            let address = if address == "index.html" { "./".into() } else { address };
            let hash = BASE64_STANDARD.encode(Sha256::digest(fs::read(&path)?));
            hashes.push((address, format!("sha256-{hash}")));
        }
    }
    Ok(hashes)
}

fn name_of(content: &str) -> String {
    format!("{:.16x}", Sha256::digest(content))
}
