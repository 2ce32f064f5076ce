"""Has the firmware play each sound on a simulated board, and keeps what reaches the pin."""

from catgames_desktop.simulator import Simulator
from catgames_desktop.simulator.clips import NAMES, Clip

#: A board and its settings, for each kind of output.
OUTPUTS = {
    "speaker": ("pybadge", ""),
    "piezo": ("raspberry_pi_pico", 'CATGAMES_PIN_SPEAKER = "GP12"\n'),
}
#: Each volume's number in the firmware.
VOLUMES = {"loud": 1, "medium": 2, "quiet": 3}

_PROGRAM = """
import time
from catgames.config.settings import read
from catgames.hardware.opening import open_device
from catgames.ui.feedback import Feedback
device = open_device(read())
feedback = Feedback(device.lights)
feedback.speaker = device.speaker()
feedback.volume = {volume}
for sound in {sounds}:
    feedback.play(sound)
    feedback.update(0)
    print("playing", sound)
    time.sleep(1)
"""


def record(output: str = "speaker", volume: str = "loud") -> dict[str, Clip]:
    """Every sound by its name. One that the board could not play is left out."""
    board, settings = OUTPUTS[output]
    program = _PROGRAM.format(volume=VOLUMES[volume], sounds=list(NAMES))
    clips = {}
    with Simulator(board, settings, files={"code.py": program}) as sim:
        for number in NAMES:
            sim.expect(f"playing {number}")
            if sim.machine.clip:
                clips[sim.machine.sounds[-1]["name"]] = sim.machine.clip
    return clips
