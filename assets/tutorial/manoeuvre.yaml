# The pursuer is at short range, and too far back to ram a car that brakes.
format: 1
title: Manoeuvring
ruleset: dicecode
briefing: Try a manoeuvre on your pursuer.
rounds: 4

map:
  size: [220, 110]
  terrain:
    - {kind: road, path: [[0, 55], [220, 55]], width: 14}

vehicles:
  buggy: {like: buggy, handling: 0}

sides:
  blue:
    units:
      alpha:
        vehicle: gun-car
        at: [80, 55]
        heading: 90
        speed: 4D
        crew: {ada: {reflexes: 6D, piloting: 4D, gunnery: 4D}}
  red:
    units:
      bravo: {vehicle: buggy, at: [60, 55], heading: 90, speed: 4D, crew: {bo: {reflexes: 1D, piloting: 3D}}}
