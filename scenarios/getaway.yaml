# The introduction to chase: one quarry, two pursuers and an open road.
format: 1
title: Getaway
ruleset: chase
briefing: >-
  Two patrol cars are on your tail, and the state line is ten rounds away. Spend net hits on speed and distance, and
  keep them out of ramming reach. The faster you go, the harder you are to hit and the worse any slip will be.
rounds: 40

route:
  stretches:
    - {name: Main Street, traffic: normal, path: [[20, 80], [330, 80], [470, 130]]}
    - {name: Mesa Road, traffic: light, path: [[640, 70], [830, 90], [830, 270], [620, 280]]}
    - {name: the market, traffic: dense, path: [[440, 260], [280, 290]]}
    - {name: Lake Road, traffic: normal, path: [[90, 290], [90, 470], [330, 480]]}

map:
  size: [900, 560]

sides:
  runners:
    control: human
    units:
      vixen: {vehicle: muscle-car, along: 120, lane: middle}
  patrol:
    control: rookie
    units:
      badger: {vehicle: patrol-cruiser, along: 80, lane: left}
      marten: {vehicle: patrol-cruiser, along: 70, lane: right}
