//! Reads a file, or standard input, as text in whichever encoding a classroom computer saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};
use gridhall_protocol::{Lang, printable, tr};

/// Reads `path`, or standard input for `-`, and refuses more than `limit` bytes.
pub fn read(path: &Path, limit: u64, lang: Lang) -> anyhow::Result<String> {
    text_of(&read_bytes(path, limit, lang)?, path, lang)
}

/// The first half of [`read`], for a file that may turn out not to be text.
pub fn read_bytes(path: &Path, limit: u64, lang: Lang) -> anyhow::Result<Vec<u8>> {
    let file = quoted(path);
    let bytes = bytes_of(path, limit + 1)
        .with_context(|| tr!(lang, "text_file.unreadable", file = file))?;
    let fits = bytes.len() as u64 <= limit;
    ensure!(fits, tr!(lang, "text_file.too_large", file = file, limit = limit));
    Ok(bytes)
}

/// The second half of [`read`].
pub fn text_of(bytes: &[u8], path: &Path, lang: Lang) -> anyhow::Result<String> {
    let text = decode(bytes).filter(|text| !text.contains('\0'));
    text.with_context(|| tr!(lang, "text_file.not_text", file = quoted(path)))
}

/// A file's name for a message. `Debug` would double each backslash of a Windows path.
pub fn quoted(path: &Path) -> String {
    format!("\"{}\"", printable(&path.to_string_lossy(), 300))
}

fn bytes_of(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Option<String> {
    let strictly = |encoding: &'static Encoding, bytes: &[u8]| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return strictly(encoding, &bytes[mark..]);
    }
    if bytes.contains(&0) {
        // UTF-16 without a mark: the high byte of every digit, comma and line end is 0.
        let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
        let text = strictly(if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE }, bytes);
        // One stray 0 in other text is no sign of it.
        return text.filter(|text| text.matches(|c: char| c.is_ascii()).count() > 1);
    }
    strictly(UTF_8, bytes).or_else(|| strictly(legacy_encoding(bytes)?, bytes))
}

/// The code page of text that is not UTF-8, or `None` if it is UTF-8 with some damage.
fn legacy_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let chunks = || bytes.utf8_chunks();
    let whole = chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| c.len_utf8() > 2);
    if whole.count() > chunks().filter(|chunk| !chunk.invalid().is_empty()).count() {
        return None;
    }
    // A few names are too little for the detector alone. Chinese comes in runs of high bytes,
    // while the accents of European names stand singly, and often form valid GBK by accident.
    let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let (long, single): (Vec<_>, Vec<_>) = runs.partition(|run| run.len() > 1);
    // Big5 is valid GBK too, but much of it then lands among the private characters.
    let is_big5 = GB18030.decode(bytes).0.contains(|c| matches!(c, '\u{e000}'..='\u{f8ff}'));
    let region = (long.len() >= single.len() && !is_big5).then_some(b"cn".as_slice());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Some(detector.guess(region, Utf8Detection::Deny))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_few_names_are_enough_to_tell_the_code_page() {
        for (encoding, text) in [
            (GBK, "李雷"),
            (GBK, "id,name\r\n1,王堃\r\n2,刘玥\r\n3,陶喆\r\n"),
            (GBK, "PB[韩梅梅]PW[Ben]"),
            (GB18030, "姓名\n刘䶮\n张伟\n"),
            (BIG5, "學號,姓名\r\n1,陳美玲\r\n2,黃志偉\r\n3,林淑芬\r\n"),
            (WINDOWS_1252, "name\r\nJürgen Müller\r\nRenée Dupont\r\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).as_deref(), Some(text));
        }
    }

    #[test]
    fn damaged_utf8_is_not_taken_for_another_encoding() {
        let text = "姓名\n李雷\n韩梅梅".as_bytes();
        assert_eq!(decode(&text[..text.len() - 1]), None);
    }
}
