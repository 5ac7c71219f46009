//! The catalogue of sentences, against the Rust code that uses it. `tsc` does this for the pages.
//!
//! A key that is written in a call must be given exactly its placeholders there. A key that is
//! written elsewhere reaches a call through a variable. If it has placeholders, it must be in the
//! same function as that call, and every such call in the function must give them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use gridhall_protocol::{Lang, catalogue};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The last unnamed argument of each is a key, and the named ones fill in its placeholders.
const MACROS: [&str; 3] = ["tr", "refusal", "require"];
const FILE_ENDINGS: [&str; 12] =
    ["json", "jsonl", "lock", "log", "sqlite", "csv", "xlsx", "js", "css", "html", "svg", "sgf"];

type Names = BTreeSet<String>;
/// The placeholders of each key.
type Placeholders = BTreeMap<String, Names>;

fn placeholders(lang: Lang) -> Placeholders {
    let names = |sentence: &str| {
        let names = sentence.split("%{").skip(1).filter_map(|rest| rest.split('}').next());
        names.map(String::from).collect()
    };
    catalogue(lang).map(|(key, sentence)| (key.into(), names(&sentence))).collect()
}

pub fn files_under(path: &Path, ending: &str) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|e| files_under(&e.unwrap().path(), ending)).collect(),
        Err(_) if path.extension().is_some_and(|its| its == ending) => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

/// Holds source code to the catalogue.
struct Checker {
    placeholders: Placeholders,
    calls: usize,
    faults: Vec<String>,
}

/// What one function, or what is outside all functions, does with keys that are not in a call.
#[derive(Default)]
struct Scope {
    keys: Vec<String>,
    /// The names that each call with a computed key gives.
    computed_calls: Vec<Names>,
}

impl Checker {
    fn new() -> Self {
        Self { placeholders: placeholders(Lang::En), calls: 0, faults: Vec::new() }
    }

    fn faults_in(&mut self, source: &str) -> Vec<String> {
        self.check_scope(source.parse().unwrap());
        std::mem::take(&mut self.faults)
    }

    fn check_scope(&mut self, code: TokenStream) {
        let mut scope = Scope::default();
        self.walk(code, &mut scope);
        for key in &scope.keys {
            let needed = self.placeholders_of(key);
            if scope.computed_calls.is_empty() && !needed.is_empty() {
                self.faults.push(format!("{key} needs {needed:?}, but its function has no call"));
            }
            for given in scope.computed_calls.iter().filter(|given| !given.is_superset(&needed)) {
                self.faults.push(format!("{key} needs {needed:?}, but may be given {given:?}"));
            }
        }
    }

    fn walk(&mut self, code: TokenStream, scope: &mut Scope) {
        let tokens = Vec::from_iter(code);
        let mut in_signature = false;
        for (index, token) in tokens.iter().enumerate() {
            match (token, &tokens[..index]) {
                (TokenTree::Ident(_), [.., TokenTree::Ident(word)]) if word == "fn" => {
                    in_signature = true;
                }
                (TokenTree::Group(body), _)
                    if in_signature && body.delimiter() == Delimiter::Brace =>
                {
                    in_signature = false;
                    self.check_scope(body.stream());
                }
                (TokenTree::Group(arguments), [.., TokenTree::Ident(name), bang])
                    if is_mark(bang, '!') && MACROS.iter().any(|known| name == known) =>
                {
                    self.check_call(arguments.stream(), scope);
                }
                (TokenTree::Group(group), _) => self.walk(group.stream(), scope),
                (TokenTree::Literal(_), _) => scope.keys.extend(self.keys_in(token)),
                _ => in_signature &= !is_mark(token, ';'),
            }
        }
    }

    fn check_call(&mut self, arguments: TokenStream, scope: &mut Scope) {
        self.calls += 1;
        let tokens = Vec::from_iter(arguments);
        let (mut keys, mut given) = (Scope::default(), Names::new());
        for argument in tokens.split(|token| is_mark(token, ',')).filter(|a| !a.is_empty()) {
            match argument {
                [TokenTree::Ident(name), equals, value @ ..]
                    if is_mark(equals, '=') && !is_mark(&value[0], '=') =>
                {
                    given.insert(name.to_string());
                    self.walk(value.iter().cloned().collect(), scope);
                }
                _ => self.walk(argument.iter().cloned().collect(), &mut keys),
            }
        }
        let needed: Names = keys.keys.iter().flat_map(|key| self.placeholders_of(key)).collect();
        if keys.keys.is_empty() {
            scope.computed_calls.push(given);
        } else if needed != given {
            let keys = keys.keys.join(" or ");
            self.faults.push(format!("{keys} needs {needed:?}, but is given {given:?}"));
        }
    }

