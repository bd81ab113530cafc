/** How many 32-bit words hold this many bits. */
export const wordsFor = (bits: number): number => (bits + 31) >> 5;

/** The position of the highest 1 in a word that is not 0. */
export const highestBit = (word: number): number => 31 - Math.clz32(word);

/** The position of the lowest 1 in a word that is not 0. */
export const lowestBit = (word: number): number => highestBit(word & ((~word + 1) | 0));

/** Adds up the bits in pairs, then in fours, then in bytes. */
export const countBits = (word: number): number => {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
};
