// Unpacks the wasm. LZMA makes it a fifth smaller than the browser's own deflate would. The decoders
// on npm either give much of that back in their own size or block the page for over 100 ms.
// This follows Igor Pavlov's specification of the format, for its default lc = 3, lp = 0, pb = 2.

const HEADER_BYTES = 13;
const BYTES_A_SLICE = 1 << 15;
const SIGN = 1 << 31;

// Where each adaptive model starts in the one array of probabilities.
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + 48;
const IS_OLDER = IS_REPEAT + 12; // three of them, for three older distances
const IS_LONG = IS_OLDER + 36;
const SLOT = IS_LONG + 48;
const NEAR = SLOT + 256;
const ALIGN = NEAR + 128;
const LENGTH = ALIGN + 16;
const REPEAT_LENGTH = LENGTH + 512;
const LITERAL = REPEAT_LENGTH + 512;
const MODELS = LITERAL + 8 * 0x300;

class RangeDecoder {
  readonly #odds = new Uint16Array(MODELS).fill(1024);
  /** The range and the code. They are unsigned, but held as int32, which needs no boxing. */
  readonly #state = Int32Array.of(-1, 0);
  #read = HEADER_BYTES;

  /** `input` has a byte in each character. */
  constructor(private readonly input: string) {
    for (let i = 0; i < 5; i++) this.#shiftIn();
  }

  #shiftIn(): void {
    this.#state[1] = (this.#state[1] << 8) | this.input.charCodeAt(this.#read++);
  }

  /** Cuts the range into `below` and `above`, and keeps the part with the code: 1 if `above`. */
  #split(below: number, above: number): number {
    const state = this.#state;
    // Masks, since no branch predictor can guess compressed bits.
    const bit = +((state[1] ^ SIGN) >= (below ^ SIGN));
    state[0] = below ^ ((below ^ above) & -bit);
    state[1] = (state[1] - (below & -bit)) | 0;
    if (state[0] >>> 24 === 0) {
      state[0] <<= 8;
      this.#shiftIn();
    }
    return bit;
  }

  bit(model: number): number {
    const odds = this.#odds[model];
    const below = Math.imul(this.#state[0] >>> 11, odds);
    const bit = this.#split(below, (this.#state[0] - below) | 0);
    // A 32nd of the way towards 0 or 2048; 2017 is 2048 less the rounding.
    this.#odds[model] = odds - ((odds - (2017 & (bit - 1))) >> 5);
    return bit;
  }

  tree(model: number, bits: number): number {
    let node = 1;
    for (let i = 0; i < bits; i++) node = node * 2 + this.bit(model + node);
    return node - (1 << bits);
  }

  reversedTree(model: number, bits: number): number {
    let value = 0;
    for (let i = 0, node = 1; i < bits; i++) {
      node = node * 2 + this.bit(model + node);
      value |= (node & 1) << i;
    }
    return value;
  }

  /** After a match, the byte that would have continued it is a hint, until a bit differs. */
  literal(previous: number, hint: number): number {
    const model = LITERAL + (previous >> 5) * 0x300;
    let node = 1;
    for (let shift = 7, isHinted = hint >= 0; shift >= 0; shift--) {
      const expected = (hint >> shift) & 1;
      const bit = this.bit(model + node + (isHinted ? (1 + expected) << 8 : 0));
      isHinted &&= bit === expected;
      node = node * 2 + bit;
    }
    return node & 0xff;
  }

  length(model: number, phase: number): number {
    if (!this.bit(model)) return 2 + this.tree(model + 8 + phase * 8, 3);
    if (!this.bit(model + 1)) return 10 + this.tree(model + 40 + phase * 8, 3);
    return 18 + this.tree(model + 256, 8);
  }

  distance(length: number): number {
    const slot = this.tree(SLOT + Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    let base = (2 | (slot & 1)) << bits;
    if (slot < 14) return 1 + base + this.reversedTree(NEAR + base - slot, bits);
    for (let shift = bits - 1; shift >= 4; shift--) {
      const half = this.#state[0] >>> 1;
      base += this.#split(half, half) << shift;
    }
    return 1 + base + this.reversedTree(ALIGN, 4);
  }
}

/** Fills `output` from an .lzma stream, pausing after each slice. */
export function* decompress(input: string, output: Uint8Array): Generator<void> {
  const decoder = new RangeDecoder(input);
  const recent = [1, 1, 1, 1];
  // What the last few packets were; under 7, the last was a literal.
  let state = 0;
  let at = 0;

  const readPacket = (): void => {
    const phase = at & 3;
    const followsLiteral = state < 7;
    if (!decoder.bit(IS_MATCH + state * 4 + phase)) {
      const hint = followsLiteral ? -1 : output[at - recent[0]];
      output[at] = decoder.literal(at && output[at - 1], hint);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return;
    }
    let length = 1;
    let age = 0;
    let distance: number;
    if (!decoder.bit(IS_REPEAT + state)) {
      length = decoder.length(LENGTH, phase);
      distance = decoder.distance(length);
      age = 3;
      state = followsLiteral ? 7 : 10;
    } else {
      while (age < 3 && decoder.bit(IS_OLDER + age * 12 + state)) age++;
      distance = recent[age];
      if (age > 0 || decoder.bit(IS_LONG + state * 4 + phase)) {
        length = decoder.length(REPEAT_LENGTH, phase);
      }
      state = followsLiteral ? (length > 1 ? 8 : 9) : 11;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = distance;
    for (const end = at + length; at < end; at++) output[at] = output[at - distance];
  };

  while (at < output.length) {
    const end = Math.min(at + BYTES_A_SLICE, output.length);
    while (at < end) readPacket();
    yield;
  }
}
