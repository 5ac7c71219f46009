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
  en: "%{file} is damaged or is not a gridhall database (%{cause}), and was left untouched. Restore a backup, or name another folder with --data"
  zh: "%{file} 已损坏或不是 gridhall 的数据库（%{cause}），未做改动。请恢复备份，或用 --data 指定别的文件夹"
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
