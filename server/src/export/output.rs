//! The files of one export. They are written in a draft folder and moved into place at the end, so
//! a write that fails halfway leaves an earlier export as it was.

use std::fs;
use std::path::{Path, PathBuf};

use gridhall_protocol::Lang;

use super::report::ExportError;
use super::sheets::{CsvFile, XlsxFile};
use super::table::{GAMES_FOLDER, Row};
use crate::store::DraftFolder;

const CSV: &str = "results.csv";
const XLSX: &str = "results.xlsx";

/// Fields drop in order, so the files are closed before their folder is removed.
pub struct Output {
    folder: PathBuf,
    csv: CsvFile,
    xlsx: XlsxFile,
    draft: DraftFolder,
}

impl Output {
    pub fn create(folder: &Path, lang: Lang) -> Result<Self, ExportError> {
        let draft = DraftFolder::new_in(folder).map_err(failed(folder, ""))?;
        for parent in [folder, draft.path()] {
            fs::create_dir_all(parent.join(GAMES_FOLDER)).map_err(failed(folder, GAMES_FOLDER))?;
        }
        let csv = CsvFile::create(&draft.join(CSV), lang).map_err(failed(folder, CSV))?;
        let xlsx = XlsxFile::create(draft.path(), lang).map_err(failed(folder, XLSX))?;
        Ok(Self { folder: folder.into(), csv, xlsx, draft })
    }

    pub fn add_rows(&mut self, rows: Vec<Row>) -> Result<(), ExportError> {
        for row in &rows {
            self.csv.add(row).map_err(failed(&self.folder, CSV))?;
            self.xlsx.add(row).map_err(failed(&self.folder, XLSX))?;
        }
        Ok(())
    }

    pub fn add_record(&mut self, file_name: &str, sgf: &str) -> Result<(), ExportError> {
        let name = Path::new(GAMES_FOLDER).join(file_name);
        // Most games were in the last export too, and a second copy of each would fill a small disk.
        if fs::read(self.folder.join(&name)).is_ok_and(|earlier| earlier == sgf.as_bytes()) {
            return Ok(());
        }
        fs::write(self.draft.join(&name), sgf).map_err(failed(&self.folder, &name))
    }

    pub fn finish(self) -> Result<(), ExportError> {
        let (folder, draft) = (&self.folder, &self.draft);
        self.csv.finish().map_err(failed(folder, CSV))?;
        self.xlsx.save(&draft.join(XLSX)).map_err(failed(folder, XLSX))?;

        let put_in_place = |name: &Path| {
            fs::rename(draft.join(name), folder.join(name)).map_err(failed(folder, name))
        };
        // These two first: on Windows, one that is open in a spreadsheet cannot be replaced.
        put_in_place(XLSX.as_ref())?;
        put_in_place(CSV.as_ref())?;
        // Some file systems skip entries of a folder that changes while it is listed.
        let mut may_have_more = true;
        while std::mem::take(&mut may_have_more) {
            let records = fs::read_dir(draft.join(GAMES_FOLDER));
            for record in records.map_err(failed(folder, GAMES_FOLDER))? {
                let file_name = record.map_err(failed(folder, GAMES_FOLDER))?.file_name();
                put_in_place(&Path::new(GAMES_FOLDER).join(file_name))?;
                may_have_more = true;
            }
        }
        Ok(())
    }
}

/// The error names the file that the teacher asked for, not its draft.
fn failed<E: ToString>(folder: &Path, name: impl AsRef<Path>) -> impl FnOnce(E) -> ExportError {
    move |error| ExportError::unwritable(&folder.join(name), error)
}
