_version: 2

console.title:
  en: "Console"
  zh: "控制台"
console.join_page:
  en: "Join"
  zh: "加入"
console.students:
  en: "Students"
  zh: "学生"
console.boards:
  en: "Boards"
  zh: "棋盘"
console.is_locked:
  en: "locked"
  zh: "已锁定"
console.is_without_hints:
  en: "no hints"
  zh: "无提示"
console.is_without_free_play:
  en: "no free play"
  zh: "无自由对局"
console.is_gathered:
  en: "gathered"
  zh: "已集合"
console.run:
  en: "Students run:  gridhall join %{address}"
  zh: "学生请运行：gridhall join %{address}"
console.browser:
  en: "In a browser: http://%{address}"
  zh: "用浏览器：http://%{address}"
console.code:
  en: "Join code %{code}"
  zh: "加入码 %{code}"
console.other_addresses:
  en: "If that fails, try: %{addresses}"
  zh: "如果连不上，请试试：%{addresses}"
console.no_network:
  en: "Only this computer can reach the hall. Is it on the class's network?"
  zh: "目前只有这台电脑能连接大厅。它连上教室的网络了吗？"
console.here:
  en: "Here: %{count}"
  zh: "已到 %{count} 人"
console.nobody:
  en: "Nobody yet. If students cannot connect, check that they are on the same network as this computer, and allow gridhall through its firewall. With a class list (c), only those on it can join."
  zh: "还没有人加入。如果学生连不上，请确认他们和这台电脑在同一个网络，并在防火墙中允许 gridhall。按 c 可以载入名单，只让名单上的学生加入。"
console.playing:
  en: "%{count} playing"
  zh: "%{count} 进行中"
console.idle:
  en: "%{count} idle"
  zh: "%{count} 空闲"
console.disconnected:
  en: "%{count} disconnected"
  zh: "%{count} 断线"
console.absent:
  en: "%{count} absent"
  zh: "%{count} 缺席"
console.removed:
  en: "%{count} removed"
  zh: "%{count} 已移除"
console.program:
  en: "program"
  zh: "程序"
console.rehearsal:
  en: "simulated"
  zh: "模拟学生"
console.no_boards:
  en: "No room is open. Press p to pair everyone."
  zh: "还没有房间。按 p 让全班两两对弈。"
console.more_boards:
  en: "more boards"
  zh: "更多棋盘"
console.manage:
  en: "manage"
  zh: "管理"
console.watch:
  en: "open %{name}'s room"
  zh: "打开 %{name} 的房间"
console.rename:
  en: "rename %{name}"
  zh: "给 %{name} 改名"
console.rename_title:
  en: "Rename"
  zh: "改名"
console.release:
  en: "move %{name} to another computer"
  zh: "让 %{name} 换一台电脑"
console.confirm_release:
  en: "Sign %{name} out? They can then join from any computer by name and code, and get their seat back."
  zh: "让 %{name} 退出吗？之后可以在任何电脑上用名字和加入码重新加入，回到原来的座位。"
console.remove:
  en: "remove %{name}"
  zh: "移除 %{name}"
console.let_back:
  en: "let %{name} join again"
  zh: "允许 %{name} 重新加入"
console.confirm_remove:
  en: "Remove %{name}? Their unfinished games are resigned. They cannot join again in this lesson, unless you let them."
  zh: "移除 %{name} 吗？未下完的对局按认输处理。本节课内，除非你允许，该学生不能重新加入。"
console.pair_key:
  en: "pair all"
  zh: "全班配对"
console.pair:
  en: "Pair everyone"
  zh: "全班配对"
console.pair_with:
  en: "pair everyone, with settings"
  zh: "全班配对（先设置）"
console.confirm_pair:
  en: "Some students are playing. Pair everyone now? Games that you set up earlier are closed."
  zh: "有学生正在对局。现在就重新配对吗？你之前安排的对局会被关闭。"
console.odd_one:
  en: "Unpaired student plays"
  zh: "落单者的对手"
console.opponent:
  en: "Opponent"
  zh: "对手"
console.replaces:
  en: "Every connected student is seated. Rooms that you set up earlier are closed"
  zh: "所有在线的学生都会入座，你之前安排的房间会被关闭"
console.against_ai:
  en: "Everyone against the AI"
  zh: "全班与 AI 对弈"
