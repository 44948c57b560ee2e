# The stock designs. Any dicecode scenario can name them.
format: 1
kind: catalogue
ruleset: dicecode

vehicles:
  gun-car:
    role: "The duellist: its pilot shoots best of all, but only ahead."
    medium: ground
    points: 100
    footprint: [6, 3]
    handling: 1D
    speed: {combat: 5D+2, max: 7D}
    acceleration: 2D
    hull: 32
    armour: {front: 6, side: 4, rear: 2}
    weapons:
      gun: {mount: fixed, arc: 90, accuracy: 1D, damage: 4D, range: long}
  armoured-car:
    role: "Steady, with a gunner who keeps firing while it turns."
    medium: ground
    points: 105
    footprint: [7, 3.5]
    speed: {combat: 4D, max: 5D+2}
    acceleration: 1D
    hull: 32
    armour: {front: 6, side: 5, rear: 3}
    weapons:
      cannon: {mount: turret, arc: 270, handling: 1D, accuracy: +1, damage: 4D, range: long}
  buggy:
    role: "Hard to hit while it keeps moving, and thin-skinned when it does not."
    medium: ground
    points: 105
    footprint: [4, 2]
    handling: 2D
    speed: {combat: 6D, max: 7D}
    acceleration: 3D
    hull: 24
    armour: {front: 4, side: 3, rear: 2}
    weapons:
      gun: {mount: fixed, arc: 90, damage: 4D, range: medium}
  gun-truck:
    role: "A big target with a deep hull, whose bursts cover all but its own cab."
    medium: ground
    points: 95
    size: large
    footprint: [10, 3]
    handling: -1D
    speed: {combat: 3D+2, max: 5D}
    acceleration: 1D
    hull: 52
    armour: {front: 7, side: 5, rear: 3}
    weapons:
      twin-guns: {mount: turret, bearing: 180, arc: 300, handling: 1D, accuracy: 1D, damage: 3D, burst: 3, range: medium}
  light-tank:
    role: "Slow, hard from the front, and able to pivot."
    medium: ground
    points: 95
    footprint: [7, 4]
    drive: tracks
    handling: -1D
    speed: {combat: 3D, max: 4D}
    acceleration: 1D
    hull: 36
    armour: {front: 9, side: 6, rear: 3}
    weapons:
      cannon: {mount: turret, arc: 360, handling: +2, accuracy: +2, damage: 5D, range: long}
  rammer:
    role: "Its nose shrugs off most of what a ram costs."
    medium: ground
    points: 65
    footprint: [7, 3]
    handling: 1D
    speed: {combat: 6D, max: 7D}
    acceleration: 2D
    hull: 34
    armour: {front: 11, side: 4, rear: 2}
    weapons:
      guns: {mount: fixed, arc: 60, damage: 3D, range: short}
  bike:
    role: A scout that is very hard to hit, and seldom survives being hit twice.
    medium: ground
    points: 80
    size: small
    footprint: [3, 1.4]
    handling: 2D
    speed: {combat: 6D, max: 8D}
    acceleration: 3D
    hull: 16
    armour: 1
    seats: 2
    weapons:
      gun: {mount: fixed, arc: 90, damage: 3D, range: medium}
  troop-carrier:
    role: Brings a squad to the fight under armour, and covers it with smoke.
    medium: ground
    points: 100
    footprint: [7, 3]
    drive: tracks
    speed: {combat: 4D, max: 5D}
    acceleration: 2D
    hull: 36
    armour: {front: 7, side: 5, rear: 3}
    seats: 6
    smoke: 2
    weapons:
      machine-gun: {mount: turret, handling: 1D, damage: 3D, burst: 2, range: medium}
  rocket-truck:
    role: Breaks up infantry and anything that bunches together.
    medium: ground
    points: 100
    footprint: [7, 3]
    speed: {combat: 4D, max: 5D}
    acceleration: 1D
    hull: 26
    armour: {front: 4, side: 3, rear: 2}
    weapons:
      rockets: {mount: turret, arc: 270, handling: 1D, accuracy: +2, damage: 4D, range: long, blast: 5}
  hauler:
    role: The cargo that a convoy exists for, with one gun to cover its tail.
    medium: ground
    points: 100
    size: large
    footprint: [11, 3]
    handling: -1D
    speed: {combat: 3D+2, max: 4D+2}
    acceleration: 1D
    hull: 110
    armour: {front: 6, side: 4, rear: 3}
    smoke: 1
    weapons:
      machine-gun: {mount: turret, bearing: 180, arc: 270, handling: 1D, damage: 3D, burst: 2, range: medium}

  speedboat:
    role: Darts in, fires over the bow, and is gone.
    medium: water
    points: 90
    footprint: [7, 2.5]
    handling: 2D
    speed: {combat: 5D+2, max: 7D}
    acceleration: 2D
    hull: 24
    armour: {front: 3, side: 2, rear: 2}
    weapons:
      guns: {mount: fixed, arc: 90, accuracy: +2, damage: 4D, range: medium}
  patrol-boat:
    role: The all-round escort.
    medium: water
    points: 100
    footprint: [11, 3.5]
    handling: +2
    speed: {combat: 4D+1, max: 6D}
    acceleration: 2D
    hull: 34
    armour: {front: 5, side: 4, rear: 3}
    smoke: 1
    weapons:
      cannon: {mount: turret, arc: 300, handling: 1D, accuracy: +1, damage: 4D, range: long}
  river-monitor:
    role: A slow fort whose two turrets meet on either beam.
    medium: water
    points: 205
    size: large
    footprint: [16, 5]
    speed: {combat: 3D, max: 4D}
    acceleration: 1D
    hull: 70
    armour: {front: 8, side: 7, rear: 5}
    weapons:
      bow-gun: {mount: turret, arc: 270, handling: 1D, accuracy: 1D, damage: 5D, range: long}
      stern-gun: {mount: turret, bearing: 180, arc: 270, handling: 1D, accuracy: 1D, damage: 4D, range: medium}
  barge:
    role: Cargo afloat; it soaks up fire and returns little.
    medium: water
    points: 100
    size: large
    footprint: [16, 5]
    handling: -1D
    speed: {combat: 3D, max: 4D}
    acceleration: 1D
    hull: 120
    armour: 4
    weapons:
      machine-gun: {mount: turret, handling: 1D, damage: 3D, burst: 2, range: medium}
  hovercraft:
    role: Turns on the spot and throws rockets.
    medium: water
    points: 85
    footprint: [8, 4.5]
    drive: hover
    handling: 1D
    speed: {combat: 5D, max: 6D}
    acceleration: 2D
    hull: 24
    armour: 2
    weapons:
      rockets: {mount: turret, arc: 180, handling: 1D, accuracy: +1, damage: 4D, range: medium, blast: 4}

  interceptor:
    role: The dogfighter, which wins by getting on a tail.
    medium: air
    points: 100
    footprint: [6, 5]
    handling: 2D
    speed: {combat: 6D, max: 8D}
    acceleration: 2D
    hull: 240
    armour: {front: 40, side: 30, rear: 10}
    weapons:
      guns: {mount: fixed, arc: 90, accuracy: +2, damage: 4Dx10, range: long}
  heavy-fighter:
    role: Hits hard with linked guns, and has a sting in its tail.
    medium: air
    points: 95
    footprint: [7, 8]
    handling: 1D
    speed: {combat: 5D, max: 7D}
    acceleration: 2D
    hull: 320
    armour: {front: 50, side: 30, rear: 20}
    fire_control: true
    weapons:
      cannon: {mount: fixed, arc: 60, accuracy: 1D, damage: 4Dx10, range: long}
      guns: {mount: fixed, arc: 60, accuracy: 1D, damage: 3Dx10, range: medium}
      tail-gun: {mount: turret, bearing: 180, arc: 150, handling: 1D, damage: 3Dx10, range: medium}
  helicopter:
    role: Can stop in mid-air, and keeps its gun on a target as it turns.
    medium: air
    points: 100
    footprint: [7, 5]
    drive: hover
    handling: 1D
    speed: {combat: 4D, max: 5D}
    acceleration: 2D
    hull: 280
    armour: {front: 40, side: 30, rear: 20}
    weapons:
      cannon: {mount: turret, arc: 240, handling: 1D, accuracy: 1D+2, damage: 4Dx10, range: medium}
  airship:
    role: A huge target that fires back from every side.
    medium: air
    points: 165
    size: huge
    footprint: [22, 9]
    drive: hover
    speed: {combat: 2D+2, max: 3D}
    acceleration: 1D
    hull: 1000
    armour: 50
    weapons:
      bow-gun: {mount: turret, arc: 240, handling: 1D, accuracy: 2D, damage: 4Dx10, range: long}
      flak: {mount: turret, handling: 1D, accuracy: 2D, damage: 3Dx10, range: medium, blast: 4}
      stern-gun: {mount: turret, bearing: 180, arc: 240, handling: 1D, accuracy: 2D, damage: 4Dx10, range: long}

  starfighter:
    role: Fast and agile, behind a screen that stops one good hit.
    medium: space
    points: 100
    footprint: [5, 4.5]
    handling: 2D
    speed: {sublight: 6D, max: 7D}
    acceleration: 3D
    hull: 1800
    screen: 800
    armour: {front: 300, side: 200, rear: 100}
    weapons:
      lasers: {mount: fixed, arc: 90, accuracy: +2, damage: 4Dx100, range: long}
  bomber:
    role: Carries torpedoes to large ships; they are too clumsy for fighters.
    medium: space
    points: 95
    footprint: [7, 6]
    handling: 1D
    speed: {sublight: 4D+2, max: 6D}
    acceleration: 2D
    hull: 2600
    screen: 1000
    armour: {front: 500, side: 300, rear: 200}
    weapons:
      torpedoes: {mount: fixed, arc: 90, damage: 5Dx100, power: 3, range: medium}
      tail-gun: {mount: turret, bearing: 180, arc: 180, handling: 1D, damage: 3Dx100, range: medium}
  corvette:
    role: An escort whose one gunner works both turrets through fire control.
    medium: space
    points: 135
    size: large
    footprint: [14, 6]
    handling: +2
    speed: {sublight: 3D+2, max: 5D}
    acceleration: 1D
    hull: 4800
    screen: 1800
    armour: {front: 500, side: 400, rear: 300}
    fire_control: true
    weapons:
      bow-gun: {mount: turret, arc: 300, handling: 1D, accuracy: 1D+2, damage: 4Dx100, range: long}
      stern-gun: {mount: turret, bearing: 180, arc: 300, handling: 1D, accuracy: 1D+2, damage: 3Dx100, range: medium}
  gunship:
    role: A ship of the line, with a deep screen and a blind spot dead astern.
    medium: space
    points: 320
    size: huge
    footprint: [30, 12]
    speed: {sublight: 2D, max: 3D}
    acceleration: 1D
    hull: 11000
    screen: 6000
    armour: {front: 1200, side: 1000, rear: 700}
    weapons:
      bow-gun: {mount: turret, arc: 240, handling: 1D, accuracy: 1D, damage: 5Dx100, range: long}
      port-gun: {mount: turret, bearing: 285, arc: 160, handling: 1D, accuracy: 2D, damage: 4Dx100, range: medium}
      starboard-gun: {mount: turret, bearing: 75, arc: 160, handling: 1D, accuracy: 2D, damage: 4Dx100, range: medium}
      flak: {mount: turret, arc: 320, handling: 1D, accuracy: 2D, damage: 3Dx100, burst: 2, range: short}

characters:
  rifleman:
    dodge: 4D
    reflexes: 3D
    will: 3D
    skills: {shooting: 5D}
    personal_weapons:
      rifle: {skill: shooting, damage: 4D, range: medium}
  grenadier:
    like: rifleman
    sprite: grenadier
    skills: {throwing: 4D+2}
    personal_weapons:
      grenade: {skill: throwing, damage: 3D, power: 2, range: short, blast: 3}
  rocketeer:
    sprite: rocketeer
    dodge: 3D+2
    reflexes: 3D
    will: 3D
    skills: {shooting: 5D}
    personal_weapons:
      rocket: {skill: shooting, damage: 4D, power: 2, range: medium}
  psychic:
    sprite: psychic
    dodge: 4D
    reflexes: 3D
    will: 5D
    skills: {telekinesis: 6D}
    personal_weapons:
      mind-blow: {skill: telekinesis, damage: 3D, power: 2, range: short}
