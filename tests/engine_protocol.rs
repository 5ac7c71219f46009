//! `pbrain-gridhall`, driven as a Gomocup manager would.

use std::io::{BufRead, BufReader, Write, read_to_string};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use gridhall_games::gomoku::{Game, Point, Rule};

struct Engine {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    fn new() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gridhall"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (process.stdin.take().unwrap(), process.stdout.take().unwrap());
        Self { process, input, output: BufReader::new(output) }
    }

    fn started(start: &str) -> Self {
        let mut engine = Self::new();
        assert_eq!(engine.ask(&format!("INFO max_node 3000\n{start}")), "OK");
        engine
    }

    fn say(&mut self, lines: &str) {
        writeln!(self.input, "{lines}").unwrap();
    }

    fn ask(&mut self, lines: &str) -> String {
        self.say(lines);
        let mut replies = (&mut self.output).lines().map(Result::unwrap);
        replies.find(|line| !line.starts_with("MESSAGE")).expect("a reply")
    }

    /// Sets up a position from lists like `"7,7 8,8"`, and gives the reply.
    fn ask_about(&mut self, own: &str, other: &str) -> String {
        let list = |stones: &str, owner| -> String {
            stones.split_whitespace().map(|stone| format!("{stone},{owner}\n")).collect()
        };
        self.ask(&format!("BOARD\n{}{}DONE", list(own, 1), list(other, 2)))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn point(reply: &str) -> Point {
    let (x, y) = reply.split_once(',').unwrap_or_else(|| panic!("{reply:?} is no move"));
    Point::new(x.parse().unwrap(), y.parse().unwrap())
}

#[test]
fn two_engines_play_a_legal_game_under_each_rule() {
    for (rule, bits, size) in
        [(Rule::Freestyle, 0, 20), (Rule::Standard, 1, 9), (Rule::Renju, 4, 15)]
    {
        let mut engines =
            [(); 2].map(|()| Engine::started(&format!("INFO rule {bits}\nSTART {size}")));
        let mut game = Game::new(size, rule).unwrap();
        let mut request = "BEGIN".to_owned();
        while game.outcome().is_none() {
            let reply = engines[game.turn().index()].ask(&request);
            game.play(point(&reply)).unwrap();
            request = format!("TURN {reply}");
        }
    }
}

#[test]
fn it_introduces_itself_before_a_game_and_reads_either_line_ending() {
    let mut engine = Engine::new();
    assert!(engine.ask("about\r").starts_with(r#"name="gridhall", version="#));
    assert_eq!(engine.ask("\r\nINFO folder C:\\a b\r\nINFO\r\nSTART 15\r"), "OK");
    assert_eq!(engine.ask("BEGIN\r"), "7,7");
}

#[test]
fn board_tells_own_stones_from_the_opponents_in_any_order_and_number() {
    let mut engine = Engine::started("START 20");
    let (edge, column) = ("16,19 17,19 18,19 19,19", "0,0 0,1 0,2 0,3");
    assert_eq!(engine.ask_about(edge, column), "15,19");
    assert_eq!(engine.ask_about(column, edge), "0,4");
    assert_eq!(engine.ask_about("", edge), "15,19");
}

#[test]
fn the_rule_decides_whether_six_win_and_for_whom() {
    let mut engine = Engine::started("START 15");
    let (six, four) = ("0,7 1,7 2,7 4,7 5,7", "0,0 0,1 0,2 0,3 14,14");
    let one_more = format!("{four} 14,12");
    for (rule, other, best) in
        [(0, four, "3,7"), (1, four, "0,4"), (4, four, "0,4"), (4, &one_more, "3,7")]
    {
        engine.say(&format!("INFO rule {rule}"));
        assert_eq!(engine.ask_about(six, other), best, "rule {rule} against {other}");
    }
    assert!(engine.ask("INFO rule 8\nBEGIN").contains("caro"));
}

#[test]
fn stones_of_an_earlier_five_block_both_sides() {
    let mut engine = Engine::started("INFO rule 2\nSTART 15");
    let stones = "0,0,1\n1,0,1\n2,0,1\n3,0,1\n4,0,3\n0,5,2\n1,5,2\n2,5,2\n3,5,2";
    assert_eq!(engine.ask(&format!("BOARD\n{stones}\nDONE")), "4,5");
}

#[test]
fn a_rectangular_board_has_its_own_edges() {
    let mut engine = Engine::started("RECTSTART 12,7");
    assert_eq!(engine.ask_about("11,3 11,4 11,5 11,6", "0,0"), "11,2");
    assert!(engine.ask("TURN 3,7").starts_with("ERROR"));
}

#[test]
fn takeback_and_restart_free_their_points() {
    let mut engine = Engine::started("START 15");
    assert_eq!(engine.ask("BEGIN"), "7,7");
    assert!(engine.ask("TURN 7,7").starts_with("ERROR"));
    assert_eq!(engine.ask("TAKEBACK 7,7"), "OK");
    assert_eq!(engine.ask("PLAY 7,7"), "7,7");
    assert_eq!(engine.ask("RESTART"), "OK");
    assert_eq!(engine.ask("BEGIN"), "7,7");
}

#[test]
fn a_command_that_fails_names_its_cause_and_changes_nothing() {
    let mut engine = Engine::new();
    assert!(engine.ask("BEGIN").contains("START"));
    assert_eq!(engine.ask("INFO max_node 100\nSTART 15"), "OK");
    for stone in ["0,0", "1,0", "2,0", "3,0"] {
        assert_eq!(engine.ask(&format!("PLAY {stone}")), stone);
    }
    let flood = format!("BOARD\n{}DONE", "1,1,1\n".repeat(401));
    for (request, cause) in [
        ("START 21", "5 to 20"),
        ("START many", "many"),
        ("TURN 15,0", "not on the board"),
        ("TURN -1,3", "not on the board"),
        ("TURN 1", "x,y"),
        ("TAKEBACK 9,9", "no stone"),
        ("BOARD\n5,5,1\n5,5,2\nDONE", "already"),
        ("BOARD\n5,5,7\n6,6,1\nDONE", "5,5,7"),
        ("SWAP2BOARD\n5,5\nDONE", "0, 3 or 5"),
        (&flood, "more stones"),
    ] {
        let reply = engine.ask(request);
        assert!(reply.starts_with("ERROR") && reply.contains(cause), "{request}: {reply}");
    }
    assert!(engine.ask(&"x".repeat(100_000)).starts_with("UNKNOWN"));
    assert_eq!(engine.ask("\x1b[2J"), r#"UNKNOWN command "\u{1b}[2J""#);
    assert_eq!(engine.ask("TURN 9,9"), "4,0");
}

#[test]
fn swap2_opens_with_three_stones_and_takes_the_better_side() {
    let mut engine = Engine::started("START 15");
    let mut game = Game::new(15, Rule::Freestyle).unwrap();
    engine.ask("SWAP2BOARD\nDONE").split(' ').for_each(|stone| game.play(point(stone)).unwrap());
    assert_eq!(game.moves().len(), 3);

    assert_eq!(engine.ask("SWAP2BOARD\n7,7\n0,0\n8,8\nDONE"), "SWAP");
    assert!(engine.ask("TURN 8,8").starts_with("ERROR"));
    let reply = engine.ask("SWAP2BOARD\n0,0\n7,7\n14,0\n8,8\n0,14\nDONE");
    assert!(point(&reply).is_on(15));
}

const ENDLESS_SEARCH: &str =
    "INFO max_node 0\nINFO timeout_turn 1000000000\nINFO thread_num 2\nTURN 2,2";

#[test]
fn end_stops_a_search_and_nothing_more_is_printed() {
    let mut engine = Engine::started("START 15");
    engine.say(&format!("{ENDLESS_SEARCH}\nABOUT\nEND"));
    assert_eq!(read_to_string(&mut engine.output).unwrap(), "");
    assert!(engine.process.wait().unwrap().success());
}

#[test]
fn a_shorter_time_limit_applies_to_the_running_search() {
    for limit in ["0", "200", "0\nINFO timeout_turn 1000000000"] {
        let mut engine = Engine::started("START 15");
        let reply = engine.ask(&format!("{ENDLESS_SEARCH}\nINFO timeout_turn {limit}"));
        assert!(point(&reply).is_on(15));

        // The interruption does not reach the next search, which uses all its nodes.
        engine.say("INFO timeout_turn 1000000000\nINFO thread_num 1\nINFO max_node 20000");
        engine.say("BOARD\n7,7,2\nDONE");
        let message = (&mut engine.output).lines().next().unwrap().unwrap();
        assert!(message.rsplit(' ').next().unwrap().parse::<u32>().unwrap() >= 20000, "{message}");
    }
}

#[test]
fn commands_before_end_that_need_no_search_are_answered() {
    let mut engine = Engine::new();
    engine.say("START 15\rRESTART\rEND");
    assert_eq!(read_to_string(&mut engine.output).unwrap(), "OK\nOK\n");
}
