# The river run: an escort, and a choice between a guarded channel and bad water.
format: 1
title: River run
ruleset: dicecode
briefing: >-
  The traders must get their barge out to the east, and the pirates mean to sink it. A boom and a monitor close the deep
  channel, while the way south of the island is all shallows and rapids. Shoot the boom away or risk the bad water, and
  let mist and fog hide the barge.
rounds: 18

map:
  medium: water
  size: [250, 150]
  terrain:
    - kind: shallows
      polygon: [[167, 108], [157, 117], [138, 122], [120, 121], [100, 115], [97, 107], [100, 102], [118, 96], [141, 95],
                [155, 100]]
    - {kind: shallows, polygon: [[63, 43], [61, 47], [42, 46], [30, 42], [23, 37], [29, 33], [47, 34], [58, 36]]}
    - kind: rapids
      polygon: [[159, 116], [158, 122], [149, 126], [138, 124], [133, 120], [136, 116], [144, 113], [152, 113]]
    - {kind: reeds, polygon: [[84, 119], [79, 123], [64, 123], [54, 120], [44, 112], [56, 108], [69, 110], [83, 113]]}
    - {kind: reeds, polygon: [[232, 41], [223, 44], [210, 43], [201, 37], [197, 30], [205, 28], [215, 27], [225, 33]]}
    - {kind: mist, polygon: [[102, 98], [91, 104], [81, 102], [72, 95], [70, 85], [78, 82], [88, 83], [97, 90]]}
    - kind: fog
      polygon: [[203, 98], [200, 106], [191, 113], [185, 113], [180, 108], [181, 101], [189, 95], [196, 96]]
    - kind: channel
      width: 14
      path: [[0, 72], [40, 72], [76, 60], [112, 46], [150, 46], [186, 62], [216, 76], [250, 78]]
    - kind: shore
      name: north bank
      polygon: [[-8, -8], [258, -8], [258, 44], [238, 40], [220, 30], [196, 28], [176, 20], [152, 18], [136, 22],
                [116, 16], [92, 18], [70, 28], [48, 34], [24, 32], [-8, 40]]
    - kind: shore
      name: south bank
      polygon: [[-8, 158], [-8, 108], [16, 106], [38, 114], [60, 124], [88, 126], [112, 134], [144, 132], [170, 134],
                [196, 126], [220, 116], [240, 114], [258, 118], [258, 158]]
    - kind: shore
      name: island
      polygon: [[104, 80], [114, 72], [132, 69], [150, 72], [162, 80], [156, 88], [138, 91], [116, 89]]
    - {kind: rock, polygon: [[130, 81], [128, 84], [121, 84], [118, 80], [121, 76], [128, 76]]}
    - {kind: rock, polygon: [[162, 128], [159, 130], [154, 128], [156, 125], [159, 124]]}
    - {kind: building, name: toll house, polygon: [[139.5, 75.8], [149.4, 77.2], [148.5, 84.2], [138.6, 82.8]]}
    - {kind: building, polygon: [[133.7, 5.6], [149.7, 4.5], [150.3, 12.4], [134.3, 13.5]]}
    - {kind: building, polygon: [[117.9, 2.6], [126.9, 3.5], [126.1, 11.4], [117.1, 10.5]]}
    - {kind: building, polygon: [[16.2, 112.4], [29.8, 115.8], [27.8, 123.6], [14.2, 120.2]]}
    - {kind: building, polygon: [[35.4, 123.3], [43, 126.1], [40.6, 132.7], [33, 129.9]]}
    - {kind: breakwater, width: 2.5, path: [[136, 20], [136, 30]]}
    - {kind: breakwater, width: 2.5, path: [[136, 71], [136, 63]]}
    - {kind: breakwater, width: 2.5, path: [[22, 109], [25, 98]]}
    - {kind: object, name: boom, width: 1.5, path: [[136, 31], [136, 62]]}

sides:
  traders:
    control: human
    objectives: [{escape: east, unit: pelican}]
    units:
      pelican:
        vehicle: barge
        at: [40, 72]
        heading: 85
        speed: 3D
        crew:
          marthe: {station: pilot, reflexes: 3D, piloting: 6D}
          jonas: &gunner {station: gunner, gunnery: 4D+2, will: 3D}
      heron:
        vehicle: patrol-boat
        at: [60, 54]
        heading: 75
        speed: 3D
        crew:
          yves: {station: pilot, reflexes: 3D, piloting: 5D}
          awa: *gunner
      tern:
        vehicle: speedboat
        at: [58, 86]
        heading: 90
        speed: 3D
        crew:
          noé: &racer {station: pilot, reflexes: 3D, piloting: 4D, gunnery: 4D, will: 3D}
  pirates:
    control: rookie
    objectives: [{destroy: pelican}]
    units:
      caiman:
        vehicle: river-monitor
        at: [196, 58]
        heading: 285
        speed: 1D
        crew:
          barbe: &helm {station: pilot, reflexes: 2D, piloting: 5D}
          crochet: {station: gunner, weapons: [bow-gun], gunnery: 3D+2}
          mousse: {station: gunner, weapons: [stern-gun], gunnery: 3D+2}
      toad:
        vehicle: hovercraft
        at: [168, 106]
        heading: 270
        speed: 2D
        crew: {rosa: *helm, tom: {station: gunner, gunnery: 3D+2}}
      pike: {vehicle: speedboat, at: [214, 92], heading: 280, speed: 2D, crew: {jack: {piloting: 4D, gunnery: 4D}}}
