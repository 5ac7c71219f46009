_version: 2

app.player:
  en: "Player"
  zh: "玩家"
app.teacher:
  en: "Teacher"
  zh: "老师"
app.menu:
  en: "Menu"
  zh: "菜单"
app.quit:
  en: "Quit"
  zh: "退出"
app.other_language:
  en: "中文"
  zh: "English"
app.watching:
  en: "%{count} watching"
  zh: "%{count} 人观看"
app.too_small:
  en: "Make the window larger: 80x24 holds everything"
  zh: "请把窗口调大一些：80x24 就够了"
app.unknown_room:
  en: "This version of gridhall cannot show that room. Update it"
  zh: "这个版本的 gridhall 无法显示该房间，请升级"
app.second_teacher:
  en: "Teacher 2"
  zh: "老师 2"
app.gathered:
  en: "The teacher has brought everyone here"
  zh: "老师把大家带到了这里"
app.announcement:
  en: "Teacher: %{words}"
  zh: "老师：%{words}"
app.paused_with:
  en: "Paused. Teacher: %{words}"
  zh: "已暂停。老师：%{words}"
app.reminder:
  en: "F4: %{words}"
  zh: "按 F4 前往：%{words}"
app.ended_elsewhere:
  en: "Your game has ended. %{result}"
  zh: "你的对局已结束：%{result}"
app.renamed:
  en: "The teacher has changed your name to %{name}"
  zh: "老师把你的名字改成了 %{name}"
app.no_longer_possible:
  en: "That is no longer possible, so the question was closed"
  zh: "现在已不能这样做，对话框已关闭"
app.not_possible:
  en: "That is not possible now"
  zh: "现在不能这样做"

key.back:
  en: "back"
  zh: "返回"
key.cancel:
  en: "cancel"
  zh: "取消"
key.change:
  en: "change"
  zh: "更改"
key.choose:
  en: "choose"
  zh: "选择"
key.close:
  en: "close"
  zh: "关闭"
key.faster:
  en: "faster"
  zh: "加快"
key.leave:
  en: "leave"
  zh: "离开"
key.leave_room:
  en: "back to the lobby"
  zh: "返回大厅"
key.menu:
  en: "menu"
  zh: "菜单"
key.move:
  en: "move"
  zh: "移动"
key.next_page:
  en: "next page"
  zh: "下一页"
key.no:
  en: "no"
  zh: "否"
key.open:
  en: "open"
  zh: "打开"
key.page:
  en: "page"
  zh: "翻页"
key.pause:
  en: "pause"
  zh: "暂停"
key.play:
  en: "play"
  zh: "播放"
key.quit:
  en: "quit"
  zh: "退出"
key.scroll:
  en: "scroll"
  zh: "滚动"
key.slower:
  en: "slower"
  zh: "减慢"
key.step:
  en: "step"
  zh: "单步"
key.yes:
  en: "yes"
  zh: "是"

link.no_address:
  en: "Type the address that is on the teacher's screen"
  zh: "请输入老师屏幕上的地址"
link.bad_address:
  en: "\"%{address}\" is not an address. Type the one on the teacher's screen, such as 192.168.1.20"
  zh: "“%{address}”不是有效的地址。请输入老师屏幕上的地址，例如 192.168.1.20"
link.not_listening:
  en: "No hall is running at %{address}. Check the address, and that the teacher has started gridhall host"
  zh: "%{address} 上没有运行大厅。请检查地址，并确认老师已经运行了 gridhall host"
link.insecure:
  en: "Cannot connect safely to %{address} (%{cause}). Check the address and this computer's date, or ask the host about its certificate"
  zh: "无法安全地连接到 %{address}（%{cause}）。请检查地址和这台电脑的日期，或向主机的管理者询问证书"
link.unreachable:
  en: "Cannot reach %{address} (%{cause}). Check the address, that you are on the teacher's network, and that the teacher's firewall allows gridhall"
  zh: "连接不到 %{address}（%{cause}）。请检查地址，确认你和老师在同一个网络，并且老师的防火墙允许 gridhall"
link.not_a_hall:
  en: "Something answers at %{address}, but it is not a gridhall. Check the address and its port"
  zh: "%{address} 有响应，但不是 gridhall 大厅。请检查地址和端口"
link.dropped:
  en: "The connection to %{address} was lost. Try again"
  zh: "与 %{address} 的连接断开了，请重试"
link.lost:
  en: "Connection lost. Reconnecting… Your seat is kept"
  zh: "连接已断开，正在重新连接… 你的座位会保留"
link.offline:
  en: "offline"
  zh: "已断线"
link.back:
  en: "Connected again"
  zh: "已重新连接"
link.back_unanswered:
  en: "Connected again. Your last action had no answer. Check whether it was done"
  zh: "已重新连接。断线前的最后一个操作没有收到答复，请看看它是否已生效"
link.slow:
  en: "Waiting for the host's answer…"
  zh: "正在等待主机答复…"
link.forgotten:
  en: "The hall has signed you out. Join again"
  zh: "你已不在这个大厅里，请重新加入"
link.not_sent:
  en: "Not sent: the connection is lost. Reconnecting…"
  zh: "没有发送：连接已断开，正在重新连接…"
link.not_remembered:
  en: "This computer cannot remember you (%{cause}), so keep this window open"
  zh: "这台电脑无法记住你（%{cause}），请不要关闭这个窗口"

welcome.title:
  en: "Welcome"
  zh: "欢迎"
welcome.tagline:
  en: "A game hall for an algorithms class"
  zh: "算法课的游戏大厅"
