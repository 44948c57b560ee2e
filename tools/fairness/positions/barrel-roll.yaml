title: A run at a turret that one round will not silence
include: [craft.yaml]
rounds: 15
map: {medium: air, size: [3000, 3000]}
sides:
  blue:
    units:
      hero:
        {vehicle: two-seater, at: [1500, 1500], heading: 0, speed: 4D,
         crew: {pilot: {like: ace}, gunner: {like: regular, weapons: [gun]}}}
  red:
    units:
      foe: {vehicle: blimp, at: [1500, 900], heading: 180, speed: 1D, crew: {pilot: {like: regular}}}
