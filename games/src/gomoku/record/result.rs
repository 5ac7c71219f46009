//! The result of a game, as each program writes it.

use super::Ending;
use crate::gomoku::Colour;
use crate::typed;

/// By the SGF standard: `B+`, `W+R`, `B+Time` or `0`.
pub fn standard(text: &str) -> Option<Ending> {
    let text = text.to_uppercase();
    let Some((winner, how)) = text.split_once('+') else {
        return ["0", "DRAW"].contains(&text.as_str()).then_some(Ending::Draw);
    };
    let winner = match winner.trim() {
        "B" => Colour::Black,
        "W" => Colour::White,
        _ => return None,
    };
    Some(match how.trim() {
        "R" | "RESIGN" => Ending::WinByResignation(winner),
        "T" | "TIME" => Ending::WinOnTime(winner),
        "F" | "FORFEIT" => Ending::WinByForfeit(winner),
        _ => Ending::Win(winner),
    })
}

/// Black's points and then White's: `1-0`, `0:1` or `1/2-1/2`.
pub fn score(text: &str) -> Option<Ending> {
    let (black, white) = text.split_once(['-', ':', '–'])?;
    match (black.trim(), white.trim()) {
        ("1" | "2", "0") => Some(Ending::Win(Colour::Black)),
        ("0", "1" | "2") => Some(Ending::Win(Colour::White)),
        ("1/2" | "1⁄2" | "0.5" | "1", _) if black.trim() == white.trim() => Some(Ending::Draw),
        _ => None,
    }
}

/// A score, or words such as `黑胜`, `白中盘胜`, `后手超时负` and `Black wins`.
pub fn informal(text: &str) -> Option<Ending> {
    const SIDES: [&[&str]; 2] = [&["黑", "黒", "先手", "black"], &["白", "后手", "後手", "white"]];
    const WINS: &[&str] = &["胜", "勝", "赢", "贏", "win", "won", "+"];
    const RESIGNS: &[&str] = &["中盘", "中盤", "中押", "认输", "認輸", "投了", "resign"];
    const RUNS_OUT: &[&str] = &["超时", "超時", "時間切", "time"];
    const FORFEITS: &[&str] = &["弃权", "棄權", "不战", "不戰", "forfeit"];
    const LOSES: &[&str] = &["负", "負", "败", "敗", "输", "los"];
    const DRAWS: &[&str] = &["和", "平局", "平手", "満局", "满局", "draw", "jigo"];

    let text = typed::plain(text).to_lowercase();
    match text.trim() {
        "b" => return Some(Ending::Win(Colour::Black)),
        "w" => return Some(Ending::Win(Colour::White)),
        "=" | "1/2" | "0.5" | "平" => return Some(Ending::Draw),
        _ => {}
    }
    let find = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    // In `白超时，黑胜` the side that counts is the last one before the verb.
    let side_before = |verb: usize| {
        let last = |colour: Colour| {
            let places = SIDES[colour.index()].iter().filter_map(|word| text[..verb].rfind(word));
            Some((places.max()?, colour))
        };
        Colour::BOTH.into_iter().filter_map(last).max_by_key(|&(at, _)| at).map(|(_, side)| side)
    };
    let loser = || [LOSES, RESIGNS, RUNS_OUT, FORFEITS].into_iter().find_map(find);
    let winner = match find(WINS) {
        Some(verb) => side_before(verb),
        None if find(DRAWS).is_some() => return Some(Ending::Draw),
        None => loser().and_then(side_before).map(Colour::other),
    };
    let Some(winner) = winner else { return score(&text) };
    Some(match [RESIGNS, RUNS_OUT, FORFEITS].map(find) {
        [Some(_), ..] => Ending::WinByResignation(winner),
        [_, Some(_), _] => Ending::WinOnTime(winner),
        [.., Some(_)] => Ending::WinByForfeit(winner),
        _ => Ending::Win(winner),
    })
}
