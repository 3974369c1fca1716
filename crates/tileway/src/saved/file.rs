//! The envelope: a header, tagged sections and a checksum.

use crate::base::{Reader, Writer};
use crate::{Error, ErrorKind, Result};

/// A section whose tag starts with a small letter may be skipped by a reader that does not know it.
pub type Tag = [u8; 4];

/// No UTF-8 text starts with this byte, so no text map is taken for a saved one.
pub const SIGNATURE: &[u8] = b"\x89TWAY";
const VERSION: u8 = 1;
/// The signature, the version and the file's length.
const HEADER: usize = SIGNATURE.len() + 1 + 4;

pub fn assemble(sections: &[(Tag, Writer)]) -> Vec<u8> {
    let length = HEADER + sections.iter().map(|(_, bits)| 8 + bits.bytes().len()).sum::<usize>() + 4;
    let mut file = [SIGNATURE, &[VERSION], &(length as u32).to_le_bytes()].concat();
    for (tag, bits) in sections {
        file.extend_from_slice(tag);
        file.extend_from_slice(&(bits.bytes().len() as u32).to_le_bytes());
        file.extend_from_slice(bits.bytes());
    }
    file.extend_from_slice(&crc32(&file).to_le_bytes());
    file
}

/// The known sections of a file whose checksum is right.
pub struct Sections<'a>(Vec<(Tag, &'a [u8])>);

impl<'a> Sections<'a> {
    pub fn open(file: &'a [u8], known: &[Tag]) -> Result<Self> {
        let (mut rest, mut sections) = (checked_body(file)?, Self(Vec::new()));
        while !rest.is_empty() {
            let (tag, content) = next_section(&mut rest).ok_or_else(|| damaged("a section runs past the end"))?;
            if sections.has(tag) {
                return Err(damaged(format!("it has the section {} twice", tag.escape_ascii())));
            } else if known.contains(&tag) {
                sections.0.push((tag, content));
            } else if !tag[0].is_ascii_lowercase() {
                return Err(ErrorKind::NewerMap { needs: format!("the section {}", tag.escape_ascii()) }.into());
            }
        }
        Ok(sections)
    }

    /// Runs `read` over a section, all of which it must use.
    pub fn read<T>(&self, tag: Tag, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<T> {
        let content = self.find(tag).ok_or_else(|| damaged(format!("it has no section {}", tag.escape_ascii())))?;
        let mut bits = Reader::new(content);
        let value = read(&mut bits).and_then(|value| bits.finish().map(|()| value));
        value.map_err(|cause| match cause.kind() {
            ErrorKind::OutOfMemory { .. } => cause,
            _ => damaged(format!("section {}: {cause}", tag.escape_ascii())),
        })
    }

    pub fn read_if_there<T>(&self, tag: Tag, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<Option<T>> {
        self.has(tag).then(|| self.read(tag, read)).transpose()
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.find(tag).is_some()
    }

    fn find(&self, tag: Tag) -> Option<&'a [u8]> {
        self.0.iter().find(|section| section.0 == tag).map(|section| section.1)
    }
}

/// What lies between the header and the checksum.
fn checked_body(file: &[u8]) -> Result<&[u8]> {
    let cut = || damaged("it is cut short");
    let (&[version, length @ ..], rest) =
        file.strip_prefix(SIGNATURE).ok_or(ErrorKind::NotSaved)?.split_first_chunk::<5>().ok_or_else(cut)?;
    let length = u32::from_le_bytes(length) as usize;
    if length != file.len() {
        return Err(damaged(format!("it has {} bytes, but was saved with {length}", file.len())));
    }
    let (body, &checksum) = rest.split_last_chunk().ok_or_else(cut)?;
    if crc32(&file[..length - 4]) != u32::from_le_bytes(checksum) {
        return Err(damaged("its checksum does not match"));
    }
    // Only now, so that a damaged version is not taken for a newer one.
    match version {
        VERSION => Ok(body),
        0 => Err(damaged("its version is 0")),
        _ => Err(ErrorKind::NewerMap { needs: format!("version {version} of the format") }.into()),
    }
}

fn next_section<'a>(rest: &mut &'a [u8]) -> Option<(Tag, &'a [u8])> {
    let (&tag, after) = rest.split_first_chunk()?;
    let (&length, after) = after.split_first_chunk()?;
    let (content, after) = after.split_at_checked(u32::from_le_bytes(length) as usize)?;
    *rest = after;
    Some((tag, content))
}

fn damaged(cause: impl Into<String>) -> Error {
    ErrorKind::DamagedMap { cause: cause.into() }.into()
}

/// The CRC-32 of zip and PNG. Its table is worked out here, to keep it out of the binary.
fn crc32(bytes: &[u8]) -> u32 {
    let table: [u32; 256] =
        std::array::from_fn(|byte| (0..8).fold(byte as u32, |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320)));
    !bytes.iter().fold(!0, |crc: u32, &byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}
