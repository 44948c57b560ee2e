"""Make the sound effects in assets/sounds: `python -m tools.sounds`."""

import io
import wave
from collections.abc import Callable, Sequence

import numpy as np

from game.files import write_whole
from game.ui.sound import FOLDER, Sound
from tools.synthesis import RATE, Wave, band, curve, fall, mastered, mix, noise, ring, struck, swelling, tone

_BRASS = (1, 0.7, 0.5, 0.3, 0.18, 0.1, 0.05)
_CHIME = (1, 0.25, 0.08, 0.04)


def _thump(seconds: float, start: float, end: float, decay: float) -> Wave:
    """Its overtones carry it through speakers that have no bass."""
    return struck(tone(fall(seconds, start, end, decay / 2), (1, 0.4, 0.2)), decay)


def _rubble(seconds: float, count: int, seed: int) -> Wave:
    """Small things landing, fewer and fainter."""
    dice = np.random.RandomState(seed)
    bits = zip(dice.uniform(0, 1, count) ** 1.5, dice.uniform(700, 3000, count), strict=True)
    return mix(*((when * seconds, (1 - 0.85 * when) * ring(0.06, (pitch, 1.6 * pitch), 0.012)) for when, pitch in bits))


def _motor(pitch: Wave, brightness: float, seed: int) -> Wave:
    """A train of firings, each with a gasp of exhaust."""
    gasps = noise(len(pitch) / RATE, 200, brightness, seed) * (1 + tone(pitch))
    return band(tone(pitch, [n**-0.8 for n in range(1, 19)]) + 0.3 * tone(pitch / 2) + 0.3 * gasps, 60, brightness)


def _note(semitones: int, seconds: float, overtones: Sequence[float], decay: float, attack: float) -> Wave:
    """Counted from middle C. Two voices a hair apart make it warmer."""
    pitch = curve(seconds, 261.63 * 2 ** (semitones / 12))
    return struck(tone(pitch, overtones) + 0.4 * tone(1.003 * pitch, overtones), decay, attack)


def guns() -> Wave:
    def one(seed: int) -> Wave:
        crack, tail = struck(noise(0.3, 700, 5000, seed), 0.012), struck(noise(0.3, 150, 1200, seed + 9), 0.05)
        return crack + 0.6 * tail + 0.6 * _thump(0.3, 260, 110, 0.03)

    return mix(*((0.075 * n, strength * one(n)) for n, strength in enumerate((1, 0.85, 0.95, 0.8))))


def cannon() -> Wave:
    crack, roar = struck(noise(1, 600, 4500, 1), 0.02), struck(noise(1, 90, 700, 2), 0.16)
    return mix(
        (0, crack + roar + 0.8 * _thump(1, 170, 55, 0.12)), (0.17, 0.2 * struck(noise(0.9, 70, 350, 3), 0.25, 0.04))
    )


def beam() -> Wave:
    pitch = fall(0.5, 2100, 330, 0.09) * (1 + 0.03 * tone(curve(0.5, 55)))
    return struck(
        tone(pitch, (1, 0.3, 0.2)) + 0.5 * tone(0.503 * pitch) + 0.15 * noise(0.5, 2000, 6000, 4), 0.15, 0.004
    )


def hit() -> Wave:
    clang = ring(0.45, (520, 843, 1370, 2090, 3170), 0.08)
    return 0.6 * clang + struck(noise(0.45, 500, 5000, 5), 0.02) + 0.6 * _thump(0.45, 220, 100, 0.04)


def miss() -> Wave:
    """A puff, and the whine of what glances off."""
    whine = struck(tone(fall(0.4, 2900, 1100, 0.2) * (1 + 0.015 * tone(curve(0.4, 42)))), 0.13, 0.015)
    return mix((0, struck(noise(0.3, 250, 1800, 6), 0.05, 0.003)), (0.02, 0.3 * whine))


def ram() -> Wave:
    crunch = struck(noise(0.8, 250, 3000, 7) * (1 + noise(0.8, 20, 70, 8)), 0.11)
    body = crunch + 0.5 * ring(0.8, (187, 293, 431, 677, 1013), 0.17) + 0.9 * _thump(0.8, 140, 55, 0.08)
    return mix((0, body), (0.1, 0.2 * _rubble(0.6, 14, 9)))


def explosion() -> Wave:
    """The lower the band, the longer it lasts, so it darkens as it dies."""
    bands = ((900, 5000, 0.05, 0.7), (250, 1100, 0.2, 0.9), (50, 280, 0.45, 1.1))
    roar = [(0, gain * struck(noise(1.7, low, high, low), decay, 0.004)) for low, high, decay, gain in bands]
    return mix(*roar, (0, 0.8 * _thump(1.7, 120, 42, 0.22)), (0.3, 0.06 * _rubble(1.1, 20, 10)))


def skid() -> Wave:
    pitch = curve(0.8, 980, 1120, 1060, 820) * (1 + 0.035 * noise(0.8, 15, 90, 11))
    squeal = (tone(pitch, (1, 0.4, 0.15)) + 0.5 * tone(1.19 * pitch)) * (1 + 0.5 * noise(0.8, 10, 45, 12))
    return swelling(0.5 * squeal + 0.6 * noise(0.8, 200, 1600, 13), 0.2)