console.race:
  en: "Puzzle race for everyone"
  zh: "全班八数码竞速"
console.resume:
  en: "resume"
  zh: "继续"
console.announce:
  en: "announce"
  zh: "通知"
console.announcement:
  en: "Announcement"
  zh: "通知"
console.announcement_help:
  en: "It stays on every screen. Send an empty one to take it down"
  zh: "通知会一直显示在每个屏幕上。发送空白内容即可撤下"
console.send:
  en: "send"
  zh: "发送"
console.lobby:
  en: "lobby"
  zh: "大厅"
console.gather:
  en: "bring all here"
  zh: "全班集合到这里"
console.let_go:
  en: "end the gathering"
  zh: "解除集合"
console.feature:
  en: "show this on the wall"
  zh: "在大屏幕上显示"
console.unfeature:
  en: "show all rooms on the wall"
  zh: "大屏幕显示所有房间"
console.lock:
  en: "lock the hall"
  zh: "锁定大厅"
console.unlock:
  en: "unlock the hall"
  zh: "解锁大厅"
console.hints_off:
  en: "turn hints off"
  zh: "关闭提示"
console.hints_on:
  en: "turn hints on"
  zh: "打开提示"
console.free_play_off:
  en: "turn free play off"
  zh: "关闭自由对局"
console.free_play_on:
  en: "turn free play on"
  zh: "打开自由对局"
console.new_code:
  en: "change the join code"
  zh: "更换加入码"
console.confirm_new_code:
  en: "Change the join code? Students who are in stay in."
  zh: "更换加入码吗？已经加入的学生不受影响。"
console.new_lesson:
  en: "new lesson"
  zh: "开始新的一节课"
console.confirm_new_lesson:
  en: "Begin a new lesson? Every student is signed out, and the open rooms are closed. All results are kept."
  zh: "开始新的一节课吗？所有学生都会退出，未结束的房间会关闭。全部成绩都会保留。"
console.export_today:
  en: "export today's results"
  zh: "导出今天的成绩"
console.export_all:
  en: "export all results"
  zh: "导出全部成绩"
console.finished_games:
  en: "finished games (correct a result)"
  zh: "已结束的对局（可改判）"
console.stop:
  en: "stop hosting"
  zh: "停止大厅"
console.confirm_stop:
  en: "Stop hosting? Everyone is disconnected. Games are kept, and go on when you host again."
  zh: "停止大厅吗？所有人都会断开。对局会保留，下次开设时可以继续。"

tournament.title:
  en: "Tournament"
  zh: "锦标赛"
tournament.swiss:
  en: "Swiss"
  zh: "瑞士制"
tournament.round_robin:
  en: "Round robin"
  zh: "循环赛"
tournament.swiss_help:
  en: "Each round pairs students with similar scores. A few rounds find a winner"
  zh: "每轮让积分相近的学生对弈，几轮就能决出名次"
tournament.round_robin_help:
  en: "Everyone plays everyone. It suits small groups"
  zh: "每两个人都对弈一局，适合人少的时候"
tournament.system:
  en: "System"
  zh: "赛制"
tournament.rounds:
  en: "Swiss rounds"
  zh: "瑞士制轮数"
tournament.enough_rounds:
  en: "enough for a winner"
  zh: "足以决出冠军"
tournament.round:
  en: "round %{round} of %{rounds}"
  zh: "第 %{round} 轮，共 %{rounds} 轮"
tournament.playing:
  en: "%{count} games going on"
  zh: "%{count} 局进行中"
tournament.playing_one:
  en: "1 game going on"
  zh: "1 局进行中"
tournament.round_over:
  en: "the round is over"
  zh: "本轮已结束"
tournament.finished:
  en: "finished"
  zh: "已结束"
tournament.rank:
  en: "Rank"
  zh: "名次"
tournament.points:
  en: "Points"
  zh: "积分"
tournament.record:
  en: "W-D-L"
  zh: "胜-和-负"
tournament.buchholz:
  en: "Buchholz"
  zh: "对手分"
tournament.berger:
  en: "Berger"
  zh: "索伯分"
tournament.bye:
  en: "bye"
  zh: "轮空"
tournament.own_bye:
  en: "You have no opponent in round %{round} (a bye)"
  zh: "第 %{round} 轮你轮空"
