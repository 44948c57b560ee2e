# Generators, fires and a turn in the weather: one great ship against three small ones.
format: 1
title: Crystal squall
ruleset: windship
briefing: >-
  Three raiding skiffs have the wind of your frigate and her tender, and they throw fire. Burn crystals to fight your
  way upwind, and keep hands ready for the buckets. The glass is falling, so heed your lookout.
rounds: 20

wind: east
changes:
  - {round: 5, wind: northeast, weather: rain}
  - {round: 9, wind: north, gusts: 55, weather: clear}

map:
  medium: air
  size: [450, 300]
  terrain:
    - kind: turbulence
      polygon: [[260, 42], [260, 59], [232, 70], [196, 71], [168, 63], [140, 51], [140, 33], [164, 19],
                [196, 12], [229, 17], [249, 28]]
    - kind: turbulence
      polygon: [[342, 262], [318, 274], [295, 282], [265, 292], [241, 280], [226, 268], [217, 254], [239, 243],
                [266, 233], [297, 240], [331, 246]]
    - kind: squall
      polygon: [[446, 59], [433, 71], [407, 73], [382, 59], [358, 48], [350, 31], [354, 17], [375, 14],
                [397, 16], [421, 25], [434, 41]]
    - kind: storm
      polygon: [[457, 22], [450, 35], [430, 38], [408, 40], [400, 28], [395, 16], [412, 8], [431, 3],
                [445, 12]]
    - kind: haze
      polygon: [[159, 254], [156, 268], [129, 273], [100, 265], [69, 258], [57, 243], [69, 232], [75, 218],
                [107, 222], [134, 228], [154, 240]]
    - {kind: cloud, polygon: [[99, 52], [86, 62], [67, 68], [44, 68], [35, 57], [27, 45], [44, 35], [67, 37], [90, 40]]}
    - kind: cloud
      polygon: [[414, 255], [408, 266], [391, 273], [372, 268], [362, 260], [356, 249], [372, 242], [390, 240],
                [409, 244]]
    - kind: haze
      polygon: [[289, 105], [283, 114], [267, 120], [250, 116], [236, 110], [235, 100], [247, 91], [266, 93],
                [283, 96]]
    - kind: peak
      name: the Fang
      polygon: [[218, 36], [213, 46], [200, 54], [183, 50], [173, 41], [171, 30], [182, 21], [199, 20],
                [214, 25]]
    - {kind: peak, polygon: [[249, 26], [244, 33], [233, 37], [225, 30], [224, 22], [233, 17], [244, 18]]}
    - kind: peak
      name: the Old Man
      polygon: [[306, 268], [299, 278], [286, 281], [269, 283], [262, 273], [261, 263], [270, 255], [286, 252],
                [303, 256]]
    - {kind: peak, polygon: [[256, 282], [253, 288], [243, 290], [235, 286], [236, 279], [244, 274], [253, 276]]}
    - {kind: tower, name: mooring mast, circle: {at: [34, 262], radius: 7}}

sides:
  wardens:
    control: human
    units:
      albatross: {vehicle: sky-frigate, at: [105, 140], heading: 80}
      wren: {vehicle: sky-skiff, at: [85, 185], heading: 80}
  reavers:
    control: rookie
    units:
      kite: {vehicle: sky-skiff, at: [365, 110], heading: 260}
      merlin: {vehicle: sky-skiff, at: [385, 155], heading: 270}
      harrier: {vehicle: sky-skiff, at: [365, 200], heading: 280}
