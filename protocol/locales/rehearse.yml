_version: 2

rehearse.name:
  en: "Sim %{tag}-%{number}"
  zh: "模拟 %{tag}-%{number}"
rehearse.begun:
  en: "Simulated students: %{count}, for %{seconds} s. Ctrl-C ends it sooner"
  zh: "%{count} 名模拟学生将演练 %{seconds} 秒。按 Ctrl-C 可提前结束"
rehearse.played:
  en: "Students: %{count}. Stones placed: %{stones}. Tiles slid: %{slides}"
  zh: "学生 %{count} 名，落子 %{stones} 手，滑动 %{slides} 步"
rehearse.latency:
  en: "Half of the commands were done within %{p50} ms, 99 in 100 within %{p99} ms, and all within %{max} ms"
  zh: "一半的指令在 %{p50} 毫秒内完成，百分之九十九在 %{p99} 毫秒内，最慢的用了 %{max} 毫秒"
rehearse.reconnects:
  en: "Connections lost and regained: %{count}"
  zh: "断线后重连 %{count} 次"
rehearse.errors:
  en: "Errors: %{count}"
  zh: "错误：%{count} 个"
rehearse.no_reply:
  en: "The hall took too long to reply"
  zh: "大厅迟迟没有答复"
rehearse.never_back:
  en: "The connection was lost, and had not come back by the end"
  zh: "连接中断，直到结束也没有恢复"
