//! The words of the command line: its help, its mistakes and its completions.

use crate::support::gridhall;

/// Making them builds every subcommand, and in a debug build that checks each one's flags.
#[test]
fn completions_know_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let output = gridhall().args(["completions", shell]).output().unwrap();
        let script = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && script.contains("headless") && script.contains("replay"),
            "{shell}"
        );
    }
}

/// The exit status, and all that was printed.
fn said(line: &str) -> (Option<i32>, String) {
    let output = gridhall().args(line.split_whitespace()).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn help_is_in_the_language_asked_for() {
    let (status, english) = said("host --help");
    assert!(status == Some(0) && english.contains("Serve without a screen"), "{english}");
    assert!(said("host --help --lang zh").1.contains("不显示界面"));
    for line in ["--help", "puzzle solve --help", "puzzle solve -h", "rehearse -h", "tour"] {
        let (_, page) = said(&format!("--lang=zh {line}"));
        assert!(page.contains("用法：") && page.contains("选项："), "{page}");
        for english in ["Print", "Commands", "Arguments", "default", "ossible", "env:", "see "] {
            assert!(!page.contains(english), "{english} in {page}");
        }
    }
    let by_locale = gridhall().arg("-h").env("LANGUAGE", "zh_CN").output().unwrap();
    assert!(String::from_utf8(by_locale.stdout).unwrap().contains("为班级开设大厅"));
}

/// A flag that is described by a doc comment, or not at all, has no Chinese on its line.
#[test]
fn every_command_and_flag_is_described_in_chinese() {
    let (mut commands, mut pages) = (vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let (status, page) = said(&format!("--lang zh {command} -h"));
        assert_eq!(status, Some(0), "{page}");
        pages += 1;
        for line in page.lines().filter(|line| !line.is_empty()) {
            // Without the notes in brackets, which clap's own words would make Chinese.
            let sentence = line.split(" [默认").next().unwrap().split(" [可选").next().unwrap();
            assert!(
                !sentence.is_ascii() || line.trim().starts_with("gridhall"),
                "{command}: {line}"
            );
        }
        let listed = page.lines().skip_while(|line| *line != "命令：").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        commands
            .extend(names.filter(|&name| name != "help").map(|name| format!("{command} {name}")));
    }
    assert!(pages > 20, "{pages}");
}

#[test]
fn a_mistake_on_the_command_line_is_named_in_both_languages() {
    for (line, english, chinese) in [
        ("hots", "Did you mean host?", "这里没有“hots”"),
        ("host --headles", "Did you mean --headless?", "这里没有“--headles”"),
        ("backup", "missing: --out <DIR>", "缺少 --out <DIR>"),
        ("host --code", "--code <CODE> needs a value", "需要一个值"),
        ("host --code 1 --code 2", "given twice", "出现了两次"),
        ("tour solve --svg --json", "--svg cannot go with --json", "不能和 --json 同时使用"),
        ("gomoku analyse --size 21", "from 9 to 20", "不能是“21”"),
        ("gomoku analyse --size big", "from 9 to 20", "9 到 20 之间的整数"),
        ("gomoku analyse --rule go", "one of: freestyle, standard, renju", "可选：freestyle"),
        ("match a b --sprt 5", "the lower first", "小的在前"),
        ("match a b --first-info x", "Give KEY=VALUE", "请写成 KEY=VALUE"),
        ("\u{1b}[2J", "no \"?[2J\" here", "“?[2J”"),
    ] {
        for (lang, words) in [("en", english), ("zh", chinese)] {
            let (status, text) = said(&format!("--lang {lang} {line}"));
            assert!(status == Some(2) && text.contains(words), "{line}: {text}");
        }
    }
}
