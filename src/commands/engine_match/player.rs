//! An engine in a process of its own, seen from the manager's side of the Gomocup protocol.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use gridhall_games::gomoku::{Colour, Game, Point, Rule};
use gridhall_protocol::{Lang, gomoku_text, tr};

const START_UP: Duration = Duration::from_secs(10);
const SHUT_DOWN: Duration = Duration::from_secs(1);
/// How long an engine has to show that it is listening, before it is spoken to anyway.
const ATTENTION: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Terms {
    pub size: u8,
    pub rule: Rule,
    pub time: Duration,
    pub grace: Duration,
}

pub struct Player {
    pub command: String,
    pub forfeits: u32,
    words: Vec<OsString>,
    /// Each is `key value`.
    settings: Vec<String>,
    terms: Terms,
    lang: Lang,
    process: Option<Process>,
    knows_position: bool,
    moves: u32,
    thinking: Duration,
}

impl Player {
    /// `command` is a program and its arguments, or the path of a program, with any spaces.
    pub fn new(command: &str, own_settings: &[String], terms: Terms, lang: Lang) -> Self {
        let is_path = Path::new(command).is_file();
        let words = command.split(|c: char| !is_path && c.is_whitespace());
        let words = words.filter(|word| !word.is_empty()).map(OsString::from);
        Self::of_words(words.collect(), own_settings, terms, lang)
    }

    pub fn of_words(
        words: Vec<OsString>,
        own_settings: &[String],
        terms: Terms,
        lang: Lang,
    ) -> Self {
        let rule = match terms.rule {
            Rule::Standard => 1,
            Rule::Renju => 4,
            _ => 0,
        };
        let mut settings = vec![
            format!("timeout_turn {}", terms.time.as_millis()),
            "timeout_match 0".to_owned(),
            format!("rule {rule}"),
        ];
        settings.extend_from_slice(own_settings);
        Self {
            command: words.join(" ".as_ref()).to_string_lossy().into_owned(),
            forfeits: 0,
            words,
            settings,
            terms,
            lang,
            process: None,
            knows_position: false,
            moves: 0,
            thinking: Duration::ZERO,
        }
    }

    pub fn mean_ms(&self) -> f64 {
        1000.0 * self.thinking.as_secs_f64() / f64::from(self.moves.max(1))
    }

    /// Changes the time for a move, in a game that has begun.
    pub fn set_time(&mut self, time: Duration) {
        self.terms.time = time;
        let setting = format!("INFO timeout_turn {}\n", time.as_millis());
        self.process.iter().for_each(|process| process.send(setting.clone()));
    }

    pub fn begin_game(&mut self) -> anyhow::Result<()> {
        self.knows_position = false;
        // An engine may have quit after its last game, or be unable to start twice.
        if self.process.is_some() && self.start().is_ok() {
            return Ok(());
        }
        self.process = None;
        let spawned = Process::spawn(&self.words).map_err(|error| error.to_string());
        let started = spawned.and_then(|process| {
            self.process = Some(process);
            self.start()
        });
        started.map_err(|cause| {
            anyhow!(tr!(self.lang, "engine.match.no_start", engine = self.command, cause = cause))
        })
    }

