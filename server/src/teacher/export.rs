//! The `export` command. It only reads, so the teacher's other commands do not wait for it.

use chrono::Local;
use gridhall_protocol::{Code, Lang, Text};

use crate::export::export;
use crate::hall::Hall;
use crate::refusal::{Refusal, refusal};
use crate::store::StoreError;

/// Only into the data folder: a console on another computer must not write where it likes.
pub async fn to_data_folder(hall: &Hall, today: bool, lang: Lang) -> Result<Text, Refusal> {
    let _alone =
        hall.lesson.exporting.try_lock().map_err(|_| refusal!(NotNow, "export.running"))?;
    let (data, day) = (hall.store.folder.clone(), today.then(|| Local::now().date_naive()));
    let out = data.join("export").join(day.map_or("all".into(), |day| day.to_string()));
    let out = std::path::absolute(&out).unwrap_or(out);
    let exporting = tokio::task::spawn_blocking(move || export(&data, &out, day, lang));
    match exporting.await.map_err(|_| StoreError::Stopped)? {
        Ok(exported) => Ok(Text::new(|lang| exported.sentence(lang))),
        Err(error) => Err(Refusal::new(Code::StoreFailed, |lang| error.sentence(lang))),
    }
}
