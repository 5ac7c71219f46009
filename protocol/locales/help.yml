_version: 2

# A command line that cannot be read.
usage.unknown:
  en: "There is no \"%{word}\" here."
  zh: "这里没有“%{word}”。"
usage.similar:
  en: "Did you mean %{word}?"
  zh: "是不是想输入 %{word}？"
usage.missing:
  en: "This is missing: %{flags}"
  zh: "缺少 %{flags}。"
usage.no_value:
  en: "%{flag} needs a value."
  zh: "%{flag} 需要一个值。"
usage.bad_value:
  en: "%{flag} cannot be \"%{value}\"."
  zh: "%{flag} 不能是“%{value}”。"
usage.choices:
  en: "Give one of: %{choices}."
  zh: "可选：%{choices}。"
usage.between:
  en: "Give a whole number from %{least} to %{most}."
  zh: "请给出 %{least} 到 %{most} 之间的整数。"
usage.setting:
  en: "Give KEY=VALUE, like max_node=10000."
  zh: "请写成 KEY=VALUE，例如 max_node=10000。"
usage.sprt:
  en: "Give two Elo differences within 1000, the lower first, like 0,20."
  zh: "请给出两个 1000 以内的 Elo 差，小的在前，例如 0,20。"
usage.encoding:
  en: "Give the name of an encoding, like utf-8, utf-16le, gbk, big5 or windows-1252."
  zh: "请给出编码的名称，例如 utf-8、utf-16le、gbk、big5 或 windows-1252。"
usage.twice:
  en: "%{flag} is given twice."
  zh: "%{flag} 出现了两次。"
usage.conflict:
  en: "%{flag} cannot go with %{other}."
  zh: "%{flag} 不能和 %{other} 同时使用。"
usage.more:
  en: "Add --help to see what can be given."
  zh: "加上 --help 可以查看用法。"

# The commands and flags in `--help`. Each names its key, as in `help = help("help.json")`.
help.about:
  en: "A game hall for an algorithms class\n\n  gridhall       Open a menu: play the AI, or watch two AIs\n  gridhall host  Host a class, or a game with a friend\n  gridhall join  Join a hall on this network"
  zh: "算法课的游戏大厅\n\n  gridhall       打开菜单：与 AI 对弈，或观看 AI 对局\n  gridhall host  为一个班级或与朋友对弈开设大厅\n  gridhall join  加入本网络中的大厅"
help.lang:
  en: "English or Simplified Chinese [default: the system's language]"
  zh: "英文或简体中文 [默认：系统语言]"
help.host:
  en: "Host a hall for a class"
  zh: "为班级开设大厅"
help.join:
  en: "Join a hall. It asks for anything that you do not give here"
  zh: "加入大厅。缺少的信息会逐一询问"
help.roster:
  en: "See how a class list is read"
  zh: "查看名单会被怎样读取"
help.rehearse:
  en: "Fill a hall with simulated students, and report errors and latency"
  zh: "让模拟学生进入大厅演练，并报告错误和延迟"
help.export:
  en: "Write a hall's results as CSV, XLSX and SGF"
  zh: "把大厅的成绩导出为 CSV、XLSX 和 SGF"
help.bot:
  en: "Let your own Gomocup-protocol program play in a hall"
  zh: "让你自己的 Gomocup 协议程序在大厅里下棋"
help.gomoku:
  en: "Ask the gomoku engine about a position or a game"
  zh: "请五子棋引擎分析局面或对局"
help.match:
  en: "Play two Gomocup-protocol engines against each other"
  zh: "让两个 Gomocup 协议的引擎对弈"
help.bench:
  en: "Print the engine's repeatable node count, and its speed"
  zh: "输出引擎可复现的节点数和速度"
help.puzzle:
  en: "Solve a sliding puzzle, or mark a solution"
  zh: "求解八数码或十五数码，或批改解法"
help.tour:
  en: "Find a knight's tour, or mark one"
  zh: "求解马踏棋盘（骑士游历），或批改一条路线"
