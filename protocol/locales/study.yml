_version: 2

level.sees_1:
  en: "Misses many open threes"
  zh: "常常看不到活三"
level.sees_2:
  en: "Often misses a three on a diagonal"
  zh: "斜线上的活三经常看漏"
level.sees_3:
  en: "Sees most threes, and never looks ahead"
  zh: "能看到大多数活三，但不往后算"
level.sees_4:
  en: "Sees every three, and knows good shapes"
  zh: "不会看漏活三，也懂得好的棋形"
level.sees_5:
  en: "Sees every win within five moves"
  zh: "五手之内的胜负都能算清"
level.sees_6:
  en: "Plans several moves ahead"
  zh: "能往后算好几手"
level.sees_7:
  en: "Finds long forced wins"
  zh: "能算出很长的必胜着法"
level.sees_8:
  en: "Thinks as deeply as it can in about a second"
  zh: "每手全力思考约一秒"
level.note:
  en: "Level %{level}: %{sees}"
  zh: "%{level} 级：%{sees}"
level.try_harder:
  en: "You beat level %{beaten}. Try level %{level} next: %{sees}"
  zh: "你战胜了 %{beaten} 级。接下来试试 %{level} 级：%{sees}"
level.try_easier:
  en: "That is %{count} losses in a row. Try level %{level}: %{sees}"
  zh: "已经连输 %{count} 局。试试 %{level} 级：%{sees}"
level.play:
  en: "play level %{level}"
  zh: "挑战 %{level} 级"

comment.opening:
  en: "Opening: %{name}"
  zh: "开局：%{name}"
comment.one:
  en: "%{colour} %{point} %{deed}."
  zh: "%{colour} %{point} %{deed}。"
comment.two:
  en: "%{colour} %{point} %{first} and %{second}."
  zh: "%{colour} %{point} %{first}，并%{second}。"
comment.but:
  en: "%{colour} %{point} %{first}, but %{second}."
  zh: "%{colour} %{point} %{first}，但%{second}。"
comment.begins:
  en: "begins the game"
  zh: "开局"
comment.quiet:
  en: "threatens nothing yet"
  zh: "暂时没有威胁"
comment.makes:
  en: "makes %{shape}"
  zh: "形成%{shape}"
comment.blocks:
  en: "blocks %{shape}"
  zh: "挡住%{shape}"
comment.blocks_part:
  en: "blocks only a part of the threat"
  zh: "只挡住了一处威胁"
comment.leaves:
  en: "does not block %{shape}"
  zh: "没有挡%{shape}"
comment.forced_win:
  en: "%{sentence} It begins a forced win in %{count}."
  zh: "%{sentence}从这一手起，%{count} 手内必胜。"
comment.open_two:
  en: "an open two"
  zh: "活二"
comment.open_three:
  en: "an open three"
  zh: "活三"
comment.double_three:
  en: "two open threes"
  zh: "双活三"
comment.four:
  en: "a four"
  zh: "冲四"
comment.four_three:
  en: "a four and an open three"
  zh: "四三"
comment.double_four:
  en: "two fours"
  zh: "双四"
comment.open_four:
  en: "an open four"
  zh: "活四"
comment.key:
  en: "threats"
  zh: "威胁提示"

study.activity:
  en: "Study a position"
  zh: "研究局面"
study.title:
  en: "Study board %{size}x%{size} %{rule}"
  zh: "研究棋盘 %{size}x%{size} %{rule}"
study.moves_help:
  en: "Leave it empty for an empty board. Or paste moves like h8 i9, or a game record"
  zh: "留空则从空棋盘开始。也可以粘贴着法（如 h8 i9）或棋谱"
study.file:
  en: "Or a file"
  zh: "或棋谱文件"
study.file_help:
  en: "A game record: SGF, PSQ, RIF, C5 or a list of moves"
  zh: "棋谱文件：SGF、PSQ、RIF、C5 或着法列表"
study.too_large:
  en: "A record for a study board can have %{most} bytes at most"
  zh: "研究棋盘的棋谱最多 %{most} 字节"
study.unreadable:
  en: "Cannot read %{file}: %{cause}"
  zh: "无法读取 %{file}：%{cause}"
study.first_of:
  en: "The record holds %{count} games. This is the first"
  zh: "棋谱中有 %{count} 局，这是第一局"
study.left_out:
  en: "Variations left out, because they are illegal or too many: %{count}"
  zh: "有 %{count} 个变化因为不合规则或数量太多而被略去"
study.no_analysis:
  en: "The AI does not help while hints are off, or during a contest"
  zh: "提示关闭时或比赛进行中，AI 不提供帮助"
study.best:
  en: "Best moves"
  zh: "最佳着法"
study.chance:
  en: "%{colour} %{percent}%"
  zh: "%{colour} %{percent}%"
study.wins_in:
  en: "%{colour} wins in %{count}"
  zh: "%{colour} %{count} 手胜"
study.variations:
  en: "Variations"
  zh: "变化"
study.main_line:
  en: "Main line"
  zh: "主变"
study.led_by:
  en: "%{name} leads this board"
  zh: "由 %{name} 操作"
study.key.open:
  en: "study"
  zh: "研究"
