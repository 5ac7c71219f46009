//! The teacher's commands about who is in the hall.

use std::sync::Arc;

use gridhall_protocol::{Command, Name, PlayerId, tr};

use super::{RosterEntry, Rules};
use crate::hall::{Hall, new_code, read_code};
use crate::lock;
use crate::refusal::{Refusal, Sentence, refusal, require};
use crate::room::Asker;
use crate::store::{Change, PlayerRow};

impl Hall {
    pub(super) async fn rename(&self, player: PlayerId, typed: &str) -> Result<(), Refusal> {
        let name = Name::new(typed)?;
        let row = PlayerRow { name: name.to_string(), ..self.student(player)? };
        let holder =
            self.people().holder_of(&RosterEntry::new(None, name.clone())).map(|row| row.id);
        require!(
            holder.is_none_or(|holder| holder == player),
            NameTaken,
            "class.name_in_use",
            name = name
        );
        self.put_players(vec![row]).await?;
        let rooms = self.people().held(player);
        self.recheck(player, &rooms);
        self.tell_everyone();
        Ok(())
    }

    /// Their games are resigned, so that nobody waits for them.
    pub(super) async fn remove(self: &Arc<Self>, player: PlayerId) -> Result<(), Refusal> {
        let row = PlayerRow { current: false, token_hash: None, ..self.student(player)? };
        self.put_players(vec![row]).await?;
        let (rooms, asker) = (self.people().held(player), Asker { player, teacher: false });
        for command in [Command::Resign, Command::Close, Command::Leave] {
            self.ask_each(&rooms, asker, command).await?;
        }
        Ok(())
    }

    /// Without a token, the player goes to the next who signs in by their name.
    pub(super) async fn release(&self, player: PlayerId) -> Result<Sentence, Refusal> {
        let row = PlayerRow { token_hash: None, ..self.student(player)? };
        let sentence = Sentence::new(|lang| tr!(lang, "class.released", name = row.name));
        self.put_players(vec![row]).await?;
        Ok(sentence)
    }

    pub(super) async fn change_code(&self, typed: Option<String>) -> Result<(), Refusal> {
        let code = typed.map_or_else(|| Some(new_code()), |typed| read_code(&typed));
        let code = code.ok_or_else(|| refusal!(BadSetting, "open.bad_code"))?;
        self.store.write(vec![Change::Set { key: "code", value: code.clone() }]).await?;
        self.door.set_code(code);
        // A wall shows the code, and anyone who knew the old one can have opened a wall.
        self.people().dismiss_walls();
        self.sights.changed();
        Ok(())
    }

    pub(super) async fn new_lesson(self: &Arc<Self>, asker: Asker) -> Result<(), Refusal> {
        // Students go first, so that none opens a room while the others are being closed.
        let gone = |row| PlayerRow { current: false, token_hash: None, ..row };
        let students = self.people().current_students().cloned().map(gone).collect();
        self.put_players(students).await?;
        let rooms: Vec<_> = self.rooms.cards().into_iter().map(|(room, _)| room).collect();
        self.ask_each(&rooms, asker, Command::Close).await?;
        while lock(&self.lesson.tournament).is_some() {
            self.end_tournament(asker).await?;
        }
        self.rule(|rules| *rules = Rules::default()).await
    }

    fn student(&self, player: PlayerId) -> Result<PlayerRow, Refusal> {
        let found = self.people().current_students().find(|row| row.id == player).cloned();
        found.ok_or_else(|| refusal!(NotNow, "class.no_such_student", player = player))
    }

    async fn put_players(&self, rows: Vec<PlayerRow>) -> Result<(), Refusal> {
        self.store.write(rows.iter().cloned().map(Change::PutPlayer).collect()).await?;
        rows.into_iter().for_each(|row| self.people().put(row));
        self.sights.changed();
        Ok(())
    }
}