help.backup:
  en: "Copy a hall into a new folder, even while it runs"
  zh: "把大厅复制到新文件夹，运行中也可以"
help.restore:
  en: "Replace a damaged hall with its newest good backup"
  zh: "用最新的完好备份替换已损坏的大厅"
help.completions:
  en: "Print a script that completes gridhall's commands in a shell"
  zh: "输出让 shell 自动补全 gridhall 命令的脚本"
help.json:
  en: "Print one JSON object"
  zh: "输出一个 JSON 对象"
help.ascii:
  en: "Draw with ASCII alone"
  zh: "只用 ASCII 字符绘制"
help.address:
  en: "The address on the teacher's screen"
  zh: "老师屏幕上的地址"
help.code:
  en: "The join code on the teacher's screen"
  zh: "老师屏幕上的加入码"
help.join_name:
  en: "Your name, or your student number"
  zh: "你的名字或学号"
help.join_data:
  en: "The folder that holds your games and settings"
  zh: "存放你的对局和设置的文件夹"
help.join_key:
  en: "Join as the teacher, with a copy of teacher-key.txt from the host's data folder"
  zh: "以老师身份加入，需要主机数据文件夹里 teacher-key.txt 的副本"
help.host_listen:
  en: "A port, an address, or both; port 0 takes a free one [default: 0.0.0.0:7878]"
  zh: "端口、地址或两者；端口为 0 时自动选择 [默认：0.0.0.0:7878]"
help.host_data:
  en: "The folder that holds the hall's games"
  zh: "存放大厅对局的文件夹"
help.host_code:
  en: "The join code, 4 to 12 digits [default: the one from last time, or a new one]"
  zh: "加入码，4 到 12 位数字 [默认：沿用上次的，或新生成一个]"
help.host_roster:
  en: "The class list, as CSV, XLSX, XLS or ODS. It is stored, and only those on it can join"
  zh: "班级名单，CSV、XLSX、XLS 或 ODS 格式。名单会保存下来，只有名单上的人能加入"
help.host_headless:
  en: "Serve without a screen"
  zh: "不显示界面，只提供服务"
help.hall_data:
  en: "The folder that holds the hall's games [default: the one that `host` uses]"
  zh: "存放大厅对局的文件夹 [默认：`host` 所用的那个]"
help.completions_shell:
  en: "The shell that will run the script"
  zh: "要运行该脚本的 shell"
help.restore_from:
  en: "A folder that `backup` made, or a file in backups/ [default: the newest good one there]"
  zh: "`backup` 生成的文件夹，或 backups/ 中的文件 [默认：其中最新的完好备份]"
help.backup_out:
  en: "The folder to make. `gridhall host --data DIR` opens it"
  zh: "要新建的文件夹。可用 `gridhall host --data DIR` 打开"
help.export_out:
  en: "Where to write results.csv, results.xlsx and games/*.sgf"
  zh: "results.csv、results.xlsx 和 games/*.sgf 写到哪里"
help.export_day:
  en: "Only one day: today, yesterday, or a date like 2026-09-30"
  zh: "只导出一天：today、yesterday，或 2026-09-30 这样的日期"
help.roster_check:
  en: "Print the students of a roster as a hall would read them"
  zh: "按大厅的读法列出名单上的学生"
help.roster_file:
  en: "A CSV, XLSX, XLS or ODS file, or - for standard input"
  zh: "CSV、XLSX、XLS 或 ODS 文件，- 表示标准输入"
help.roster_encoding:
  en: "The class list's text encoding, like gbk, big5 or windows-1252 [default: detected]"
  zh: "名单的文字编码，例如 gbk、big5 或 windows-1252 [默认：自动识别]"
help.rehearse_students:
  en: "How many students come"
  zh: "来多少名学生"
help.rehearse_seconds:
  en: "How long they stay, up to three hours"
  zh: "他们停留多少秒，最长三小时"
