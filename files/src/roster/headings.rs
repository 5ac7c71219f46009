//! The words by which a header, a title or a total is told from a student.

use gridhall_games::typed;
use gridhall_protocol::Name;

use super::row::Row;

/// The headings that one kind of column may have, in lower case and without spaces or
/// punctuation. A column of an earlier group is preferred to any of a later one.
pub type Headings = &'static [&'static str];

pub const NAME: Headings = &[
    "name names fullname studentname studentnames studentsname studentfullname nameofstudent \
     pupilname 姓名 学生姓名 學生姓名 学员姓名 考生姓名 中文姓名 中文名",
    "student students pupil pupils learner player displayname englishname 名字 学生 學生 同学 英文名",
];
pub const GIVEN_NAME: Headings = &["firstname givenname givennames forename first 名"];
pub const FAMILY_NAME: Headings = &["lastname familyname surname last 姓 姓氏"];
pub const NUMBER: Headings = &[
    "studentid studentnumber studentno studentnum studentcode sisuserid pupilid pupilnumber \
     学号 學號 学生学号 学生编号 学生id",
    "id idnumber idno sid sisid userid rollno rollnumber admissionnumber admissionno 学籍号 学籍号码",
    "考号 准考证号 考生号 座号 座號 座位号",
    "number no num nr 编号 編號 号码",
];
pub const CLASS: Headings =
    &["class classname section 班级 班級 班级名称 教学班", "行政班 行政班级 班别 班別"];

/// The whole of the name in a row that Canvas or Google Classroom adds to its grades.
const NOT_STUDENTS: &str = "pointspossible points date duedate classaverage studenttest teststudent 测试学生 学生测试 满分 日期 班级平均分";
const TITLE_WORDS: &[&str] = &["class", "roster", "list", "grade", "period", "students"];
const TITLE_PARTS: &[&str] = &["名单", "名單", "名册", "点名", "年级", "班级", "学期", "学年"];
const FOOTER_WORDS: &[&str] = &["total", "count", "sum", "average", "teacher", "note", "notes"];
const FOOTER_STARTS: &[&str] = &[
    "合计",
    "总计",
    "共计",
    "小计",
    "总人数",
    "人数",
    "平均",
    "班主任",
    "任课",
    "制表",
    "备注",
    "注:",
];

/// The columns of `row` that have the best of these headings.
pub fn columns(row: &Row, headings: Headings) -> Vec<usize> {
    let cells: Vec<_> = row.filled().map(|(column, cell)| (column, readings(cell))).collect();
    let in_group = |group: &&str| -> Vec<usize> {
        let is_listed = |reading: &String| group.split(' ').any(|heading| heading == reading);
        cells.iter().filter(|(_, all)| all.iter().any(is_listed)).map(|&(at, _)| at).collect()
    };
    headings.iter().map(in_group).find(|found| !found.is_empty()).unwrap_or_default()
}

pub fn is_no_student(name: &str) -> bool {
    let [letters, ..] = readings(name);
    NOT_STUDENTS.split(' ').any(|listed| listed == letters)
}

/// The columns of `row` whose heading is `typed`, apart from case and spacing.
pub fn columns_headed(row: &Row, typed: &str) -> Vec<usize> {
    let key = Name::key_of(typed);
    row.filled().filter(|(_, cell)| Name::key_of(cell) == key).map(|(at, _)| at).collect()
}

/// A heading as a whole, without its remark as in `Name (required)`, and in Chinese alone as in
/// `姓名 Name`.
fn readings(cell: &str) -> [String; 3] {
    let key = Name::key_of(cell);
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let before_remark = letters(key.split(['(', '/']).next().unwrap_or_default());
    let chinese = before_remark.replace(|c: char| c.is_ascii_alphabetic(), "");
    [letters(&key), before_remark, chinese]
}

pub fn is_header(row: &Row) -> bool {
    let has = |headings| !columns(row, headings).is_empty();
    has(NAME) || (has(GIVEN_NAME) && has(FAMILY_NAME))
}

/// Like `007`, `S2024-01` or `1.`.
pub fn looks_like_number(cell: &str) -> bool {
    let plain = typed::plain(cell);
    plain.contains(|c: char| c.is_ascii_digit()) && plain.chars().all(|c| c.is_ascii_graphic())
}

/// Like `Class 7B` or `初二3班名单`. It is asked only of rows above the first student.
pub fn is_title(row: &Row) -> bool {
    row.filled().any(|(_, cell)| {
        let plain = typed::plain(cell).to_lowercase();
        let mut words = plain.split(|c: char| !c.is_alphanumeric());
        plain.starts_with('#')
            || plain.ends_with(['班', ':'])
            || TITLE_PARTS.iter().any(|part| plain.contains(part))
            || words.any(|word| TITLE_WORDS.contains(&word))
    })
}

/// Like `Total: 45` or `共45人`.
pub fn is_footer(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, cell)| {
        let plain = typed::plain(cell).to_lowercase();
        let first_word = plain.split(|c: char| c == ':' || c.is_ascii_digit()).next();
        first_word.is_some_and(|word| FOOTER_WORDS.contains(&word.trim()))
            || plain.starts_with("total ")
            || (plain.starts_with('共') && plain.ends_with(['人', '名']))
            || FOOTER_STARTS.iter().any(|start| plain.replace(' ', "").starts_with(start))
    })
}
