# The stock designs. Any windship scenario can name them.
format: 1
kind: catalogue
ruleset: windship

vehicles:
  sloop:
    role: "The all-rounder: three guns a side, and just the hands to serve them."
    medium: water
    points: 100
    price: 4000
    footprint: [20, 6]
    hull: 100
    protection: 4
    paces: {slow: 18, cruise: 36, top: 56}
    crew: 8
    hands: 16
    gangplanks: true
    weapons:
      cannon: {count: 3, damage: 14}
  merchant-cog:
    role: "A stout, slow prize, with one fire pot a side to make pursuers think."
    medium: water
    points: 50
    price: 5000
    footprint: [24, 9]
    hull: 120
    protection: 4
    paces: {slow: 16, cruise: 30, top: 44}
    large: true
    crew: 8
    hands: 12
    officers: [captain, mate]
    skills: {pilot: 9, gunner: 4, melee: 4}
    grapnels: false
    weapons:
      fire-pot: {damage: 12, fire: 4}
  war-galleon:
    role: "Heavy broadsides, chasers at both ends and a crowd to board with, but clumsy."
    medium: water
    points: 155
    price: 14000
    footprint: [34, 10]
    hull: 150
    protection: 5
    paces: {slow: 14, cruise: 28, top: 42}
    large: true
    crew: 12
    hands: 26
    skills: {pilot: 8}
    gangplanks: true
    weapons:
      heavy-cannon: {count: 4, damage: 16, hands: 3}
      bow-chaser: {mount: bow, damage: 12}
      stern-chaser: {mount: stern, damage: 12}
  sky-skiff:
    role: "Quick and frail. It can loop, and its fire pots keep a big crew busy."
    medium: air
    points: 100
    price: 6000
    footprint: [14, 5]
    hull: 60
    protection: 3
    paces: {slow: 22, cruise: 44, top: 66}
    crew: 4
    hands: 10
    skills: {pilot: 12}
    generator: true
    crystals: 5
    stabiliser: true
    weapons:
      ballista: {damage: 14}
      fire-pot: {damage: 12, fire: 3}
  sky-frigate:
    role: "A warship of the air, with crystals enough to fight straight into the wind."
    medium: air
    points: 200
    price: 16000
    footprint: [30, 9]
    hull: 130
    protection: 4
    paces: {slow: 18, cruise: 34, top: 52}
    large: true
    crew: 10
    hands: 20
    skills: {pilot: 9}
    generator: true
    crystals: 8
    gangplanks: true
    weapons:
      ballista: {count: 4, damage: 14}
      bow-chaser: {mount: bow, damage: 12}
  sand-yacht:
    role: "A raider: the fastest thing under sail, with a sting in its bow."
    medium: ground
    points: 100
    price: 1500
    footprint: [12, 6]
    hull: 55
    protection: 3
    paces: {slow: 22, cruise: 44, top: 70}
    crew: 4
    hands: 10
    skills: {pilot: 12, gunner: 6}
    weapons:
      ballista: {count: 2, damage: 13}
      bow-chaser: {mount: bow, damage: 14}
  dune-barque:
    role: "A rolling fort, whose catapults set the raiders alight."
    medium: ground
    points: 175
    price: 8000
    footprint: [28, 10]
    hull: 130
    protection: 4
    paces: {slow: 15, cruise: 30, top: 44}
    large: true
    crew: 10
    hands: 20
    skills: {pilot: 9}
    gangplanks: true
    weapons:
      catapult: {damage: 15, hands: 3, fire: 4}
      ballista: {count: 2, damage: 13}
      stern-chaser: {mount: stern, damage: 12}