tournament.own_place:
  en: "place %{rank} of %{of} · points: %{points}"
  zh: "你在 %{of} 人中排第 %{rank}，积 %{points} 分"
tournament.is_over:
  en: "The tournament is over"
  zh: "锦标赛已结束"
tournament.tie_breaks:
  en: "Tie-breaks: Buchholz adds up the opponents' points. Berger adds up the points of the opponents beaten, and half for a draw."
  zh: "同分时比较：对手分是所有对手的积分之和；索伯分是所胜对手的积分，加上所和对手积分的一半。"
tournament.start:
  en: "start a tournament"
  zh: "开始锦标赛"
tournament.next_round:
  en: "next round"
  zh: "下一轮"
tournament.end:
  en: "end the tournament"
  zh: "结束锦标赛"
tournament.confirm_end:
  en: "End the tournament now? Unfinished games are closed and count for nobody."
  zh: "现在结束锦标赛吗？未下完的对局会被关闭，不计分。"
tournament.put_away:
  en: "hide the standings"
  zh: "收起成绩表"
console.roster:
  en: "class list"
  zh: "名单"
console.roster_title:
  en: "Class list"
  zh: "学生名单"
console.roster_file:
  en: "File"
  zh: "文件"
console.roster_help:
  en: "Drag a CSV, XLSX, XLS or ODS file here, or type its path. You see it before it is used. Empty means no list"
  zh: "把 CSV、XLSX、XLS 或 ODS 文件拖到这里，或输入路径。使用前会先显示内容。留空则不用名单"
console.roster_no_file:
  en: "There is no file %{file}"
  zh: "找不到文件 %{file}"
console.awaited:
  en: "%{count} more on the class list (c changes it)"
  zh: "名单上还有 %{count} 人未到（按 c 更换名单）"
console.confirm_no_roster:
  en: "Use no class list? Anyone with the code can then join"
  zh: "不使用名单吗？知道加入码的人都将可以加入"

class.paused:
  en: "The teacher has paused the hall"
  zh: "老师已暂停大厅"
class.locked:
  en: "The teacher has locked the hall. Ask to be let in"
  zh: "老师已锁定大厅，请找老师"
class.no_free_play:
  en: "The teacher has turned free play off"
  zh: "老师已关闭自由对局"
class.no_hints:
  en: "The teacher has turned hints off"
  zh: "老师已关闭提示"
class.not_on_roster:
  en: "%{name} is not on the class list. Type your student number, or your name as the list has it"
  zh: "名单上没有 %{name}。请输入你的学号，或与名单一致的姓名"
class.name_twice:
  en: "More than one student on the list is %{name}. Type your whole student number"
  zh: "名单上不止一个 %{name}，请输入你的完整学号"
class.rehearsal_needs_key:
  en: "This hall has a class list or is locked, so a rehearsal needs the teacher's key: give it with --teacher-key"
  zh: "这个大厅设有名单或已锁定，演练需要教师密钥：请用 --teacher-key 提供"
class.name_in_use:
  en: "Someone here is already called %{name}"
  zh: "这里已经有人叫 %{name}"
class.no_such_student:
  en: "There is no student %{player} in the hall"
  zh: "大厅里没有学生 %{player}"
class.released:
  en: "%{name} can now sign in from another computer, by name and code"
  zh: "%{name} 现在可以在另一台电脑上用名字和加入码登录"
class.bad_announcement:
  en: "An announcement has at most %{most} printable characters"
  zh: "通知最多 %{most} 个可打印字符"
class.nobody_here:
  en: "No student is connected"
  zh: "还没有学生在线"
class.round_running:
  en: "A round of the tournament is still being played. Wait for it, or adjudicate its games"
  zh: "锦标赛本轮还没下完。请等待，或对未完的对局作出裁定"
class.round_begun:
  en: "That round has already begun"
  zh: "这一轮已经开始了"
class.tournament_running:
  en: "A tournament is going on. End it first"
  zh: "已有锦标赛正在进行，请先结束它"
class.no_tournament:
  en: "There is no tournament"
  zh: "现在没有锦标赛"
class.no_round_left:
  en: "No round is left to play"
  zh: "没有可以开始的下一轮"
class.bad_rounds:
  en: "A Swiss tournament has 1 to %{most} rounds"
  zh: "瑞士制锦标赛应为 1 到 %{most} 轮"