help.rehearse_key:
  en: "Lets them into a hall that has a roster or is locked"
  zh: "让他们能进入有名单或已上锁的大厅"
help.bot_name:
  en: "The name to play under, or your student number"
  zh: "下棋时用的名字，或你的学号"
help.bot_room:
  en: "Join this room, and open none for challengers"
  zh: "加入这个房间，不另开房间等人挑战"
help.bot_time:
  en: "The program's time for a move, in milliseconds"
  zh: "程序每手棋的用时，单位毫秒"
help.bot_data:
  en: "The folder that remembers who you are in each hall"
  zh: "记录你在各大厅身份的文件夹"
help.bot_command:
  en: "The program and its arguments, after --"
  zh: "程序及其参数，写在 -- 之后"
help.grace:
  en: "How late a move may be before it loses the game, in milliseconds"
  zh: "一手棋超时多久判负，单位毫秒"
help.rule:
  en: "What wins, and what is forbidden"
  zh: "怎样算赢，什么是禁手"
help.size:
  en: "The number of lines on each side of the board, from 9 to 20"
  zh: "棋盘的路数，9 到 20"
help.analyse:
  en: "Find the best move in a position"
  zh: "找出局面中的最佳着法"
help.analyse_moves:
  en: "The moves so far, Black first, like \"h8 i9\"; or a record file, or - for standard input"
  zh: "已下的着法，黑先，例如 \"h8 i9\"；也可以是棋谱文件，- 表示标准输入"
help.analyse_time:
  en: "How long to think, in milliseconds"
  zh: "思考多久，单位毫秒"
help.analyse_threads:
  en: "How many threads think"
  zh: "用多少个线程思考"
help.review:
  en: "Mark a game's missed wins and losing moves"
  zh: "标出一局棋里错过的胜机和败着"
help.review_moves:
  en: "The game's moves, Black first, like \"h8 i9\"; or a record file, or - for standard input"
  zh: "整局的着法，黑先，例如 \"h8 i9\"；也可以是棋谱文件，- 表示标准输入"
help.show:
  en: "Print a game from an SGF, PSQ, RIF or C5 file, or a list of moves"
  zh: "显示 SGF、PSQ、RIF、C5 文件或着法列表里的对局"
help.show_file:
  en: "An SGF, PSQ, RIF or C5 file, a list of moves like \"h8 i9\", or - for standard input"
  zh: "SGF、PSQ、RIF、C5 文件，或写有 \"h8 i9\" 这类着法的文件；- 表示标准输入"
help.show_game:
  en: "Which game, in a file that holds several"
  zh: "文件里有多局时，选第几局"
help.show_rule:
  en: "The rule, if the file names none [default: freestyle]"
  zh: "文件没写规则时所用的规则 [默认：freestyle]"
help.show_size:
  en: "The number of lines on each side of the board, if the file does not say [default: 15]"
  zh: "文件没写路数时所用的路数 [默认：15]"
help.replay:
  en: "Step through a recorded game on the board"
  zh: "在棋盘上逐手回放棋谱"
help.replay_file:
  en: "An SGF, PSQ, RIF or C5 file, or a list of moves like \"h8 i9\""
  zh: "SGF、PSQ、RIF、C5 文件，或写有 \"h8 i9\" 这类着法的文件"
help.match_first:
  en: "The engine whose results are reported: a program, and any arguments"
  zh: "要报告成绩的引擎：程序及其参数"
help.match_second:
  en: "Its opponent"
  zh: "它的对手"
help.match_games:
  en: "The most games to play"
  zh: "最多下多少局"
help.match_time:
  en: "The time for a move, in milliseconds"
  zh: "每手棋的用时，单位毫秒"
help.match_openings:
  en: "A file of game records, or with the moves of one opening on each line, or - [default: generated openings]"
  zh: "棋谱文件、每行一个开局的文件，或 - [默认：自动生成开局]"
help.match_first_info:
  en: "An INFO setting for the first engine alone, like max_node=10000"
  zh: "只发给第一个引擎的 INFO 设置，例如 max_node=10000"
