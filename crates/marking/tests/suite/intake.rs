//! Files and ZIPs as they come from students and from courses' sites.

use std::io::{Cursor, Write};

use marking::{Upload, unpack};
use model::pages::class::{Intake, Kind, Refusal};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RIGHT: &[u8] = b"[1, 3, 0, 2]\n";

pub fn upload(name: &str, bytes: &[u8]) -> Upload {
    let size = bytes.len() as u64;
    Upload {
        name: name.into(),
        size,
        bytes: Upload::needs_reading(name, size).then(|| bytes.into()),
    }
}

fn zip_of<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(vec![]));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Overwrites a field in the directory's entry for a ZIP's first file.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..value.len()].copy_from_slice(value);
    zip
}

const FLAGS: usize = 8;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;

fn unpack_zip(zip: &[u8]) -> Result<Intake, Refusal> {
    unpack(vec![upload("class.zip", zip)])
}

fn summary(intake: &Intake) -> Vec<(&str, Kind, &str)> {
    intake
        .rows
        .iter()
        .map(|row| {
            (row.name.as_str(), row.kind, row.assessment.as_ref().map_or("", |it| &it.sentence))
        })
        .collect()
}

#[test]
fn every_file_of_a_zip_is_a_row_or_is_listed_as_litter() {
    let own = zip_of([("queens.py", &b"print(1)"[..]), (".git/HEAD", b"ref")]);
    let utf16: Vec<u8> =
        "\u{feff}[1, 3, 0, 2]\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let intake = unpack_zip(&zip_of([
        ("Week 1/", &b""[..]),
        ("Week 1/A_1_assignsubmission_file_/out.TXT", RIGHT),
        ("Week 1\\b\\output", &utf16),
        ("c_2_3_work.zip", &own),
        ("__MACOSX/Week 1/._out.txt", b"\0\x05"),
        ("Week 1/.DS_Store", b"\0"),
        ("d.pdf", b"%PDF-1.4"),
        ("e.txt", b"%PDF-1.4"),
        ("Main.java", b"class Main {}"),
        ("f.txt", b" \n"),
        ("g.out", b"\x7fELF\0"),
        ("h.zip", b"PK"),
    ]))
    .unwrap();
    let pdf = "This is a PDF, which a person must read.";
    assert_eq!(
        summary(&intake),
        [
            ("Week 1/A_1_assignsubmission_file_/out.TXT", Kind::Output, ""),
            ("Week 1/b/output", Kind::Output, ""),
            ("c_2_3_work.zip/queens.py", Kind::Program, ""),
            ("d.pdf", Kind::Other, pdf),
            ("e.txt", Kind::Other, pdf),
            (
                "Main.java",
                Kind::Other,
                "This is Java source code. Run it, and check what it prints."
            ),
            ("f.txt", Kind::Other, "This file is empty."),
            ("g.out", Kind::Other, "This is not a text file. If it should be, save it as UTF-8."),
            ("h.zip", Kind::Other, "The ZIP is damaged or cut short."),
        ]
    );
    assert_eq!(*intake.rows[1].text, "[1, 3, 0, 2]\r\n");
    assert_eq!(
        intake.litter,
        ["c_2_3_work.zip/.git/HEAD", "__MACOSX/Week 1/._out.txt", "Week 1/.DS_Store"]
    );
}

#[test]
fn names_from_a_mac_keep_their_letters_and_several_zips_keep_their_own_names() {
    let unflagged = with_field(zip_of([("Zoë 李.txt", RIGHT)]), FLAGS, &[0, 0]);
    assert_eq!(unpack_zip(&unflagged).unwrap().rows[0].name, "Zoë 李.txt");
    let each = zip_of([("out.txt", RIGHT)]);
    let intake = unpack(vec![upload("a.zip", &each), upload("b.zip", &each)]).unwrap();
    assert_eq!(
        summary(&intake),
        [("a.zip/out.txt", Kind::Output, ""), ("b.zip/out.txt", Kind::Output, "")]
    );
}

#[test]
fn a_bad_file_in_a_zip_costs_only_its_own_row() {
    let zip = zip_of([("a.txt", RIGHT), ("b.txt", RIGHT)]);
    for (offset, value, sentence) in [
        (FLAGS, [1, 0], "This file needs a password."),
        (CHECKSUM, [0, 0], "This file could not be unpacked from its ZIP."),
    ] {
        let intake = unpack_zip(&with_field(zip.clone(), offset, &value)).unwrap();
        assert_eq!(
            summary(&intake),
            [("a.txt", Kind::Other, sentence), ("b.txt", Kind::Output, "")]
        );
    }
    let deep = (0..4).fold(zip, |inner, _| zip_of([("in.zip", &inner[..])]));
    assert!(summary(&unpack_zip(&deep).unwrap())[0].2.contains("inside too many others"));
}

#[test]
fn a_zip_past_a_limit_or_with_a_false_size_is_refused() {
    let zip = zip_of([("a.txt", &vec![b' '; 3_000_000][..])]);
    let bomb = with_field(zip.clone(), SIZE, &100_u32.to_le_bytes());
    let names: Vec<_> = (0..2_001).map(|number| format!("{number}.txt")).collect();
    let many = |count| zip_of(names[..count].iter().map(|name| (name.as_str(), RIGHT)));
    assert_eq!(unpack_zip(&bomb), Err(Refusal::ZipBomb));
    assert_eq!(
        unpack_zip(&with_field(zip.clone(), SIZE, &200_000_001_u32.to_le_bytes())),
        Err(Refusal::TooLarge)
    );
    assert_eq!(unpack_zip(&many(2_001)), Err(Refusal::TooMany));
    assert_eq!(unpack_zip(&many(2_000)).unwrap().rows.len(), 2_000);
    assert_eq!(
        unpack(vec![upload("a.zip", &many(1_001)), upload("b.zip", &many(1_000))]),
        Err(Refusal::TooMany)
    );
    assert_eq!(unpack_zip(&zip[..zip.len() / 2]), Err(Refusal::DamagedZip));
    assert_eq!(unpack_zip(&zip_of([])), Err(Refusal::EmptyZip));

    let from_a_student = unpack_zip(&zip_of([("a.zip", &bomb[..]), ("b.txt", RIGHT)])).unwrap();
    assert!(summary(&from_a_student)[0].2.contains("unpacks to more than it says"));
    assert_eq!(from_a_student.rows[1].kind, Kind::Output);
}
