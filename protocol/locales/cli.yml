_version: 2

cli.error:
  en: "gridhall: %{cause}"
  zh: "gridhall：%{cause}"
cli.no_home:
  en: "Cannot find your home folder. Name a folder with --data."
  zh: "找不到你的主文件夹。请用 --data 指定一个文件夹。"
cli.no_terminal:
  en: "This needs a terminal. To host without one, use gridhall host --headless"
  zh: "需要在终端里运行。没有终端时，请用 gridhall host --headless 开设大厅"
cli.bad_listen:
  en: "Cannot listen on \"%{address}\". Give a port, an address of this computer, or both, such as 0.0.0.0:7878"
  zh: "无法监听“%{address}”。请给出端口、本机地址或两者，例如 0.0.0.0:7878"
cli.port_busy:
  en: "Port %{port} is in use. Is gridhall already hosting on this computer? Close it, or choose another port: gridhall host --listen %{other}"
  zh: "端口 %{port} 已被占用。这台电脑上是否已经开设了大厅？请关闭它，或换一个端口：gridhall host --listen %{other}"
cli.cannot_listen:
  en: "Cannot listen on %{address}: %{cause}. Choose another address or port with --listen"
  zh: "无法监听 %{address}：%{cause}。请用 --listen 换一个地址或端口"
cli.join_code:
  en: "join code %{code}"
  zh: "加入码 %{code}"
cli.students_run:
  en: "students run: gridhall join %{address}"
  zh: "学生请运行：gridhall join %{address}"
cli.backed_up:
  en: "Copied. To open the copy: gridhall host --data %{folder}"
  zh: "已复制。要打开这个副本，请运行：gridhall host --data %{folder}"
