_version: 2

record.in_file:
  en: "The record %{file}"
  zh: "棋谱 %{file}"
record.no_result:
  en: "No result is recorded"
  zh: "未记录结果"
record.one_of:
  en: "Game %{number} of %{count} in the file. --game picks another"
  zh: "文件中共 %{count} 局，这是第 %{number} 局。用 --game 选择其他对局"
record.no_such_game:
  en: "It has no game %{number}: the last is game %{count}"
  zh: "没有第 %{number} 局：最后一局是第 %{count} 局"
record.legend:
  en: "X is Black, O is White, and ( ) marks the last stone"
  zh: "X 为黑子，O 为白子，( ) 标出最后一手"
record.empty:
  en: "It holds no game"
  zh: "里面没有对局"
record.other_game:
  en: "It is not a game of gomoku: its type is GM[%{kind}], not GM[4]"
  zh: "这不是五子棋棋谱：类型为 GM[%{kind}]，而不是 GM[4]"
record.size:
  en: "Its board is \"%{size}\", not a square of %{least} to %{most} lines"
  zh: "棋盘为“%{size}”，不是 %{least} 到 %{most} 路的正方形"
record.unreadable:
  en: "At move %{number}, \"%{text}\" is not a point of the board"
  zh: "第 %{number} 手“%{text}”不是棋盘上的点"
record.cut_short:
  en: "It breaks off after move %{after}"
  zh: "棋谱在第 %{after} 手之后中断了"
record.out_of_turn:
  en: "At move %{number} it is %{colour}'s turn, but the other side plays"
  zh: "第 %{number} 手应由%{colour}下，棋谱里却是另一方"
record.set_up:
  en: "Before move %{number}, stones are set up or removed as no game could have done"
  zh: "第 %{number} 手之前摆上或拿走了棋子，正常对局不会出现这种局面"
record.illegal:
  en: "At move %{number}, %{point} cannot be played. %{cause}"
  zh: "第 %{number} 手不能下在 %{point}。%{cause}"
