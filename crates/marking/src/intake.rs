//! Turns files into submissions. It opens ZIPs, sets litter aside, and says what each file is.

use std::io::{Cursor, Read};
use std::sync::Arc;

use model::pages::class::{
    Intake, Kind, MAX_BYTES, MAX_SUBMISSIONS, Refusal, Row, Unreadable, check_limits, extension,
    is_litter,
};
use model::pages::program::MAX_CODE_BYTES;
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

/// A course's ZIP may hold a student's, which may hold one more.
const MAX_DEPTH: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Upload {
    /// A path, with `/` between its parts.
    pub name: String,
    pub size: u64,
    /// `None` if the file could not be opened, or if [`Self::needs_reading`] is false.
    #[serde(with = "serde_bytes")]
    pub bytes: Option<Vec<u8>>,
}

impl Upload {
    pub fn needs_reading(name: &str, size: u64) -> bool {
        !is_litter(name) && Self::unreadable_unseen(name, size).is_none()
    }

    fn unreadable_unseen(name: &str, size: u64) -> Option<Unreadable> {
        Unreadable::by_name(name).or(match extension(name).as_str() {
            _ if size == 0 => Some(Unreadable::Empty),
            "zip" => (size > MAX_BYTES).then_some(Unreadable::Zip(Refusal::TooLarge)),
            _ => (size > check::MAX_BYTES as u64).then_some(Unreadable::LongOutput),
        })
    }
}

/// The submissions in files that came together. If that is one ZIP, it is the whole class, and its
/// name is not part of theirs.
///
/// # Errors
/// If they are past a limit, or are one ZIP that cannot be opened.
pub fn unpack(uploads: Vec<Upload>) -> Result<Intake, Refusal> {
    let mut unpacker = Unpacker::default();
    match &uploads[..] {
        [Upload { name, bytes: Some(bytes), .. }]
            if extension(name) == "zip" && !name.contains('/') =>
        {
            unpacker.add_zip("", bytes, 1)?;
        }
        _ => uploads.into_iter().for_each(|upload| unpacker.add(upload, 0)),
    }
    match unpacker.intake.rows.len() {
        ..=MAX_SUBMISSIONS => Ok(unpacker.intake),
        _ => Err(Refusal::TooMany),
    }
}

/// The submissions in one file. A ZIP that cannot be opened is one that says why.
pub fn unpack_one(upload: Upload) -> Intake {
    let mut unpacker = Unpacker::default();
    unpacker.add(upload, 0);
    unpacker.intake
}

#[derive(Default)]
struct Unpacker {
    intake: Intake,
    /// The size of all that ZIPs have promised so far.
    unpacked_bytes: u64,
}

impl Unpacker {
    /// `depth` is how many ZIPs the file was in.
    fn add(&mut self, Upload { name, size, bytes }: Upload, depth: usize) {
        if is_litter(&name) {
            return self.intake.litter.push(name);
        }
        let checksum =
            bytes.as_deref().map_or_else(|| crc32fast::hash(&size.to_le_bytes()), crc32fast::hash);
        let why = match (Upload::unreadable_unseen(&name, size), bytes) {
            (Some(why), _) => why,
            (None, None) => Unreadable::NotOpened,
            (None, Some(_)) if extension(&name) == "zip" && depth == MAX_DEPTH => {
                Unreadable::TooDeep
            }
            (None, Some(bytes)) if extension(&name) == "zip" => {
                let rows_before = self.intake.rows.len();
                let Err(refusal) = self.add_zip(&format!("{name}/"), &bytes, depth + 1) else {
                    return;
                };
                self.intake.rows.truncate(rows_before);
                Unreadable::Zip(refusal)
            }
            (None, Some(bytes)) => match read(&name, &bytes) {
                Ok((kind, text)) => {
                    let text = Arc::new(text);
                    return self.intake.rows.push(Row {
                        name,
                        checksum,
                        kind,
                        text,
                        assessment: None,
                    });
                }
                Err(why) => why,
            },
        };
        self.intake.rows.push(Row::unreadable(name, checksum, why));
    }

    /// Checks the limits by the ZIP's own directory before it unpacks anything, and then holds each
    /// file to the size that the directory gives.
    fn add_zip(&mut self, prefix: &str, bytes: &[u8], depth: usize) -> Result<(), Refusal> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Refusal::DamagedZip)?;
        // Of files with one name, the library shows only the last.
        if zip.has_duplicate_names() {
            return Err(Refusal::DamagedZip);
        }
        let entries = directory(&zip, prefix).ok_or(Refusal::DamagedZip)?;
        let sizes =
            || entries.iter().filter(|entry| !is_litter(&entry.name)).map(|entry| entry.size);
        check_limits(sizes())?;
        self.unpacked_bytes += sizes().sum::<u64>();
        if sizes().next().is_none() {
            return Err(Refusal::EmptyZip);
        } else if self.unpacked_bytes > MAX_BYTES {
            return Err(Refusal::TooLarge);
        } else if self.intake.rows.len() > MAX_SUBMISSIONS {
            return Err(Refusal::TooMany);
        }

        for Entry { index, name, size, checksum, is_encrypted } in entries {
            let mut bytes = None;
            if Upload::needs_reading(&name, size) {
                bytes = inflate(&mut zip, index, size)?;
                if bytes.is_none() {
                    let why =
                        if is_encrypted { Unreadable::Encrypted } else { Unreadable::NotUnpacked };
                    self.intake.rows.push(Row::unreadable(name, checksum, why));
                    continue;
                }
            }
            self.add(Upload { name, size, bytes }, depth);
        }
        Ok(())
    }
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A file in a ZIP.
struct Entry {
    index: usize,
    name: String,
    size: u64,
    checksum: u32,
    is_encrypted: bool,
}

fn directory(zip: &Archive, prefix: &str) -> Option<Vec<Entry>> {
    let mut files = vec![];
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).ok()?;
        // A Mac writes its names in UTF-8 without saying so.
        let name =
            str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name()).ok()?;
        let name = format!("{prefix}{}", name.replace('\\', "/"));
        let (size, checksum, is_encrypted) = (entry.size(), entry.crc32(), entry.encrypted());
        files.extend((!entry.is_dir()).then_some(Entry {
            index,
            name,
            size,
            checksum,
            is_encrypted,
        }));
    }
    Some(files)
}

/// `None` if this one file cannot be unpacked.
fn inflate(zip: &mut Archive, index: usize, size: u64) -> Result<Option<Vec<u8>>, Refusal> {
    let mut bytes = vec![];
    // The library stops one byte past the size that it was promised.
    let is_whole = zip.by_index(index).is_ok_and(|mut file| file.read_to_end(&mut bytes).is_ok());
    if bytes.len() as u64 > size { Err(Refusal::ZipBomb) } else { Ok(is_whole.then_some(bytes)) }
}

fn read(name: &str, bytes: &[u8]) -> Result<(Kind, String), Unreadable> {
    if bytes.starts_with(b"%PDF-") {
        return Err(Unreadable::Pdf);
    }
    let text = check::decode(bytes).map_err(|_| Unreadable::NotText)?;
    match extension(name).as_str() {
        _ if text.trim().is_empty() => Err(Unreadable::Empty),
        "py" if text.len() > MAX_CODE_BYTES => Err(Unreadable::LongProgram),
        "py" => Ok((Kind::Program, text)),
        _ => Ok((Kind::Output, text)),
    }
}
