_version: 2

game.heading:
  en: "Gomoku"
  zh: "五子棋"
game.play_ai:
  en: "Play the AI"
  zh: "与 AI 对弈"
game.play_person:
  en: "Play a classmate"
  zh: "与同学对弈"
game.share_keyboard:
  en: "Two at one keyboard"
  zh: "两人共用键盘"
game.watch_ais:
  en: "Watch two AIs"
  zh: "观看 AI 对局"
game.instructions:
  en: "# The game\nBlack and White take turns to put a stone on a point. Five in a row wins: across, down or diagonally. In freestyle a longer row wins too; in standard it must be exactly five. In renju Black may not make two open threes, two fours or six in a row with one stone; those points are marked ×.\n\n# Playing\nMove with the arrows and press Enter, click a point, or type it, like h8, and press Enter.\nu takes back your last stone, w wipes the board and = offers a draw: a person must agree first. x resigns. v gives a hint, against the AI only. z hands a seat to the AI, or takes it back.\n[ and ] step through the game while it goes on, and # numbers the stones.\n\n# Watching the AI\nThe digits on the board are the points that it is weighing, 1 being its best. Beside the board are how far ahead it looked, how many positions it tried, the moves that it expects, and a graph of who is ahead. Whoever began the game can pause it (Space), step (s) and change its speed (+ and -). * marks the threats, and says what each move does.\n\n# Learning\nAfter a game, l lets you try each of your mistakes again. a opens a study board, where you place the stones of both sides and see the best moves."
  zh: "# 规则\n黑白双方轮流在交叉点上落子，横、竖或斜向先连成五子的一方获胜。无禁手规则下长连也算赢；标准规则下必须正好五子。连珠规则下黑方不能一子形成三三、四四或长连，这些禁手点会标上 ×。\n\n# 对弈\n用方向键移动后按 Enter，或点击交叉点，或输入坐标（如 h8）后按 Enter。\nu 悔棋，w 清空棋盘，= 提和：对手是同学时需要对方同意。x 认输。v 提示（仅限与 AI 对弈）。z 把座位交给 AI 或收回。\n对局中可以用 [ 和 ] 前后查看，# 显示手数。\n\n# 观看 AI\n棋盘上的数字是 AI 正在考虑的点，1 是它认为最好的。棋盘旁边显示搜索深度、搜索过的局面数、预想的着法，以及形势变化图。开局的人可以暂停（空格）、单步（s）和调速（+ 和 -）。* 标出威胁，并说明每一手的作用。\n\n# 学习\n对局结束后，按 l 可以重下自己的每一处失误。按 a 打开研究棋盘，自己摆双方的棋子，并查看最佳着法。"
game.new:
  en: "New game"
  zh: "新对局"
game.start:
  en: "start"
  zh: "开始"
game.seats:
  en: "Seats"
  zh: "座位"
game.change:
  en: "change"
  zh: "更改"
game.seat_me:
  en: "me"
  zh: "我"
game.seat_open:
  en: "whoever joins"
  zh: "等别人加入"
game.seat_help:
  en: "Black moves first. The AI goes from level 1, for beginners, to level 8"
  zh: "黑方先行。AI 从 1 级（入门）到 8 级（最强）"
game.opponent_help:
  en: "Choose a classmate to keep the seat for them. Type a first letter to find a name"
  zh: "选一位同学，座位就只留给这位同学。输入名字的第一个字可以快速查找"
game.own_colour:
  en: "You play"
  zh: "你执"
game.handover_help:
  en: "The game goes on from here, and its record shows the change"
  zh: "对局从当前局面继续，记录里会注明换人"
game.rule:
  en: "Rule"
  zh: "规则"
game.size:
  en: "Board"
  zh: "棋盘"
game.clock:
  en: "Clock"
  zh: "棋钟"
game.no_clock:
  en: "none"
  zh: "不计时"
game.clock_minutes:
  en: "%{minutes} min each"
  zh: "每方 %{minutes} 分钟"
