# The pursuer is at short range, and too far back to ram a car that brakes.
format: 1
title: Manoeuvring
ruleset: dicecode
briefing: Try a manoeuvre on your pursuer.
rounds: 4

map:
  size: [280, 200]
  terrain:
    - {kind: road, path: [[0, 100], [280, 100]], width: 14}
    - {kind: building, polygon: [[96, 116], [114, 116], [114, 125], [96, 125]]}
    - {kind: building, polygon: [[104, 72], [116, 72], [116, 81], [104, 81]]}
    - {kind: building, circle: {at: [122, 76], radius: 3.5}}
    - {kind: rock, polygon: [[186, 124], [191, 118], [200, 119], [206, 125], [202, 133], [192, 132]]}
    - {kind: cover, polygon: [[187, 63], [179, 68], [181, 76], [189, 81], [199, 77], [198, 68]]}

vehicles:
  buggy: {like: buggy, handling: 0}

sides:
  blue:
    units:
      alpha:
        vehicle: gun-car
        at: [140, 100]
        heading: 90
        speed: 4D
        crew: {ada: {reflexes: 6D, piloting: 4D, gunnery: 4D}}
  red:
    units:
      bravo: {vehicle: buggy, at: [120, 100], heading: 90, speed: 4D, crew: {bo: {reflexes: 1D, piloting: 3D}}}
