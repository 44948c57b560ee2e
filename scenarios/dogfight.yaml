# The dogfight: it opens with an enemy on each tail, which is what the manoeuvres are for.
format: 1
title: Dogfight
ruleset: dicecode
briefing: >-
  Bandits have dropped out of the sun onto the tails of both interceptors, and the last side flying wins. A loop, a
  cobra or a hard brake puts a pursuer in front of your guns. Failing that, break into cloud or drag it past the
  helicopter.
rounds: 20

map:
  medium: air
  size: [2800, 1900]
  terrain:
    - kind: turbulence
      polygon: [[2050, 620], [1950, 680], [1710, 660], [1550, 530], [1490, 410], [1580, 330], [1810, 360], [1960, 470]]
    - kind: turbulence
      polygon: [[1180, 1540], [1140, 1640], [970, 1710], [840, 1680], [690, 1640], [760, 1530], [960, 1470],
                [1130, 1470]]
    - kind: squall
      polygon: [[2610, 1410], [2610, 1570], [2450, 1690], [2170, 1750], [2110, 1640], [2140, 1500], [2230, 1350],
                [2480, 1320]]
    - kind: storm
      polygon: [[2600, 1550], [2580, 1630], [2490, 1700], [2390, 1720], [2330, 1650], [2330, 1560], [2410, 1510],
                [2510, 1470]]
    - kind: haze
      polygon: [[1610, 920], [1520, 1040], [1430, 1130], [1230, 1130], [1150, 1060], [1140, 970], [1350, 870],
                [1530, 850]]
    - {kind: lane, width: 100, path: [[0, 1340], [1100, 1280], [2000, 1000], [2800, 600]]}
    - kind: cloud
      polygon: [[1350, 520], [1320, 590], [1190, 610], [1080, 570], [1060, 480], [1120, 410], [1230, 420], [1310, 440]]
    - kind: cloud
      polygon: [[1840, 1340], [1790, 1430], [1710, 1500], [1560, 1510], [1490, 1470], [1530, 1370], [1620, 1310],
                [1750, 1300]]
    - kind: cloud
      polygon: [[460, 380], [360, 450], [260, 510], [160, 470], [80, 440], [110, 350], [230, 300], [380, 300]]
    - {kind: ridge, width: 60, path: [[1680, 100], [1900, 200], [2120, 220], [2360, 120]]}
    - kind: peak
      name: the horn
      polygon: [[2080, 290], [2070, 380], [1960, 390], [1880, 360], [1830, 270], [1850, 180], [1960, 150], [2060, 200]]
    - kind: peak
      polygon: [[2530, 120], [2490, 190], [2400, 220], [2320, 180], [2270, 130], [2300, 60], [2390, 10], [2480, 50]]
    - kind: peak
      polygon: [[860, 1750], [830, 1840], [710, 1870], [580, 1850], [530, 1760], [570, 1670], [700, 1650], [820, 1680]]
    - kind: peak
      polygon: [[510, 1810], [480, 1870], [400, 1890], [310, 1850], [300, 1800], [320, 1740], [390, 1700], [470, 1730]]
    - {kind: tower, name: beacon, circle: {at: [2560, 440], radius: 40}}

sides:
  squadron:
    control: human
    units:
      kestrel:
        vehicle: interceptor
        at: [900, 780]
        heading: 90
        speed: 4D
        alert: alert
        crew:
          adèle: &ace {station: pilot, reflexes: 4D, piloting: 5D, gunnery: 5D, will: 3D}
      merlin: {vehicle: interceptor, at: [840, 1120], heading: 85, speed: 4D, alert: alert, crew: {roland: *ace}}
      dragonfly:
        vehicle: helicopter
        at: [2000, 960]
        heading: 270
        speed: 2D
        crew:
          maryse: {station: pilot, reflexes: 3D, piloting: 5D}
          jules: &gunner {station: gunner, gunnery: 5D, will: 3D}
  bandits:
    control: rookie
    units:
      shrike:
        vehicle: interceptor
        at: [640, 760]
        heading: 92
        speed: 4D
        crew:
          max: &bandit {station: pilot, reflexes: 2D, piloting: 5D, gunnery: 5D, will: 3D}
      raven: {vehicle: interceptor, at: [580, 1160], heading: 82, speed: 4D, crew: {ilse: *bandit}}
      vulture: {vehicle: heavy-fighter, at: [300, 940], heading: 90, speed: 4D, crew: {kurt: *bandit, pia: *gunner}}
