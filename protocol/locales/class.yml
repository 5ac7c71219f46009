_version: 2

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
