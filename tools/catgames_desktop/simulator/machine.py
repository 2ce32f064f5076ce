"""A simulated board on the desktop, with the thread that runs its firmware.

The firmware and its host never run at the same time, so equal inputs give equal results.
"""

import ctypes
import random
import threading
from collections.abc import Callable
from pathlib import Path

from catgames_desktop.simulator.boards import Board
from catgames_desktop.simulator.circuit import Circuit, Restart
from catgames_desktop.simulator.interpreter import Interpreter, PowerOff, describe
from catgames_desktop.simulator.standins import MAKERS

#: With no input and no drawing for IDLE_MS, a sleep lasts IDLE_SLEEP_MS or more. Most of a
#: scripted run is idle, and this makes it several times quicker.
IDLE_MS = 100
IDLE_SLEEP_MS = 20
#: Real seconds that firmware may run without looking at the clock or the keys.
HANG_SECONDS = 60.0


class Machine(Circuit):
    """A circuit whose firmware runs until the host's time is up, wherever it is then."""

    interpreter: Interpreter

    def __init__(
        self, board: Board, drive: dict[str, Path | bytes], nvm: bytes, seed: int | None
    ) -> None:
        self.serial = ""
        self.echo: Callable[[str], object] | None = None
        self.least_sleep_ms = 0.0  # more is a slower board, and a quicker run
        self._done: Callable[[], object] = bool
        self._deadline = 0.0
        self._thread: threading.Thread | None = None
        self._stopping = False
        self._host_may_run, self._firmware_may_run = threading.Semaphore(0), threading.Semaphore(0)
        super().__init__(board, drive, nvm, random.Random(seed))

    def _reset_chip(self) -> None:
        self.typed: list[str] = []
        self.interrupted = False
        self.crash: str | None = None
        super()._reset_chip()

    def _reset_interpreter(self) -> None:
        super()._reset_interpreter()
        self.interpreter = Interpreter(self, MAKERS)

    def write(self, text: str) -> None:
        """Add to the serial console."""
        self.serial += text
        if self.echo:
            self.echo(text)

    # The firmware's side.

    def sleep(self, ms: float) -> None:
        """Let the firmware sleep."""
        idle = self.now - max(self.input_at, self.drawn_at) > IDLE_MS
        if idle and 0 < ms < IDLE_SLEEP_MS and not self.held and not self.finger:
            ms = max(ms, min(IDLE_SLEEP_MS, self._deadline - self.now))
        self.spend(max(ms, self.least_sleep_ms))

    def spend(self, ms: float) -> None:
        """Let time pass in the firmware, and hand over to the host whenever it is due."""
        if threading.current_thread() is not self._thread:
            return  # a test is calling into the firmware between two runs
        if self._stopping:
            raise PowerOff
        if self.interrupted:
            self.interrupted = False
            raise KeyboardInterrupt
        if self.display and self.display.auto_refresh:
            self.display.refresh()
        end = self.now + ms
        while True:
            if not self._done():
                self.now = max(self.now, min(end, self._deadline))
                if end < self._deadline:
                    return
            self._host_may_run.release()
            self._firmware_may_run.acquire()
            if self._stopping:
                raise PowerOff

    def _live(self) -> None:
        try:
            while True:
                try:
                    self._run_files()
                except Restart as restart:
                    if restart.hard:
                        self._reset_chip()
                    self.spend(100)
        except PowerOff:
            pass
        finally:
            self._host_may_run.release()

    def _run_files(self) -> None:
        if self.booting and self.safe_mode != "USER":
            self._run_file("safemode.py" if self.safe_mode else "boot.py")
        self.booting = False
        if self.safe_mode:
            self.write("Running in safe mode! Not running saved code.\n")
        else:
            self._run_file("code.py")
            self.write("\nCode done running.\n")
        self._reset_interpreter()
        while True:
            self._guard(self._prompt)

    def _prompt(self) -> None:
        self.spend(10)
        if self.typed:
            line = self.typed.pop(0)
            if "\x04" in line:
                raise Restart(hard=False)
            self.write(f">>> {line}\n")
            self.interpreter.enter(line)

    def _guard(self, action: Callable[[], None]) -> None:
        try:
            action()
        except SystemExit:
            pass
        except KeyboardInterrupt as error:
            self.write(describe(error))
        except Exception as error:
            self.write(describe(error))
            self.crash = self.crash or describe(error).strip()

    def _run_file(self, name: str) -> None:
        if name in self.drive:
            self._reset_interpreter()
            self.write(f"{name} output:\n")
            self._guard(lambda: self.interpreter.run(name))

    # The host's side.

    def run(self, ms: float, done: Callable[[], object] = bool) -> bool:
        """Run for `ms`, or until `done()`, which is asked in the firmware's thread."""
        self._deadline = self.now + ms
        self._done = lambda: self.crash or done()
        if ms > 0 and not self._done():
            if self._thread:
                self._firmware_may_run.release()
            else:
                self._thread = threading.Thread(target=self._live, daemon=True)
                self._thread.start()
            self._await_firmware()
        return bool(done())

    def stall(self, ms: float) -> None:
        """Let time pass while the firmware is stuck in one step. Keys are still scanned."""
        self.now += ms

    def _await_firmware(self) -> None:
        seen = self.now
        try:
            while not self._host_may_run.acquire(timeout=HANG_SECONDS):
                if self.now == seen:
                    self._interrupt()
                    self.crash = "the firmware hangs: it neither sleeps nor reads the clock"
                    return
                seen = self.now
        except KeyboardInterrupt:
            self._interrupt()
            raise

    def _interrupt(self) -> None:
        """Stop firmware that is still running."""
        if self._thread and self._thread.ident:
            self._stopping = True
            target = ctypes.c_ulong(self._thread.ident)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(target, ctypes.py_object(PowerOff))
        self.switch_off()

    def switch_off(self) -> None:
        """Cut the power. The firmware gets no chance to save, but can still be looked at."""
        if self._thread:
            nvm, erases, scene = bytes(self.nvm), self.nvm_erases, self.scene
            self._stopping = True
            self._firmware_may_run.release()
            self._thread.join(HANG_SECONDS)
            self.nvm[:], self.nvm_erases, self.scene = nvm, erases, scene
        self._thread = None
        self._stopping = False
        self._host_may_run, self._firmware_may_run = threading.Semaphore(0), threading.Semaphore(0)

    def powercycle(self) -> None:
        """Switch off and on again: a fresh chip, with the same flash."""
        self.switch_off()
        self._reset_chip()

    def enter_safe_mode(self, reason: str) -> None:
        """Reset into safe mode. The reason is one of `supervisor.SafeModeReason`, by name."""
        self.powercycle()
        self.safe_mode = reason