help.match_second_info:
  en: "An INFO setting for the second engine alone"
  zh: "只发给第二个引擎的 INFO 设置"
help.match_sprt:
  en: "Stop once it is clear whether the first engine leads by LOW or by HIGH Elo, like 0,20"
  zh: "能判定第一个引擎领先 LOW 还是 HIGH 个 Elo 时就停止，例如 0,20"
help.puzzle_solve:
  en: "Find a shortest solution, or prove that there is none"
  zh: "找出最短解，或证明无解"
help.puzzle_check:
  en: "Find the solution in a program's output, and mark it"
  zh: "从程序的输出中找出解，并批改"
help.puzzle_compare:
  en: "Compare the nodes and memory that BFS, A* and IDA* need"
  zh: "比较 BFS、A* 和 IDA* 所需的节点和内存"
help.puzzle_start:
  en: "The board, row by row, with 0 or _ for the blank; or a file that holds it; or - for standard input"
  zh: "逐行写出的局面，空格写作 0 或 _；也可以是文件；- 表示从标准输入读取"
help.puzzle_goal:
  en: "The board to reach [default: 123804765, or 1 to 15 and then the blank]"
  zh: "目标局面 [默认：123804765，或 1 到 15 后接空格]"
help.puzzle_moves:
  en: "Where the blank goes, like UULDR; or files with a program's output; or - for standard input"
  zh: "空格的走向，例如 UULDR；也可以是保存程序输出的文件；- 表示从标准输入读取"
help.puzzle_algorithm:
  en: "How to search [default: astar on 3x3, idastar on 4x4]"
  zh: "搜索方法 [默认：3x3 用 astar，4x4 用 idastar]"
help.puzzle_bfs:
  en: "Breadth-first search"
  zh: "广度优先搜索"
help.puzzle_astar:
  en: "A* with Manhattan distances"
  zh: "A*，用曼哈顿距离"
help.puzzle_misplaced:
  en: "A* with the number of misplaced tiles"
  zh: "A*，用错位的数字块数"
help.puzzle_idastar:
  en: "IDA*, with Manhattan distances on 3x3 and pattern tables on 4x4"
  zh: "IDA*，3x3 用曼哈顿距离，4x4 用模式表"
help.puzzle_solve_nodes:
  en: "Give up after expanding this many nodes"
  zh: "扩展这么多节点后放弃"
help.puzzle_check_nodes:
  en: "On 4x4, leave the optimum or later moves unmarked after expanding this many nodes"
  zh: "4x4 上扩展这么多节点后，不再求最优步数或批改其后的走法"
help.puzzle_compare_nodes:
  en: "Each algorithm gives up after expanding this many nodes"
  zh: "每种算法扩展这么多节点后放弃"
help.tour_solve:
  en: "Print a tour, or the reason that there is none"
  zh: "输出一条路线，或说明为什么不存在"
help.tour_check:
  en: "Find the tour in a program's output, and name its first wrong step"
  zh: "从程序的输出中找出路线，并指出第一处错误"
help.tour_compare:
  en: "Run every algorithm from one start, and count their work"
  zh: "从同一起点运行每种算法，并统计工作量"
help.tour_size:
  en: "The board: 8, or 5x6 for five rows of six. Sides up to 5000"
  zh: "棋盘：8，或 5x6 表示五行六列。边长最大 5000"
help.tour_start:
  en: "The first square, counted from 1 from the top left"
  zh: "起点，从左上角起由 1 开始数"
help.tour_closed:
  en: "End one move from the start"
  zh: "终点再跳一步就回到起点"
help.tour_order:
  en: "The order in which a search tries moves: eight (column,row) steps, or their usual numbers, like 87654321"
  zh: "搜索的尝试顺序：八个 (列,行) 步，或它们通常的序号，例如 87654321"
help.tour_budget:
  en: "How many moves a search may make and take back before it gives up"
  zh: "搜索前进和回溯多少步后放弃"
