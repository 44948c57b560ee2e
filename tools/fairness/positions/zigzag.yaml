title: A slow enemy astern, too slow to overshoot
include: [craft.yaml]
rounds: 15
map: {medium: air, size: [3000, 3000]}
sides:
  blue:
    units:
      hero:
        {vehicle: fighter, at: [1500, 1500], heading: 0, speed: 5D,
         crew: {pilot: {like: ace}}}
  red:
    units:
      foe: {vehicle: fighter, at: [1500, 1900], heading: 0, speed: 2D, crew: {pilot: {like: regular}}}
