"""Time, memory, files, flash and USB."""

import random
import sys
from collections.abc import Callable, Iterator
from typing import Any

from catgames_desktop.simulator.circuit import Circuit, Restart
from catgames_desktop.simulator.drive import missing, on_drive, read
from catgames_desktop.simulator.standins.parts import Module, Pin, constants, module

#: What a look at the clock or the keys costs, so that a busy loop lets time pass.
CALL_MS = 0.1
ERASE_MS = 56
TICKS_PERIOD = 2**29
FIRST_WRAP_MS = 65_536
#: The heap is not modelled: `gc.mem_free()` always gives this.
FREE_BYTES = 100_000
FOLDER, FILE = 0x4000, 0x8000

SafeModeReason = constants("SafeModeReason", "NONE BROWNOUT HARD_FAULT PROGRAMMATIC USER WATCHDOG")


def ticks(machine: Circuit, at: float) -> int:
    """What `supervisor.ticks_ms()` gives at a moment."""
    return (int(at - machine.powered_at) - FIRST_WRAP_MS) % TICKS_PERIOD


class Nvm:
    """The flash for saves. It is erased as a whole: on a SAMD51, by every assignment."""

    def __init__(self, machine: Circuit) -> None:
        self._machine = machine

    def __len__(self) -> int:
        return len(self._machine.nvm)

    def __getitem__(self, index: Any) -> Any:
        return self._machine.nvm[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        machine = self._machine
        old = machine.nvm[index]
        if not isinstance(index, slice):
            old = [old]
        elif len(value := bytes(memoryview(value))) != len(old):
            raise ValueError("Slice and value different lengths.")
        machine.nvm[index] = value
        if machine.board.samd51 or any(byte != 0xFF for byte in old):
            machine.nvm_erases += 1
            machine.spend(ERASE_MS)


class Runtime:
    """A stand-in for `supervisor.runtime`, with a computer attached."""

    usb_connected = serial_connected = True
    serial_bytes_available = 0

    def __init__(self, machine: Circuit) -> None:
        self._machine = machine

    @property
    def safe_mode_reason(self) -> Any:
        return getattr(SafeModeReason, self._machine.safe_mode or "NONE")

    @property
    def autoreload(self) -> bool:
        return self._machine.autoreload

    @autoreload.setter
    def autoreload(self, value: bool) -> None:
        self._machine.autoreload = value


def _restart(hard: bool) -> Callable[[], None]:
    def restart() -> None:
        raise Restart(hard)

    return restart


def _usb_switch(machine: Circuit, part: str) -> Callable[[], None]:
    def disable() -> None:
        if not machine.booting:
            raise RuntimeError("Cannot change USB devices now")
        machine.usb[part] = False

    return disable


def make_time(machine: Circuit) -> Module:
    def sleep(seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        if seconds:
            machine.sleep(seconds * 1000)
        else:
            machine.spend(CALL_MS)

    def monotonic() -> float:
        machine.spend(CALL_MS)
        return (machine.now - machine.powered_at) / 1000

    return module(
        "time",
        machine,
        sleep=sleep,
        monotonic=monotonic,
        monotonic_ns=lambda: int(monotonic() * 1e9),
    )


def make_supervisor(machine: Circuit) -> Module:
    def ticks_ms() -> int:
        machine.spend(CALL_MS)
        return ticks(machine, machine.now)

    return module(
        "supervisor",
        machine,
        ticks_ms=ticks_ms,
        runtime=Runtime(machine),
        reload=_restart(False),
        SafeModeReason=SafeModeReason,
    )


def make_os(machine: Circuit) -> Module:
    def is_folder(path: str) -> bool:
        return (on_drive(path) or ".") in machine.interpreter.folders

    def listdir(path: str = "") -> list[str]:
        if not is_folder(path):
            raise missing(path)
        start = f"{on_drive(path)}/".lstrip("/")
        inside = (name[len(start) :] for name in machine.drive if name.startswith(start))
        return list(dict.fromkeys(name.partition("/")[0] for name in inside))

    def stat(path: str) -> tuple[int, ...]:
        if is_folder(path):
            return (FOLDER,) + (0,) * 9
        if on_drive(path) not in machine.drive:
            raise missing(path)
        return (FILE, 0, 0, 0, 0, 0, len(read(machine.drive[on_drive(path)])), 0, 0, 0)

    urandom = machine.entropy.randbytes
    return module("os", machine, listdir=listdir, stat=stat, urandom=urandom, sep="/")


def make_random(machine: Circuit) -> Module:
    source = random.Random(machine.entropy.random())
    names = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")
    return module("random", machine, **{name: getattr(source, name) for name in names})


def make_storage(machine: Circuit) -> Module:
    files: Any = make_os(machine)

    def ilistdir(path: str) -> Iterator[tuple[str, int, int, int]]:
        facts = {name: files.stat(f"{path}/{name}") for name in files.listdir(path)}
        return ((name, stat[0], 0, stat[6]) for name, stat in facts.items())

    return module(
        "storage",
        machine,
        disable_usb_drive=_usb_switch(machine, "drive"),
        getmount=lambda _: Module("mount", ilistdir=ilistdir),
    )


def make_usb_cdc(machine: Circuit) -> Module:
    console = machine if machine.usb["console"] else None
    return module("usb_cdc", machine, disable=_usb_switch(machine, "console"), console=console)


def make_sys(machine: Circuit) -> Module:
    return module(
        "sys",
        machine,
        modules=machine.interpreter.modules,
        path=["", "/", ".frozen", "/lib"],
        implementation=Module("implementation", name="circuitpython", version=(10, 2, 1, "")),
        platform="MicroChip SAMD51" if machine.board.samd51 else "RP2040",
        exit=sys.exit,
        stdout=machine,
        stderr=machine,
    )


def make_traceback(machine: Circuit) -> Module:
    describe = machine.interpreter.describe
    return module(
        "traceback",
        machine,
        format_exception=lambda error: [describe(error)],
        print_exception=lambda error: machine.write(describe(error)),
    )


MAKERS: dict[str, Any] = {
    "gc": lambda m: module("gc", m, collect=lambda: None, mem_free=lambda: FREE_BYTES),
    "microcontroller": lambda m: module(
        "microcontroller", m, nvm=Nvm(m), Pin=Pin, reset=_restart(True)
    ),
    "micropython": lambda m: module("micropython", m, const=lambda value: value),
    "os": make_os,
    "random": make_random,
    "storage": make_storage,
    "supervisor": make_supervisor,
    "sys": make_sys,
    "time": make_time,
    "traceback": make_traceback,
    "usb_cdc": make_usb_cdc,
    "usb_hid": lambda m: module("usb_hid", m, disable=_usb_switch(m, "hid")),
    "usb_midi": lambda m: module("usb_midi", m, disable=_usb_switch(m, "midi")),
}
