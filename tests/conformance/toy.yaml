title: Toy chase
ruleset: toy
rounds: 20
map:
  size: [100, 100]
  terrain:
    - {kind: road, path: [[5, 10], [60, 10], [60, 50], [20, 50]]}
    - {kind: rock, polygon: [[30, 20], [50, 20], [50, 40], [30, 40]]}
vehicles:
  cart: {}
sides:
  quarry:
    units:
      hare: {vehicle: cart, at: [35, 10]}
  pursuit:
    units:
      hound: {vehicle: cart, at: [25, 10]}
      terrier: {vehicle: cart, at: [15, 10]}
