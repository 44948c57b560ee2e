# The run on a gunship: screens, torpedoes, and a big ship's arcs of fire.
format: 1
title: Leviathan
ruleset: dicecode
briefing: >-
  The gunship Leviathan is closing on the station, and the strike wing must destroy it before it reaches the docks.
  Lasers can drain its screen, but it takes torpedoes to break the hull. None of its guns bears dead astern, so bring
  the bombers round behind it while the fighters keep the corvette busy.
rounds: 16
house: {ram_size_step: 8}  # or ramming the gunship would pay better than torpedoes

map:
  medium: space
  size: [26000, 17000]
  terrain:
    - kind: nebula
      polygon: [[14000, 5300], [13500, 6000], [12500, 6500], [11100, 6400], [10600, 5900], [11000, 5200], [12300, 4900],
                [13500, 4700]]
    - kind: nebula
      polygon: [[5400, 15500], [4000, 15900], [2500, 15900], [900, 14800], [1100, 13800], [2000, 13100], [3200, 13400],
                [4700, 14400]]
    - kind: dust
      polygon: [[16100, 11100], [15300, 11800], [13700, 12300], [11900, 12200], [11100, 11600], [11800, 10800],
                [13400, 10500], [15300, 10700]]
    - kind: debris
      polygon: [[21100, 4200], [20000, 4900], [17700, 4500], [16300, 3800], [15300, 2500], [16500, 1700], [18700, 2000],
                [20300, 2700]]
    - kind: swarm
      polygon: [[20000, 13600], [19900, 14400], [18400, 15300], [16900, 15300], [16100, 14700], [16300, 13900],
                [17800, 13100], [19200, 12900]]
    - kind: storm
      polygon: [[4800, 1500], [4400, 2600], [3300, 3100], [1900, 3200], [1100, 2700], [1600, 1700], [2700, 1000],
                [4500, 800]]
    - {kind: lane, width: 1400, path: [[0, 8800], [12000, 8600], [23400, 8400]]}
    - kind: asteroid
      polygon: [[18500, 2600], [18300, 3100], [17500, 3400], [17000, 3200], [16600, 2600], [16900, 1900], [17600, 1800],
                [18300, 2000]]
    - kind: asteroid
      polygon: [[10000, 3900], [9300, 3900], [9000, 3900], [8500, 3400], [8500, 2900], [9000, 2800], [9400, 2800],
                [10000, 3300]]
    - kind: asteroid
      polygon: [[19700, 3800], [19400, 4100], [19000, 4100], [18700, 3800], [19000, 3400], [19400, 3400]]
    - kind: asteroid
      polygon: [[15700, 1300], [15500, 1800], [15000, 1800], [14700, 1400], [14900, 1100], [15500, 1100]]
    - kind: asteroid
      polygon: [[19500, 14900], [19200, 15300], [18600, 15600], [17900, 15200], [17800, 14800], [17900, 14300],
                [18600, 14200], [19300, 14300]]
    - kind: asteroid
      polygon: [[21500, 15800], [21300, 16200], [20800, 16200], [20400, 15800], [20700, 15400], [21300, 15500]]
    - kind: asteroid
      polygon: [[9000, 15600], [8600, 16000], [8000, 16000], [7800, 15700], [8000, 15200], [8700, 15100]]
    - {kind: girder, width: 200, path: [[24400, 5800], [24400, 11000]]}
    - {kind: station, name: station, armoured: true, circle: {at: [24400, 8400], radius: 1000}}
    - {kind: station, polygon: [[23500, 5200], [25300, 5200], [25300, 6000], [23500, 6000]]}
    - {kind: station, polygon: [[23500, 10800], [25300, 10800], [25300, 11600], [23500, 11600]]}
    - {kind: object, name: cargo pods, polygon: [[22890, 12280], [23640, 12550], [23510, 12920], [22760, 12650]]}
  zones:
    docks: {polygon: [[19200, 6000], [23200, 6000], [23200, 10800], [19200, 10800]]}

sides:
  wing:
    control: human
    objectives: [{destroy: leviathan}]
    units:
      hammer:
        vehicle: bomber
        at: [15600, 3900]
        heading: 260
        speed: 3D
        crew:
          iris: &pilot {station: pilot, reflexes: 3D, piloting: 4D+2, gunnery: 4D, will: 3D}
          sam: &gunner {station: gunner, gunnery: 4D, will: 3D}
      tongs: {vehicle: bomber, at: [15000, 13000], heading: 300, speed: 3D, crew: {léon: *pilot, zia: *gunner}}
      spark: {vehicle: starfighter, at: [18000, 6600], heading: 260, speed: 4D, crew: {kim: *pilot}}
      flint: {vehicle: starfighter, at: [18000, 10600], heading: 280, speed: 4D, crew: {éli: *pilot}}
  armada:
    control: rookie
    objectives: [{reach: docks, unit: leviathan}]
    units:
      leviathan:
        vehicle: gunship
        at: [10000, 8700]
        heading: 90
        speed: 2D
        crew:
          varga: &helm {station: pilot, reflexes: 3D, piloting: 5D+1}
          orso: &battery {station: gunner, weapons: [bow-gun], gunnery: 3D, will: 2D}
          petra: {<<: *battery, weapons: [port-gun]}
          silas: {<<: *battery, weapons: [starboard-gun]}
          fedor: {<<: *battery, weapons: [flak]}
      remora:
        vehicle: corvette
        at: [8600, 11000]
        heading: 90
        speed: 3D
        crew:
          nadia: {station: pilot, reflexes: 3D, piloting: 4D}
          igor: {station: gunner, gunnery: 4D+1, will: 3D}
