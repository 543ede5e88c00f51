// Wasm mixes opcodes with operands that have nothing in common. Parted into strands of one kind
// each, it compresses a tenth better. The build parts them and `wasm.ts` weaves them back.

const [OPCODES, HEADS, LOCALS, LOADS, STORES, INTEGERS, LONGS, FLOATS, LABELS] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
const STRANDS = 9;
const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;

/**
 * Has `move` carry each byte of a module, in order, and tells it the byte's strand. That depends
 * on earlier bytes alone, so both directions agree even where an instruction is misread.
 */
function walk(length: number, move: (strand: number, at: number) => number): void {
  let [at, end] = [0, length];
  const byte = (strand: number): number => (at < end ? move(strand, at++) : 0);
  /** An unsigned LEB128. */
  const number = (strand: number): number => {
    const low = byte(strand);
    return low < 128 ? low : low - 128 + 128 * number(strand);
  };
  const bytes = (strand: number, count: number): void => {
    for (let left = count; left > 0; left--) byte(strand);
  };
  // In turn: local.get, set and tee; i32.const; call; br and br_if; i64.const; f64.const; and loads
  // and stores, plain or SIMD, whose alignment goes with the opcode.
  const instruction = (): void => {
    const opcode = byte(OPCODES);
    if (opcode >= 0x20 && opcode <= 0x22) number(LOCALS);
    else if (opcode === 0x41) number(INTEGERS);
    else if (opcode === 0x10) number(OPCODES);
    else if (opcode === 0x0c || opcode === 0x0d) number(LABELS);
    else if (opcode === 0x42) number(LONGS);
    else if (opcode === 0x44) bytes(FLOATS, 8);
    else if ((opcode >= 0x28 && opcode <= 0x3e) || (opcode === 0xfd && byte(OPCODES) <= 11)) {
      byte(OPCODES);
      number(opcode < 0x36 ? LOADS : STORES);
    }
  };
  const body = (): void => {
    end = number(HEADS) + at;
    for (let locals = 2 * number(HEADS); locals > 0; locals--) number(HEADS);
    while (at < end) instruction();
    end = length;
  };

  bytes(HEADS, PREAMBLE_BYTES);
  while (at < length) {
    const [section, size] = [byte(HEADS), number(HEADS)];
    if (section !== CODE_SECTION) bytes(HEADS, size);
    else for (let functions = number(HEADS); functions > 0; functions--) body();
  }
}

/** Where each strand starts, as 32-bit numbers, and then the strands. */
export function part(wasm: Uint8Array): Uint8Array {
  const strands = Array.from({ length: STRANDS }, (): number[] => []);
  walk(wasm.length, (strand, at) => {
    strands[strand].push(wasm[at]);
    return wasm[at];
  });
  const parted = new Uint8Array(4 * STRANDS + wasm.length);
  const starts = new Uint32Array(parted.buffer, 0, STRANDS);
  let start = starts.byteLength;
  strands.forEach((strand, index) => {
    starts[index] = start;
    parted.set(strand, start);
    start += strand.length;
  });
  return parted;
}

export function weave(parted: ArrayBuffer): Uint8Array {
  const [bytes, next] = [new Uint8Array(parted), new Uint32Array(parted, 0, STRANDS)];
  const wasm = new Uint8Array(bytes.length - next.byteLength);
  walk(wasm.length, (strand, at) => {
    wasm[at] = bytes[next[strand]++];
    return wasm[at];
  });
  return wasm;
}
