# The ramming arena: spurs matter more than guns, and the scenario adds a manoeuvre of its own.
format: 1
title: The tar pit
ruleset: dicecode
briefing: >-
  Each team has two rammers and a hauler, and the first to wreck the other's hauler wins. Only the faster vehicle can
  ram, so keep your speed up, turn hard on the arena's grippy floor, and put your spur in a flank or a tail. A jump
  clears the tar and the barriers, if your nerve holds.
rounds: 20
house: {turn_limits: {slow: 135, brisk: 135}, ram_size_step: 0}  # a grippy floor, and spurs that bite any hull

manoeuvres:
  jump:
    hint: Leap over tar and barriers, in a straight line.
    base: 4
    steer: false
    danger: 1D
    crosses: [hazard, object]

map:
  size: [200, 140]
  terrain:
    - kind: road
      width: 12
      path: [[162, 70], [160, 80], [154, 90], [144, 98], [131, 105], [116, 109], [100, 110], [84, 109], [69, 105],
             [56, 98], [46, 90], [40, 80], [38, 70], [40, 60], [46, 50], [56, 42], [69, 35], [84, 31], [100, 30],
             [116, 31], [131, 35], [144, 42], [154, 50], [160, 60], [162, 70], [160, 80]]
    - kind: hazard
      name: tar pit
      polygon: [[108, 70], [106, 76], [103, 80], [97, 79], [94, 76], [92, 70], [94, 64], [97, 60], [103, 61], [106, 64]]
    - kind: wall
      name: arena wall
      width: 2
      path: [[192, 70], [190, 84], [183, 98], [172, 110], [157, 120], [140, 128], [120, 132], [100, 134], [80, 132],
             [60, 128], [43, 120], [28, 110], [17, 98], [10, 84], [8, 70], [10, 56], [17, 42], [28, 30], [43, 20],
             [60, 12], [80, 8], [100, 6], [120, 8], [140, 12], [157, 20], [172, 30], [183, 42], [190, 56], [192, 70]]
    - {kind: object, name: barrier, width: 1.5, path: [[100, 46], [100, 50]]}
    - {kind: object, name: barrier, width: 1.5, path: [[100, 90], [100, 94]]}
    - {kind: building, name: stand, polygon: [[9.4, 19.3], [34, 2.1], [38.6, 8.7], [14, 25.9]]}
    - {kind: building, name: stand, polygon: [[161.4, 131.3], [186, 114.1], [190.6, 120.7], [166, 137.9]]}
    - {kind: building, name: pits, polygon: [[172.4, 4.6], [188.8, 16], [183.6, 23.4], [167.2, 12]]}
    - {kind: building, name: pits, polygon: [[16.4, 116.6], [32.8, 128], [27.6, 135.4], [11.2, 124]]}
    - {kind: object, name: drums, circle: {at: [192, 26], radius: 2}}
    - {kind: object, name: drums, circle: {at: [8, 114], radius: 2}}

sides:
  bulls:
    control: human
    objectives: [{destroy: sow}]
    units:
      toro:
        vehicle: rammer
        at: [70, 38]
        heading: 90
        speed: 3D
        crew:
          carmen: &driver {station: pilot, reflexes: 3D, piloting: 5D, gunnery: 3D, will: 3D}
      bison: {vehicle: rammer, at: [70, 96], heading: 90, speed: 3D, crew: {diego: *driver}}
      aurochs:
        vehicle: hauler
        at: [66, 70]
        heading: 20
        speed: 2D
        crew:
          paco: &trucker {station: pilot, reflexes: 2D, piloting: 5D+2}
          luz: &gunner {station: gunner, gunnery: 4D, will: 3D}
  boars:
    control: rookie
    objectives: [{destroy: aurochs}]
    units:
      tusk: {vehicle: rammer, at: [130, 102], heading: 270, speed: 3D, crew: {greta: *driver}}
      bristle: {vehicle: rammer, at: [130, 44], heading: 270, speed: 3D, crew: {otto: *driver}}
      sow: {vehicle: hauler, at: [134, 70], heading: 200, speed: 2D, crew: {hans: *trucker, ute: *gunner}}
