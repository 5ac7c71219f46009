//! Prints `wire.d.ts`: the TypeScript types of every command and message, for the pages.

use std::any::TypeId;
use std::collections::BTreeMap;

use gridhall_protocol::{
    Message, Request, class, command, gomoku, hall, minimax, puzzle, study, teach, tour,
};
use serde::de::DeserializeOwned;
use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of one type and of all that it holds, by name.
struct Declarations<'a> {
    config: &'a Config,
    found: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations<'_> {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, strings, lists and the like have no declaration.
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(self.config);
        match self.found.insert(name.clone(), (TypeId::of::<T>(), T::decl(self.config))) {
            Some((other, _)) => assert_eq!(other, TypeId::of::<T>(), "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

/// The name of a type whose fields can all be left out of a command.
fn all_optional<T: TS + DeserializeOwned>(config: &Config) -> String {
    serde_json::from_str::<T>("{}").expect("every field has a default");
    T::ident(config)
}

/// Puts `Partial<…>` around each of `optional` that the declaration uses.
fn with_partial(declaration: &str, optional: &[String]) -> String {
    let (head, body) = declaration.split_once(" = ").expect("a type alias");
    let is_end = |c: char| !c.is_alphanumeric();
    let word = |piece: &str| match piece.trim_end_matches(is_end) {
        name if optional.iter().any(|optional| optional == name) => {
            piece.replacen(name, &format!("Partial<{name}>"), 1)
        }
        _ => piece.to_owned(),
    };
    format!("{head} = {}", String::from_iter(body.split_inclusive(is_end).map(word)))
}

fn main() {
    let config = &Config::new().with_large_int("number");
    let optional = [
        all_optional::<command::Hello>(config),
        all_optional::<hall::Look>(config),
        all_optional::<hall::HistoryQuery>(config),
        all_optional::<gomoku::NewGame>(config),
        all_optional::<tour::NewTour>(config),
        all_optional::<puzzle::NewRace>(config),
        all_optional::<puzzle::NewPuzzle>(config),
        all_optional::<puzzle::NewSearch>(config),
        all_optional::<minimax::NewMinimax>(config),
        all_optional::<minimax::Options>(config),
        all_optional::<study::NewStudy>(config),
        all_optional::<class::Games>(config),
        all_optional::<class::Announce>(config),
        all_optional::<class::AnyRoom>(config),
        all_optional::<class::SetHall>(config),
        all_optional::<class::NewCode>(config),
        all_optional::<class::Export>(config),
        all_optional::<class::NewTournament>(config),
        all_optional::<command::SetBreak>(config),
        all_optional::<command::BeginLesson>(config),
    ];
    let mut declarations = Declarations { config, found: BTreeMap::new() };
    declarations.visit::<Request>();
    for (_, declaration) in declarations.found.values_mut() {
        *declaration = with_partial(declaration, &optional);
    }
    declarations.visit::<Message>();
    declarations.visit::<teach::Ticket>();
    declarations.visit::<teach::Gradebook>();
    declarations.visit::<teach::ListChoices>();
    declarations.visit::<teach::ListReading>();

    println!("// Generated from the protocol crate by `.ci/wire-types --write`. Do not edit it.\n");
    println!("declare namespace Wire {{");
    for (_, declaration) in declarations.found.values() {
        // The Rust source has the comments. Without them, each type is one line.
        let code = declaration.split("/**").map(|part| part.rsplit("*/").next().unwrap_or(part));
        println!("  {}", Vec::from_iter(code.flat_map(str::split_whitespace)).join(" "));
    }
    println!("}}");
}
