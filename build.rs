//! Gives the source its `BUILD_ID`, and the linker what a split build needs.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // A hash of the source lets a page refuse a worker from another deploy.
    let mut hasher = DefaultHasher::new();
    hash_tree(Path::new("src"), &mut hasher)?;
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=BUILD_ID={:016x}", hasher.finish());

    // The splitter follows the relocations to learn which code each page needs.
    if env::var_os("CARGO_FEATURE_SPLIT").is_some()
        && env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
    {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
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