    /// The key that a literal is, or all that it can become as the pattern of a `format!`.
    fn keys_in(&self, literal: &TokenTree) -> Vec<String> {
        let literal = literal.to_string();
        let Some(text) = literal.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
            return Vec::new();
        };
        let start = text.split('{').next().unwrap();
        let Some((group, rest)) = start.split_once('.') else { return Vec::new() };
        let beginning_with = |start: String| {
            let later = self.placeholders.range(start.clone()..).map(|(key, _)| key.clone());
            later.take_while(move |key| key.starts_with(&start))
        };
        let looks_like_key = beginning_with(format!("{group}.")).next().is_some()
            && rest.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c))
            && !text.ends_with('.')
            && !text.rsplit('.').next().is_some_and(|ending| FILE_ENDINGS.contains(&ending));
        if !looks_like_key {
            return Vec::new();
        }
        let formatted = Vec::from_iter(beginning_with(start.into()).filter(|_| start != text));
        if formatted.is_empty() { vec![text.into()] } else { formatted }
    }

    fn placeholders_of(&mut self, key: &str) -> Names {
        self.placeholders.get(key).cloned().unwrap_or_else(|| {
            self.faults.push(format!("{key} has no sentence"));
            Names::new()
        })
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

#[test]
fn every_sentence_is_in_both_languages_with_the_same_placeholders() {
    let (english, chinese) = (placeholders(Lang::En), placeholders(Lang::Zh));
    for (key, names) in &chinese {
        assert_eq!(english.get(key), Some(names), "{key}");
    }
    for (key, names) in &english {
        // Chinese needs no singular. A singular is filled in by the callers of its plural.
        match key.strip_suffix("_one").and_then(|plural| english.get(plural)) {
            Some(plural) => assert!(plural.contains("count") && names.is_subset(plural), "{key}"),
            None => assert!(chinese.contains_key(key), "{key}"),
        }
    }
}

#[test]
fn every_caller_names_a_sentence_and_fills_in_its_placeholders() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path());
    let files = crates.chain([root.into()]).flat_map(|its| files_under(&its.join("src"), "rs"));
    let mut checker = Checker::new();
    let mut faults = Vec::new();
    for file in files {
        let found = checker.faults_in(&fs::read_to_string(&file).unwrap());
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", file.display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(checker.calls > 500, "only {} calls were found", checker.calls);
}

#[test]
fn the_checker_finds_each_kind_of_wrong_call() {
    let mut checker = Checker::new();
    for (body, faults) in [
        (r#"tr!(lang, "game.thinking.effort", depth = 8, count = 9)"#, 0),
        (r#"tr!(lang, "game.thinking.effort", depth = 8, nodes = 9)"#, 1),
        (r#"tr!(lang, "gomoku.black", name = "Ada")"#, 1),
        (r#"tr!(lang, "gomoku.no_such_key")"#, 1),
        (r#"tr!(lang, "gomoku.ai", level = tr!(lang, "gomoku.ai"))"#, 1),
        (r#"require!(level == 1, NotNow, "gomoku.ai")"#, 1),
        (r#"tr!(lang, if a { "gomoku.black" } else { "gomoku.ai" }, level = 1)"#, 0),
        (r#"tr!(lang, if a { "gomoku.black" } else { "gomoku.ai" })"#, 1),
        (r#"tr!(lang, &format!("gomoku.rule.{}", rule))"#, 0),
        (r#"tr!(lang, &format!("gomoku.result.{reason}"))"#, 1),
        (r#"let key = "gomoku.ai"; tr!(lang, key, level = 1)"#, 0),
        (r#"let key = "gomoku.ai"; tr!(lang, key, name = 1)"#, 1),
        (r#"label(lang, "gomoku.black")"#, 0),
        (r#"label(lang, "gomoku.ai")"#, 1),
    ] {
        let other = "fn other() { tr!(lang, key, level = 1) }";
        let found = checker.faults_in(&format!("fn sample() {{ {body} }} {other}"));
        assert_eq!(found.len(), faults, "{body}: {found:?}");
    }
}
