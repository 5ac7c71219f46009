_version: 2

puzzle_room.settings:
  en: "%{side}x%{side} puzzle"
  zh: "%{side}x%{side} 数码问题"
puzzle_room.dealing:
  en: "Dealing a board…"
  zh: "正在出题…"
puzzle_room.closed:
  en: "This room is closed"
  zh: "这个房间已关闭"
puzzle_room.moves:
  en: "%{count} moves"
  zh: "%{count} 步"
puzzle_room.moves_one:
  en: "1 move"
  zh: "1 步"
puzzle_room.solved_in:
  en: "solved in %{count} moves"
  zh: "%{count} 步解出"
puzzle_room.solved_in_one:
  en: "solved in 1 move"
  zh: "1 步解出"
puzzle_room.solved_with_hints_in:
  en: "solved with hints in %{count} moves"
  zh: "借助提示 %{count} 步解出"
puzzle_room.solved_with_hints_in_one:
  en: "solved with a hint in 1 move"
puzzle_room.solved_by_host:
  en: "solved with the computer's help"
  zh: "在电脑帮助下解出"

puzzle_room.refusal.size:
  en: "A puzzle's size is 3 or 4, not %{size}"
  zh: "棋盘的边长只能是 3 或 4，不能是 %{size}"
puzzle_room.refusal.other_size:
  en: "The start and the goal must both be %{side}x%{side}"
  zh: "初始局面和目标局面都必须是 %{side}x%{side}"
puzzle_room.refusal.solved_already:
  en: "That start is the goal already"
  zh: "这个初始局面已经是目标了"
puzzle_room.refusal.stale:
  en: "The board has changed since then. Look at it again"
  zh: "局面已经变了，请再看一下"
puzzle_room.refusal.off_board:
  en: "Move %{number} (%{step}) takes the blank off the board"
  zh: "第 %{number} 步（%{step}）会把空格移出棋盘"
puzzle_room.refusal.too_many_moves:
  en: "An attempt has at most %{most} moves"
  zh: "一次最多走 %{most} 步"
puzzle_room.refusal.for_one:
  en: "This puzzle is someone else's. You can watch it"
  zh: "这是别人的题目，你可以观看"
puzzle_room.refusal.nothing_to_undo:
  en: "There is no move to undo"
  zh: "没有可以撤销的步"
puzzle_room.refusal.over:
  en: "This puzzle is over"
  zh: "这一局已经结束"
puzzle_room.refusal.no_help:
  en: "The teacher has turned hints and solutions off"
  zh: "老师已关闭提示和解答"

race.settings:
  en: "%{side}x%{side} race · shortest %{count} · %{wins}"
  zh: "%{side}x%{side} 竞速 · 最短 %{count} 步 · %{wins}"
race.settings_one:
  en: "%{side}x%{side} race · shortest 1 · %{wins}"
  zh: "%{side}x%{side} 竞速 · 最短 1 步 · %{wins}"
race.by_time:
  en: "fastest wins"
  zh: "比用时"
race.by_moves:
  en: "fewest moves win"
  zh: "比步数"
race.racers:
  en: "%{count} racers"
  zh: "%{count} 名选手"
race.racers_one:
  en: "1 racer"
  zh: "1 名选手"
race.won:
  en: "%{name} won"
  zh: "%{name} 获胜"
race.held:
  en: "The race is paused"
  zh: "竞速已暂停"

race.status.waiting:
  en: "waiting"
  zh: "等待开始"
race.status.countdown:
  en: "starting"
  zh: "即将开始"
race.status.solved:
  en: "%{solved} of %{racers} solved it"
  zh: "%{racers} 人中 %{solved} 人解出"

race.refusal.nobody:
  en: "There is nobody to race"
  zh: "没有可以参加竞速的人"
race.refusal.full:
  en: "A race takes at most %{most} racers"
  zh: "一场竞速最多 %{most} 名选手"
race.refusal.limit:
  en: "A time limit is from 1 second to 60 minutes"
  zh: "时限应为 1 秒到 60 分钟"
race.refusal.no_hint:
  en: "There are no hints in a race"
  zh: "竞速中没有提示"
race.refusal.over:
  en: "The race is over"
  zh: "竞速已经结束"
race.refusal.not_racing:
  en: "You are not in this race"
  zh: "你没有参加这场竞速"
race.refusal.done:
  en: "Your race is over. Wait for the others"
  zh: "你已完成或放弃，请等待其他人"
race.refusal.not_begun:
  en: "The race has not begun"
  zh: "竞速还没有开始"
race.refusal.begun:
  en: "The race has begun. You can watch it"
  zh: "竞速已经开始，你可以观看"
race.refusal.no_debrief:
  en: "That is possible only after the race"
  zh: "竞速结束后才能这样做"
race.refusal.no_such_racer:
  en: "That player was not in this race"
  zh: "这个人没有参加这场竞速"

search.settings:
  en: "%{side}x%{side} search · %{algorithm}"
  zh: "%{side}x%{side} 搜索 · %{algorithm}"
search.step:
  en: "step %{step}"
  zh: "第 %{step} 步"
