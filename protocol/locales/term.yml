_version: 2

class.bad_name:
  en: "A class's name has 1 to %{most} printable characters"
  zh: "班级名称应为 1 到 %{most} 个可显示的字符"
class.too_many:
  en: "A hall holds at most %{most} classes. Delete an old one first"
  zh: "一个大厅最多有 %{most} 个班级，请先删除旧的班级"
class.no_such_class:
  en: "This hall has no class called %{class}"
  zh: "这个大厅没有名为“%{class}”的班级"
class.name_taken:
  en: "There is already a class called %{class}"
  zh: "已经有名为“%{class}”的班级"
class.put_away:
  en: "%{class} is put away. Its results are kept, and a new lesson with it brings it back"
  zh: "“%{class}”已归档。成绩都会保留，再给它上课即可恢复"
class.deleted:
  en: "%{class} is deleted, and the automatic backups are replaced. Copies that you made yourself still hold it"
  zh: "“%{class}”已删除，自动备份已更新。你自己保存的副本里仍有它的数据"
class.deleted_but_backups:
  en: "%{class} is deleted. The backups still hold it"
  zh: "“%{class}”已删除。备份里仍有它的数据"
class.deleted_partly:
  en: "%{class} is deleted, but files in the data folder may still hold its data: %{cause}"
  zh: "“%{class}”已删除，但数据文件夹中可能还留有它的数据：%{cause}"
class.other_list:
  en: "This list has few of the students of %{class}, the class in hand. Say which class it is for, with --class NAME"
  zh: "这份名单与当前班级“%{class}”的学生大多不同。请用 --class 班级名称 指明它属于哪个班"
class.attendance_needs_class:
  en: "Attendance is kept only in the lessons of a class"
  zh: "选择班级后才会记录考勤"
class.no_such_lesson:
  en: "This class has no lesson %{lesson}"
  zh: "这个班没有第 %{lesson} 次课"
class.tournament_waits:
  en: "The tournament stopped at round %{round}. It goes on in its class's next lesson"
  zh: "锦标赛停在第 %{round} 轮，该班下次上课时继续"
class.tournament_cut_short:
  en: "The tournament had no class, so it has ended at round %{round}"
  zh: "锦标赛不属于任何班级，已在第 %{round} 轮结束"
class.bad_break:
  en: "A break between rounds has at most %{most} seconds"
  zh: "两轮之间最多休息 %{most} 秒"
class.two_sentences:
  en: "%{first}. %{second}"
  zh: "%{first}。%{second}"
class.between_names:
  en: "; "
  zh: "、"
class.roster_too_long:
  en: "A class list has at most %{most} students"
  zh: "名单最多 %{most} 名学生"
class.roster_part_lost:
  en: "A part of the class list did not arrive, so nothing was changed. Send it again"
  zh: "名单有一部分没有收到，未作任何更改。请重新发送"
class.roster_for:
  en: "Students in %{class}: %{students}"
  zh: "“%{class}”：%{students} 名学生"
class.roster_for_new:
  en: "Students in the new class %{class}: %{students}"
  zh: "新建班级“%{class}”：%{students} 名学生"
class.roster_same:
  en: "Nobody is added, gone or renamed"
  zh: "没有新增、离开或改名的学生"
class.roster_other:
  en: "This looks like the list of another class"
  zh: "这份名单像是另一个班的"
class.roster_added:
  en: "Added (%{count}): %{names}"
  zh: "新增 %{count} 人：%{names}"
class.roster_gone:
  en: "Gone, with their results kept (%{count}): %{names}"
  zh: "离开 %{count} 人（成绩保留）：%{names}"
class.roster_renamed:
  en: "Renamed (%{count}): %{names}"
  zh: "姓名或学号更正 %{count} 人：%{names}"
pin.needed:
  en: "Type your PIN too. It is on the slip from your teacher"
  zh: "请再输入你的 PIN 码，它在老师发的纸条上"
pin.wrong:
  en: "That is not your PIN. If you have lost it, ask the teacher for a new one"
  zh: "PIN 码不对。如果丢了，请找老师要一个新的"
