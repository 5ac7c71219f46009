_version: 2

opening.direct_1:
  en: "Cold Star"
  zh: "寒星"
opening.direct_2:
  en: "Stream Moon"
  zh: "溪月"
opening.direct_3:
  en: "Sparse Star"
  zh: "疏星"
opening.direct_4:
  en: "Flower Moon"
  zh: "花月"
opening.direct_5:
  en: "Waning Moon"
  zh: "残月"
opening.direct_6:
  en: "Rain Moon"
  zh: "雨月"
opening.direct_7:
  en: "Gold Star"
  zh: "金星"
opening.direct_8:
  en: "Pine Moon"
  zh: "松月"
opening.direct_9:
  en: "Hill Moon"
  zh: "丘月"
opening.direct_10:
  en: "New Moon"
  zh: "新月"
opening.direct_11:
  en: "Lucky Star"
  zh: "瑞星"
opening.direct_12:
  en: "Mountain Moon"
  zh: "山月"
opening.direct_13:
  en: "Wandering Star"
  zh: "游星"
opening.indirect_1:
  en: "Long Star"
  zh: "长星"
opening.indirect_2:
  en: "Gorge Moon"
  zh: "峡月"
opening.indirect_3:
  en: "Constant Star"
  zh: "恒星"
opening.indirect_4:
  en: "Water Moon"
  zh: "水月"
opening.indirect_5:
  en: "Shooting Star"
  zh: "流星"
opening.indirect_6:
  en: "Cloud Moon"
  zh: "云月"
opening.indirect_7:
  en: "Bay Moon"
  zh: "浦月"
opening.indirect_8:
  en: "Mist Moon"
  zh: "岚月"
opening.indirect_9:
  en: "Silver Moon"
  zh: "银月"
opening.indirect_10:
  en: "Bright Star"
  zh: "明星"
opening.indirect_11:
  en: "Slanting Moon"
  zh: "斜月"
opening.indirect_12:
  en: "Famous Moon"
  zh: "名月"
opening.indirect_13:
  en: "Comet"
  zh: "彗星"
