# The ramming arena: spurs matter more than guns, and the scenario adds a manoeuvre of its own.
format: 1
title: The tar pit
ruleset: dicecode
briefing: >-
  Two teams enter the arena, and the last with a car running wins. Only the faster car can ram, so catch a rival as it
  slows for a corner and put your spur in its flank. A jump clears the tar and the barriers, if your nerve holds.
rounds: 20

manoeuvres:
  jump:
    hint: Leap over tar and barriers, in a straight line.
    base: 4
    steer: false
    evasion: 1D
    danger: 1D
    crosses: [hazard, object]

map:
  size: [200, 140]
  terrain:
    - kind: road
      width: 12
      path: [[166, 70], [164, 81], [157, 91], [147, 100], [133, 106], [117, 111], [100, 112], [83, 111], [67, 106],
             [53, 100], [43, 91], [36, 81], [34, 70], [36, 59], [43, 49], [53, 40], [67, 34], [83, 29], [100, 28],
             [117, 29], [133, 34], [147, 40], [157, 49], [164, 59], [166, 70]]
    - kind: hazard
      name: tar pit
      polygon: [[109, 70], [106, 82], [104, 90], [97, 86], [93, 83], [90, 69], [94, 58], [96, 50], [102, 52], [106, 58]]
    - {kind: rough, polygon: [[70, 70], [66, 81], [61, 80], [57, 75], [57, 65], [60, 61], [65, 61]]}
    - {kind: rough, polygon: [[145, 68], [142, 77], [137, 82], [132, 75], [133, 67], [137, 60], [142, 63]]}
    - kind: wall
      name: arena wall
      width: 2
      path: [[192, 70], [190, 84], [183, 98], [172, 110], [157, 120], [140, 128], [120, 132], [100, 134], [80, 132],
             [60, 128], [43, 120], [28, 110], [17, 98], [10, 84], [8, 70], [10, 56], [17, 42], [28, 30], [43, 20],
             [60, 12], [80, 8], [100, 6], [120, 8], [140, 12], [157, 20], [172, 30], [183, 42], [190, 56], [192, 70]]
    - {kind: object, name: barrier, width: 1.5, path: [[100, 42], [100, 48]]}
    - {kind: object, name: barrier, width: 1.5, path: [[100, 92], [100, 98]]}
    - {kind: building, name: stand, polygon: [[9.4, 19.3], [34, 2.1], [38.6, 8.7], [14, 25.9]]}
    - {kind: building, name: stand, polygon: [[161.4, 131.3], [186, 114.1], [190.6, 120.7], [166, 137.9]]}
    - {kind: building, name: pits, polygon: [[172.4, 4.6], [188.8, 16], [183.6, 23.4], [167.2, 12]]}
    - {kind: building, name: pits, polygon: [[16.4, 116.6], [32.8, 128], [27.6, 135.4], [11.2, 124]]}
    - {kind: object, name: drums, circle: {at: [192, 26], radius: 2}}
    - {kind: object, name: drums, circle: {at: [8, 114], radius: 2}}

sides:
  bulls:
    control: human
    units:
      toro:
        vehicle: rammer
        at: [48, 52]
        heading: 90
        speed: 3D
        crew:
          carmen: &driver {station: pilot, reflexes: 3D, piloting: 5D, gunnery: 4D, will: 3D}
      bison: {vehicle: rammer, at: [48, 88], heading: 90, speed: 3D, crew: {diego: *driver}}
  boars:
    control: rookie
    units:
      tusk: {vehicle: rammer, at: [152, 88], heading: 270, speed: 3D, crew: {greta: *driver}}
      bristle: {vehicle: rammer, at: [152, 52], heading: 270, speed: 3D, crew: {otto: *driver}}
