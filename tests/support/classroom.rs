//! Two network namespaces joined by a cable. No packet leaves them. Making them takes Linux,
//! iproute2 and root, and without those a test that needs them is skipped.

use std::process::Command;
use std::{env, process, thread};

/// Holds the namespaces' prefix, when a test runs again inside one of them.
const INSIDE: &str = "GRIDHALL_TEST_CLASSROOM";

#[derive(Clone, Copy, Debug)]
pub enum Desk {
    Teacher,
    Student,
}

impl Desk {
    pub fn address(self) -> &'static str {
        ["192.0.2.1", "192.0.2.2"][self as usize]
    }
}

pub struct Classroom(String);

impl Classroom {
    /// Makes a classroom, and runs the calling test again at `desk`, where it calls `test`.
    pub fn run_at(desk: Desk, test: impl FnOnce(&Self)) {
        if let Ok(prefix) = env::var(INSIDE) {
            return test(&Self(prefix));
        }
        let name = thread::current().name().unwrap().to_owned();
        let classroom = Self(format!("gridhall-{}-{}", process::id(), name.replace("::", "-")));
        let mut again = Command::new(env::current_exe().unwrap());
        again.args([&name, "--exact"]).env(INSIDE, &classroom.0);
        let outcome = classroom.build().then(|| classroom.at(desk, &again).output());
        for desk in [Desk::Teacher, Desk::Student] {
            ip(&format!("netns delete {}", classroom.namespace(desk)));
        }
        match outcome {
            Some(output) => {
                let said = String::from_utf8(output.unwrap().stdout).unwrap();
                assert!(said.contains("ok. 1 passed"), "{said}");
            }
            None => super::skip(&format!("{name}: network namespaces cannot be made here")),
        }
    }

    /// The same command, to be run at `desk`.
    pub fn at(&self, desk: Desk, command: &Command) -> Command {
        let mut moved = Command::new("ip");
        moved.args(["netns", "exec", &self.namespace(desk)]);
        moved.arg(command.get_program()).args(command.get_args());
        for (key, value) in command.get_envs() {
            match value {
                Some(value) => moved.env(key, value),
                None => moved.env_remove(key),
            };
        }
        moved
    }

    /// While the cable is silent, whatever is sent along it vanishes, and neither end is told.
    pub fn silence(&self, is_silent: bool) {
        for (from, to) in [(Desk::Teacher, Desk::Student), (Desk::Student, Desk::Teacher)] {
            let (from, to) = (self.namespace(from), to.address());
            assert!(ip(&match is_silent {
                // A hardware address that nobody has.
                true =>
                    format!("-n {from} neighbour replace {to} dev lan lladdr 02:00:00:00:00:01"),
                false => format!("-n {from} neighbour delete {to} dev lan"),
            }));
        }
    }

    fn namespace(&self, desk: Desk) -> String {
        format!("{}-{desk:?}", self.0)
    }

    fn build(&self) -> bool {
        let [teacher, student] = [Desk::Teacher, Desk::Student].map(|desk| self.namespace(desk));
        let cable = format!("-n {teacher} link add lan type veth peer name lan netns {student}");
        if ![format!("netns add {teacher}"), format!("netns add {student}"), cable]
            .iter()
            .all(|step| ip(step))
        {
            return false;
        }
        for desk in [Desk::Teacher, Desk::Student] {
            let address = format!("address add {}/24 dev lan", desk.address());
            for step in [&address, "link set lan up", "link set lo up"] {
                assert!(ip(&format!("-n {} {step}", self.namespace(desk))), "{step}");
            }
        }
        true
    }
}

fn ip(arguments: &str) -> bool {
    Command::new("ip").args(arguments.split(' ')).output().is_ok_and(|done| done.status.success())
}
