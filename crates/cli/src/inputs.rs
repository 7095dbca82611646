//! Finds and reads the files that `check` is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use marking::Upload;
use model::pages::class::MAX_BYTES;
use walkdir::WalkDir;

const STANDARD_INPUT: &str = "-";

/// A path itself, or the files in it if it is a folder. What cannot be opened is listed too, and so
/// is a link to another folder, so that each gets a row.
pub fn files_at(path: &Path) -> Vec<PathBuf> {
    let path_of = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) => (!entry.path().is_dir() || entry.depth() > 0 && entry.path_is_symlink())
            .then(|| entry.into_path()),
        Err(error) => error.path().map(Into::into),
    };
    if path == STANDARD_INPUT {
        return vec![path.into()];
    }
    WalkDir::new(path).sort_by_file_name().into_iter().filter_map(path_of).collect()
}

/// The file, and the error if it could not be read.
pub fn read(path: &Path) -> (Upload, Option<io::Error>) {
    let name = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    // A pipe has no size until it has been read.
    let size =
        path.metadata().ok().filter(|it| it.is_file() && path != STANDARD_INPUT).map(|it| it.len());
    if let Some(size) = size.filter(|&size| !Upload::needs_reading(&name, size)) {
        return (Upload { name, size, bytes: None }, None);
    }
    match bytes_of(path) {
        Ok(bytes) => (Upload { name, size: bytes.len() as u64, bytes: Some(bytes) }, None),
        Err(error) => (Upload { name, size: 1, bytes: None }, Some(error)),
    }
}

/// It stops just past the limit, since a program that writes to a pipe may never end.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = vec![];
    if path == STANDARD_INPUT {
        io::stdin().take(check::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    } else {
        File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
