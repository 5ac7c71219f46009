//! Pages of finished rooms.

use gridhall_protocol::hall::{History, HistoryQuery, Listing};
use gridhall_protocol::{Lang, PlayerId, make};

use super::Hall;
use crate::kinds::Summary;
use crate::limits;
use crate::refusal::Refusal;
use crate::room::Description;
use crate::store::reads;

impl Hall {
    pub async fn history(
        &self,
        asker: PlayerId,
        query: HistoryQuery,
        lang: Lang,
    ) -> Result<History, Refusal> {
        let size = limits::PAGE as i64;
        let (player, skip) = (query.mine.then_some(asker), i64::from(query.page) * size);
        let records = self.store.read(move |db| reads::history(db, player, skip, size + 1)).await?;
        let name = |player| self.people().name(player);
        let listing = |record: &reads::Record| {
            let summary = Summary::of(record, &name).ok()?;
            let Description { title, detail, status } = summary.describe(lang)?;
            Some(make!(Listing {
                room: record.room.clone(),
                kind: record.kind.clone(),
                title,
                detail,
                status,
                yours: summary.members.contains(&asker),
                finished_ms: record.finished_ms.map(|ms| ms as u64),
            }))
        };
        let rooms = records.iter().take(limits::PAGE).filter_map(listing).collect();
        Ok(make!(History { query, rooms, more: records.len() > limits::PAGE }))
    }
}
