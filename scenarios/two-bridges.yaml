# The escort: an ambush, smoke, and bridges on which it is more dangerous to be hit (T9).
format: 1
title: Two bridges
ruleset: throttle
briefing: >-
  Get the lorry over the river and out to the east. Something is lying in wait on the far bank, and a vehicle that runs
  out of integrity on a bridge adds 2 to its roll. Send the escort ahead, keep your speed up, and lay smoke.
rounds: 16
danger:
  zones: {stone bridge: 2, trestle: 2}

map:
  size: [280, 160]
  terrain:
    - {kind: rough, polygon: [[58, 66], [78, 60], [98, 68], [100, 86], [82, 96], [60, 88]]}
    - {kind: rough, polygon: [[196, 128], [216, 122], [240, 130], [238, 148], [214, 154], [198, 146]]}
    - {kind: dense, polygon: [[106, 8], [120, 4], [128, 14], [126, 28], [113, 30], [104, 21]]}
    - {kind: dense, polygon: [[156, 138], [168, 134], [178, 142], [176, 154], [162, 157], [154, 149]]}
    - {kind: cover, polygon: [[172, 18], [190, 12], [206, 18], [206, 30], [190, 35], [174, 31]]}
    - {kind: cover, polygon: [[96, 128], [110, 124], [122, 131], [120, 143], [106, 147], [95, 140]]}
    - {kind: water, name: river, polygon: [[130, -2], [146, -2], [149, 18], [147, 38], [132, 38], [133, 18]]}
    - kind: water
      name: river
      polygon: [[132, 58], [147, 58], [146, 72], [150, 86], [151, 100], [136, 100], [134, 86], [130, 72]]
    - {kind: water, name: river, polygon: [[136, 120], [151, 120], [148, 140], [150, 162], [133, 162], [132, 140]]}
    - {kind: road, width: 12, path: [[0, 62], [40, 52], [90, 48], [180, 48], [220, 60], [250, 76], [280, 80]]}
    - {kind: road, width: 10, path: [[14, 60], [36, 92], [70, 110], [186, 110], [222, 98], [250, 77]]}
    - {kind: object, name: parapet, path: [[129, 39], [150, 39]]}
    - {kind: object, name: parapet, path: [[129, 57], [150, 57]]}
    - {kind: object, name: parapet, path: [[133, 101], [154, 101]]}
    - {kind: object, name: parapet, path: [[133, 119], [154, 119]]}
    - {kind: building, name: mill, polygon: [[156, 64], [169, 64], [169, 75], [156, 75]]}
    - {kind: building, name: granary, polygon: [[196, 72], [210, 74], [208.4, 86], [194.4, 84]]}
    - {kind: building, name: toll house, polygon: [[114, 60], [123, 60], [123, 68], [114, 68]]}
    - {kind: building, name: barn, polygon: [[228, 34], [243, 39], [240, 48], [225, 43]]}
    - {kind: rock, polygon: [[4, 130], [16, 120], [34, 124], [40, 140], [28, 153], [9, 150]]}
    - {kind: rock, polygon: [[40, 14], [52, 6], [68, 9], [72, 22], [60, 30], [44, 27]]}
    - {kind: rock, polygon: [[252, 128], [262, 120], [275, 124], [277, 140], [266, 148], [254, 142]]}
    - {kind: rock, polygon: [[254, 12], [264, 5], [276, 10], [275, 23], [262, 26]]}
  zones:
    stone bridge: {path: [[130, 48], [149, 48]], width: 20}
    trestle: {path: [[134, 110], [153, 110]], width: 20}

sides:
  convoy:
    control: human
    objectives: [{escape: east, unit: dray}]
    units:
      dray: {vehicle: supply-lorry, at: [10, 60], heading: 78}
      mastiff: {vehicle: battle-tank, at: [50, 51], heading: 86, speed: 1}
      terrier: {vehicle: half-track, at: [48, 98], heading: 112, speed: 1}
  wardens:
    control: rookie
    objectives: [{destroy: dray}]
    units:
      pike: {vehicle: tank-hunter, at: [218, 80], heading: 290, hidden: true}
      crayfish: {vehicle: spider-walker, at: [262, 62], heading: 265}
