//! Why a file is left for a person, or was not added.

use crate::pages::class::{MAX_BYTES, MAX_SUBMISSIONS, Refusal, Unreadable};
use crate::pages::program::MAX_CODE_BYTES;
use crate::text::format::{capitalised, counted, grouped};

pub fn unreadable(why: Unreadable) -> String {
    match why {
        Unreadable::Pdf => "This is a PDF, which a person must read.".into(),
        Unreadable::Picture => "This is a picture, which a person must look at.".into(),
        Unreadable::Document => {
            "This is a document and not plain text, so a person must read it.".into()
        }
        Unreadable::Notebook => "This is a Jupyter notebook. Export it as a .py file.".into(),
        Unreadable::Source { language } => {
            format!("This is {language} source code. Run it, and check what it prints.")
        }
        Unreadable::OtherArchive => {
            "This archive is not a ZIP. Unpack it, and check its files.".into()
        }
        Unreadable::NotText => "This is not a text file. If it should be, save it as UTF-8.".into(),
        Unreadable::Empty => "This file is empty.".into(),
        Unreadable::LongOutput => {
            format!("This file is over the limit of {} MB.", check::MAX_BYTES / 1_000_000)
        }
        Unreadable::LongProgram => {
            format!("This program is over the limit of {} KB.", MAX_CODE_BYTES / 1_000)
        }
        Unreadable::NotOpened => "This file could not be opened.".into(),
        Unreadable::Encrypted => "This file needs a password.".into(),
        Unreadable::NotUnpacked => "This file could not be unpacked from its ZIP.".into(),
        Unreadable::TooDeep => {
            "This ZIP is inside too many others. Unpack it, and check its files.".into()
        }
        Unreadable::Zip(refusal) => format!("{}.", capitalised(&reason(refusal))),
    }
}

pub fn refused(refusal: Refusal) -> String {
    format!("Nothing was added: {}.", reason(refusal))
}

fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooMany => format!(
            "there are more submissions than the limit of {}",
            grouped(MAX_SUBMISSIONS as u64)
        ),
        Refusal::TooLarge => {
            format!("the files are over the limit of {} MB, once unpacked", MAX_BYTES / 1_000_000)
        }
        Refusal::DamagedZip => "the ZIP is damaged or cut short".into(),
        Refusal::ZipBomb => {
            "the ZIP unpacks to more than it says, so it is not safe to open".into()
        }
        Refusal::EmptyZip => "the ZIP has no files".into(),
    }
}

pub fn litter(count: usize) -> String {
    format!("Left out: {} made by an operating system or a tool", counted(count as u64, "file"))
}
