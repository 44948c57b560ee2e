# House numbers of dicecode. A scenario overrides any of them under `house:`.
# Lengths are for ground and water; air and space multiply them (D4).
initiative_each_round: false  # D5
alert: {surprised: -2D, normal: 0, alert: +1D}  # D6

metres_per_point: 1.5  # D9
turn_limits: {slow: 90, brisk: 60, fast: 45}  # D9, in degrees
turn_speeds: {slow: 4D, brisk: 6D}  # D9: the fastest speed of each limit
reverse: 2D  # D9
least_airspeed: 2D  # D9
on_foot: {speed: 1D+2, size: small, wreck: 2D, boarding_speed: 1D, boarding_gap: 3}  # D9, D12, D24, D43
terrain: {rough: 5, dense: 10, hazard: 15, rubble: 5}  # D10

bands: {point_blank: 8, short: 30, medium: 60, long: 110, extreme: 160}  # D12, in metres
range: {point_blank: +1D, short: 0, medium: -1D, long: -2D, extreme: -3D}  # D12
size: {tiny: -2D, small: -1D, medium: 0, large: +1D, huge: +2D}  # D12
cover: -1D  # D12
slow_target: {speed: 1D, modifier: +1D}  # D12, a Departure
fast_target: {speed: 3D, modifier: -1D}  # D12, a Departure
burst: -1D  # D15
outer_zone: 2  # D20: its radius over the primary zone's
building: {hull: 60, armour: 4}  # D3
object: {hull: 10, armour: 0}  # D3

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

pursuit: {arc: 120, heading: 60, speed: 3D, clear_by: 6}  # D31
tight_turn: {base: 5, step: 15, most: 90}  # D32
zigzag: {base: 5}  # D33
barrel_roll: {base: 7}  # D34
instant_180: {base: 9, danger: +1D}  # D35
short_loop: {base: 12, behind: 20}  # D36
half_loop: {base: 7, roll: 2, unrolled: -1D}  # D37
hard_brake: {base: 7, move: 0.25, speed: 1D, evasion: 15}  # D38
cobra: {base: 12}  # D39
wide_turn: {base: 11, move: 0.5, least: 30, slows: 1D}  # D40
full_spin: {base: 16, danger: +2D}  # D41
crab: {base: 13, wheels: 3, slows: 1D}  # D42
smoke: {radius: 7, rounds: 2}  # D43