    fn start(&mut self) -> Result<(), String> {
        let settings: String = self.settings.iter().map(|line| format!("INFO {line}\n")).collect();
        let request = format!("START {}\n", self.terms.size);
        self.ask(request, START_UP, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
        self.process.iter().for_each(|process| process.send(settings.clone()));
        Ok(())
    }

    /// Plays the engine's move, or says why it forfeits the game.
    pub fn make_move(&mut self, game: &mut Game) -> Result<(), String> {
        let (request, lang) = (self.request(game), self.lang);
        self.knows_position = true;
        let reply = self.ask(request, self.terms.time + self.terms.grace, coordinates);
        let played = reply.and_then(|((x, y), time)| {
            self.moves += 1;
            self.thinking += time;
            let size = game.size();
            let is_on = (0..size.into()).contains(&x) && (0..size.into()).contains(&y);
            let played = if is_on {
                game.play(Point::new(x as u8, size - 1 - y as u8))
                    .map_err(|why| gomoku_text::illegal(lang, why))
            } else {
                Err(tr!(lang, "engine.off_board", size = size))
            };
            played.map_err(|cause| tr!(lang, "engine.match.illegal", x = x, y = y, cause = cause))
        });
        // Its state is unknown now, so the next game gets a new process.
        played.inspect_err(|_| {
            self.forfeits += 1;
            self.process = None;
        })
    }

    fn request(&self, game: &Game) -> String {
        let written =
            |point: &Point| format!("{},{}", point.column(), game.size() - 1 - point.row());
        let stone = |(index, point)| {
            let owner = if Colour::of_move(index) == game.turn() { 1 } else { 2 };
            format!("{},{owner}\n", written(point))
        };
        match game.moves().last() {
            None => "BEGIN\n".to_owned(),
            Some(last) if self.knows_position || game.moves().len() == 1 => {
                format!("TURN {}\n", written(last))
            }
            Some(_) => {
                let stones: String = game.moves().iter().enumerate().map(stone).collect();
                format!("BOARD\n{stones}DONE\n")
            }
        }
    }

    /// The first line that `read` accepts, and how long it took. Chatter is passed over.
    fn ask<T>(
        &mut self,
        request: String,
        limit: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<(T, Duration), String> {
        let (process, lang) = (self.process.as_mut().expect("a game has begun"), self.lang);
        process.await_attention();
        let asked = Instant::now();
        process.send(request);
        loop {
            let left = limit.checked_sub(asked.elapsed()).ok_or(RecvTimeoutError::Timeout);
            let line = left.and_then(|left| process.output.recv_timeout(left));
            let line = line.map_err(|error| match error {
                RecvTimeoutError::Timeout => tr!(lang, "engine.match.late", ms = limit.as_millis()),
                RecvTimeoutError::Disconnected => tr!(lang, "engine.match.exited"),
            })?;
            if let Some(answer) = read(&line) {
                process.has_replied = true;
                return Ok((answer, asked.elapsed()));
            }
            if line.starts_with("ERROR") {
                return Err(line.replace(char::is_control, " "));
            }
        }
    }
}

fn coordinates(line: &str) -> Option<(i64, i64)> {
    let (x, y) = line.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}

/// Each pipe has a thread, so that an engine that neither reads nor writes cannot hang the match.
struct Process {
    child: Child,
    input: SyncSender<String>,
    output: Receiver<String>,
    has_replied: bool,
    answers_about: bool,
}

impl Process {
    fn spawn(words: &[OsString]) -> io::Result<Self> {
        const QUEUE: usize = 64;
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("two pipes");
        let (input, requests) = mpsc::sync_channel::<String>(QUEUE);
        let (replies, output) = mpsc::sync_channel(QUEUE);
        thread::spawn(move || {
            requests.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        thread::spawn(move || {
            gridhall_engine::gomocup::lines(BufReader::new(stdout))
                .try_for_each(|l| replies.send(l))
        });
        Ok(Self { child, input, output, has_replied: false, answers_about: true })
    }

    /// Some engines drop a command that follows their reply too soon, and on a busy computer no
    /// pause is sure to be long enough. So a harmless question is repeated until it is answered.
    fn await_attention(&mut self) {
        let (begun, mut patience) = (Instant::now(), Duration::from_millis(5));
        while self.has_replied && self.answers_about {
            self.send("ABOUT\n".to_owned());
            let retry = Instant::now() + patience;
            while let Some(left) = retry.checked_duration_since(Instant::now()) {
                match self.output.recv_timeout(left) {
                    Ok(line) if line.contains("name=") => return,
                    Err(RecvTimeoutError::Disconnected) => return,
                    _ => {}
                }
            }
            patience *= 2;
            self.answers_about = begun.elapsed() < ATTENTION;
        }
    }

    /// A request that cannot be delivered gets no reply, and is noticed by that.
    fn send(&self, text: String) {
        let _ = self.input.try_send(text);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END\n".to_owned());
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < SHUT_DOWN {
            thread::sleep(Duration::from_millis(10));
        }
        // Both fail only if it is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
