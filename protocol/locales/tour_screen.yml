_version: 2

tour.heading:
  en: "Knight's tour"
  zh: "马踏棋盘（骑士游历）"
tour.lead:
  en: "Lead a tour"
  zh: "演示一条路线"
tour.watch_search:
  en: "Watch backtracking"
  zh: "回溯搜索演示"
tour.play_by_hand:
  en: "Tour by hand"
  zh: "手动走马"
tour.choose_start:
  en: "choose the start"
  zh: "选择起点"
tour.pick_title:
  en: "Choose the start"
  zh: "选择起点"
tour.start_is:
  en: "Start: %{square}"
  zh: "起点：%{square}"
tour.has_tour:
  en: "A tour starts here."
  zh: "从这里出发有路线。"
tour.pick_help:
  en: "Move the cursor, click twice, or type ROW,COL, like 6,3."
  zh: "移动光标、点击两次，或输入“行,列”，如 6,3。"
tour.pick_another:
  en: "There is no tour from %{square}. Choose another start."
  zh: "从 %{square} 出发没有路线，请另选起点。"
tour.jump:
  en: "Jump to a step"
  zh: "跳到某一步"
tour.bad_step:
  en: "A step is a whole number, like 20."
  zh: "步数应为整数，如 20。"
tour.confirm_close:
  en: "Close this room for everyone?"
  zh: "要为所有人关闭这个房间吗？"
tour.visited_of:
  en: "Square %{step} of %{area}"
  zh: "第 %{step} / %{area} 格"
tour.own_pace:
  en: "own pace"
  zh: "自行浏览"
tour.follow:
  en: "follow"
  zh: "跟随"
tour.rate:
  en: "%{rate}/s"
  zh: "%{rate} 步/秒"
tour.working:
  en: "Working…"
  zh: "计算中…"
tour.candidates:
  en: "Candidates, as square:exits"
  zh: "候选格（格子:出口数）"
tour.stack:
  en: "Stack, moves tried"
  zh: "栈与已试走法"
tour.calls:
  en: "Calls, moves tried"
  zh: "递归调用与已试走法"
tour.comparison:
  en: "The algorithms from this start"
  zh: "各算法从此起点的比较"
tour.comparison_help:
  en: "A bar shows moves plus backtracks, on a logarithmic scale. Each search may take %{budget} steps. One that gave up has not shown that there is no tour."
  zh: "横条表示前进与回溯的总次数（对数刻度）。每个搜索最多走 %{budget} 步；放弃并不表示没有路线。"

tour.form.size:
  en: "Board"
  zh: "棋盘"
tour.form.other_size:
  en: "or type a size"
  zh: "或输入大小"
tour.form.algorithm:
  en: "Algorithm"
  zh: "算法"
tour.form.end:
  en: "The tour ends"
  zh: "终点"
tour.form.end_open:
  en: "anywhere"
  zh: "任意位置"
tour.form.end_closed:
  en: "a move from its start"
  zh: "距起点一步（闭合）"
tour.form.order:
  en: "Order of trial"
  zh: "尝试顺序"
tour.form.other_order:
  en: "or type an order"
  zh: "或输入顺序"
tour.form.budget:
  en: "Step limit"
  zh: "步数上限"
tour.form.step:
  en: "Step"
  zh: "步数"

tour.help.size:
  en: "Like 9, or 5x6 for five rows of six. A side can be up to %{max}."
  zh: "如 9，或 5x6（5 行 6 列）。边长最多为 %{max}。"
tour.help.backtracking:
  en: "Tries the moves in the order of trial, and takes one back at each dead end."
  zh: "按尝试顺序逐一试走，遇到死胡同就回溯。"
tour.help.warnsdorff:
  en: "Backtracking that tries the square with the fewest exits first."
  zh: "回溯搜索，优先尝试出口最少的格子。"
tour.help.stack:
  en: "The same moves as the recursion, made by a loop with a stack of its own."
  zh: "走法与递归版相同，但用循环和显式栈实现。"
tour.help.linear:
  en: "Joins small blocks into a tour. It never takes a move back, and always answers."
  zh: "把小块拼接成路线，从不回溯，总能给出答案。"
tour.help.by_hand:
  en: "You move the knight, with undo and hints."
  zh: "由你来走马，可以悔棋和提示。"
tour.help.order:
  en: "As (right, down): %{order}"
  zh: "按（向右, 向下）：%{order}"
tour.help.other_order:
  en: "Eight steps, like (2,-1) (1,-2) …, or their places in the usual order, like 34567812."
  zh: "输入八种走法，如 (2,-1) (1,-2) …，或它们在默认顺序中的序号，如 34567812。"
tour.help.budget:
  en: "A search gives up after this many steps. A step is a move made or taken back."
  zh: "搜索走满这么多步后放弃。前进或回溯一次算一步。"
tour.help.step:
  en: "The number of the square to put the knight on. The start is 1."
  zh: "要让马停在第几格。起点是 1。"
tour.help.search_step:
  en: "Moves made plus moves taken back. The start is 0."
  zh: "前进与回溯的总次数。起点是 0。"

tour.event.started:
  en: "The knight starts on %{square}."
  zh: "马从 %{square} 出发。"
tour.event.advanced:
  en: "On to %{square}."
  zh: "走到 %{square}。"
tour.event.dead_end:
  en: "Dead end on %{square}: no free square is a move away."
  zh: "%{square} 是死胡同：没有可走的格子。"
tour.event.backtracked:
  en: "Backtrack: from %{left} back to %{square}."
  zh: "回溯：从 %{left} 退回 %{square}。"
tour.event.found:
  en: "The tour is complete, and ends on %{square}."
  zh: "已走遍棋盘，终点是 %{square}。"
