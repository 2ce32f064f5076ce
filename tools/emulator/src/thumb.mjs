// A fast path for the instructions that only compute, branch, or touch RAM, flash, the divider or
// the timer's count.
//
// rp2040js tries its instructions one by one and asks the clock after each. This runs many at a
// time, and stops in front of any other, which rp2040js then carries out. It must leave the same
// registers, flags, memory and cycle count as rp2040js would: a test tries every opcode on both.
import { FLASH_BASE } from './flash.mjs';

export const CYCLE_NANOS = 1e9 / 125e6;
const RAM_BASE = 0x20000000;
const SIO_BASE = 0xd0000000 | 0;
const DIVIDER_FIRST = SIO_BASE + 0x60, DIVIDER_LAST = SIO_BASE + 0x78;
const TIMER_HIGH = 0x40054024, TIMER_LOW = 0x40054028;
const SP = 13, LR = 14, PC = 15;
// The kinds of load and store, in the order of their opcodes.
const STR = 0, STRH = 1, STRB = 2, LDRSB = 3, LDR = 4, LDRH = 5, LDRB = 6;
const MISALIGNED = Uint8Array.of(3, 1, 0, 0, 3, 1, 0, 1); // the address bits that each kind forbids
// What an instruction leaves to do, once it is decoded.
const NOTHING = 0, ADD = 1, COMPARE = 2, TRANSFER = 3;

