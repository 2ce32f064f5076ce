"""The Cortex-M4F core on Unicorn, and the clock that its instructions drive."""

import ctypes
from collections.abc import Callable

import unicorn
from unicorn import arm_const as arm

from catgames_desktop.errors import UserError
from catgames_desktop.simulator import Failure

CLOCK_HZ = 120_000_000
CYCLES_PER_INSTRUCTION = 1.5  # an estimate: a real chip's flash waits and cache misses vary
INSTRUCTION_MS = 1000 * CYCLES_PER_INSTRUCTION / CLOCK_HZ
RETURN = 0x100  # in the bootloader's flash, which is never run
STACKED_BYTES = 104  # an exception frame with the floating-point registers
WFI = b"\x30\xbf"
HANDLER_LIMIT = 1_000_000
CALL_LIMIT = 20_000_000
GENERAL_REGISTERS = [getattr(arm, f"UC_ARM_REG_R{number}") for number in range(15)]


def _find_counters(core: unicorn.Uc) -> tuple[ctypes.c_size_t, ctypes.c_size_t]:
    """Unicorn's count of instructions run, and its limit. Its API shows neither."""
    probe = 12345
    core.mem_write(0, b"\xfe\xe7")  # branch to itself
    core.emu_start(1, RETURN, count=probe)
    state = core._uch.value or 0
    step = ctypes.sizeof(ctypes.c_size_t)
    for address in range(state, state + 4096, step):
        done, limit = (ctypes.c_size_t.from_address(address + at) for at in (0, step))
        if (done.value, limit.value) == (probe + 1, probe):
            done.value = 0
            return done, limit
    raise UserError("this version of unicorn is not supported: see pyproject.toml")


class Cpu:
    def __init__(self, flash_size: int) -> None:
        self.core = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        self.core.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        self.core.mem_map(0, flash_size, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self._done, self._limit = _find_counters(self.core)
        self._earlier = 0
        self._waited_ms = 0.0
        self.asleep = False
        self.active_exception = 0

    @property
    def instructions(self) -> int:
        return self._earlier + self._done.value

    @property
    def now(self) -> float:
        """Milliseconds since the reset."""
        return self._waited_ms + self.instructions * INSTRUCTION_MS

    @property
    def masked(self) -> bool:
        return bool(self.core.reg_read(arm.UC_ARM_REG_PRIMASK))

    def map_ram(self, address: int, memory: bytearray) -> None:
        view = (ctypes.c_char * len(memory)).from_buffer(memory)
        access = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
        self.core.mem_map_ptr(address, len(memory), access, ctypes.addressof(view))

    def watch(self, address: int, callback: Callable[[int, int], None]) -> None:
        """Report the first two arguments of each call to the routine at `address`."""

        def entered(core: unicorn.Uc, *_: object) -> None:
            callback(core.reg_read(arm.UC_ARM_REG_R0), core.reg_read(arm.UC_ARM_REG_R1))

        self.core.hook_add(unicorn.UC_HOOK_CODE, entered, begin=address, end=address)

    def start(self, stack: int, entry: int) -> None:
        self.core.reg_write(arm.UC_ARM_REG_SP, stack)
        self.core.reg_write(arm.UC_ARM_REG_PC, entry)

    def wait(self, ms: float) -> None:
        """Let time pass without running anything."""
        self._waited_ms += ms

    def interrupt_slice(self) -> None:
        """Make `run` return after this instruction, so that due events are seen."""
        if not self.active_exception:
            self._limit.value = self._done.value

    def run(self, ms: float) -> None:
        """Run for `ms`, or until the core sleeps."""
        done = self._execute(self.core.reg_read(arm.UC_ARM_REG_PC), int(ms / INSTRUCTION_MS) + 1)
        self.asleep = done <= self._limit.value or self._just_slept()

    def handle(self, exception: int, handler: int) -> None:
        """Run an interrupt handler to its end. Handlers do not nest."""
        saved = self.core.context_save()
        self.core.reg_write(arm.UC_ARM_REG_SP, (self._stack() - STACKED_BYTES) & ~7)
        self.active_exception = exception
        returned = self._call(handler, HANDLER_LIMIT)
        self.active_exception = 0
        if not returned:
            raise Failure(f"the handler of exception {exception} does not return")
        self.core.context_restore(saved)

    def call_unseen(self, routines: list[int]) -> int | None:
        """The last routine's result. Registers and time are put back; memory is not."""
        saved, earlier, waited = self.core.context_save(), self._earlier, self._waited_ms
        values = b"".join(self.core.reg_read(r).to_bytes(4, "little") for r in GENERAL_REGISTERS)
        stack = (self._stack() - len(values)) & ~7
        self.core.mem_write(stack, values)  # a collector must see what they point to
        self.core.reg_write(arm.UC_ARM_REG_SP, stack)
        returned = all(self._call(routine, CALL_LIMIT) for routine in routines)
        result: int = self.core.reg_read(arm.UC_ARM_REG_R0)
        self.core.context_restore(saved)
        self._earlier, self._waited_ms = earlier, waited
        return result if returned else None

    def _stack(self) -> int:
        return int(self.core.reg_read(arm.UC_ARM_REG_SP))

    def _just_slept(self) -> bool:
        return bytes(self.core.mem_read(self.core.reg_read(arm.UC_ARM_REG_PC) - 2, 2)) == WFI

    def _call(self, routine: int, limit: int) -> bool:
        self.core.reg_write(arm.UC_ARM_REG_LR, RETURN | 1)
        self._execute(routine, limit)
        return bool(self.core.reg_read(arm.UC_ARM_REG_PC) == RETURN)

    def _execute(self, address: int, limit: int) -> int:
        try:
            self.core.emu_start(address | 1, RETURN, count=limit)
        except unicorn.UcError as error:
            at, link = (self.core.reg_read(r) for r in (arm.UC_ARM_REG_PC, arm.UC_ARM_REG_LR))
            raise Failure(f"hard fault near {at:#x}, called from {link:#x}: {error}") from None
        done = self._done.value
        self._earlier += done
        self._done.value = 0
        return done