pin.wait:
  en: "Too many wrong PINs were tried for this student. Wait %{count} minutes, or ask the teacher for a new PIN"
  zh: "这名学生的 PIN 码输错次数太多。请等 %{count} 分钟，或找老师要一个新的"
pin.wait_one:
  en: "Too many wrong PINs were tried for this student. Wait a minute, or ask the teacher for a new PIN"
pin.no_roster:
  en: "PINs are on. Each student gets one when you load a class list"
  zh: "PIN 码已开启。载入名单后，每名学生都会得到一个"
pin.has_none:
  en: "Only a student on the class list has a PIN, and only while PINs are on"
  zh: "只有开启 PIN 码后，名单上的学生才有 PIN 码"
pin.renewed:
  en: "%{name} has a new PIN"
  zh: "%{name} 有了新的 PIN 码"
pin.slips:
  en: "The PIN slips are in %{path}. Open it away from the projector"
  zh: "PIN 码纸条在 %{path}，请勿在投影上打开"
own_record.games:
  en: "Gomoku: %{wins} won, %{draws} drawn, %{losses} lost"
  zh: "五子棋：%{wins} 胜 %{draws} 和 %{losses} 负"
own_record.races:
  en: "Races: %{solved} of %{races} solved"
  zh: "竞速：参加 %{races} 场，完成 %{solved} 场"
own_record.best_level:
  en: "Highest AI level beaten without help: %{level}"
  zh: "不靠提示和悔棋战胜的最高 AI 等级：%{level}"
own_record.no_level:
  en: "No AI level beaten without help yet"
  zh: "还没有不靠提示和悔棋战胜过 AI"
console.classes:
  en: "Classes"
  zh: "班级"
classes.help:
  en: "A class keeps its students, attendance, results and tournament all term. Choose one to begin its lesson. ? renames it, puts it away or deletes it."
  zh: "班级会保留整个学期的学生、考勤、成绩和锦标赛。选择一个班级即可开始上课。按 ? 可以改名、归档或删除。"
classes.new:
  en: "New class"
  zh: "新建班级"
classes.none:
  en: "No class"
  zh: "不选班级"
classes.in_hand:
  en: "in hand"
  zh: "正在上课"
classes.is_put_away:
  en: "put away"
  zh: "已归档"
classes.begin:
  en: "begin a lesson"
  zh: "开始上课"
classes.name:
  en: "Class"
  zh: "班级名称"
classes.name_help:
  en: "Such as 7B. Then c loads its class list"
  zh: "例如“计科2401”。建好后按 c 载入名单"
classes.rename:
  en: "rename %{class}"
  zh: "给“%{class}”改名"
classes.put_away:
  en: "put %{class} away"
  zh: "归档“%{class}”"
classes.delete:
  en: "delete %{class}"
  zh: "删除“%{class}”"
classes.confirm_put_away:
  en: "Put %{class} away? It moves to the end of the list, and keeps all its results."
  zh: "归档“%{class}”吗？它会移到列表末尾，全部成绩都会保留。"
classes.lesson_will_end:
  en: "Its lesson ends now, and its students are signed out."
  zh: "本节课会立即结束，学生都会退出。"
classes.tournament_will_wait:
  en: "The tournament stops at round %{round}, and goes on in this class's next lesson. Its unfinished games wait."
  zh: "锦标赛停在第 %{round} 轮，未下完的对局会保留，本班下次上课时继续。"
classes.tournament_will_end:
  en: "The tournament ends at round %{round}, because this lesson has no class."
  zh: "本节课没有选择班级，锦标赛会在第 %{round} 轮提前结束。"
classes.delete_title:
  en: "Delete a class"
  zh: "删除班级"
classes.delete_button:
  en: "go on"
  zh: "继续"
classes.backups:
  en: "Backups"
  zh: "自动备份"
classes.replace_backups:
  en: "replace them now"
  zh: "立即用新备份替换"
classes.keep_backups:
  en: "keep them"
  zh: "保留"