/** @param {number} bits @returns {number} how many of them are set */
function countBits(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

export class FastPath {
  /** Calls of this routine are left to rp2040js, so that its `blTaken` sees them. */
  watchedRoutine = -1;
  /** So are calls with this first argument. */
  watchedArgument = -1;

  /** @param {any} mcu an rp2040js RP2040 */
  constructor(mcu) {
    this.core = mcu.core;
    this.sio = mcu.sio;
    this.clock = mcu.clock;
    this.registers = new Int32Array(mcu.core.registers.buffer);
    /** @type {DataView} */
    this.ram = mcu.sramView;
    /** @type {DataView} */
    this.flash = mcu.flashView;
  }

  /**
   * @param {number} budget no instruction is begun once this many cycles are spent
   * @returns {number} the cycles spent, which are fewer if the next instruction is for rp2040js
   */
  run(budget) {
    const { core, sio, clock, registers: r, ram, flash, watchedRoutine, watchedArgument } = this;
    const ramEnd = ram.byteLength - 4;
    const flashEnd = flash.byteLength - 4;
    // N is the sign of `n`, and Z is set when `z` is zero. C and V are 0 or 1.
    let n = core.N ? -1 : 0, z = core.Z ? 0 : 1, c = core.C ? 1 : 0, v = core.V ? 1 : 0;
    let pc = r[PC];
    let cycles = 0;

    running: while (cycles < budget) {
      let code = flash, at = (pc - FLASH_BASE) | 0;
      if (at < 0 || at > flashEnd) {
        code = ram;
        at = (pc - RAM_BASE) | 0;
        if (at < 0 || at > ramEnd) break;
      }
      if (at & 1) break;
      const op = code.getUint16(at, true);

      let next = pc + 2;
      let rd = op & 7;
      const rn = (op >> 3) & 7;
      const imm5 = (op >> 6) & 31;
      // An addition is a + b + carry. A transfer is of the kind `b`, at the address `a`.
      let rest = NOTHING, a = 0, b = 0, carry = 0;

      switch (op >> 11) {
        case 0b00000: // LSLS immediate
          if (imm5) c = (r[rn] >>> (32 - imm5)) & 1;
          n = z = r[rd] = r[rn] << imm5;
          break;
        case 0b00001: // LSRS immediate, where 0 means 32
          c = (r[rn] >>> (imm5 - 1)) & 1;
          n = z = r[rd] = imm5 ? (r[rn] >>> imm5) | 0 : 0;
          break;
        case 0b00010: // ASRS immediate, where 0 means 32
          c = (r[rn] >>> (imm5 - 1)) & 1;
          n = z = r[rd] = r[rn] >> (imm5 || 31);
          break;
        case 0b00011: // ADDS and SUBS, of a register or three bits
          rest = ADD;
          carry = (op >> 9) & 1;
          a = r[rn];
          b = (op & 0x400 ? imm5 & 7 : r[imm5 & 7]) ^ -carry;
          break;
        case 0b00100: // MOVS immediate
          n = z = r[(op >> 8) & 7] = op & 0xff;
          break;
        case 0b00101: // CMP immediate
          rest = COMPARE;
          a = r[(op >> 8) & 7];
          b = ~(op & 0xff);
          carry = 1;
          break;
        case 0b00110: // ADDS immediate
        case 0b00111: // SUBS immediate
          rest = ADD;
          rd = (op >> 8) & 7;
          carry = (op >> 11) & 1;
          a = r[rd];
          b = (op & 0xff) ^ -carry;
          break;
        case 0b01000:
          a = r[rd];
          b = r[rn];
          switch (imm5) {
            case 0: // ANDS
              n = z = r[rd] = a & b;
              break;
            case 1: // EORS
              n = z = r[rd] = a ^ b;
              break;
            case 2: // LSLS
            case 3: // LSRS
            case 4: // ASRS
              b &= 0xff;
              if (b >= 32) break running;
              if (b) c = (a >>> (imm5 === 2 ? 32 - b : b - 1)) & 1;
              n = z = r[rd] = imm5 === 2 ? a << b : imm5 === 3 ? (a >>> b) | 0 : a >> b;
              break;
            case 5: // ADCS
            case 6: // SBCS
              rest = ADD;
              if (imm5 === 6) b = ~b;
              carry = c;
              break;
            case 8: // TST
              n = z = a & b;
              break;
            case 9: // NEGS
              rest = ADD;
              a = 0;
              b = ~b;
              carry = 1;
              break;
            case 10: // CMP
              rest = COMPARE;
              b = ~b;
              carry = 1;
              break;
            case 12: // ORRS
              n = z = r[rd] = a | b;
              break;
            case 13: // MULS
              n = z = r[rd] = Math.imul(a, b);
              break;
            case 14: // BICS
              n = z = r[rd] = a & ~b;
              break;
            case 15: // MVNS
              n = z = r[rd] = ~b;
              break;
            default: // the instructions that reach the high registers
              if (imm5 < 16 || ((op >> 3) & 15) === PC) break running;
              rd |= (op >> 4) & 8;
              b = r[(op >> 3) & 15];
              if (imm5 >= 28) { // BX and BLX
                if (op & 7 || b < 0) break running; // such as a return from an exception
                if (op & 0x80) {
                  if (((op >> 3) & 15) === LR) break running;
                  if ((b & ~1) === watchedRoutine || r[0] === watchedArgument) break running;
                  r[LR] = next | 1;
                }
                next = b & ~1;
                cycles++;
              } else if (rd === PC) {
                if (imm5 < 24) break running;
                next = b & ~1; // MOV
                cycles++;
              } else if (imm5 >> 2 === 5) { // CMP
                rest = COMPARE;
                a = r[rd];
                b = ~b;
                carry = 1;
              } else { // ADD and MOV
                if (imm5 < 20) b = (b + r[rd]) | 0;
                r[rd] = rd === SP ? b & ~3 : b;
              }
          }
          break;
        case 0b01001: // LDR literal
          rest = TRANSFER;
          rd = (op >> 8) & 7;
          a = ((pc + 4) & ~3) + ((op & 0xff) << 2);
          b = LDR;
          break;
        case 0b01010: // loads and stores at the sum of two registers
        case 0b01011:
          rest = TRANSFER;
          a = (r[rn] + r[imm5 & 7]) | 0;
          b = (op >> 9) & 7;
          break;
        case 0b01100:
        case 0b01101:
          rest = TRANSFER;
          a = (r[rn] + (imm5 << 2)) | 0;
          b = op & 0x800 ? LDR : STR;
          break;
        case 0b01110:
        case 0b01111:
          rest = TRANSFER;
          a = (r[rn] + imm5) | 0;
          b = op & 0x800 ? LDRB : STRB;
          break;
        case 0b10000:
        case 0b10001:
          rest = TRANSFER;
          a = (r[rn] + (imm5 << 1)) | 0;
          b = op & 0x800 ? LDRH : STRH;
          break;
        case 0b10010: // STR and LDR on the stack
        case 0b10011:
          rest = TRANSFER;
          rd = (op >> 8) & 7;
          a = (r[SP] + ((op & 0xff) << 2)) | 0;
          b = op & 0x800 ? LDR : STR;
          break;
        case 0b10101: // ADD to a copy of SP
          r[(op >> 8) & 7] = r[SP] + ((op & 0xff) << 2);
          break;
        case 0b10110:
        case 0b10111:
          if (op >> 8 === 0xb0) { // ADD and SUB of SP
            r[SP] += op & 0x80 ? -((op & 0x7f) << 2) : (op & 0x7f) << 2;
          } else if (op >> 8 === 0xb2) { // SXTH, SXTB, UXTH and UXTB
            b = op & 0x40 ? 24 : 16;
            r[rd] = op & 0x80 ? (r[rn] << b) >>> b : (r[rn] << b) >> b;
          } else if (op >> 9 === 0b1011010) { // PUSH
            b = countBits(op & 0x1ff) << 2;
            a = (r[SP] - b - RAM_BASE) | 0;
            if (a < 0 || a > ramEnd - b) break running;
            r[SP] -= b;
            for (let bits = op & 0xff; bits; bits &= bits - 1, a += 4, cycles++) {
              ram.setInt32(a, r[31 - Math.clz32(bits & -bits)], true);
            }
            if (op & 0x100) ram.setInt32(a, r[LR], true);
          } else if (op >> 9 === 0b1011110) { // POP
            b = countBits(op & 0xff) << 2;
            a = (r[SP] - RAM_BASE) | 0;
            if (a < 0 || a > ramEnd - b) break running;
            if (op & 0x100) {
              if (ram.getInt32(a + b, true) < 0) break running; // a return from an exception
              next = ram.getInt32(a + b, true) & ~1;
              b += 4;
              cycles += 2;
            }
            r[SP] += b;
            for (let bits = op & 0xff; bits; bits &= bits - 1, a += 4, cycles++) {
              r[31 - Math.clz32(bits & -bits)] = ram.getInt32(a, true);
            }
          } else if (op !== 0xbf00) { // NOP
            break running;
          }
          break;
        case 0b11000: // STMIA
        case 0b11001: // LDMIA
          rd = (op >> 8) & 7;
          a = (r[rd] - RAM_BASE) | 0;
          if (a < 0 || a > ramEnd - 32) break running;
          for (let bits = op & 0xff; bits; bits &= bits - 1, a += 4, cycles++) {
            b = 31 - Math.clz32(bits & -bits);
            if (op & 0x800) r[b] = ram.getInt32(a, true);
            else ram.setInt32(a, r[b], true);
          }
          if (!(op & (1 << rd))) r[rd] = a + RAM_BASE;
          break;
        case 0b11010: // conditional branches, in pairs of opposites
        case 0b11011:
          switch ((op >> 9) & 7) {
            case 0: a = z === 0 ? 1 : 0; break; // EQ
            case 1: a = c; break; // CS
            case 2: a = n >>> 31; break; // MI
            case 3: a = v; break; // VS
            case 4: a = z === 0 ? 0 : c; break; // HI
            case 5: a = (n >>> 31) ^ v ^ 1; break; // GE
            case 6: a = z === 0 ? 0 : (n >>> 31) ^ v ^ 1; break; // GT
            default: break running;
          }
          if (a !== ((op >> 8) & 1)) {
            next = pc + 4 + ((op << 24) >> 23);
            cycles++;
          }
          break;
        case 0b11100: // B
          next = pc + 4 + ((op << 21) >> 20);
          cycles++;
          break;
        case 0b11110: // BL, if it reaches less than 4 MB
          b = code.getUint16(at + 2, true);
          if (b >> 11 !== 0b11111) break running;
          next = pc + 4 + ((op << 21) >> 9) + ((b & 0x7ff) << 1);
          if (next === watchedRoutine || r[0] === watchedArgument) break running;
          r[LR] = (pc + 4) | 1;
          cycles += 2;
          break;
        default:
          break running;
      }

      if (rest === TRANSFER && a >= DIVIDER_FIRST && a <= DIVIDER_LAST) {
        if (b === LDR) r[rd] = sio.readUint32(a - SIO_BASE);
        else if (b === STR) sio.writeUint32(a - SIO_BASE, r[rd] >>> 0);
        else break;
      } else if (rest === TRANSFER && (a === TIMER_HIGH || a === TIMER_LOW) && b === LDR) {
        const micros = (clock.nanos + cycles * CYCLE_NANOS) / 1000;
        r[rd] = a === TIMER_LOW ? micros : micros / 2 ** 32;
        cycles += 3;
      } else if (rest === TRANSFER) {
        let memory = ram, offset = (a - RAM_BASE) | 0;
        if (offset < 0 || offset > ramEnd) {
          memory = flash;
          offset = (a - FLASH_BASE) | 0;
          if (offset < 0 || offset > flashEnd || b < LDRSB) break;
        }
        if (offset & MISALIGNED[b]) break;
        switch (b) {
          case STR: ram.setInt32(offset, r[rd], true); break;
          case STRH: ram.setInt16(offset, r[rd], true); break;
          case STRB: ram.setInt8(offset, r[rd]); break;
          case LDRSB: r[rd] = memory.getInt8(offset); break;
          case LDR: r[rd] = memory.getInt32(offset, true); break;
          case LDRH: r[rd] = memory.getUint16(offset, true); break;
          case LDRB: r[rd] = memory.getUint8(offset); break;
          default: r[rd] = memory.getInt16(offset, true); // LDRSH
        }
        cycles++;
      } else if (rest !== NOTHING) {
        n = z = (a + b + carry) | 0;
        c = ((a & b) | ((a | b) & ~n)) >>> 31;
        v = ((a ^ n) & (b ^ n)) >>> 31;
        if (rest === ADD) r[rd] = n;
      }
      pc = next;
      cycles++;
    }

    r[PC] = pc;
    core.N = n < 0;
    core.Z = z === 0;
    core.C = c === 1;
    core.V = v === 1;
    core.cycles += cycles;
    return cycles;
  }
}