game.clock_increment:
  en: "%{minutes} min + %{seconds} s a move"
  zh: "%{minutes} 分钟，每步加 %{seconds} 秒"
game.you:
  en: "(you)"
  zh: "（你）"
game.away:
  en: "(offline)"
  zh: "（断线）"
game.moves:
  en: "Moves"
  zh: "棋谱"
game.undos:
  en: "%{count} undos"
  zh: "悔棋 %{count} 次"
game.undos_one:
  en: "1 undo"
game.clears:
  en: "%{count} wipes"
  zh: "清空 %{count} 次"
game.clears_one:
  en: "1 wipe"
game.your_move:
  en: "Your move"
  zh: "轮到你了"
game.to_move:
  en: "%{name} to move"
  zh: "轮到 %{name}"
game.ai_thinking:
  en: "The AI is thinking…"
  zh: "AI 正在思考…"
game.waiting_for_player:
  en: "Waiting for someone to join…"
  zh: "等待对手加入…"
game.waiting_for_invited:
  en: "Waiting for %{name} to accept…"
  zh: "等待 %{name} 接受邀请…"
game.invites_you:
  en: "%{name} invites you to a game"
  zh: "%{name} 邀请你对弈"
game.waits_for_you:
  en: "%{name} is waiting for your move"
  zh: "%{name} 在等你落子"
game.clock_runs:
  en: "Your clock is running in your game against %{name}"
  zh: "你与 %{name} 的对局轮到你了，正在计时"
game.opponent_left:
  en: "Your opponent gave up the seat"
  zh: "对手已中途离座"
game.declined_by:
  en: "%{name} declined your offer"
  zh: "%{name} 拒绝了你的请求"
game.paused:
  en: "Paused"
  zh: "已暂停"
game.pace:
  en: "One move every %{seconds} s"
  zh: "每 %{seconds} 秒一手"
game.how_to_place:
  en: "Use the arrows and Enter, click, or type a point like h8"
  zh: "用方向键和 Enter、点击鼠标，或输入坐标（如 h8）落子"
game.typing:
  en: "Point: %{point}"
  zh: "落点：%{point}"
game.typing_help:
  en: "A letter and a number, then Enter"
  zh: "输入字母和数字，然后按 Enter"
game.looking_back:
  en: "Looking back: move %{shown} of %{moves}"
  zh: "回看：第 %{shown} 手，共 %{moves} 手"
game.hint:
  en: "Hint: %{point}"
  zh: "提示：%{point}"
game.handover:
  en: "At %{number}: %{from} → %{to}"
  zh: "第 %{number} 回合：%{from} → %{to}"
game.accept:
  en: "accept"
  zh: "同意"
game.decline:
  en: "decline"
  zh: "拒绝"
game.confirm_resign:
  en: "Resign this game?"
  zh: "确定认输吗？"
game.confirm_clear:
  en: "Wipe the board and start again?"
  zh: "清空棋盘，重新开始吗？"

game.rule_help.freestyle:
  en: "Five or more in a row wins"
  zh: "连成五子或以上即获胜"
game.rule_help.standard:
  en: "Exactly five in a row wins; six does not"
  zh: "必须正好连成五子，长连不算赢"
game.rule_help.renju:
  en: "Black may not make two open threes, two fours or six in a row. That evens out moving first"
  zh: "黑方有三三、四四和长连禁手，以抵消先手优势"

game.key.place:
  en: "place"
  zh: "落子"
game.key.live:
  en: "back to the game"
  zh: "回到当前局面"
game.key.undo:
  en: "undo"
  zh: "悔棋"
game.key.hint:
  en: "hint"
  zh: "提示"
game.key.resign:
  en: "resign"
  zh: "认输"
game.key.draw:
  en: "draw"
  zh: "提和"
game.key.clear:
  en: "wipe the board"
  zh: "清空棋盘"
game.key.seats:
  en: "seats"
  zh: "换人"
game.key.numbers:
  en: "numbers"
  zh: "手数"
game.key.earlier:
  en: "back"
  zh: "上一手"