help.tour_algorithm:
  en: "How to find the tour. All but linear are searches, for sides up to 100"
  zh: "求路线的方法。除 linear 外都是搜索，边长最大 100"
help.tour_svg:
  en: "Print an SVG picture"
  zh: "输出 SVG 图片"
help.tour_file:
  en: "Files with a program's output, or - for standard input"
  zh: "保存程序输出的文件，- 表示标准输入"

# clap's own words.
help.clap.usage:
  en: "Usage:"
  zh: "用法："
help.clap.commands:
  en: "Commands:"
  zh: "命令："
help.clap.arguments:
  en: "Arguments:"
  zh: "参数："
help.clap.options:
  en: "Options:"
  zh: "选项："
help.clap.default:
  en: "[default: %{value}]"
  zh: "[默认：%{value}]"
help.clap.values:
  en: "[possible values: %{values}]"
  zh: "[可选：%{values}]"
help.clap.env:
  en: "[env: %{name}]"
  zh: "[环境变量：%{name}]"
help.clap.help:
  en: "Print help"
  zh: "显示帮助"
help.clap.help_command:
  en: "Print this message or the help of the given subcommand(s)"
  zh: "显示本页，或某个命令的帮助"
help.clap.version:
  en: "Print version"
  zh: "显示版本"
help.host_class:
  en: "Begin a lesson with this class, unless its lesson is going on. A new name makes a class"
  zh: "给这个班上课；如果它的课正在进行，则继续。新的名称会新建班级"
help.export_class:
  en: "Only this class, with its gradebook"
  zh: "只导出这个班，并生成成绩册"
help.name_column:
  en: "The heading or letter of the column of names [default: detected]"
  zh: "姓名列的表头或列字母 [默认：自动识别]"
help.family_name_column:
  en: "The column of family names, if they stand apart"
  zh: "姓单独占一列时，该列的表头或列字母"
help.number_column:
  en: "The heading or letter of the column of student numbers, or - for none [default: detected]"
  zh: "学号列的表头或列字母，- 表示不用学号 [默认：自动识别]"
help.class_column:
  en: "The heading or letter of the column of classes, or - for none [default: detected]"
  zh: "班级列的表头或列字母，- 表示不分班 [默认：自动识别]"
help.skip_rows:
  en: "Rows that are not students, like 3,17"
  zh: "不是学生的行，例如 3,17"
help.bot_pin:
  en: "The student's PIN, if the class has PINs"
  zh: "班级开启 PIN 码时，这名学生的 PIN 码"
help.puzzle_tile_directions:
  en: "A direction says where the tile goes, not the blank"
  zh: "方向指的是数字块的走向，而不是空格的"
help.assignment:
  en: "Print an assignment file to start from"
  zh: "输出一份作业文件模板"
help.assignment_problem:
  en: "What the students' programs solve"
  zh: "学生的程序要解决的问题"
help.mark:
  en: "Build, run and mark students' programs"
  zh: "编译、运行并批改学生的程序"
help.mark_assignment:
  en: "The assignment file"
  zh: "作业文件"
help.mark_seed:
  en: "Deal other cases than the file's seed does"
  zh: "用另一个种子生成测试用例"
help.mark_out:
  en: "Where to write the marks and the pages [default: gridhall-marks, or nowhere for one program]"
  zh: "成绩和网页的保存位置 [默认：gridhall-marks；只有一个程序时不保存]"
help.hand_ins:
  en: "A program, or a folder or ZIP file that holds one for each student"
  zh: "一个程序，或存放全班作业的文件夹或 ZIP 文件"
help.marks_class:
  en: "Put the marks into this class's gradebook"
  zh: "把成绩记入这个班级的成绩册"
help.jobs:
  en: "How many programs run at a time [default: one for each core]"
  zh: "同时运行多少个程序 [默认：每个核心一个]"
