title: A pursuer at point-blank
include: [craft.yaml]
rounds: 15
map: {medium: air, size: [3000, 3000]}
sides:
  blue:
    units:
      hero:
        {vehicle: two-seater, at: [1500, 1500], heading: 0, speed: 3D,
         crew: {pilot: {like: ace}, gunner: {like: regular, weapons: [gun]}}}
  red:
    units:
      foe: {vehicle: fighter, at: [1500, 1570], heading: 0, speed: 3D, crew: {pilot: {like: regular}}}
