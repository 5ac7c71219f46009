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
record.pass:
  en: "Move %{number} is a pass, and play goes on after it. A pass is read only at the end"
  zh: "第 %{number} 手是停一手，之后还有着法。只有结尾的停一手可以读取"
record.xml:
  en: "Its XML is damaged at line %{line}"
  zh: "XML 在第 %{line} 行有损坏"
record.too_many:
  en: "It holds more than %{most} games"
  zh: "对局超过了 %{most} 局的上限"
record.forfeit:
  en: "%{name} wins by forfeit"
  zh: "一方被判负，%{name} 获胜"
record.no_cause:
  en: "the record gives no cause"
  zh: "棋谱没有写明原因"
record.warning.line:
  en: "Warning: %{warning}"
  zh: "注意：%{warning}"
record.warning.game_type:
  en: "The record's type is GM[%{kind}], not GM[4]. It was read as gomoku, because its moves are a legal game"
  zh: "棋谱的类型是 GM[%{kind}]，而不是 GM[4]。因为着法合乎规则，已按五子棋读取"
record.warning.property:
  en: "The property %{name} is not standard SGF, and was ignored"
  zh: "属性 %{name} 不是标准的 SGF，已忽略"
record.warning.point_form:
  en: "Points are written like \"%{text}\", which is not standard SGF"
  zh: "坐标写成了“%{text}”的形式，不是标准的 SGF"
record.warning.closing_pass:
  en: "A pass at the end of the game was left out"
  zh: "已略去对局结尾的停一手"
record.warning.resignation:
  en: "%{colour}'s last move is empty. It was read as a resignation"
  zh: "%{colour}的最后一手是空的，已当作认输"
record.warning.set_up:
  en: "Stones are set up or removed after move %{after}. The last position is right, but the moves may have been played in another order"
  zh: "第 %{after} 手之后摆上或拿走了棋子。最终局面无误，但着法顺序可能与实战不同"
record.warning.informal_result:
  en: "The result \"%{text}\" is not standard SGF. The result taken is: %{result}"
  zh: "结果“%{text}”不是标准的 SGF 写法。采用的结果是：%{result}"
record.warning.unknown_result:
  en: "The result \"%{text}\" was not understood, and was ignored"
  zh: "无法识别结果“%{text}”，已忽略"
record.warning.contradicted_result:
  en: "The file states another result than the stones show. The stones decide"
  zh: "文件所写的结果与盘面不符，以盘面为准"
record.warning.cut_short:
  en: "Only move %{number}, the last, has no time. The file may be cut short inside that move"
  zh: "只有最后的第 %{number} 手没有用时，文件可能在这一手中间被截断了"
