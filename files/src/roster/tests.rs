use std::io::{Cursor, Read, Write};

use gridhall_protocol::roster_file::Column;
use rand::rngs::StdRng;
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{Rng, SeedableRng};
use rust_xlsxwriter::{Format, Workbook};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::row::MOST_STUDENTS;
use super::*;

const CLASS: &str = "007=李雷 012=韩梅梅";

/// The students as `number=name@class`, or the complaint.
fn outcome(bytes: impl AsRef<[u8]>) -> String {
    outcome_with(bytes, &Choices::default())
}

fn outcome_with(bytes: impl AsRef<[u8]>, choices: &Choices) -> String {
    let student = |(Listed { number, name, .. }, class): (&Listed, Option<&str>)| {
        let number = number.as_ref().map(|number| format!("{number}=")).unwrap_or_default();
        format!("{number}{name}{}", class.map(|class| format!("@{class}")).unwrap_or_default())
    };
    match parse(bytes.as_ref(), None, choices, Lang::En) {
        Ok(Reading { problem: Some(cause), .. }) => format!("refused: {cause}"),
        Ok(reading) => reading.students().map(student).collect::<Vec<_>>().join(" "),
        Err(error) => format!("refused: {error:#}"),
    }
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, words: &str) {
    let outcome = outcome(bytes);
    assert!(outcome.starts_with("refused") && outcome.contains(words), "{words:?}: {outcome}");
}

#[test]
fn every_encoding_separator_and_line_end_gives_the_same_class() {
    for (separator, end) in [",", ";", "\t", "|", "，"].iter().zip(["\n", "\r\n", "\r"].repeat(2))
    {
        let text = "学号,姓名\n007,李雷\n012,韩梅梅\n".replace(',', separator).replace('\n', end);
        for text in [format!("\u{feff}{text}"), text.clone()] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert_eq!([outcome(&text), outcome(little), outcome(big)], [CLASS; 3], "{text:?}");
        }
        assert_eq!(outcome(encoding_rs::GBK.encode(&text).0), CLASS, "{text:?}");
    }
}

#[test]
fn every_layout_gives_the_same_class() {
    for text in [
        "Name;Student No.\n李雷;007\n;\n韩梅梅;012\n;\n",
        "Class 2, autumn, room 4\n\nID;Name\n007;李雷\n012;韩梅梅",
        "2班名单,,,\n\n序号,学 号,姓　名,性别\n1,007,李　雷,男\n\n2,012,韩梅梅,女\n3,,,\n合计,2,,\n",
        "Students\nNo.,Student ID,Name (required)\n1,007,李雷\n2,012,韩梅梅\nTotal: 2\n",
        "学号 ID,*姓名 Name,家长姓名\n'007,李雷,李明\n=\"012\", \"韩梅梅\",韩东\n",
        "sep=;\nid;name\n００７;\u{200b}李雷\u{a0}\nid;name\n012;韩梅梅\n\x1a",
        "学号,姓名,,学号,姓名\n007,李雷,,012,韩梅梅\n",
        "姓,名,学号\n李,雷,007\n韩,梅梅,012\n",
        "id,name,notes\n007,李雷,\"two\nlines\"\n012,韩梅梅,\n",
        "007,李雷\n012,韩梅梅\n",
        "2班\n李雷\t007\n韩梅梅\t012\n",
        "学号 姓名\n007 李雷\n012  韩梅梅\n",
        "学号,职务,姓名\n007,班长、课代表，团员,李雷\n012,,韩梅梅\n",
        "学号，职务，姓名\n007，班长、课代表，李雷\n012，，韩梅梅\n",
        "学号,姓名\n007，李雷\n012、韩梅梅\n",
        "007、李雷\n012、韩梅梅\n",
        "Student,ID,SIS User ID\n,,\n  Points Possible,,\n李雷,31,007\n韩梅梅,32,012\n\"Student, Test\",39,\n",
        "Last Name,First Name,ID,Lab\nDate,,,1 May\nPoints,,,10\nClass average,,,8\n李,雷,007,9\n韩,梅梅,012,7\n",
        "<html><style>td{}</style><table><tr><th colspan=3>名单<tr><td>组<td>学号<td>姓名\
         <tr><td rowspan=2>一<td>007<td><b>李</b>雷&nbsp;<tr><td>012<td>&#38889;梅梅</table>2026",
        "<table><tr><td>Print</table><table><tr><td>ID</td><td>Name</td></tr><tr><td>007<td>李雷</table>\
         <table><tr><td>ID</td><td>Name</td></tr><tr><td>012<td>韩梅梅<script>a<b</script></table>",
        "<?xml version='1.0'?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'><Style/>\
         <Worksheet ss:Name='1'><Table><Row><Cell><Data>学号</Data></Cell><Cell/><Cell><Data>姓名</Data></Cell></Row>\
         <Row><Cell><Data>007</Data></Cell><Cell ss:Index='3'><Data>李雷</Data><Comment>x</Comment></Cell></Row>\
         <Row><Cell ss:MergeAcross='1'><Data>012</Data></Cell><Cell><Data>韩梅梅</Data></Cell></Row></Table>",
    ] {
        assert_eq!(outcome(text), CLASS, "{text:?}");
    }
}

