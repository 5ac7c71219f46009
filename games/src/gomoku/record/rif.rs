//! The XML of renju.net: `<game black="7" white="9" bresult="1"><move>h8 h7 i8</move></game>`.
//! A game names its players and its tournament by the `id` of other elements.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Assumed, BadRecord, Ending, Record, Warning, list};
use crate::gomoku::{Colour, Game};

pub fn is_rif(text: &str) -> bool {
    text.starts_with('<') && (text.contains("<game") || text.contains("<database"))
}

#[derive(Default)]
struct Database {
    players: HashMap<String, String>,
    tournaments: HashMap<String, String>,
    games: Vec<GameElement>,
}

struct GameElement {
    players: [Option<String>; 2],
    tournament: Option<String>,
    round: Option<String>,
    black_score: Option<String>,
    moves: String,
}

pub fn read(text: &str, assumed: Assumed) -> impl Iterator<Item = Result<Record, BadRecord>> {
    let (mut database, mut reader) = (Database::default(), Reader::from_str(text));
    let damage = database.fill(&mut reader).is_none().then(|| {
        let before = text.bytes().take(reader.buffer_position() as usize);
        BadRecord::Xml { line: 1 + before.filter(|&byte| byte == b'\n').count() }
    });
    let games = std::mem::take(&mut database.games);
    let last = damage.or(games.is_empty().then_some(BadRecord::Empty));
    games.into_iter().map(move |game| database.record(game, assumed)).chain(last.map(Err))
}

impl Database {
    /// `None` at the first damage. The games that were complete before it are kept.
    fn fill(&mut self, reader: &mut Reader<&[u8]>) -> Option<()> {
        reader.config_mut().expand_empty_elements = true;
        let (mut game, mut depth, mut in_move) = (None::<GameElement>, 0_usize, false);
        loop {
            let mut add_moves = |text: &str| {
                game.iter_mut().filter(|_| in_move).for_each(|game| game.moves += text);
            };
            match reader.read_event().ok()? {
                Event::Start(element) => {
                    depth += 1;
                    let value = |name| attribute(&element, name);
                    match element.name().as_ref() {
                        "player" => {
                            let parts = [value("name")?, value("surname")?];
                            let name = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
                            self.players.extend(value("id")?.zip(Some(name)));
                        }
                        "tournament" => self.tournaments.extend(value("id")?.zip(value("name")?)),
                        "game" => {
                            game = Some(GameElement {
                                players: [value("black")?, value("white")?],
                                tournament: value("tournament")?,
                                round: value("round")?,
                                black_score: value("bresult")?,
                                moves: String::new(),
                            });
                        }
                        "move" => in_move = true,
                        _ => {}
                    }
                }
                Event::End(element) => {
                    depth = depth.checked_sub(1)?;
                    add_moves(" ");
                    match element.name().as_ref() {
                        "game" => self.games.extend(game.take()),
                        "move" => in_move = false,
                        _ => {}
                    }
                }
                Event::Text(text) => add_moves(&text.xml10_content()),
                Event::CData(text) => add_moves(&text.xml10_content()),
                // An entity that is no character is no move either, and is refused as one.
                Event::GeneralRef(entity) => {
                    add_moves(&entity.resolve_char_ref().ok()?.unwrap_or('&').to_string());
                }
                Event::Eof => return (depth == 0).then_some(()),
                _ => {}
            }
        }
    }

    fn record(&self, game: GameElement, assumed: Assumed) -> Result<Record, BadRecord> {
        let moves = list::points(game.moves.split_whitespace())?;
        let size = assumed.size.unwrap_or(Game::DEFAULT_SIZE);
        let mut record = Record::replay(size, assumed.rule, &moves)?;
        // A long name would be copied into every game that refers to it.
        let named = |names: &HashMap<String, String>, id: Option<String>| {
            let name = names.get(&id?).filter(|name| !name.is_empty())?;
            Some(name.chars().take(200).collect())
        };
        record.names = game.players.map(|id| named(&self.players, id));
        record.event = named(&self.tournaments, game.tournament);
        record.round = game.round;
        if let Some(score) = game.black_score {
            match score.replace(',', ".").parse::<f32>() {
                Ok(1.0) => record.state_ending(Ending::Win(Colour::Black)),
                Ok(0.5) => record.state_ending(Ending::Draw),
                Ok(0.0) => record.state_ending(Ending::Win(Colour::White)),
                _ => record.warn(Warning::UnknownResult(score)),
            }
        }
        Ok(record)
    }
}

/// `None` if the element is damaged, and `Some(None)` if the attribute is missing or empty.
fn attribute(element: &BytesStart<'_>, name: &str) -> Option<Option<String>> {
    let Some(found) = element.try_get_attribute(name).ok()? else { return Some(None) };
    let value = found.normalized_value(XmlVersion::Implicit1_0).ok()?;
    Some(Some(value.trim().to_owned()).filter(|value| !value.is_empty()))
}
