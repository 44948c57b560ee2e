# The crowded scenarios' own forces, so that retuning the stock ones changes nothing here.
kind: catalogue
characters:
  ace: {piloting: 6D, gunnery: 6D}
  rifleman: {gunnery: 5D, dodge: 3D, personal_weapons: {rifle: {damage: 4D}}}
  grenadier: {like: rifleman, personal_weapons: {grenade: {damage: 4D, range: short, blast: 3}}}
  psychic: {skills: {psi: 6D}, personal_weapons: {mind-blow: {skill: psi, damage: 4D, range: short}}}
vehicles:
  carrier:
    size: large
    footprint: [8, 3]
    drive: tracks
    speed: 4D
    acceleration: 2D
    hull: 40
    armour: 4
    seats: 5
    smoke: 2
    weapons: {chain-gun: {mount: turret, damage: 3D, burst: 2}}
  buggy: {footprint: [4, 2], handling: 1D, speed: {combat: 5D, max: 6D}, hull: 18, armour: 2, weapons: {gun: {damage: 4D}}}
  rack: {speed: 3D, hull: 25, armour: 3, weapons: {rockets: {mount: turret, damage: 4D, range: long, blast: 4}}}
  fighter: {handling: 1D, speed: 6D, acceleration: 2D, hull: 200, armour: 20, weapons: {gun: {damage: 4Dx10}}}
  airship: {size: huge, footprint: [16, 6], drive: hover, speed: 3D, hull: 500, weapons: {gun: {mount: turret, damage: 3Dx10}}}
  dart: {handling: 1D, speed: {sublight: 5D}, hull: 2000, screen: 600, recharge: 200, weapons: {gun: {damage: 4Dx100}}}
  cruiser:
    size: huge
    footprint: [20, 7]
    speed: {sublight: 3D}
    hull: 5000
    armour: 300
    screen: 1500
    fire_control: true
    weapons:
      fore: {mount: turret, damage: 4Dx100}
      tubes: {damage: 4Dx100, blast: 4}
