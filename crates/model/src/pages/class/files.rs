//! What a file's name says about it, and how many files a class may have.

use serde::{Deserialize, Serialize};

pub const MAX_SUBMISSIONS: usize = 2_000;
/// Of all the files together, once they are unpacked.
pub const MAX_BYTES: u64 = 200_000_000;

/// Why none of some files was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooMany,
    TooLarge,
    DamagedZip,
    /// A ZIP unpacks to more than it says.
    ZipBomb,
    EmptyZip,
}

/// Why a file is left for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Pdf,
    Picture,
    Document,
    Notebook,
    Source {
        language: &'static str,
    },
    OtherArchive,
    NotText,
    Empty,
    LongOutput,
    LongProgram,
    NotOpened,
    Encrypted,
    /// It is in a ZIP, and its data is wrong or is compressed in an unusual way.
    NotUnpacked,
    TooDeep,
    Zip(Refusal),
}

impl Unreadable {
    /// `None` if the file must be read to learn what it is.
    pub fn by_name(name: &str) -> Option<Self> {
        let source = |language| Self::Source { language };
        Some(match extension(name).as_str() {
            "pdf" => Self::Pdf,
            "png" | "jpg" | "jpeg" | "gif" | "bmp" | "webp" | "heic" | "tif" | "tiff" | "svg" => {
                Self::Picture
            }
            "doc" | "docx" | "odt" | "rtf" | "pages" | "ppt" | "pptx" | "xls" | "xlsx" | "ods"
            | "htm" | "html" => Self::Document,
            "ipynb" => Self::Notebook,
            "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" => Self::OtherArchive,
            "class" | "jar" | "exe" | "o" | "pyc" | "mp4" | "mov" => Self::NotText,
            "java" => source("Java"),
            "c" | "h" => source("C"),
            "cpp" | "cc" | "cxx" | "hpp" => source("C++"),
            "cs" => source("C#"),
            "js" | "mjs" => source("JavaScript"),
            "ts" => source("TypeScript"),
            "rs" => source("Rust"),
            "go" => source("Go"),
            "kt" => source("Kotlin"),
            "hs" => source("Haskell"),
            "rb" => source("Ruby"),
            "scala" => source("Scala"),
            "swift" => source("Swift"),
            "lisp" | "scm" | "rkt" | "clj" => source("Lisp"),
            "pl" => source("Prolog or Perl"),
            _ => return None,
        })
    }
}

/// In lower case, and empty if there is none.
pub fn extension(name: &str) -> String {
    let after_dot = name.rsplit_once('.').map(|(_, extension)| extension);
    after_dot.filter(|it| !it.contains('/')).unwrap_or("").to_ascii_lowercase()
}

/// Whether a path is of a file that an operating system or a tool has left behind.
pub fn is_litter(path: &str) -> bool {
    #[rustfmt::skip]
    const NAMES: [&str; 12] = [
        "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".gitignore", "__pycache__",
        ".ipynb_checkpoints", ".idea", ".vscode", ".venv", "venv",
    ];
    path.split('/').any(|part| {
        part.starts_with("._") || NAMES.iter().any(|name| part.eq_ignore_ascii_case(name))
    })
}

/// # Errors
/// If files of these sizes are too many, or too large together.
pub fn check_limits(sizes: impl Iterator<Item = u64>) -> Result<(), Refusal> {
    match sizes.fold((0, 0_u64), |(count, bytes), size| (count + 1, bytes.saturating_add(size))) {
        (count, _) if count > MAX_SUBMISSIONS => Err(Refusal::TooMany),
        (_, bytes) if bytes > MAX_BYTES => Err(Refusal::TooLarge),
        _ => Ok(()),
    }
}
