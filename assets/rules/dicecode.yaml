# House numbers of dicecode. A scenario overrides any of them under `house:`.
initiative_each_round: false  # D5
alert: {surprised: -2D, normal: 0, alert: +1D}  # D6

metres_per_point: 1.5  # D9
turn_limits: {slow: 90, brisk: 60, fast: 45}  # D9, in degrees
turn_speeds: {slow: 4D, brisk: 6D}  # D9: the fastest speed of each limit
reverse: 2D  # D9
terrain: {rough: 5, dense: 10, hazard: 15}  # D10

bands: {point_blank: 8, short: 30, medium: 60, long: 110, extreme: 160}  # D12, in metres
range: {point_blank: +1D, short: 0, medium: -1D, long: -2D, extreme: -3D}  # D12
size: {tiny: -2D, small: -1D, medium: 0, large: +1D, huge: +2D}  # D12
cover: -1D  # D12
slow_target: {speed: 1D, modifier: +1D}  # D12, a Departure
fast_target: {speed: 3D, modifier: -1D}  # D12, a Departure
burst: -1D  # D15

ram_size_step: 2  # D23, a Departure
after_collision: 1D  # D23

end_faces: 90  # D24: degrees of front armour, and of rear
special_penalty: 1D  # D25: lost to a wound, or to a hit on a weapon, the steering or the engine
crew_hit: 1D  # D25
fire: 1D  # D25
jammed_arc: 90  # D25, in degrees
accident: {spin: 5, crash: 10}  # D28: the margin at which each begins
spin: 90  # D28: the widest twist, in degrees
coasting: 1D  # D29: speed lost each round
out_of_control: -1D  # D29, to evasion

tight_turn: {base: 5, step: 15, most: 90}  # D32
instant_180: {base: 9, danger: +1D}  # D35