study.key.learn:
  en: "learn from the mistakes"
  zh: "从失误中学习"
study.key.copy:
  en: "open my own copy"
  zh: "复制一份自己研究"
study.key.play_on:
  en: "play on against the AI"
  zh: "从这里与 AI 对弈"
study.key.save:
  en: "save as SGF"
  zh: "保存为 SGF"
study.key.remove:
  en: "remove this move"
  zh: "删除这一手"
study.key.variation:
  en: "next variation"
  zh: "下一个变化"
study.key.best:
  en: "play the best move"
  zh: "下最佳着法"
study.confirm_remove:
  en: "Remove this move, with all the moves after it?"
  zh: "删除这一手及其后的所有着法吗？"
study.level:
  en: "Level"
  zh: "AI 等级"
study.file_name:
  en: "File"
  zh: "文件"
study.saved:
  en: "Saved as %{file}"
  zh: "已保存为 %{file}"
study.file_exists:
  en: "%{file} exists already. Choose another name"
  zh: "%{file} 已经存在，请换一个名字"
study.from_position:
  en: "Began from a position with %{count} stones"
  zh: "从已有 %{count} 子的局面开始"
study.from_position_one:
  en: "Began from a position with 1 stone"
study.refusal.both:
  en: "Give moves or a file, not both"
  zh: "着法和文件只能给一个"
study.refusal.not_base64:
  en: "The file is not in Base64"
  zh: "文件不是 Base64 编码"
study.refusal.full:
  en: "A study holds %{lines} variations and %{stones} stones at most. Remove some moves first"
  zh: "一个研究最多 %{lines} 个变化、%{stones} 个棋子。请先删除一些着法"
study.refusal.no_later_move:
  en: "This variation has no later move"
  zh: "这个变化后面没有着法了"
study.refusal.no_variation:
  en: "There is no such variation"
  zh: "没有这个变化"
study.refusal.exercise_first:
  en: "Finish the exercise first"
  zh: "请先完成练习"
study.refusal.no_exercise:
  en: "There is no exercise on this board"
  zh: "这个棋盘上没有练习"
study.refusal.wait:
  en: "The AI is still thinking"
  zh: "AI 还在思考"
study.refusal.needs_ai:
  en: "Only a game against the AI, without Swap2, can begin from a position"
  zh: "只有与 AI 对弈且不用 Swap2 时，才能从已有局面开始"
study.refusal.bad_position:
  en: "These moves are not a game that can go on"
  zh: "这些着法不是一局可以继续的棋"

exercise.title:
  en: "Mistake %{number} of %{count}"
  zh: "第 %{number} 处失误，共 %{count} 处"
exercise.finding:
  en: "The AI is looking for the turning points…"
  zh: "AI 正在寻找转折点…"
exercise.none:
  en: "The AI can prove no mistake here. Study any move that you like"
  zh: "AI 没有找到能证明的失误。你可以随意研究任何一手"
exercise.lost:
  en: "%{colour} played %{played} here, and that loses by force. Find a better move"
  zh: "%{colour}在这里下了 %{played}，导致必败。请找一手更好的棋"
exercise.missed:
  en: "%{colour} played %{played} here, and missed a forced win. Find the move that wins"
  zh: "%{colour}在这里下了 %{played}，错过了必胜。请找出制胜的一手"
exercise.checking:
  en: "Checking %{point}…"
  zh: "正在检查 %{point}…"
exercise.same:
  en: "%{point} is the move that was played. Try another"
  zh: "%{point} 就是实战下的那一手。请再试一手"
exercise.loses:
  en: "%{point} loses: after %{reply}, %{other} wins by force. Try another"
  zh: "%{point} 会输：%{other}下 %{reply} 后必胜。请再试一手"
exercise.no_win:
  en: "%{point} does not win: %{other} answers at %{reply}. Try another"
  zh: "%{point} 赢不了：%{other}会应在 %{reply}。请再试一手"
exercise.weak:
  en: "%{point} is much weaker than the best move. Try another"
  zh: "%{point} 比最佳着法差得多。请再试一手"
exercise.right:
  en: "Yes! %{sentence}"
  zh: "答对了！%{sentence}"
exercise.holds:
  en: "%{point} is better: the AI finds no forced win against it"
  zh: "%{point} 更好：AI 找不到对方的必胜着法"
exercise.wins:
  en: "%{point} wins by force, as the numbers show"
  zh: "%{point} 必胜，棋子上的数字是顺序"
exercise.refuted:
  en: "After %{played}, %{other} wins by force, as the numbers show"
  zh: "下 %{played} 之后，%{other}必胜，棋子上的数字是顺序"
exercise.answered:
  en: "After %{played}, %{other} answers at %{reply}, and the AI finds no win for %{colour}"
  zh: "下 %{played} 之后，%{other}应在 %{reply}，AI 就找不到%{colour}的必胜着法了"
exercise.show_answer:
  en: "show the answer"
  zh: "看答案"
exercise.show_why:
  en: "see why %{played} was wrong"
  zh: "看看 %{played} 错在哪里"
exercise.next:
  en: "next mistake"
  zh: "下一处失误"
exercise.finish:
  en: "finish"
  zh: "完成"
