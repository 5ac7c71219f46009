_version: 2
cli:
  error:
    en: "gridhall: %{cause}"
    zh: "gridhall：%{cause}"
  no_home:
    en: "Cannot find your home folder. Name a folder with --data."
    zh: "找不到你的主文件夹。请用 --data 指定一个文件夹。"
