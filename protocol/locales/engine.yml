_version: 2
engine:
  bench:
    en: "%{nodes} nodes, %{speed} a second"
    zh: "%{nodes} 个节点，每秒 %{speed} 个"
  bad_move:
    en: "move %{number} (%{point}): %{cause}"
    zh: "第 %{number} 手（%{point}）：%{cause}"
  not_a_point:
    en: "that is not a point; write a letter and a number, like h8"
    zh: "这不是一个交叉点；请写一个字母加一个数字，例如 h8"
  off_board:
    en: "that point is not on the %{size}x%{size} board"
    zh: "该点不在 %{size}x%{size} 的棋盘上"
  analyse:
    game_over:
      en: "The game is over, so there is no move to find. Try `gridhall gomoku review`."
      zh: "对局已经结束，没有可分析的着法。可以试试 `gridhall gomoku review`。"
    win:
      en: "Best move for %{colour}: %{best}. It wins by force within %{count} plies."
      zh: "%{colour}的最佳着法：%{best}。%{count} 手之内必胜。"
    win_one:
      en: "Best move for %{colour}: %{best}. It makes five."
      zh: "%{colour}的最佳着法：%{best}。连成五子。"
    loss:
      en: "Best move for %{colour}: %{best}. %{other} wins by force within %{count} plies."
      zh: "%{colour}的最佳着法：%{best}。%{other} %{count} 手之内必胜。"
    open:
      en: "Best move for %{colour}: %{best}. %{colour}'s chance of winning: %{percent}%."
      zh: "%{colour}的最佳着法：%{best}。%{colour}胜率：%{percent}%。"
    line:
      en: "Expected line: %{points}"
      zh: "预计变化：%{points}"
    effort:
      en: "Depth: %{depth}. Nodes: %{nodes}."
      zh: "深度：%{depth}。节点数：%{nodes}。"
    forbidden:
      en: "Forbidden to Black: %{points}"
      zh: "黑方禁手点：%{points}"
  review:
    missed_win:
      en: "misses a win: %{better} wins by force"
      zh: "错失胜机：下 %{better} 必胜"
    losing_move:
      en: "loses by force: %{better} was better"
      zh: "败着：下 %{better} 更好"
    nothing:
      en: "No missed win or losing move was found."
      zh: "没有发现错失的胜机或败着。"
  program:
    no_start:
      en: "Cannot start a game with %{engine}: %{cause}"
      zh: "无法与 %{engine} 开始对局：%{cause}"
    late:
      en: "it did not answer %{command} within %{ms} ms. A program must end each answer with a line break, and flush its output"
      zh: "它没有在 %{ms} 毫秒内应答 %{command}。程序每次应答后都要换行，并刷新（flush）输出"
    exited:
      en: "it exited and did not answer %{command}"
      zh: "它没有应答 %{command} 就退出了"
    exited_with:
      en: "it exited with status %{code} and did not answer %{command}"
      zh: "它没有应答 %{command} 就退出了，退出码为 %{code}"
    ignored:
      en: "%{cause}. Output that is not %{expected} was ignored: %{lines}"
      zh: "%{cause}。以下输出不是 %{expected}，已被忽略：%{lines}"
    error:
      en: "it answered %{command} with: %{line}"
      zh: "它对 %{command} 的应答是：%{line}"
    illegal:
      en: "it played %{x},%{y}, but %{cause}"
      zh: "它下在 %{x},%{y}，但%{cause}"
    cancelled:
      en: "it was stopped"
      zh: "它已被停止"
  match:
    no_command:
      en: "An engine's command is empty."
      zh: "引擎的命令为空。"
    forfeit:
      en: "%{engine} forfeits a game: %{cause}"
      zh: "%{engine} 被判负一局：%{cause}"
    interrupted:
      en: "The match was interrupted. Finished games: %{count}"
      zh: "对战已中断，共下完 %{count} 局"
    line:
      en: "line %{number}"
      zh: "第 %{number} 行"
    game:
      en: "game %{number}"
      zh: "第 %{number} 局"
    other_size:
      en: "its board is %{size}x%{size}, but the match is on %{played}x%{played}. Use --size %{size}"
      zh: "它的棋盘是 %{size}x%{size}，而比赛用的是 %{played}x%{played}。请使用 --size %{size}"
    no_openings:
      en: "the file holds no opening"
      zh: "文件中没有开局"
    score:
      en: "Won %{wins}, lost %{losses}, drew %{draws}: %{percent}%"
      zh: "%{wins} 胜 %{losses} 负 %{draws} 和：%{percent}%"
    elo:
      en: "Elo: %{elo} ± %{error} (95% confidence)"
      zh: "Elo：%{elo} ± %{error}（95% 置信度）"
    time:
      en: "Mean time for a move: %{first} ms against %{second} ms"
      zh: "每手平均用时：%{first} 毫秒对 %{second} 毫秒"
    sprt_passed:
      en: "Sequential test: passed (log-likelihood ratio %{llr})"
      zh: "序贯检验：通过（对数似然比 %{llr}）"
    sprt_failed:
      en: "Sequential test: failed (log-likelihood ratio %{llr})"
      zh: "序贯检验：未通过（对数似然比 %{llr}）"
    sprt_open:
      en: "Sequential test: needs more games (log-likelihood ratio %{llr})"
      zh: "序贯检验：需要更多对局（对数似然比 %{llr}）"
