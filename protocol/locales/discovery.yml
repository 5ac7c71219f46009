_version: 2

discovery.searching:
  en: "Looking for halls nearby. You can also type the address"
  zh: "正在查找附近的大厅，也可以直接输入地址"
discovery.found:
  en: "Halls nearby"
  zh: "附近的大厅"
discovery.pick:
  en: "use this hall"
  zh: "选择此大厅"
