// Unpacks an LZMA stream that states its size. The libraries' decoders weigh 13 KB or take half a
// second, and either would undo the gain over gzip.

const headerBytes = 13;

/** Reads bits by range coding. Each has a probability in some table, which adapts as it is used. */
class Bits {
  #range = 0xffffffff;
  #code: number;
  #next = headerBytes + 5;

  constructor(private readonly bytes: DataView) {
    this.#code = bytes.getUint32(headerBytes + 1);
  }

  one(odds: Uint16Array, index: number): number {
    const chance = odds[index] as number;
    const bit = this.#split((this.#range >>> 11) * chance);
    odds[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** A number of `count` bits, highest first, each with odds that depend on those before it. */
  tree(odds: Uint16Array, start: number, count: number): number {
    let node = 1;
    for (let left = count; left > 0; left--) node = 2 * node + this.one(odds, start + node);
    return node - (1 << count);
  }

  /** The same, lowest first. */
  reversedTree(odds: Uint16Array, start: number, count: number): number {
    const bits = this.tree(odds, start, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = 2 * value + ((bits >> place) & 1);
    return value;
  }

  /** Bits that are as likely to be 0 as 1. */
  even(count: number): number {
    let value = 0;
    for (let left = count; left > 0; left--) {
      this.#range = 2 * (this.#range >>> 1);
      value = 2 * value + this.#split(this.#range / 2);
    }
    return value;
  }

  #split(bound: number): number {
    const bit = Number(this.#code >= bound);
    this.#range = bit ? this.#range - bound : bound;
    this.#code -= bit * bound;
    if (this.#range < 1 << 24) {
      this.#range *= 256;
      this.#code = 256 * this.#code + this.bytes.getUint8(this.#next++);
    }
    return bit;
  }
}

const evenOdds = (size = 1024) => new Uint16Array(size).fill(1024);

/** Throws if the stream is cut short. */
export function unpack(packed: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const header = new DataView(packed);
  const settings = header.getUint8(0);
  const [byteBits, placeBits] = [settings % 9, Math.floor(settings / 9) % 5];
  const phases = 1 << Math.floor(settings / 45);
  const output = new Uint8Array(header.getUint32(5, true));
  const bits = new Bits(header);

  const literals = evenOdds(0x300 << (byteBits + placeBits));
  const [isMatch, isRepeat, isLong] = [evenOdds(), evenOdds(), evenOdds()];
  const [newLengths, repeatLengths] = [evenOdds(), evenOdds()];
  const [slots, nearBits, lowBits] = [evenOdds(), evenOdds(), evenOdds()];
  /** How far back the last four matches began, less one, newest first. */
  const recent = [0, 0, 0, 0];
  /** The kinds of the last few packets. From 7, the last was a match. */
  let state = 0;
  let size = 0;
  const back = (distance = 0) => output[size - distance - 1] ?? 0;

  function readLiteral(): number {
    const context = ((size % (1 << placeBits)) << byteBits) + (back() >> (8 - byteBits));
    // After a match, the byte that would have come next is a guide until a bit differs from it.
    let isGuided = state >= 7;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guide = isGuided ? 1 + ((back(recent[0]) >> place) & 1) : 0;
      const bit = bits.one(literals, 0x300 * context + 0x100 * guide + node);
      isGuided = guide === bit + 1;
      node = 2 * node + bit;
    }
    return node - 0x100;
  }

  function readLength(odds: Uint16Array, phase: number): number {
    if (!bits.one(odds, 0)) return 2 + bits.tree(odds, 8 + 8 * phase, 3);
    return bits.one(odds, 1)
      ? 18 + bits.tree(odds, 512, 8)
      : 10 + bits.tree(odds, 256 + 8 * phase, 3);
  }

  function readDistance(length: number): number {
    const slot = bits.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) << count;
    if (slot < 14) return least + bits.reversedTree(nearBits, least - slot, count);
    return least + 16 * bits.even(count - 4) + bits.reversedTree(lowBits, 0, 4);
  }

  /** Puts its distance first in `recent`, and gives its length. */
  function readMatch(phase: number): number {
    const followsLiteral = state < 7;
    if (!bits.one(isRepeat, state)) {
      const length = readLength(newLengths, phase);
      recent.unshift(readDistance(length));
      recent.pop();
      state = followsLiteral ? 7 : 10;
      return length;
    }
    let which = 0;
    while (which < 3 && bits.one(isRepeat, 16 * (which + 1) + state)) which++;
    const isOneByte = which === 0 && !bits.one(isLong, 16 * state + phase);
    recent.unshift(...recent.splice(which, 1));
    state = followsLiteral ? 8 + Number(isOneByte) : 11;
    return isOneByte ? 1 : readLength(repeatLengths, phase);
  }

  while (size < output.length) {
    const phase = size % phases;
    if (bits.one(isMatch, 16 * state + phase)) {
      for (let left = readMatch(phase); left > 0; left--, size++) output[size] = back(recent[0]);
    } else {
      output[size] = readLiteral();
      size++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
    }
  }
  return output;
}
