//! Pages of finished rooms.

use gridhall_protocol::hall::{History, HistoryQuery, Listing};
use gridhall_protocol::{Lang, PlayerId, complete};

use super::Hall;
use crate::refusal::Refusal;
use crate::room::Description;
use crate::store::reads;
use crate::{kinds, limits};

pub async fn page(
    hall: &Hall,
    asker: PlayerId,
    query: HistoryQuery,
    lang: Lang,
) -> Result<History, Refusal> {
    let size = limits::PAGE as i64;
    let (player, skip) = (query.mine.then_some(asker), i64::from(query.page) * size);
    let records = hall.store.read(move |db| reads::history(db, player, skip, size + 1)).await?;
    let name = |player| hall.people().name(player);
    let listing = |record: &reads::Record| {
        let room = kinds::read(record).ok()?;
        let Description { title, detail, status } = room.description(&name, lang);
        Some(complete!(Listing {
            room: record.room.clone(),
            kind: record.kind.clone(),
            title,
            detail,
            status,
            joinable: false,
            yours: room.current_status().history_of.is_some_and(|all| all.contains(&asker)),
            watchers: 0,
            finished_ms: record.finished_ms.map(|ms| ms as u64),
            closable: false,
        }))
    };
    let rooms = records.iter().take(limits::PAGE).filter_map(listing).collect();
    Ok(complete!(History { query, rooms, more: records.len() > limits::PAGE }))
}