#[test]
fn names_come_in_many_shapes() {
    for (text, class) in [
        ("Ada Lovelace\n\nBen\n", "Ada Lovelace Ben"),
        ("初二3班名单\n班超\n李雷\n共2人\n", "班超 李雷"),
        ("Name\nStudent 1\nStudent 2\n", "Student 1 Student 2"),
        ("1. Ada\n2. Ben Li\n", "1=Ada 2=Ben Li"),
        ("Last name,First name\nLovelace,Ada\n", "Ada Lovelace"),
        ("id,name\n1,\"Lovelace, Ada\"\n,Ben\n", "1=Lovelace, Ada Ben"),
        ("id;name\n1;Lovelace, Ada\n", "1=Lovelace, Ada"),
        ("id;name\n20 240 101;Ada\n7.0;Ben\n", "20240101=Ada 7=Ben"),
        ("学号,姓名\n1,张伟\n2,张伟\n", "1=张伟 2=张伟"),
        ("Name\nOkafor, Nia\nLind, Per\n", "Okafor, Nia Lind, Per"),
        ("张伟、李娜、王芳\n刘洋、陈静\n", "张伟 李娜 王芳 刘洋 陈静"),
        ("name\nJuan Sebastian Hernandez Molina\n", "Juan Sebastian Hernandez Molina"),
        (
            "班级,学号,姓名\n一班,1,张伟\n,2,李娜\n二班,1,王芳\n",
            "1=张伟@一班 2=李娜@一班 1=王芳@二班",
        ),
    ] {
        assert_eq!(outcome(text), class, "{text:?}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_row() {
    for (text, words) in [
        (
            "id,name\r\n\r\n007,Ada\r\n\r\n007,Ben\r\n",
            "Rows 3 and 5 both have the student number 007",
        ),
        ("Ada\nBen\nADA\n", "Rows 1 and 3 are both ADA"),
        ("id,name\n1,Ada\n2,\n", "row 3 (2): It has a student number but no name"),
        ("id,name\n2.02401E+11,Ada\n", "row 2 (2.02401E+11, Ada): The spreadsheet has rounded"),
        ("id,name\n1,??\n", "row 2 (1, ??): Letters of the name were lost"),
        ("id,name\n1,#N/A\n", "is not a name"),
        ("id,name\n1,Lovelace, Ada\n", "row 2 (1, Lovelace, Ada): It has more cells"),
        ("id,name\n1,A\x1b[2Jda\n", "row 2 (1, A?[2Jda)"),
        ("id,name,note\n1,Ada,\"new\n2,Ben,\n", "quotation mark in row 2"),
        ("Name,姓名\nLei,李雷\n", "Row 1 has both"),
        ("Ada,Lovelace\nBen,Li\n", "which part of row 1"),
        ("Matrikel,Nom\n1,Ada\n2,Ben\n", "which part of row 1"),
        ("id,name\n", "no students"),
        ("", "no students"),
        ("<html><p>Ada", "no table"),
        ("%PDF-1.7", "not a table"),
    ] {
        assert_refused(text, words);
    }
    assert_refused(b"\xd0\xcf\x11\xe0\xa1\xb1", "has a password");
    let side_by_side = format!("{}\n", ["name"; 100].join(","))
        + &format!("{}\n", ["x"; 100].join(",")).repeat(250);
    assert_refused(side_by_side, "more than 20000 rows");
    assert_refused((0..=MOST_STUDENTS).map(|n| format!("S{n}\n")).collect::<String>(), "10000");
}

#[test]
fn the_teacher_chooses_columns_and_strikes_rows_out() {
    let list = "Kurs 7\nMatrikel;Nachname;Vorname\n17;Okafor;Nia\n23;Lind;Per\n99;Count;\n";
    let typed = |text: &str| Column::Typed(text.into());
    let by_heading =
        Choices { name: typed("nachname"), number: typed("Matrikel"), ..Choices::default() };
    assert_eq!(outcome_with(list, &by_heading), "17=Okafor 23=Lind 99=Count");
    let by_place = Choices { name: typed("c"), family_name: Column::At(1), ..Choices::default() };
    assert_eq!(outcome_with(list, &by_place), "17=Nia Okafor 23=Per Lind 99=Count");
    let struck = Choices { skipped_rows: vec![5], reversed_lines: vec![1], ..by_heading.clone() };
    assert_eq!(outcome_with(list, &struck), "23=Lind");
    let missing = outcome_with(list, &Choices { name: typed("Name"), ..by_heading });
    assert!(missing.ends_with("Its columns are: A Matrikel, B Nachname, C Vorname"), "{missing}");

    let taken_back = Choices { reversed_lines: vec![1], ..Choices::default() };
    assert_eq!(outcome_with("name\nAda\nDate\n", &taken_back), "Ada Date");
    let no_numbers = Choices { number: Column::Unused, ..Choices::default() };
    assert_eq!(outcome_with("id,name\n1,Ada\n1,Ben\n", &no_numbers), "Ada Ben");
}

#[test]
fn one_class_of_several_is_taken_by_name_and_all_only_if_they_differ() {
    let names = |text: &str, class| {
        let reading = parse(text.as_bytes(), None, &Choices::default(), Lang::En).unwrap();
        let students = for_class(&reading, class, Lang::En).map_err(|error| error.to_string())?;
        Ok::<_, String>(String::from_iter(students.into_iter().map(|student| student.name)))
    };
    let (apart, together) =
        ("class,id,name\nA,1,Ann\nB,1,Bea\n", "class,id,name\nA,1,Ann\nB,2,Bea\n");
    assert_eq!(
        [names(apart, Some("b")), names(together, None)],
        [Ok("Bea".into()), Ok("AnnBea".into())]
    );
    assert!(names(apart, None).unwrap_err().contains("several classes: A, B"));
}

#[test]
fn an_open_document_workbook_is_read_as_it_is_shown() {
    let cell = |text| {
        format!("<table:table-cell office:value='7'><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |number, name| {
        let gap = "<table:table-cell table:number-columns-repeated='2'/>";
        format!("<table:table-row>{}{gap}{}</table:table-row>", cell(number), cell(name))
    };
    let book = |rows: &str| {
        let content = format!(
            "<style:style style:name='h'><style:table-properties table:display='false'/></style:style>\
             <table:table table:name='old' table:style-name='h'>{0}{1}</table:table>\
             <table:table table:name='new'>{0}{rows}</table:table>",
            row("ID", "Name"),
            row("1", "Ada"),
        );
        zipped(&[("content.xml".into(), content.into())])
    };
    let empty = "<table:table-row table:number-rows-repeated='1048000'><table:table-cell/></table:table-row>";
    assert_eq!(outcome(book(&(row("007", "李雷") + &row("012", "韩梅梅") + empty))), CLASS);
    assert_refused(book(&empty.replace("<table:table-cell/>", &cell("x"))), "more than 20000 rows");
}

#[test]
fn a_number_is_read_in_its_cells_format() {
    for (code, shown) in [
        ("\"2024\"000", "2024009"),
        ("\\S0000", "S0009"),
        ("00\\-00", "00-09"),
        ("0_ ", "9"),
        ("0.00", "9"),
        ("0.00E+00", "9"),
        ("@", "9"),
    ] {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet().write_row(0, 0, ["ID", "Name"]).unwrap();
        sheet.write_with_format(1, 0, 9, &Format::new().set_num_format(code)).unwrap();
        sheet.write(1, 1, "Ada").unwrap();
        assert_eq!(outcome(book.save_to_buffer().unwrap()), format!("{shown}=Ada"), "{code}");
    }
}

/// Each sheet has a title above its list. Most of the numbers have a format.
const XLS: &[u8] = include_bytes!("../../../tests/fixtures/two-classes.xls");

#[test]
fn an_old_workbook_is_read_as_it_is_shown() {
    assert_eq!(
        outcome(XLS),
        "007=李雷@一班 20260012=韩梅梅@一班 甲001=Ada@二班 2024009=Ben@二班 02=Cy@二班"
    );
}

/// The class under a title on the second sheet, with one number as text and one as a number.
fn workbook() -> Workbook {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Fill in the next sheet").unwrap();
    let sheet = book.add_worksheet();
    sheet.merge_range(0, 1, 0, 2, "2班", &Format::new()).unwrap();
    sheet.write_row(2, 1, ["姓名", "学号"]).unwrap().write_row(3, 1, ["李雷", "007"]).unwrap();
    sheet.write(5, 1, "韩梅梅").unwrap();
    sheet.write_with_format(5, 2, 12, &Format::new().set_num_format("000")).unwrap();
    book
}

#[test]
fn a_workbook_is_read_as_it_is_shown() {
    let mut book = workbook();
    book.worksheet_from_index(1).unwrap().write(1_048_575, 16_383, "the last cell").unwrap();
    assert_eq!(outcome(book.save_to_buffer().unwrap()), CLASS);

    book.add_worksheet().write_column(0, 0, ["Name", "Ada"]).unwrap();
    assert_eq!(
        outcome(book.save_to_buffer().unwrap()),
        "007=李雷@Sheet2 012=韩梅梅@Sheet2 Ada@Sheet3"
    );
    book.worksheet_from_index(2).unwrap().set_hidden(true);
    book.worksheet_from_index(1).unwrap().write(3, 2, 202_401_020_304_f64).unwrap();
    assert_eq!(outcome(book.save_to_buffer().unwrap()), "202401020304=李雷 012=韩梅梅");
    book.worksheet_from_index(1).unwrap().write(3, 2, 1.234_567_890_123_45e17).unwrap();
    assert_refused(book.save_to_buffer().unwrap(), "row 4");
}

fn zipped(parts: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused() {
    let bomb = zipped(&[("xl/sharedStrings.xml".into(), vec![b' '; 33 << 20])]);
    assert!(bomb.len() < MOST_BYTES as usize);
    assert_refused(bomb, "more than 32 MB");

    let (mut book, long) = (Workbook::new(), "李".repeat(32_000));
    book.add_worksheet().write_column(0, 0, vec![long.as_str(); 400]).unwrap();
    assert_refused(book.save_to_buffer().unwrap(), "more than 32 MB");
}

fn mutated(bytes: &[u8], random: &mut StdRng) -> Vec<u8> {
    let pieces =
        ["\"", ",", "\n", "\t", "\0", "姓名", "id", "99999999999", "-1", "<", "ZZZZZZZZ", ""];
    let mut bytes = bytes.to_vec();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=bytes.len());
        let end = bytes.len().min(start + random.random_range(0..4));
        bytes.splice(start..end, pieces.choose(random).unwrap().bytes());
    }
    bytes
}

#[test]
fn no_damage_causes_a_panic() {
    let random = &mut StdRng::seed_from_u64(1);
    let book = workbook().save_to_buffer().unwrap();
    let mut archive = ZipArchive::new(Cursor::new(&book)).unwrap();
    let paths = ["_rels/.rels", "xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/styles.xml"];
    let paths = paths.into_iter().chain(["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"]);
    let part = |path: &str| {
        let mut content = Vec::new();
        archive.by_name(path).unwrap().read_to_end(&mut content).unwrap();
        (path.to_owned(), content)
    };
    let parts: Vec<_> = paths.chain(["xl/worksheets/sheet2.xml"]).map(part).collect();
    assert_eq!(outcome(zipped(&parts)), CLASS);

    let mut outcomes = Vec::new();
    for round in 0..150 {
        for text in [
            "2班\n序号,学号,姓名\n1,007,\"李雷\"\n2,012,韩梅梅\n",
            "1. Ada\n2. Ben\n",
            "<table><tr><td rowspan=2>id<td colspan=1>name<tr><td>Ada",
        ] {
            outcomes.push(outcome(mutated(text.as_bytes(), random)));
        }
        let mut parts = parts.clone();
        let (_, content) = &mut parts[(round % 10).min(6)];
        *content = mutated(content, random);
        for _ in 0..5 {
            let mut xls = XLS.to_vec();
            (0..3).for_each(|_| *xls.choose_mut(random).unwrap() = random.random());
            outcomes.push(outcome(xls));
        }
        outcomes.extend([outcome(zipped(&parts)), outcome(mutated(&book, random))]);
    }
    assert!(outcomes.iter().any(|outcome| outcome == CLASS));
    assert!(outcomes.iter().all(|outcome| !outcome.contains(char::is_control)));
}