def splash() -> Wave:
    dice = np.random.RandomState(14)
    drops = zip(dice.uniform(0.1, 0.65, 12), dice.uniform(500, 1400, 12), strict=True)
    bubbles = [(when, 0.3 * (0.8 - when) * struck(tone(curve(0.07, low, 1.7 * low)), 0.02)) for when, low in drops]
    spray = struck(noise(0.8, 900, 5500, 15) * (1 + 0.5 * noise(0.8, 15, 60, 16)), 0.17, 0.02)
    return mix((0, 0.7 * spray), (0, struck(noise(0.3, 120, 600, 17), 0.06, 0.004)), *bubbles)


def engine() -> Wave:
    return swelling(_motor(curve(1, 55, 88, 104, 92, 66), 950, 18), 0.3)


def boat() -> Wave:
    return swelling(_motor(curve(1.1, 34, 48, 52, 40), 600, 19) + 0.4 * noise(1.1, 500, 2600, 20), 0.35)


def jet() -> Wave:
    """Its whine drops as it goes by."""
    rush = swelling(noise(1.1, 900, 3600, 21), 0.3) * 0.5 + swelling(noise(1.1, 130, 800, 22), 0.5)
    return rush + 0.09 * swelling(tone(curve(1.1, 2300, 2250, 1750, 1600)), 0.35)


def thruster() -> Wave:
    hum = tone(curve(1.2, 82, 110, 116, 98), (1, 0.6, 0.4, 0.2)) * (1 + 0.25 * tone(curve(1.2, 9)))
    return swelling(noise(1.2, 90, 480, 23) + 0.35 * hum, 0.35)


def sail() -> Wave:
    """Wind, and canvas that flaps and fills."""
    flaps = ((0.14, 0.6), (0.27, 0.8), (0.37, 1.3))
    canvas = [(when, gain * struck(noise(0.25, 110, 750, 25 + n), 0.04, 0.008)) for n, (when, gain) in enumerate(flaps)]
    return mix((0, 0.5 * swelling(noise(1.1, 350, 1300, 24), 0.45)), *canvas)


def dice() -> Wave:
    """Three of them, each bouncing lower and sooner, at rest when those on the screen are."""
    clacks = []
    for die, (start, pitch) in enumerate(((0, 1900), (0.035, 2350), (0.06, 1600))):
        for bounce in range(6):
            face = pitch * (1 + 0.06 * (bounce % 3))
            clack = ring(0.08, (face, 1.53 * face, 430), 0.007) + struck(
                noise(0.08, 900, 5000, 6 * die + bounce), 0.003
            )
            clacks.append((start + (0.4 + 0.03 * die) * (1 - 0.68**bounce), 0.74**bounce * clack))
    return mix(*clacks)


def your_turn() -> Wave:
    """A rising fourth."""
    return mix((0, _note(7, 0.5, _CHIME, 0.13, 0.004)), (0.12, _note(12, 0.65, _CHIME, 0.18, 0.004)))


def victory() -> Wave:
    """Up a major chord, and then all of it."""
    call = [(0.14 * n, _note(step, 0.25, _BRASS, 0.18, 0.015)) for n, step in enumerate((-5, 0, 4))]
    return mix(*call, *((0.44, 0.6 * _note(step, 1.4, _BRASS, 0.6, 0.03)) for step in (-12, 0, 4, 7, 12)))


def defeat() -> Wave:
    """Down to a minor chord."""
    call = [(0.3 * n, _note(step, 0.45, _BRASS[:4], 0.3, 0.03)) for n, step in enumerate((3, 2))]
    return mix(*call, *((0.6, 0.6 * _note(step, 1.3, _BRASS[:4], 0.55, 0.05)) for step in (-12, -5, 0, 3)))


def click() -> Wave:
    return ring(0.08, (1150, 1900), 0.009) + 0.3 * struck(noise(0.08, 1500, 5000, 30), 0.003)


def refusal() -> Wave:
    """Two dull notes, the second lower."""
    return mix(*((0.11 * n, _note(step, 0.16, (1, 0.3, 0.4, 0, 0.15), 0.06, 0.004)) for n, step in enumerate((-3, -6))))


# With how loud each is, in decibels: blows first, then signals, and what is heard all the time well below them.
RECIPES: dict[Sound, tuple[Callable[[], Wave], float]] = {
    Sound.EXPLOSION: (explosion, -13),
    Sound.CANNON: (cannon, -15),
    Sound.RAM: (ram, -15),
    Sound.GUNS: (guns, -17),
    Sound.HIT: (hit, -17),
    Sound.BEAM: (beam, -19),
    Sound.SPLASH: (splash, -20),
    Sound.MISS: (miss, -21),
    Sound.SKID: (skid, -21),
    Sound.VICTORY: (victory, -15),
    Sound.DEFEAT: (defeat, -16),
    Sound.YOUR_TURN: (your_turn, -20),
    Sound.REFUSAL: (refusal, -20),
    Sound.ENGINE: (engine, -24),
    Sound.BOAT: (boat, -24),
    Sound.JET: (jet, -24),
    Sound.THRUSTER: (thruster, -24),
    Sound.SAIL: (sail, -24),
    Sound.DICE: (dice, -25),
    Sound.CLICK: (click, -29),
}


def made(sound: Sound) -> bytes:
    """A mono, 16-bit WAV file."""
    recipe, decibels = RECIPES[sound]
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(mastered(recipe(), decibels) * 32767).astype(np.int16).tobytes())
    return content.getvalue()


def main() -> None:
    for sound in Sound:
        write_whole(sound.file, made(sound))
    print(f"{len(Sound)} sounds in {FOLDER}")


if __name__ == "__main__":
    main()
