// A record of the samples that DMA sends to a PWM pin, which is how audiopwmio plays.
const PWM = 0x40050;
const DMA = 0x50000;
const PACING_TIMERS = [0x420, 0x424, 0x428, 0x42c];
const FIRST_TIMER_REQUEST = 0x3b;
const DUTY_BITS = 10;

export class Piezo {
  /** @type {{ atMs: number, lastMs: number, rate: number, samples: number[] }[]} */
  #sounds = [];

  /**
   * @param {any} mcu an rp2040js RP2040
   * @param {() => number} now in ms
   */
  attach(mcu, now) {
    // Only the duty matters. To follow each of the pin's 244,000 edges a second would be slow.
    for (const { alarmA, alarmB, alarmBottom } of mcu.peripherals[PWM].channels) {
      alarmA.enable = alarmB.enable = alarmBottom.enable = false;
    }

    // Each sound sets a pacing timer to its rate, as a fraction of the system's clock.
    const dma = mcu.peripherals[DMA];
    const rateOf = (value) => (mcu.clkSys * (value >>> 16)) / (value & 0xffff);
    // The microseconds between samples. rp2040js has the fraction upside down.
    dma.getTimer = (request) => {
      const timer = PACING_TIMERS[request - FIRST_TIMER_REQUEST];
      const value = timer ? dma.readUint32(timer) : 0;
      return value && 1e6 / rateOf(value);
    };
    const write = dma.writeUint32.bind(dma);
    dma.writeUint32 = (offset, value) => {
      if (value && PACING_TIMERS.includes(offset)) {
        this.#sounds.push({ atMs: now(), lastMs: now(), rate: rateOf(value), samples: [] });
      }
      write(offset, value);
    };

    for (const channel of dma.channels) {
      const transfer = channel.transfer16;
      channel.transfer16 = () => {
        const sound = this.#sounds.at(-1);
        if (sound && channel.writeAddr >>> 12 === PWM) {
          if (!sound.samples.length) sound.atMs = now() - 1000 / sound.rate;
          sound.samples.push(mcu.readUint16(channel.readAddr) >> (DUTY_BITS - 8));
          sound.lastMs = now();
        }
        transfer();
      };
    }
  }

  /** For the report, with the same keys as the SAMD51's. */
  tones() {
    return this.#sounds.filter(({ samples }) => samples.length).map(describe);
  }
}

function describe({ atMs, lastMs, rate, samples }) {
  const least = samples.reduce((a, b) => Math.min(a, b));
  const most = samples.reduce((a, b) => Math.max(a, b));
  const middle = (least + most) / 2;
  const rises = samples.filter((level, at) => samples.at(at - 1) <= middle && level > middle);
  return {
    atMs,
    ms: lastMs - atMs,
    hertz: (rises.length * rate) / samples.length,
    range: [least, most],
    looped: false,
    amplified: false,
    rate,
    samples: Buffer.from(samples).toString('hex'),
  };
}