welcome.play:
  en: "Play"
  zh: "开始游戏"
welcome.play_help:
  en: "On this computer: alone, against the AI, or two at one keyboard"
  zh: "在这台电脑上玩：独自、与 AI 对弈，或两人共用键盘"
welcome.instructions_help:
  en: "The rules and the keys"
  zh: "规则和按键"
welcome.host:
  en: "Host a hall"
  zh: "开设大厅"
welcome.host_help:
  en: "For the teacher: let a class connect to this computer"
  zh: "老师用：让全班连接到这台电脑"
welcome.join_help:
  en: "For students: connect to the teacher's computer"
  zh: "学生用：连接到老师的电脑"
welcome.language_help:
  en: "切换到简体中文"
  zh: "Switch to English"
welcome.quit_help:
  en: "Ctrl-C quits from anywhere"
  zh: "随时可以按 Ctrl-C 退出"

instructions.title:
  en: "Instructions"
  zh: "使用说明"
instructions.hall_title:
  en: "The hall"
  zh: "大厅"
instructions.hall:
  en: "# Getting around\nArrow keys choose, Enter opens, and Esc goes back. The mouse works everywhere. The last line shows the keys that apply now, and ? lists everything that you can do. F2 changes the language, and Ctrl-C quits.\n\n# In class\nThe teacher chooses \"Host a hall\". That screen shows an address and a join code. Students choose \"Join a hall\", and type those and a name.\nIn the lobby, begin something from the left, or open a room on the right to join or watch it.\n\n# Nothing is lost\nEvery move is saved before anyone sees it. If the connection drops, wait: you come back to the same seat. If you close the program, join again with the same name from the same computer."
  zh: "# 基本操作\n方向键选择，Enter 打开，Esc 返回。任何地方都可以用鼠标。最后一行显示当前可用的按键，按 ? 可以列出所有操作。F2 切换语言，Ctrl-C 退出。\n\n# 上课时\n老师选择“开设大厅”，屏幕上会显示地址和加入码。学生选择“加入大厅”，输入地址、名字和加入码。\n在大厅里，可以从左边开始新的活动，或打开右边的房间加入或观看。\n\n# 不会丢失\n每一步都先保存，然后才显示。连接断开时请稍等，你会自动回到原来的座位。如果关闭了程序，在同一台电脑上用同一个名字重新加入即可。"

join.title:
  en: "Join a hall"
  zh: "加入大厅"
join.button:
  en: "join"
  zh: "加入"
join.address:
  en: "Address"
  zh: "地址"
join.address_help:
  en: "It is on the teacher's screen, and looks like 192.168.1.20"
  zh: "在老师的屏幕上，形如 192.168.1.20"
join.name:
  en: "Name"
  zh: "名字"
join.name_help:
  en: "What the others will see. With a class list, your student number works too"
  zh: "其他人会看到这个名字。有学生名单时，也可以输入学号"
join.code:
  en: "Join code"
  zh: "加入码"
join.code_help:
  en: "The large number on the teacher's screen"
  zh: "老师屏幕上的大号数字"
join.connecting:
  en: "Connecting to %{address}…"
  zh: "正在连接 %{address}…"
join.confirm_same_person:
  en: "%{name} has joined this hall from this computer before. Is that you? If not, choose No and type another name."
  zh: "%{name} 以前用这台电脑加入过这个大厅。是你本人吗？如果不是，请选“否”并换一个名字。"

lobby.title:
  en: "Lobby"
  zh: "大厅"
lobby.title_online:
  en: "Lobby · %{count} here"
  zh: "大厅 · %{count} 人在线"
lobby.begin:
  en: "Begin"
  zh: "开始"
lobby.records:
  en: "Results"
  zh: "记录"
lobby.rooms:
  en: "Rooms"
  zh: "房间"
lobby.empty:
  en: "No room is open. Begin one from the left."
  zh: "还没有房间，从左边开始一个吧。"
lobby.to_rooms:
  en: "rooms"
  zh: "房间"
lobby.to_menu:
  en: "begin"
  zh: "开始"
lobby.yours:
  en: "yours"
  zh: "你的"
lobby.join:
  en: "join"
  zh: "加入"
lobby.watch:
  en: "watch"
  zh: "观看"
lobby.close:
  en: "close"
  zh: "关闭"
lobby.confirm_close:
  en: "Close this room? What was played stays in the history."
  zh: "关闭这个房间吗？已有的记录会保留在历史里。"
lobby.confirm_close_named:
  en: "Close the room \"%{title}\"? What was played stays in the history."
  zh: "关闭房间“%{title}”吗？已有的记录会保留在历史里。"
lobby.just_changed:
  en: "The list changed at that moment. Choose the room again"
  zh: "列表刚刚变了，请重新选择房间"
lobby.confirm_leave:
  en: "Leave this hall? Your games are kept."
  zh: "离开这个大厅吗？你的对局会保留。"

history.title:
  en: "History"
  zh: "历史记录"
history.all:
  en: "All finished rooms"
  zh: "全部记录"
history.mine:
  en: "Yours"
  zh: "我的记录"
history.empty:
  en: "Nothing has finished yet."
  zh: "还没有已结束的记录。"
history.replay:
  en: "replay"
  zh: "回放"
history.newer:
  en: "newer"
  zh: "较新"
history.older:
  en: "older"
  zh: "较早"
history.show_all:
  en: "everyone's"
  zh: "所有人的"
history.show_mine:
  en: "only mine"
  zh: "只看我的"
