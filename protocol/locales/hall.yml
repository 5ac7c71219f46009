_version: 2

name.empty:
  en: "Type your name"
  zh: "请输入你的名字"
name.too_long:
  en: "A name has at most %{most} characters"
  zh: "名字最多 %{most} 个字符"
name.unprintable:
  en: "A name cannot hold the unprintable character %{code}"
  zh: "名字里不能有不可打印的字符 %{code}"

refusal.bad_code:
  en: "That is not this hall's join code. The right one is on the teacher's screen"
  zh: "加入码不对。正确的加入码在老师的屏幕上"
refusal.bad_key:
  en: "That is not this hall's teacher key"
  zh: "教师密钥不对"
refusal.bad_token:
  en: "A new token has 32 to 128 characters"
  zh: "新令牌应有 32 到 128 个字符"
refusal.name_taken:
  en: "Someone here is already called %{name}. Choose another name, or ask the teacher"
  zh: "这里已经有人叫 %{name}。请换一个名字，或者找老师帮忙"
refusal.bad_message:
  en: "The host cannot read that message: %{cause}"
  zh: "主机无法读懂这条消息：%{cause}"
refusal.hello_first:
  en: "Say hello first"
  zh: "请先发送 hello"
refusal.hello_twice:
  en: "This connection has already said hello"
  zh: "这个连接已经发送过 hello"
refusal.too_fast:
  en: "Too many commands at once. Wait a moment"
  zh: "操作太快了，请稍等一下"
refusal.too_many_guesses:
  en: "Too many wrong codes have come from your address. Try again in a moment"
  zh: "你所在的地址输错加入码的次数太多，请稍后再试"
refusal.too_many_players:
  en: "This hall is full: it admits %{most} players"
  zh: "大厅已满：最多容纳 %{most} 人"
refusal.too_many_rooms:
  en: "This hall is full: it holds %{most} rooms"
  zh: "大厅已满：最多 %{most} 个房间"
refusal.too_many_own_rooms:
  en: "You are in %{most} unfinished rooms. Finish or close one first"
  zh: "你已有 %{most} 个未结束的房间，请先结束或关闭一个"
refusal.no_such_room:
  en: "There is no room %{room}"
  zh: "没有 %{room} 这个房间"
refusal.damaged_room:
  en: "The stored record of room %{room} cannot be read"
  zh: "房间 %{room} 的记录无法读取"
refusal.wrong_room:
  en: "That cannot be done in this kind of room"
  zh: "这种房间里不能这样做"
refusal.creator_only:
  en: "Only the room's creator can do that"
  zh: "只有房主才能这样做"
refusal.teacher_only:
  en: "Only the teacher can do that"
  zh: "只有老师才能这样做"
refusal.pace:
  en: "A step takes %{least} to %{most} milliseconds"
  zh: "每步的间隔应为 %{least} 到 %{most} 毫秒"
refusal.store_failed:
  en: "The host cannot use its disk, so nothing was changed. Tell the teacher"
  zh: "主机无法读写磁盘，所以没有做任何更改。请告诉老师"
refusal.wall_only_looks:
  en: "The wall can only watch"
  zh: "大屏幕只能观看"

notice.unknown_value:
  en: "This room uses something that this version of gridhall does not know, so parts of it may be shown wrongly. Update gridhall, or use a browser"
  zh: "这个房间用到了当前版本的 gridhall 不认识的内容，部分显示可能不对。请升级 gridhall，或改用浏览器"

goodbye.stopping:
  en: "The host has stopped"
  zh: "主机已停止"
goodbye.replaced:
  en: "You have joined from another window, so this one was disconnected"
  zh: "你已从另一个窗口加入，这个窗口已断开"
goodbye.removed:
  en: "The teacher has signed you out"
  zh: "老师已把你移出大厅"
goodbye.new_code:
  en: "The join code has changed. Type the new one"
  zh: "加入码已更改，请输入新的加入码"
refusal.not_in_hall:
  en: "%{name} is no longer in the hall"
  zh: "%{name} 已不在大厅里"
refusal.too_many_tokens:
  en: "A hello can hold at most %{most} tokens"
  zh: "一条 hello 最多带 %{most} 个令牌"
notice.store_failed:
  en: "The host cannot write to its disk, so the clocks have stopped. Tell the teacher"
  zh: "主机无法写入磁盘，计时已停止。请告诉老师"
notice.search_failed:
  en: "The search failed three times. Open the room again to try once more"
  zh: "搜索连续三次出错。重新打开这个房间可以再试"
notice.tour_parked:
  en: "This large tour waits until someone opens its room"
  zh: "这个大棋盘暂时停下，有人打开房间后会继续"
notice.invitation_declined:
  en: "The invitation was declined"
  zh: "邀请已被拒绝"
goodbye.lesson_over:
  en: "The lesson is over. Join again for the next one"
  zh: "这节课已结束，下次上课时请重新加入"
