//! The first fact of a study board, from typed moves or a file.

use gridhall_games::gomoku::record::{self, Assumed, BadRecord, Record};
use gridhall_games::gomoku::{Colour, Game};
use gridhall_protocol::study::{MOST_RECORD_BYTES, NewStudy};
use gridhall_protocol::{Code, Lang, PlayerId, record_text, tr};

use super::facts::Setup;
use crate::refusal::{Refusal, refusal, require};

pub fn setup(leader: PlayerId, new: &NewStudy) -> Result<Setup, Refusal> {
    let refuse = |bad| Refusal::new(Code::BadSetting, |lang| record_text::bad_record(lang, &bad));
    let (text, size) = (text(new)?, new.size.unwrap_or(Game::DEFAULT_SIZE));
    let empty = Game::new(size, new.rule.unwrap_or_default());
    let empty = empty.map_err(|_| refuse(BadRecord::Size(size.to_string())))?;
    let mut games = record::read(&text, Assumed { size: new.size, rule: new.rule });
    let record = match games.next() {
        Some(Err(BadRecord::Empty)) | None if new.file.is_none() => Record::new(empty),
        first => first.unwrap_or(Err(BadRecord::Empty)).map_err(refuse)?,
    };
    let (count, (variations, left_out)) =
        (1 + games.count(), record::variations(&text, &record.game));
    let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| {
        let mut notes = record_text::warnings(lang, &record);
        notes.extend((count > 1).then(|| tr!(lang, "study.first_of", count = count)));
        notes.extend((left_out > 0).then(|| tr!(lang, "study.left_out", count = left_out)));
        notes
    });
    Ok(Setup {
        leader,
        size: record.game.size(),
        rule: record.game.rule(),
        lines: variations.lines().to_vec(),
        shown: new.shown.map_or(usize::MAX, usize::from).min(record.game.moves().len()),
        mistakes_of: Colour::BOTH.into_iter().filter(|it| new.mistakes_of.contains(it)).collect(),
        notes: english.into_iter().zip(chinese).map(Into::into).collect(),
    })
}

fn text(new: &NewStudy) -> Result<String, Refusal> {
    let bytes = match (&new.moves, &new.file) {
        (Some(_), Some(_)) => return Err(refusal!(BadSetting, "study.refusal.both")),
        (moves, None) => moves.clone().unwrap_or_default().0.into_bytes(),
        (None, Some(file)) => {
            file.bytes().ok_or_else(|| refusal!(BadSetting, "study.refusal.not_base64"))?
        }
    };
    let most = MOST_RECORD_BYTES;
    require!(bytes.len() <= most, BadSetting, "study.too_large", most = most);
    let decode = |lang| gridhall_files::record::decode(&bytes, lang);
    let cause = |lang| decode(lang).err().map(|error| format!("{error:#}")).unwrap_or_default();
    decode(Lang::En).map_err(|_| Refusal::new(Code::BadSetting, cause))
}