game.key.later:
  en: "forward"
  zh: "下一手"
game.key.first:
  en: "to the first move"
  zh: "跳到开局"
game.key.last:
  en: "to the last move"
  zh: "跳到最后一手"
game.key.withdraw:
  en: "withdraw your offer"
  zh: "撤回请求"
game.key.rematch:
  en: "rematch"
  zh: "再来一局"
game.key.sit:
  en: "take the seat"
  zh: "入座"
game.key.adjudicate:
  en: "adjudicate"
  zh: "裁定"
game.key.overrule:
  en: "correct the result"
  zh: "改判"
game.key.claim:
  en: "claim the win"
  zh: "判我获胜"
game.key.review:
  en: "review"
  zh: "复盘"
game.key.next_remark:
  en: "next mistake"
  zh: "下一个失误"

game.offer.waiting:
  en: "Waiting for your opponent's answer…"
  zh: "等待对手答复…"
game.offer.undo:
  en: "%{name} asks to take a move back"
  zh: "%{name} 请求悔棋"
game.offer.clear:
  en: "%{name} asks to wipe the board"
  zh: "%{name} 请求清空棋盘"
game.offer.draw:
  en: "%{name} offers a draw"
  zh: "%{name} 提议和棋"
game.offer.rematch:
  en: "%{name} wants a rematch"
  zh: "%{name} 想再来一局"

game.thinking.title:
  en: "The AI's search"
  zh: "AI 的搜索"
game.thinking.effort:
  en: "Depth %{depth} · %{count} nodes"
  zh: "深度 %{depth} · %{count} 个局面"
game.thinking.line:
  en: "Expects %{line}"
  zh: "预想 %{line}"
game.thinking.odds:
  en: "Chances: Black %{black}%, White %{white}%"
  zh: "胜率：黑 %{black}%，白 %{white}%"
game.thinking.win:
  en: "%{colour} wins by force in %{count}"
  zh: "%{colour} %{count} 手内必胜"
game.thinking.effort_one:
  en: "Depth %{depth} · 1 node"
  zh: "深度 %{depth} · 1 个局面"
game.opening:
  en: "Opening"
  zh: "开局"
game.free_opening:
  en: "free"
  zh: "自由开局"
game.swap2:
  en: "Swap2"
  zh: "Swap2（两次交换）"
game.swap2_help:
  en: "In Swap2 the first player sets up three stones and the second picks a colour, so moving first is no gain"
  zh: "Swap2：先手摆三子，后手选择颜色，因此先手不再占优"
game.swap2_place:
  en: "Set up a fair position: %{count} more, %{colour} next"
  zh: "请摆一个均势的开局：还有 %{count} 子，下一子是%{colour}"
game.swap2_placing:
  en: "%{name} is setting up the opening"
  zh: "%{name} 正在摆开局"
game.swap2_choosing:
  en: "%{name} is choosing a colour"
  zh: "%{name} 正在选择颜色"
game.swap2_settled:
  en: "The colours are chosen: you play %{mine}, and %{name} plays %{theirs}"
  zh: "颜色已选定：你是%{mine}，%{name} 是%{theirs}"
game.choose:
  en: "Which colour will you play?"
  zh: "你要执哪一方？"
game.add_two:
  en: "add two"
  zh: "再摆两子"
game.result:
  en: "Result"
  zh: "结果"
game.overrule_help:
  en: "The standings and exports follow. The record also keeps the earlier result"
  zh: "排名和导出的成绩会随之更改，记录里也会保留原来的结果"

game.review.found:
  en: "The AI can prove %{count} mistakes"
  zh: "AI 能证明的失误有 %{count} 处"
game.review.found_one:
  en: "The AI can prove 1 mistake"
  zh: "AI 能证明的失误有 1 处"
game.review.missed_win:
  en: "%{point} misses a forced win at %{better}"
  zh: "%{point} 错过了必胜点 %{better}"
game.review.losing_move:
  en: "%{point} loses by force. Better was %{better}"
  zh: "%{point} 导致必败，%{better} 更好"
