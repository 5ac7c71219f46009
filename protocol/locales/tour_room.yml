_version: 2

tour.led_by:
  en: "Knight's tour led by %{name}"
  zh: "%{name} 的马踏棋盘"
tour.board_from:
  en: "%{size} from %{start}"
  zh: "%{size}，起点 %{start}"
tour.closed:
  en: "closed"
  zh: "闭合"
tour.by_hand:
  en: "By hand"
  zh: "手动"
tour.bad_budget:
  en: "The limit of steps must be from 1 to %{max}."
  zh: "步数上限必须在 1 到 %{max} 之间。"
tour.bad_stride:
  en: "A running tour takes from 1 to %{max} steps at once."
  zh: "自动播放时每次可走 1 到 %{max} 步。"
tour.room_closed:
  en: "This room has been closed."
  zh: "这个房间已关闭。"
tour.leader_only:
  en: "%{name} leads this tour. Only they and the teacher can change it."
  zh: "这个房间由 %{name} 演示，只有演示者和老师可以操作。"
tour.not_by_hand:
  en: "An algorithm moves this knight. That is for a tour played by hand."
  zh: "这匹马由算法移动，该操作只适用于手动走马。"
tour.is_by_hand:
  en: "This tour is played by hand: choose the knight's next square."
  zh: "现在是手动走马，请选择马的下一格。"
tour.still_seeking:
  en: "The search is still on its way to the step that was asked for."
  zh: "搜索还在前往指定的那一步。"
tour.stale:
  en: "The board has changed since you asked."
  zh: "棋盘已经变了。"
tour.at_start:
  en: "The knight is on its start."
  zh: "马已在起点。"
tour.no_start:
  en: "No start on this board has such a tour."
  zh: "这个棋盘上任何起点都没有这样的路线。"

tour.event.exhausted:
  en: "Every path has been tried: there is no tour from here."
  zh: "所有走法都已试过：从这里出发没有路线。"
