_version: 2

open.in_use:
  en: "Another gridhall is already using %{folder}. Close it, or name another folder with --data"
  zh: "另一个 gridhall 正在使用 %{folder}。请关闭它，或用 --data 指定别的文件夹"
open.unwritable:
  en: "Cannot write to %{folder}: %{cause}. Name another folder with --data"
  zh: "无法写入 %{folder}：%{cause}。请用 --data 指定别的文件夹"
open.newer:
  en: "%{file} was written by a newer gridhall, and was left untouched. Update gridhall, or name another folder with --data"
  zh: "%{file} 由更新版本的 gridhall 写入，未做改动。请升级 gridhall，或用 --data 指定别的文件夹"
open.damaged:
  en: "%{file} is damaged or is not a gridhall database (%{cause}), and was left untouched. To go back to the newest good copy, run: %{command}"
  zh: "%{file} 已损坏或不是 gridhall 的数据库（%{cause}），未做改动。要恢复到最新的完好副本，请运行：%{command}"
open.bad_code:
  en: "A join code has 4 to 12 digits"
  zh: "加入码应为 4 到 12 位数字"
open.bad_key:
  en: "The teacher's key needs at least %{least} characters"
  zh: "教师密钥至少要有 %{least} 个字符"
open.missing:
  en: "There is no hall in %{folder}. Name the host's data folder with --data"
  zh: "%{folder} 里没有大厅的数据。请用 --data 指定主机的数据文件夹"
open.occupied:
  en: "%{folder} already holds a hall, which was left untouched. Name a new folder"
  zh: "%{folder} 里已有一个大厅的数据，未做改动。请指定一个新的文件夹"
open.lost:
  en: "The hall is damaged: %{file} is empty or missing. Nothing was changed. To go back to the newest good copy, run: %{command}"
  zh: "大厅的数据已损坏：%{file} 是空的或已丢失。未做任何改动。要恢复到最新的完好副本，请运行：%{command}"
open.unreadable:
  en: "Cannot read %{file}: %{cause}"
  zh: "无法读取 %{file}：%{cause}"

restore.done:
  en: "The hall went back to %{time}, from %{file}. What was played after that is not in it"
  zh: "已用 %{file} 把大厅恢复到 %{time}。此后的对局不在其中"
restore.kept:
  en: "The files that were replaced are kept in %{folder}"
  zh: "被替换的文件保存在 %{folder}"
restore.skipped:
  en: "Skipped %{file}, which is damaged or cannot be read"
  zh: "已跳过 %{file}：它已损坏或无法读取"
restore.in_use:
  en: "A host is running in %{folder}. Stop it, and then restore. Nothing was changed"
  zh: "%{folder} 的主机正在运行。请先停止它再恢复。未做任何改动"
restore.not_damaged:
  en: "No damage was found in %{folder}, so nothing was changed. To go back to a copy anyway, name it: %{command}"
  zh: "%{folder} 中没有发现损坏，因此未做改动。如果仍要恢复到某个副本，请指定它：%{command}"
restore.no_backup:
  en: "There is no good automatic backup in %{folder}. Nothing was changed. To start a new hall, give `host` another folder with --data. If you have a copy from `gridhall backup`, run: %{command}"
  zh: "%{folder} 里没有完好的自动备份，未做任何改动。要开设新的大厅，请用 --data 给 `host` 指定别的文件夹。如果你有 `gridhall backup` 生成的副本，请运行：%{command}"
restore.no_copy:
  en: "There is no copy of a hall at %{path}. Nothing was changed"
  zh: "%{path} 处没有大厅的副本，未做任何改动"
restore.bad_copy:
  en: "The copy %{file} is damaged or is not a gridhall database. Nothing was changed"
  zh: "副本 %{file} 已损坏或不是 gridhall 的数据库，未做任何改动"
