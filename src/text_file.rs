//! Reads a file, or standard input, as text in whichever encoding a classroom computer saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};
use gridhall_protocol::{Lang, tr};

/// Reads `path`, or standard input for `-`, and refuses more than `limit` bytes.
pub fn read(path: &Path, limit: u64, lang: Lang) -> anyhow::Result<String> {
    let file = format!("{path:?}");
    let bytes = bytes_of(path, limit + 1)
        .with_context(|| tr!(lang, "text_file.unreadable", file = file))?;
    let fits = bytes.len() as u64 <= limit;
    ensure!(fits, tr!(lang, "text_file.too_large", file = file, limit = limit));
    let text = decode(bytes).filter(|text| !text.contains('\0'));
    text.with_context(|| tr!(lang, "text_file.not_text", file = file))
}

fn bytes_of(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(bytes: Vec<u8>) -> Option<String> {
    let strictly = |encoding: &'static Encoding, bytes: &[u8]| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes) {
        return strictly(encoding, &bytes[mark..]);
    }
    if bytes.contains(&0) {
        // UTF-16 without a mark: the high byte of every digit, comma and line end is 0.
        let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
        return strictly(if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE }, &bytes);
    }
    // GB18030 contains GBK, which is what Chinese Windows saves.
    String::from_utf8(bytes).map_or_else(|error| strictly(GB18030, error.as_bytes()), Some)
}