tour.event.seeking:
  en: "Running on to step %{step}…"
  zh: "正在前往第 %{step} 步…"

tour.count.steps:
  en: "Steps"
  zh: "步数"
tour.count.moves:
  en: "Moves"
  zh: "前进"
tour.count.dead_ends:
  en: "Dead ends"
  zh: "死胡同"
tour.count.backtracks:
  en: "Backtracks"
  zh: "回溯"
tour.count.ms:
  en: "ms"
  zh: "毫秒"

tour.legend.current:
  en: "the knight"
  zh: "当前位置"
tour.legend.previous:
  en: "the square before"
  zh: "上一格"
tour.legend.visited:
  en: "visited"
  zh: "已走过"
tour.legend.start:
  en: "the start"
  zh: "起点"
tour.legend.legal:
  en: "a legal move"
  zh: "可走的格子"
tour.legend.exits:
  en: "a free square's exits"
  zh: "未走格的出口数"

tour.map.title:
  en: "Where the rule gets stuck"
  zh: "规则在哪里走不通"
tour.map.summary:
  en: "Warnsdorff's rule alone gets stuck from %{stuck} of the %{starts} starts that have a tour."
  zh: "在 %{starts} 个有路线的起点中，只用 Warnsdorff 规则有 %{stuck} 个会走不通。"
tour.map.stuck:
  en: "From %{square} it is stuck after %{step} of %{area} squares."
  zh: "从 %{square} 出发，走到第 %{step} 格（共 %{area} 格）就走不通了。"
tour.map.fine:
  en: "From %{square} it finds a tour."
  zh: "从 %{square} 出发能找到路线。"
tour.map.none:
  en: "From %{square} there is no tour."
  zh: "从 %{square} 出发没有路线。"
tour.map.help:
  en: "! is a stuck start, with the squares that it reaches. × has no tour."
  zh: "! 表示走不通的起点及能走到的格数，× 表示没有路线。"

tour.key.start_here:
  en: "start here"
  zh: "从这里出发"
tour.key.random:
  en: "random start"
  zh: "随机起点"
tour.key.anyway:
  en: "try anyway"
  zh: "仍然尝试"
tour.key.jump:
  en: "jump"
  zh: "跳转"
tour.key.first:
  en: "to the start"
  zh: "回到开头"
tour.key.last:
  en: "to the end"
  zh: "跳到结尾"
tour.key.follow:
  en: "follow the leader"
  zh: "跟随演示者"
tour.key.to_knight:
  en: "back to the knight"
  zh: "回到马的位置"
tour.key.board:
  en: "back to the board"
  zh: "返回棋盘"
tour.key.exits:
  en: "exits"
  zh: "出口数"
tour.key.leap:
  en: "leap"
  zh: "走马"
tour.key.undo:
  en: "undo"
  zh: "悔棋"
tour.key.hint:
  en: "hint"
  zh: "提示"
tour.key.next_move:
  en: "next legal move"
  zh: "下一个可走格"
tour.key.next_stuck:
  en: "next stuck start"
  zh: "下一个走不通的起点"
tour.key.dead_end:
  en: "dead end"
  zh: "下个死胡同"
tour.key.new_start:
  en: "new start"
  zh: "新起点"
tour.key.set_up:
  en: "board and algorithm"
  zh: "棋盘与算法"
tour.key.compare:
  en: "compare the algorithms"
  zh: "比较算法"
tour.key.map:
  en: "map of stuck starts"
  zh: "走不通的起点图"
tour.key.close:
  en: "close the room"
  zh: "关闭房间"
tour.key.back:
  en: "back"
  zh: "后退"
tour.instructions:
  en: "# The puzzle\nA knight moves two squares one way and one square across. A tour visits every square exactly once. Squares are ROW,COL, from 1, from the top left. (1) is the start, <8> the square before, and ♞ the knight.\n\n# Leading\n→ and ← step, Space plays and pauses, + and - set the speed, and g jumps to a step. n takes the next start that has a tour, p lets you choose one, r picks one at random, and o changes the board or the algorithm. Enter lists all of these.\n\n# Watching\nYour screen follows the leader. Step with ← and → to look around at your own pace, and press f to follow again. ↑ and ↓ scroll a large board.\n\n# Searches\n:3 is a free square with three exits, + a candidate, and × a move already tried. Warnsdorff's rule tries the candidate with the fewest exits first. d runs to the next dead end, c compares the algorithms, and m maps the starts from which the rule alone gets stuck. A search that reaches its limit of steps has given up: there may still be a tour.\n\n# By hand\nLegal moves are marked +. Click one, or move there and press Enter. u takes a move back and h gives a hint."
  zh: "# 问题\n马走“日”字：一个方向走两格，另一个方向走一格。马踏棋盘就是让马把每个格子恰好走一次。格子写作“行,列”，从左上角的 1,1 数起。(1) 是起点，<8> 是上一格，♞ 是马。\n\n# 演示\n→ 和 ← 单步前进、后退，空格播放或暂停，+ 和 - 调速，g 跳到某一步。n 换到下一个有路线的起点，p 自选起点，r 随机起点，o 更改棋盘或算法。按 Enter 列出全部操作。\n\n# 观看\n你的屏幕跟随演示者。按 ← 和 → 可以自行浏览，按 f 重新跟随。↑ 和 ↓ 滚动大棋盘。\n\n# 搜索\n:3 表示有三个出口的未走格，+ 是候选格，× 是已试过的走法。Warnsdorff 规则优先尝试出口最少的候选格。d 跳到下一个死胡同，c 比较各算法，m 显示只用该规则会走不通的起点。搜索达到步数上限只是停止，路线仍可能存在。\n\n# 手动走马\n可走的格子标有 +。点击它，或把光标移过去按 Enter。u 悔棋，h 提示。"
