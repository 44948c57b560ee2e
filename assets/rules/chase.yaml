# chase's house numbers. A scenario overrides any of them under `house:`.

structure: 15  # C2: of every vehicle
free_ones: 1  # C1: each 1 past these is a complication

# C3: the hits that a driving test must beat in each traffic, and the dice that conditions add
threshold: {light: 1, normal: 1, dense: 2, very_dense: 2}
visibility: {clear: 0, poor: -1, bad: -2}
weather: {dry: 0, rain: -1, storm: -2}

# C4, in metres: a round's advance, and where each band ends
pace: {slow: 60, medium: 120, fast: 200}
bands: {short: 20, medium: 60, long: 120}

hindrance: 1  # C5: the dice that opponents lose for each net hit past the second
escape_round: 3  # C6: the first in which a quarry can escape, or anyone be left behind
resistance: {traffic: 2, hazard: 1, roadblock: 3}  # C11: of what can be run into
perception: 2  # C13: the hits that show what is hidden on a stretch
cover: -2  # G4: dice
passenger: -2  # C14: dice, to attack someone aboard

# Dice from equipment and perks (C2), and for knowing of a hazard or roadblock (C13)
bonus: {improved_sensors: 2, ram_bar: 2, tuned: 1, nimble: 2, stable: 2, forewarned: 2}

# C2: points for the chassis, and for each point, step or item
price:
  chassis: 8
  armour: 2
  resistance: 12
  mobility: 8
  speed: 16  # a step above slow
  autopilot: 1
  mount: 2
  damage: 2  # of each mounted weapon
  turret: 10
  equipment: 3
  perk: 6
