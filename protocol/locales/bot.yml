_version: 2

bot.joined:
  en: "Your program is in the hall as %{name}. Ctrl-C stops it"
  zh: "你的程序已以 %{name} 的名字进入大厅。按 Ctrl-C 停止"
bot.waiting:
  en: "%{room}: waiting for a challenger"
  zh: "%{room}：等待挑战者"
bot.playing:
  en: "%{room}: playing %{opponent}"
  zh: "%{room}：正在与 %{opponent} 对局"
bot.in_room:
  en: "%{room}: %{news}"
  zh: "%{room}：%{news}"
bot.forfeit:
  en: "%{room}: your program loses this game: %{cause}"
  zh: "%{room}：你的程序本局判负：%{cause}"
bot.strange_game:
  en: "the hall shows a game that this version of gridhall cannot follow"
  zh: "这个版本的 gridhall 看不懂大厅里的这盘棋"
bot.lost:
  en: "The connection is lost. Trying again"
  zh: "连接中断，正在重试"
bot.back:
  en: "Connected again"
  zh: "已重新连接"
