_version: 2

export.done:
  en: "Saved in %{folder}. Games: %{games}, races: %{races}, tournaments: %{tournaments}"
  zh: "已保存到 %{folder}：对局 %{games} 盘，竞速 %{races} 场，锦标赛 %{tournaments} 场"
export.rehearsed:
  en: ". Left out for having simulated students: %{count}"
  zh: "。另有 %{count} 项因有模拟学生参加而未导出"
export.damaged:
  en: ". Left out as unreadable: %{count}"
  zh: "。另有 %{count} 项因无法读取而未导出"
export.unwritable:
  en: "Cannot write %{path}: %{cause}. If it is open in a spreadsheet, close it and try again"
  zh: "无法写入 %{path}：%{cause}。如果它正在电子表格中打开，请关闭后重试"
export.bad_day:
  en: "\"%{day}\" is not a day. Write today, yesterday, or a date like 2026-09-30"
  zh: "“%{day}”不是日期。请写“今天”“昨天”，或形如 2026-09-30 的日期"
export.handover:
  en: "after move %{after}, %{colour} passed from %{from} to %{to}"
  zh: "第 %{after} 手后，%{colour}由 %{from} 换成 %{to}"
export.undos:
  en: "stones were taken back %{count} times"
  zh: "悔棋 %{count} 次"
export.undos_one:
  en: "stones were taken back once"
export.clears:
  en: "the board was cleared %{count} times"
  zh: "清空棋盘 %{count} 次"
export.clears_one:
  en: "the board was cleared once"
export.hints:
  en: "%{count} hints"
  zh: "使用提示 %{count} 次"
export.hints_one:
  en: "1 hint"
export.running:
  en: "An export is already being written. Wait until it has finished"
  zh: "已有导出正在进行，请等它完成"
export.swiss:
  en: "Swiss, %{started}"
  zh: "瑞士制 %{started}"
export.round_robin:
  en: "Round robin, %{started}"
  zh: "循环赛 %{started}"
export.going_on:
  en: "Still going on: round %{round} of %{rounds}"
  zh: "尚未结束：第 %{round} 轮，共 %{rounds} 轮"

export.activity.game:
  en: "Gomoku"
  zh: "五子棋"
export.activity.race:
  en: "Race"
  zh: "竞速"
export.activity.tournament:
  en: "Tournament"
  zh: "锦标赛"

export.result.win:
  en: "Win"
  zh: "胜"
export.result.draw:
  en: "Draw"
  zh: "和"
export.result.loss:
  en: "Loss"
  zh: "负"
export.result.unfinished:
  en: "Unfinished"
  zh: "未完成"
export.result.solved:
  en: "Solved"
  zh: "完成"
export.result.gave_up:
  en: "Gave up"
  zh: "放弃"

export.column.time:
  en: "Time"
  zh: "时间"
export.column.kind:
  en: "Activity"
  zh: "项目"
export.column.number:
  en: "Student ID"
  zh: "学号"
export.column.name:
  en: "Name"
  zh: "姓名"
export.column.result:
  en: "Result"
  zh: "结果"
export.column.points:
  en: "Points"
  zh: "得分"
export.column.rank:
  en: "Rank"
  zh: "名次"
export.column.opponent:
  en: "Opponent"
  zh: "对手"
export.column.colour:
  en: "Colour"
  zh: "执子"
export.column.moves:
  en: "Moves"
  zh: "步数"
export.column.seconds:
  en: "Seconds"
  zh: "用时（秒）"
export.column.fewest:
  en: "Fewest moves"
  zh: "最少步数"
export.column.wins:
  en: "Wins"
  zh: "胜局"
export.column.draws:
  en: "Draws"
  zh: "和局"
export.column.losses:
  en: "Losses"
  zh: "负局"
export.column.byes:
  en: "Byes"
  zh: "轮空"
export.column.buchholz:
  en: "Buchholz"
  zh: "对手分"
export.column.berger:
  en: "Sonneborn-Berger"
  zh: "索伯分"
export.column.event:
  en: "Tournament"
  zh: "所属锦标赛"
export.column.round:
  en: "Round"
  zh: "轮次"
export.column.settings:
  en: "Settings"
  zh: "设置"
export.column.remarks:
  en: "Remarks"
  zh: "备注"
export.column.room:
  en: "Room"
  zh: "房间"
export.column.file:
  en: "Record"
  zh: "棋谱"
export.column.class:
  en: "Class"
  zh: "班级"
export.cut_short:
  en: "Ended early, at round %{round}: these ranks are not final"
  zh: "在第 %{round} 轮提前结束，不是最终名次"
export.gradebook:
  en: ". Students in the gradebook: %{count}"
  zh: "。成绩册中有 %{count} 名学生"
export.no_such_class:
  en: "This hall has no class called %{class}. Its classes are: %{classes}"
  zh: "这个大厅没有名为“%{class}”的班级。现有班级：%{classes}"
gradebook.totals:
  en: "Gradebook"
  zh: "成绩册"
gradebook.attendance:
  en: "Attendance"
  zh: "考勤"
gradebook.lessons:
  en: "Lessons attended"
  zh: "出勤次数"
gradebook.games:
  en: "Games"
  zh: "对局数"
gradebook.best_level:
  en: "Highest AI level beaten"
  zh: "战胜的最高 AI 等级"
gradebook.races:
  en: "Races"
  zh: "竞速场数"
gradebook.races_solved:
  en: "Races solved"
  zh: "竞速完成场数"
gradebook.tournament_points:
  en: "Tournament points"
  zh: "锦标赛积分"
gradebook.not_listed:
  en: "Not on the class list now"
  zh: "已不在名单上"
