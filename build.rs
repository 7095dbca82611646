//! Gives the source its `BUILD_ID`, which lets a page refuse a worker from another deploy.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    hash_tree(Path::new("src"), &mut hasher)?;
    // Another version of a dependency may encode the messages differently.
    hasher.write(&fs::read("Cargo.lock")?);
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed=Cargo.lock");
    println!("cargo::rustc-env=BUILD_ID={:016x}", hasher.finish());
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm32")) {
        // The page's data comes after its stack, and an address below a megabyte takes a byte less.
        println!("cargo::rustc-link-arg-bin=app=-zstack-size=655360");
    }
    Ok(())
}

fn hash_tree(path: &Path, hasher: &mut impl Hasher) -> io::Result<()> {
    if path.is_dir() {
        let mut children =
            fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        children.sort();
        children.iter().try_for_each(|child| hash_tree(child, hasher))
    } else {
        if path.extension().is_some_and(|extension| extension == "rs") {
            hasher.write(&fs::read(path)?);
        }
        Ok(())
    }
}
