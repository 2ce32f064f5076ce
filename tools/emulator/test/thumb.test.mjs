// The fast path must do just what rp2040js does, or leave the instruction to it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RP2040 } from 'rp2040js';
import { FastPath } from '../src/thumb.mjs';

const FLASH = 0x10000000;
const RAM = 0x20000000;
const RAM_SIZE = 4096; // small, so that all of it can be compared, and its end is often met
const EDGES = [0, 1, 2, 4, 31, 32, 33, 255, 256, 0x7fffffff, 0x80000000, 0xfffffff9, 0xffffffff];
const DEVICES = [0xd0000060, 0xd0000064, 0xd0000070, 0x40054024, 0x40054028];
const TRIES = 4;
console.warn = () => {}; // rp2040js complains of random writes to the divider

let seed = 1;
function random() {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return seed >>> 0;
}

const pick = (values) => values[random() % values.length];
const inRam = () => RAM + ((random() % RAM_SIZE) & ~3);
const VALUES = [
  random,
  inRam,
  inRam,
  () => pick(EDGES),
  () => pick(EDGES),
  () => pick(DEVICES),
  () => FLASH + (random() % 1024),
];

function twoChips() {
  const noise = Uint8Array.from({ length: RAM_SIZE }, random);
  return [0, 1].map(() => {
    const mcu = new RP2040();
    mcu.logger = { debug() {}, info() {}, warn() {}, error() {} };
    mcu.sram = noise.slice();
    mcu.sramView = new DataView(mcu.sram.buffer);
    mcu.flash.set(noise);
    mcu.clock.tick(2 ** 32 * 1000 + 123456);
    return mcu;
  });
}

function state({ core, sio }) {
  return [...core.registers, core.APSR, sio.divDividend, sio.divDivisor, sio.divQuotient].join();
}

test('every opcode gives the same registers, flags, memory and cycles', () => {
  const [fast, slow] = twoChips();
  const fastPath = new FastPath(fast);
  const taken = new Set();
  for (let round = 0; round < TRIES * 0x10000; round++) {
    const opcode = round & 0xffff;
    const registers = Array.from({ length: 16 }, () => pick(VALUES)());
    registers[13] = inRam();
    registers[15] = pick([FLASH, RAM]) + 512 + (random() & 2);
    const [second, flags] = [(random() & 0xffff) | pick([0, 0xf800]), random()];
    for (const mcu of [fast, slow]) {
      mcu.core.registers.set(registers);
      mcu.core.APSR = flags;
      const code = registers[15] < RAM ? mcu.flashView : mcu.sramView;
      code.setUint32(registers[15] & 0xfff, opcode | (second << 16), true);
    }

    const cycles = fastPath.run(1);

    const name = `opcode ${opcode.toString(16)}`;
    if (cycles) {
      taken.add(opcode);
      assert.equal(cycles, slow.core.executeInstruction(), name);
    }
    assert.equal(state(fast), state(slow), name);
    assert.equal(Buffer.compare(fast.sram, slow.sram), 0, name);
  }
  assert.ok(taken.size > 45_000, `only ${taken.size} opcodes took the fast path`);
});

test('it stops when the budget is spent, and in front of a watched call', () => {
  const [mcu] = twoChips();
  const fastPath = new FastPath(mcu);
  const program = [0x3001, 0x3001, 0x3001, 0xf000, 0xf804]; // three times adds r0, 1; then bl
  program.forEach((word, i) => mcu.flashView.setUint16(2 * i, word, true));
  mcu.core.PC = FLASH;
  fastPath.watchedRoutine = FLASH + 18;

  assert.equal(fastPath.run(2), 2);
  assert.equal(fastPath.run(100), 1);
  assert.deepEqual([mcu.core.registers[0], mcu.core.PC], [3, FLASH + 6]);
});
