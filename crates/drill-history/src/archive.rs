//! The zips that sites export.

use std::fs::File;
use std::io::{BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipResult;

use crate::text::{self, is_wanted};
use crate::{Each, EachSummary, Refusal};

/// In bytes, the most that a zip may unpack to.
pub const MOST_UNPACKED_BYTES: u64 = 4_000_000_000;
const GIGABYTE: u64 = 1_000_000_000;

struct Member {
    name: String,
    place: usize,
    /// As the zip declares it. No more than that is unpacked.
    bytes: u64,
}

fn members(zip: &mut ZipArchive<BufReader<File>>) -> ZipResult<Vec<Member>> {
    let mut members = Vec::new();
    for place in 0..zip.len() {
        let file = zip.by_index_raw(place)?;
        let name = file.name()?.into_owned();
        let is_file = file.is_file();
        let bytes = file.size();
        drop(file);
        if is_file && is_wanted(Path::new(&name), || zip.by_index(place).ok()) {
            members.push(Member { name, place, bytes });
        }
    }
    members.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(members)
}

fn open(file: File) -> Result<(ZipArchive<BufReader<File>>, Vec<Member>), String> {
    let damaged = |error| format!("the zip is damaged or cut off ({error})");
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    let members = members(&mut zip).map_err(damaged)?;
    if members.is_empty() {
        return Err("the zip has no file of hands".to_owned());
    }
    if members.iter().map(|member| member.bytes).fold(0, u64::saturating_add) > MOST_UNPACKED_BYTES {
        return Err(format!("the zip unpacks to over the limit of {} GB", MOST_UNPACKED_BYTES / GIGABYTE));
    }
    Ok((zip, members))
}

pub(crate) fn read(name: &str, file: File, each: &mut Each, summaries: &mut EachSummary) -> ControlFlow<()> {
    let (mut zip, members) = match open(file) {
        Ok(opened) => opened,
        Err(cause) => return each(Err(Refusal::of_file(name, cause))),
    };
    members.into_iter().try_for_each(|member| {
        let name = format!("{name}/{}", member.name);
        match zip.by_index(member.place) {
            // The byte past the end has the checksum compared.
            Ok(file) => text::read(&name, file.take(member.bytes + 1), Some(member.bytes), each, summaries),
            Err(error) => each(Err(Refusal::of_file(&name, error))),
        }
    })
}