class.too_many_entrants:
  en: "A tournament takes at most %{most} players"
  zh: "一场锦标赛最多 %{most} 人"
class.nobody_to_pair:
  en: "No two students who are connected can be paired"
  zh: "在线的学生中没有可以配对的两个人"
class.roster_set:
  en: "The class list has %{count} students, and only they can join"
  zh: "名单上有 %{count} 名学生，只有他们可以加入"
class.roster_set_one:
  en: "The class list has one student, and nobody else can join"
class.roster_dropped:
  en: "There is no class list now: anyone with the code can join"
  zh: "现在没有名单：知道加入码的人都可以加入"
class.listed_twice:
  en: "%{name} is on the class list twice. Give each student a number of their own"
  zh: "名单上 %{name} 出现了两次。请给每名学生各自的学号"
class.in_contest:
  en: "You get no help here until your game or race is over"
  zh: "你的对局或竞速结束之前，这里不提供帮助"
class.removed:
  en: "The teacher has removed you from this lesson. Ask to be let in again"
  zh: "老师已把你移出本节课，请找老师重新加入"
class.busy:
  en: "The hall is busy with a command from the teacher. Try again"
  zh: "大厅正在执行老师的命令，请再试一次"
class.other_activity:
  en: "The class has other games open. Start a new race from the console"
  zh: "全班还有其他对局未结束。请在控制台开始新的竞速"
tournament.in_break:
  en: "the next round begins soon"
  zh: "下一轮即将开始"
tournament.next_begins:
  en: "Next round"
  zh: "下一轮"
tournament.no_break:
  en: "when I press n"
  zh: "按 n 后开始"
tournament.break_of:
  en: "by itself, after %{seconds} s"
  zh: "%{seconds} 秒后自动开始"
tournament.change_break:
  en: "choose when rounds begin"
  zh: "设置每轮何时开始"
access.not_signed_in:
  en: "This needs the teacher's sign-in. Sign in again"
  zh: "需要教师登录。请重新登录"
access.key_was_given:
  en: "This host was started with its teacher key. Start it again with another key"
  zh: "本主机启动时指定了教师密钥。请换一个密钥重新启动"
access.new_key_made:
  en: "The new teacher key is in %{path}. Every other sign-in has ended"
  zh: "新的教师密钥在 %{path} 中。其他登录均已退出"
access.bad_ticket:
  en: "This link has been used, or is too old. Ask for a new one, or type the teacher key"
  zh: "此链接已用过或已过期。请重新获取，或输入教师密钥"
access.bad_address:
  en: "That is no address of a page"
  zh: "这不是网页地址"
access.signed_out:
  en: "The teacher has signed this browser out"
  zh: "教师已让此浏览器退出登录"
access.opened:
  en: "The teacher's page opens in your browser: %{address}"
  zh: "教师页面将在浏览器中打开：%{address}"
access.no_browser:
  en: "No browser could be opened. Open %{address} and type the teacher key"
  zh: "无法打开浏览器。请打开 %{address} 并输入教师密钥"
gradebook.no_such_title:
  en: "The class has no marks for %{title}"
  zh: "本班没有“%{title}”的成绩"
gradebook.bad_remark:
  en: "A remark is one line of up to %{most} characters"
  zh: "备注只能有一行，最多 %{most} 个字符"
gradebook.bad_score:
  en: "A mark is a number from 0 to 100"
  zh: "分数应是 0 到 100 之间的数"
gradebook.needs_class:
  en: "Only a class has a gradebook. Begin a lesson with a class first"
  zh: "只有班级才有成绩册。请先选择班级开始上课"
gradebook.changed_from:
  en: "changed from %{earned}"
  zh: "原为 %{earned}"
upload.too_large:
  en: "The file is larger than %{most} MiB. Nothing was changed"
  zh: "文件超过了 %{most} MiB。没有做任何更改"
upload.broken_off:
  en: "The file did not arrive whole. Nothing was changed. Try again"
  zh: "文件没有完整送达。没有做任何更改。请重试"
console.page_offer:
  en: "Press w to lead the lesson from a browser, or b to play yourself"
  zh: "按 w 在浏览器中上课，或按 b 自己下场对弈"
console.page_key:
  en: "open in a browser"
  zh: "在浏览器中打开"
