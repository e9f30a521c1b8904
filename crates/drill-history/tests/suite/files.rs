use std::fs::{self, File};
use std::io::{Cursor, Write};

use drill_history::{files_at, read_file};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::*;

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read_saved(bytes: &[u8]) -> Outcomes {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    gathered(|each| read_file("my.zip", File::open(&file).unwrap(), each))
}

#[test]
fn a_file_gives_the_same_hands_however_it_was_saved() {
    for text in SAMPLES {
        let marked = format!("\u{feff}{text}");
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \n\n").into_bytes(),
            text.trim_end().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
            marked.into_bytes(),
        ];
        for (place, variant) in variants.iter().enumerate() {
            assert_eq!(read(variant), read(text), "variant {place}");
        }
    }
}

#[test]
fn a_zip_gives_the_hands_of_its_files() {
    let zip = zipped(&[
        ("a/stars.txt", STARS),
        ("__MACOSX/._stars.txt", "x"),
        ("logo.png", "x"),
        ("b.TXT", SAMPLES[1]),
    ]);
    assert_eq!(read_saved(&zip), read([STARS, SAMPLES[1]].concat()));
    assert!(causes(&read_saved(&zip[..zip.len() / 2]))[0].starts_with("my.zip: the zip is damaged"));
}

#[test]
fn a_zip_that_declares_too_much_is_refused_before_it_is_unpacked() {
    const SIZE_IN_DIRECTORY: usize = 24;
    let mut zip = zipped(&[("stars.txt", STARS)]);
    let entry = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    zip[entry + SIZE_IN_DIRECTORY..][..4].copy_from_slice(&4_100_000_000_u32.to_le_bytes());
    assert_eq!(causes(&read_saved(&zip)), ["my.zip: the zip unpacks to over the limit of 4 GB"]);
}

#[test]
fn a_folder_gives_its_histories_in_order() {
    let folder = tempfile::tempdir().unwrap();
    assert!(files_at(folder.path()).is_err());
    fs::create_dir(folder.path().join("a")).unwrap();
    for name in ["b.zip", "a/z.txt", ".hidden.txt", "notes.doc"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(files_at(folder.path()).unwrap(), ["a/z.txt", "b.zip"].map(|name| folder.path().join(name)));
    fs::write(folder.path().join("log.csv"), "entry,at").unwrap();
    fs::write(folder.path().join("night"), STARS).unwrap();
    assert_eq!(
        files_at(folder.path()).unwrap()[2..],
        ["log.csv", "night"].map(|name| folder.path().join(name))
    );
}

#[test]
fn what_is_no_history_says_so() {
    assert_eq!(causes(&read("")), ["file: it is empty"]);
    assert!(causes(&read("milk, eggs"))[0].contains("neither PHH nor"));
}