classes.backups_help:
  en: "The automatic backups still hold the class. Replacing them also deletes the other classes' older copies"
  zh: "自动备份里仍有这个班的数据。替换后，其他班级的旧备份也会一并删除"
classes.confirm_delete:
  en: "Delete %{class} for ever? Its students (%{students}), attendance, games, PINs and exports in the data folder are deleted."
  zh: "永久删除“%{class}”吗？%{students} 名学生及其考勤、对局、PIN 码，以及数据文件夹里导出的文件都会删除。"
classes.backups_replaced:
  en: "The automatic backups are replaced, so this cannot be undone. Copies that you made yourself still hold the class."
  zh: "自动备份会被替换，此操作无法撤销。你自己保存的副本里仍有这个班的数据。"
classes.backups_kept:
  en: "The backups still hold the class, until five more days of use have replaced them."
  zh: "备份里仍有这个班的数据，再使用五天后才会被新备份替换。"
attendance.count_present:
  en: "count %{name} as present"
  zh: "把 %{name} 记为出勤"
attendance.count_absent:
  en: "count %{name} as absent"
  zh: "把 %{name} 记为缺勤"
attendance.earlier:
  en: "correct %{name}'s earlier attendance"
  zh: "更正 %{name} 以前的考勤"
attendance.present:
  en: "present"
  zh: "出勤"
attendance.absent:
  en: "absent"
  zh: "缺勤"
attendance.lesson:
  en: "Lesson"
  zh: "上课时间"
attendance.change_to:
  en: "Change to"
  zh: "改为"
attendance.counted_present:
  en: "%{count} counted as present"
  zh: "%{count} 记为出勤"
attendance.counted_absent:
  en: "%{count} counted as absent"
  zh: "%{count} 记为缺勤"
pin.label:
  en: "PIN"
  zh: "PIN 码"
pin.turn_on:
  en: "turn PINs on"
  zh: "开启 PIN 码"
pin.turn_off:
  en: "turn PINs off"
  zh: "关闭 PIN 码"
pin.write_slips:
  en: "write the PIN slips again"
  zh: "重新生成 PIN 码纸条"
pin.confirm_on:
  en: "Turn PINs on? Each student on the class list then needs their own to join. You get a page of slips to print."
  zh: "开启 PIN 码吗？之后名单上的学生要输入自己的 PIN 码才能加入。会生成一页可以打印的纸条。"
pin.renew:
  en: "give %{name} a new PIN"
  zh: "给 %{name} 换一个 PIN 码"
pin.confirm_renew:
  en: "Give %{name} a new PIN? The old one stops working, and the new one is on the page of slips."
  zh: "给 %{name} 换一个 PIN 码吗？旧的将失效，新的可以在纸条文件里看到。"
class_list.use:
  en: "use this list"
  zh: "使用这份名单"
class_list.take:
  en: "take back"
  zh: "恢复"
class_list.strike_out:
  en: "strike out"
  zh: "划掉"
class_list.columns:
  en: "columns"
  zh: "选择列"
class_list.columns_title:
  en: "Columns"
  zh: "选择列"
class_list.family_name:
  en: "Family name"
  zh: "姓（单独一列时）"
class_list.automatic:
  en: "automatic"
  zh: "自动识别"
class_list.unused:
  en: "none"
  zh: "不使用"
class_list.one_list:
  en: "as one list"
  zh: "合为一份名单"
class_list.make_classes:
  en: "make classes"
  zh: "按班级分开"
class_list.then_choose:
  en: "Then begin a lesson on the Classes page"
  zh: "之后请到“班级”页开始上课"
class_list.left_out:
  en: "left out: %{text}"
  zh: "不算学生：%{text}"
class_list.not_usable:
  en: "First choose the columns, strike the row out, or correct the file"
  zh: "请先选择列、划掉有问题的行，或修改文件"
own_record.title:
  en: "Your record"
  zh: "我的战绩"
class.roster_stored:
  en: "The list of %{class} is stored, ready for its next lesson"
  zh: "“%{class}”的名单已保存，给该班上课时生效"
