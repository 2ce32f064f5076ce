"""What each sound is made of. A second of sound takes 6.4 KB of a drive, so they are short."""

from art.synth import Wave, encode, growl, hiss, mix, note, ring, voice
from catgames.ui import sounds

# A major scale, in hertz. It lies high, where a small speaker and a piezo are loudest.
LOW_SO, LOW_LA, LOW_TI = 600, 667, 750
DO, RE, MI, SO, LA, HIGH_DO = 800, 900, 1000, 1200, 1333, 1600
HELD = (1, 0.9, 0.8, 0.6, 0.3, 0)


def _tune(beat_ms: int, pitches: list[int], last_ms: int) -> Wave:
    """A note to each beat, and a longer one at the end."""
    levels: Wave = []
    for hertz in pitches[:-1]:
        levels += note(hertz, beat_ms)
    return levels + note(pitches[-1], last_ms, HELD)


def _meow() -> Wave:
    """The pitch rises and sinks, while the mouth goes through m, ee, ah and oo."""
    pitch = (520, 660, 770, 800, 780, 730, 650, 560, 470)
    jaw = (450, 550, 900, 1400, 1500, 1300, 950, 650, 480)
    tongue = (2300, 2800, 2700, 2400, 2100, 1750, 1350, 1050, 900)
    return voice(550, pitch, (jaw, tongue), (0.1, 0.45, 0.8, 1, 1, 0.9, 0.65, 0.35, 0))


def _roar(ms: int, hertz: int, mouth: int, flutter: int, breath: float) -> Wave:
    """A mouth that opens and closes over a rough, low voice. A larger cat's is lower."""
    arch = (0.65, 1, 1.1, 1, 0.85, 0.7, 0.55)
    swell = (0.25, 0.9, 1, 0.9, 0.65, 0.35, 0)
    jaw = [mouth * part for part in arch]
    throat = voice(ms, [hertz * part for part in arch], (jaw, [1.9 * it for it in jaw]), swell)
    air = hiss(ms, [1.4 * it for it in jaw], [breath * part for part in swell], 0.75)
    return growl(mix((0, throat), (0, air)), flutter, 0.75)


def _jaguar() -> Wave:
    """A Jaguar coughs twice, like a saw."""
    cough = _roar(170, 160, 800, 45, 1)
    return mix((0, cough), (200, cough))


def _knock() -> Wave:
    rap = mix((0, ring((330, 560, 910), 70)), (0, hiss(8, (1500,), (0.6, 0))))
    return mix((0, rap), (140, rap))


def _crash() -> Wave:
    """A smash, and then the pieces tinkle."""
    smash = hiss(170, (2600, 1900), (1, 0.45, 0.15, 0), 0.4)
    pieces = ((40, 2350, 0.5), (110, 2900, 0.5), (170, 1980, 0.4), (240, 2630, 0.3))
    return mix((0, smash), *[(ms, ring((hertz,), 70, gain)) for ms, hertz, gain in pieces])


def _rattle() -> Wave:
    """A die bounces, less and less."""
    times = (0, 45, 105, 150, 215, 255, 290)
    pitches = (1500, 1900, 1300, 1750, 1450, 2000, 1600)
    bounces = zip(times, pitches, strict=True)
    return mix(*[(ms, ring((hertz, 1.43 * hertz), 22, 1 - ms / 450)) for ms, hertz in bounces])


def _win() -> Wave:
    """A run up, a breath, and a chord."""
    run = _tune(70, [LOW_SO, DO, MI, SO], 130) + note(MI, 80)
    return run + mix((0, note(HIGH_DO, 330, HELD)), (0, note(MI, 330, (0.4, 0.3, 0))))


def _loss() -> Wave:
    """Three soft steps down, which come to rest."""
    return _tune(150, [DO, LOW_LA, LOW_SO], 250)


def score() -> dict[int, tuple[Wave, float]]:
    """Each sound's wave, and how hard it is driven."""
    steps = (DO, RE, MI, SO, LA, HIGH_DO)
    return {
        sounds.NOPE: (note(300, 55, (1, 1, 0.6)) + note(240, 90, HELD), 2),
        sounds.CARD: (hiss(70, (1100, 2500), (0.2, 0.5, 1, 0)), 2),
        sounds.CHIP: (mix((0, ring((1250, 2100), 35)), (38, ring((1400, 2350), 30, 0.5))), 3),
        sounds.POINT: (_tune(45, [SO, HIGH_DO], 100), 2),
        sounds.MEOW: (_meow(), 1.3),
        sounds.KNOCK: (_knock(), 4),
        sounds.CRASH: (_crash(), 4),
        sounds.RATTLE: (_rattle(), 4),
        sounds.CHEER: (_tune(55, [DO, MI, SO, HIGH_DO], 140), 2),
        sounds.WIN: (_win(), 2.5),
        sounds.LOSS: (_loss(), 1),
        sounds.ROAR: (_jaguar(), 4),
        sounds.ROAR + 1: (_roar(310, 430, 1350, 60, 0.9), 3),
        sounds.ROAR + 2: (_roar(470, 135, 780, 24, 0.6), 4),
        sounds.ROAR + 3: (_roar(630, 100, 600, 32, 0.8), 5),
    } | {sounds.STEP + at: (note(hertz, 70), 2) for at, hertz in enumerate(steps)}


def sound_files() -> dict[str, bytes]:
    """Every sound's path under assets/, with its contents."""
    return {f"sounds/{number}.wav": encode(*sound) for number, sound in score().items()}
