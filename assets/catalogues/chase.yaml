# The stock designs and characters. Any chase scenario can name them.
format: 1
kind: catalogue
ruleset: chase

characters:
  commuter: {agility: 3, logic: 3, piloting: 2, gunnery: 1}
  courier: {agility: 4, logic: 3, piloting: 4, gunnery: 3}
  officer: {agility: 4, logic: 3, piloting: 5, gunnery: 5}
  ace: {agility: 5, logic: 4, piloting: 6, gunnery: 3}
  operator: {agility: 3, logic: 5, piloting: 5, gunnery: 4, electronic_warfare: 3, jacked_in: true}
  gunner: {agility: 4, logic: 3, piloting: 2, gunnery: 4}
  guard:
    agility: 4
    piloting: 2
    personal_weapons: {shotgun: {damage: 6, skill: 3, range: short}}
  bodyguard:
    agility: 4
    piloting: 2
    personal_weapons: {carbine: {damage: 6, skill: 5, range: medium}}
  biker:
    agility: 4
    piloting: 4
    personal_weapons:
      pistol: {damage: 5, skill: 4, range: medium}
      chain: {damage: 7, skill: 4, range: melee}

vehicles:
  muscle-car:
    role: "The getaway car: it wins gaps on the open road, and carries no gun."
    medium: ground
    points: 95
    footprint: [5, 2.2]
    armour: 6
    resistance: 2
    mobility: 1
    top_speed: fast
    mounts: 1
    equipment: [scanner]
    perks: [tuned]
    crew: {driver: courier}
  patrol-cruiser:
    role: "The all-round pursuer, with a bar to ram with and a light gun ahead."
    medium: ground
    points: 108
    footprint: [5.2, 2.2]
    armour: 6
    resistance: 2
    mobility: 1
    top_speed: fast
    weapons:
      gun: {mount: fixed, damage: 5, range: medium}
    equipment: [ram-bar, sensors]
    perks: [stable]
    crew: {driver: officer}
  street-bike:
    role: "Slips through dense traffic and is hard to hit, but any collision hurts."
    medium: ground
    points: 80
    footprint: [2.4, 1]
    armour: 3
    resistance: 1
    mobility: 2
    top_speed: fast
    cabin: open
    perks: [nimble]
    crew: {rider: biker}
  armoured-van:
    role: "Too slow to run, so it shrugs off bullets and wins collisions."
    medium: ground
    points: 83
    footprint: [6.5, 2.6]
    armour: 10
    resistance: 3
    mobility: -1
    top_speed: medium
    mounts: 1
    equipment: [ram-bar]
    perks: [stable]
    crew: {driver: {like: officer, armour: 9}, guard: guard}
  limousine:
    role: "Clumsy but well protected, with sensors, an autopilot and a bodyguard."
    medium: ground
    points: 102
    footprint: [7.5, 2.3]
    armour: 8
    resistance: 3
    mobility: -1
    top_speed: fast
    autopilot: 6
    equipment: [improved-sensors, night-vision]
    perks: [stable]
    crew: {driver: {like: officer, armour: 9}, bodyguard: bodyguard}
  pickup:
    role: "A gunner in the back fires all round, and leaves the driver to drive."
    medium: ground
    points: 104
    footprint: [5.6, 2.3]
    armour: 5
    resistance: 2
    top_speed: fast
    weapons:
      gun: {mount: turret, damage: 6, range: long}
    perks: [all-weather]
    crew: {driver: courier, gunner: {like: gunner, exposed: true}}
  hunter-drone:
    role: "Its autopilot shoots and drives at once, and sees in the dark. It is frail."
    medium: ground
    points: 93
    footprint: [3, 1.8]
    armour: 3
    resistance: 1
    mobility: 1
    top_speed: fast
    autopilot: 7
    weapons:
      gun: {mount: fixed, damage: 6, range: medium}
    equipment: [improved-sensors, night-vision]
