# An escort through an asteroid belt: a slow ship's momentum, an ambush, and a ram.
format: 1
title: Ore run
ruleset: salvo
briefing: >-
  Bring the freighter through the belt to the smelter, with a year’s ore aboard. It is slow to gather speed and just as
  slow to swerve, so choose your gap early. Only one wrecker is in plain view, but they never come alone.
rounds: 16

map:
  size: [340, 200]
  terrain:
    - {kind: lane, width: 16, path: [[0, 128], [90, 122], [170, 102], [250, 84], [306, 80]]}
    - kind: dust
      polygon: [[170, 82], [149, 72], [132, 47], [127, 19], [129, -6], [151, 9], [165, 29], [178, 67]]
    - kind: dust
      polygon: [[208, 202], [190, 196], [177, 170], [173, 146], [180, 122], [193, 132], [211, 160], [210, 180]]
    - kind: nebula
      polygon: [[267, 135], [262, 151], [241, 167], [222, 167], [210, 160], [215, 141], [227, 127], [251, 126]]
    - kind: nebula
      polygon: [[239, 33], [228, 44], [213, 49], [193, 38], [177, 22], [191, 15], [220, 13], [237, 23]]
    - kind: nebula
      polygon: [[72, 29], [74, 40], [53, 53], [28, 59], [7, 56], [19, 38], [39, 24], [68, 18]]
    - kind: asteroid
      polygon: [[168, 63], [166, 68], [159, 71], [151, 70], [146, 61], [149, 55], [157, 53], [166, 56]]
    - kind: asteroid
      polygon: [[149, 22], [144, 28], [138, 29], [132, 26], [133, 20], [138, 15], [145, 17]]
    - kind: asteroid
      polygon: [[172, 34], [170, 38], [165, 38], [164, 35], [167, 30], [170, 30]]
    - kind: asteroid
      polygon: [[197, 137], [191, 147], [185, 149], [178, 146], [172, 139], [175, 130], [184, 127], [192, 128]]
    - kind: asteroid
      polygon: [[210, 179], [206, 186], [200, 186], [194, 182], [194, 178], [201, 174], [207, 173]]
    - kind: asteroid
      polygon: [[176, 171], [174, 174], [170, 173], [168, 171], [170, 167], [174, 167]]
    - kind: asteroid
      polygon: [[132, 160], [129, 164], [122, 164], [120, 160], [122, 156], [130, 155]]
    - kind: asteroid
      polygon: [[108, 68], [106, 72], [102, 73], [99, 69], [101, 64], [106, 64]]
    - kind: asteroid
      polygon: [[266, 122], [265, 126], [259, 126], [259, 123], [259, 119], [265, 119]]
    - {kind: girder, width: 2, path: [[328, 58], [328, 102]]}
    - {kind: station, name: smelter, hull: 400, armour: 22, circle: {at: [328, 80], radius: 8}}
  zones:
    berth: {circle: {at: [290, 80], radius: 24}}

sides:
  convoy:
    control: human
    objectives: [{reach: berth, unit: dray}]
    units:
      dray: {vehicle: ore-freighter, at: [22, 127], heading: 85, speed: 6}
      bulwark: {vehicle: frigate, at: [44, 104], heading: 85, speed: 10}
  wreckers:
    control: rookie
    objectives: [{destroy: dray}]
    units:
      gnat: {vehicle: picket, at: [286, 40], heading: 250}
      lurker: {vehicle: torpedo-boat, at: [238, 146], heading: 285, hidden: true}
      maul: {vehicle: ram-ship, at: [96, 192], heading: 50, speed: 20, reserve: true}

triggers:
  - when: {round: 4}
    do:
      - {message: "A drive flares astern. That ship has no guns, only a prow."}
      - {arrive: maul}
