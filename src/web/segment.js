// In JavaScript, as each piece would otherwise cross into the wasm and back three times.

const segmenters = new Map();

/** The words of `text`, one a line. Where there is no `Intl.Segmenter`, it is one word. */
export function words(text, lang) {
  const plain = text.normalize("NFKC").toLowerCase();
  if (!Intl.Segmenter) return plain;
  if (!segmenters.has(lang))
    segmenters.set(lang, new Intl.Segmenter(lang, { granularity: "word" }));
  let lines = "";
  for (const piece of segmenters.get(lang).segment(plain)) {
    if (piece.isWordLike) lines += `${piece.segment}\n`;
  }
  return lines;
}
