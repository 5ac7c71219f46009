//! Finding damage in a write-ahead log.
//!
//! SQLite takes the first bad frame for a write that a crash cut short, and ignores all frames after
//! it without a word. The layout is in <https://sqlite.org/fileformat2.html#walformat>.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

const HEADER_BYTES: usize = 32;
const FRAME_HEADER_BYTES: usize = 24;
/// The header's first word. It is one more if checksums read words as big-endian.
const MAGIC: u32 = 0x377f_0682;

type Checksum = [u32; 2];

/// The number of the first bad frame, if stored changes would be lost with it. The header is 0.
///
/// A commit is synced before the next write begins. So a crash cannot leave a bad frame and, at or
/// after it, a commit that a good frame continues.
pub fn damaged_frame(wal: &Path, page_size: usize) -> io::Result<Option<usize>> {
    let mut file = match File::open(wal) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => BufReader::new(file?),
    };
    let mut header = [0; HEADER_BYTES];
    if !fill(&mut file, &mut header)? {
        return Ok(None);
    }
    let is_big_endian = word(&header, 0) == MAGIC + 1;
    let mut previous = [word(&header, 24), word(&header, 28)];
    let is_header_good = word(&header, 0) & !1 == MAGIC
        && checksum([0, 0], &header[..24], is_big_endian) == previous;
    let mut first_bad = (!is_header_good).then_some(0);

    let mut frame = vec![0; FRAME_HEADER_BYTES + page_size];
    let (mut number, mut is_after_commit) = (0, false);
    while fill(&mut file, &mut frame)? {
        number += 1;
        // A log is used again from its start, with a new salt. Frames with the old one mean nothing.
        let is_current = !is_header_good || frame[8..16] == header[16..24];
        let stored = [word(&frame, 16), word(&frame, 20)];
        let is_good = is_current && word(&frame, 0) != 0 && {
            let begun = checksum(previous, &frame[..8], is_big_endian);
            checksum(begun, &frame[FRAME_HEADER_BYTES..], is_big_endian) == stored
        };
        if !is_good {
            first_bad.get_or_insert(number);
        } else if is_after_commit && first_bad.is_some() {
            return Ok(first_bad);
        }
        (previous, is_after_commit) = (stored, is_current && word(&frame, 4) != 0);
    }
    Ok(None)
}

/// False at the end of the file.
fn fill(file: &mut impl Read, bytes: &mut [u8]) -> io::Result<bool> {
    match file.read_exact(bytes) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

fn checksum([mut first, mut second]: Checksum, bytes: &[u8], is_big_endian: bool) -> Checksum {
    let read = if is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
    for &[a, b, c, d, e, f, g, h] in bytes.as_chunks().0 {
        first = first.wrapping_add(read([a, b, c, d])).wrapping_add(second);
        second = second.wrapping_add(read([e, f, g, h])).wrapping_add(first);
    }
    [first, second]
}
