//! A page to print and cut up, with each student's PIN.

use std::io::{self, Write};
use std::path::Path;

use quick_xml::escape::escape;
use tempfile::NamedTempFile;

use crate::store::{ClassRow, PlayerRow};

const HEAD: &str = r#"<!doctype html>
<meta charset="utf-8">
<title>PIN</title>
<style>
body { margin: 0; font: 11pt sans-serif; }
p { display: inline-block; box-sizing: border-box; width: 33.3%; height: 26mm; margin: 0; padding: 3mm;
    border: 1px dashed gray; vertical-align: top; overflow-wrap: anywhere; break-inside: avoid; }
b { display: block; font-size: 16pt; }
small { display: block; overflow: hidden; white-space: nowrap; }
</style>
"#;

/// The file is readable by its owner alone, and appears whole or not at all.
pub fn write(path: &Path, class: &ClassRow, students: &[PlayerRow]) -> io::Result<()> {
    let mut page = HEAD.to_owned();
    for student in students {
        let [number, pin] =
            [&student.number, &student.pin].map(|it| it.as_deref().unwrap_or_default());
        let [class, number, name] = [&class.name, number, student.full_name()].map(escape);
        page += &format!("<p><b>PIN {pin}</b>{number} {name}<small>gridhall {class}</small></p>");
    }
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(page.as_bytes())?;
    file.persist(path)?;
    Ok(())
}