help.unconfined:
  en: "On Linux, do not confine the programs. Use it only if a compiler fails when confined"
  zh: "在 Linux 上不限制程序的访问范围。仅在编译器因受限而无法工作时使用"
help.league:
  en: "Play a tournament between students' gomoku programs"
  zh: "让学生的五子棋程序进行联赛"
help.league_games:
  en: "The games of each pair. Each opening is played with both colours"
  zh: "每两个程序之间的对局数。每个开局双方各执黑一次"
help.league_levels:
  en: "Enter the AI at these levels too, like 1,3,5"
  zh: "让这些级别的 AI 也参赛，例如 1,3,5"
help.league_rounds:
  en: "Play a Swiss tournament of this many rounds [default: a Swiss for over 20 players]"
  zh: "进行这么多轮的瑞士制比赛 [默认：超过 20 名选手时用瑞士制]"
help.league_round_robin:
  en: "Let everyone play everyone, however many there are"
  zh: "无论多少名选手，都进行循环赛"
help.league_memory:
  en: "The memory that a program may use"
  zh: "每个程序可用的内存"
help.league_out:
  en: "Where to write the tables and the games. A league that was stopped goes on from here"
  zh: "成绩表和棋谱的保存位置。中断的联赛会从这里继续"
help.league_title:
  en: "The heading of its column in the gradebook"
  zh: "它在成绩册中的列标题"
help.match_out:
  en: "Save each game in this folder, as SGF"
  zh: "把每局棋以 SGF 格式保存到这个文件夹"
help.starter:
  en: "Print a gomoku program to start from. It only speaks the protocol"
  zh: "输出一个五子棋起步程序，它只实现通信协议"
help.starter_language:
  en: "The programming language"
  zh: "编程语言"
help.host_open:
  en: "Also open the teacher's page in a browser, already signed in"
  zh: "同时在浏览器中打开教师页面，并自动登录"
help.minimax:
  en: "Show minimax or alpha-beta on a tree of numbers, or on a gomoku position"
  zh: "在数字树或五子棋局面上演示极小化极大或 α-β 剪枝"
help.minimax_tree:
  en: "A tree of numbers, such as \"[[3,12,8],[2,4,6]]\""
  zh: "数字树，如 \"[[3,12,8],[2,4,6]]\""
help.minimax_depth:
  en: "With --moves: how many moves to look ahead"
  zh: "与 --moves 同用：向前看几步"
help.minimax_width:
  en: "With --moves: how many moves to try at each node"
  zh: "与 --moves 同用：每个结点试几种走法"
help.minimax_no_pruning:
  en: "Plain minimax, with no cuts"
  zh: "只用极小化极大，不剪枝"
help.minimax_order:
  en: "The order in which moves are tried"
  zh: "尝试走法的顺序"
help.minimax_steps:
  en: "Print a sentence for each step, in place of the tree"
  zh: "每步输出一句说明，不输出树"
help.svg:
  en: "Print the tree as an SVG picture"
  zh: "把搜索树输出为 SVG 图片"
help.puzzle_trace:
  en: "Show each step of a search, with its OPEN and CLOSED lists"
  zh: "列出搜索的每一步及其 OPEN 表和 CLOSED 表"
help.puzzle_trace_algorithm:
  en: "How to search"
  zh: "搜索方法"
help.puzzle_trace_steps:
  en: "Stop after this many steps"
  zh: "最多搜索多少步"
help.puzzle_dfs:
  en: "depth-first search, down to --bound; its solution may not be a shortest"
  zh: "深度优先搜索，最深到 --bound；不一定得到最短解"
help.puzzle_greedy:
  en: "greedy best-first, with Manhattan distances; its solution may not be a shortest"
  zh: "贪心最佳优先，用曼哈顿距离；不一定得到最短解"
help.puzzle_bound:
  en: "How deep depth-first search goes"
  zh: "深度优先搜索的深度界限"
help.puzzle_compare_all:
  en: "Also run depth-first and greedy search"
  zh: "同时比较深度优先搜索和贪心搜索"
