import { gunzipSync } from 'node:zlib';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codeOf, InputError, located } from './errors.ts';
import { compressionOf } from './files/compressions.ts';
import { nameOf, rawChunks } from './files/raw.ts';
import { isPacked, readUnpacked } from './files/unpack.ts';

/** The most text that one input may bring into memory, after unpacking. */
const MAX_TEXT_MB = 256;
const MAX_TEXT_BYTES = MAX_TEXT_MB * 2 ** 20;
const TOO_LARGE = `holds more than the limit of ${MAX_TEXT_MB} MB`;

/** Reads a user's file, or standard input for `-`: unpacked, decoded, and with `\n` line ends. */
export async function readUserText(path: string, shownAs: string = nameOf(path)): Promise<string> {
  const text = await readShortText(path, MAX_TEXT_BYTES, shownAs);
  if (text === undefined) throw new InputError(`${TOO_LARGE} once unpacked`, { file: shownAs });
  return text;
}

/** As `readUserText`, but gives nothing, and stops reading, once there is more than `maxBytes`. */
export async function readShortText(
  path: string,
  maxBytes: number,
  shownAs: string = nameOf(path),
): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let total = 0;
  await readUnpacked(path, shownAs, (chunk) => {
    chunks.push(chunk);
    total += chunk.length;
    return total <= maxBytes;
  });
  return total > maxBytes ? undefined : located({ file: shownAs }, () => decodeText(Buffer.concat(chunks)));
}

/** As `readUserText`, for configs and manifests, whose callers cannot wait. It unpacks nothing but gzip. */
export function readText(path: string, shownAs: string = nameOf(path)): string {
  return located({ file: shownAs }, () => {
    const chunks: Buffer[] = [];
    let total = 0;
    for (const chunk of rawChunks(path, shownAs)) {
      chunks.push(chunk);
      total += chunk.length;
      if (total > MAX_TEXT_BYTES) throw new InputError(TOO_LARGE);
    }
    const bytes = Buffer.concat(chunks);
    return decodeText(compressionOf(bytes)?.name === 'gzip' ? gunzip(bytes) : bytes);
  });
}

/** As `readText`, but in pieces, so that a file that is not packed may have any size. */
export function* textPieces(path: string): Generator<string> {
  if (isPacked(path)) return yield readText(path);
  const decode = chunkDecoder();
  let held = '';
  for (const chunk of rawChunks(path)) {
    const text = held + decode(chunk);
    // It may be the first half of a CRLF.
    held = text.endsWith('\r') ? '\r' : '';
    yield located({ file: path }, () => cleanText(text.slice(0, text.length - held.length)));
  }
  yield cleanText(held + decode(new Uint8Array()));
}

/** Decodes a file chunk by chunk, as `decodeText` does at once. An empty chunk ends it. */
export function chunkDecoder(): (chunk: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (chunk) => {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    return decoder.decode(chunk, { stream: chunk.length > 0 });
  };
}

/** Joined files have a BOM in the middle, and text pasted from a page has no-break spaces. */
export function cleanText(text: string): string {
  if (text.includes('\0')) throw new InputError('is not a text file; if it holds text, save it as UTF-8');
  // Looking for one character is far quicker than for a pattern.
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  return lines.replaceAll('\ufeff', '').replaceAll('\u00a0', ' ');
}

/** UTF-8, or what a BOM says, as the WHATWG standard has it. A byte that does not decode becomes U+FFFD. */
function decodeText(bytes: Uint8Array): string {
  return cleanText(legacyHookDecode(bytes));
}

function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_TEXT_BYTES });
  } catch (error) {
    const isLarge = codeOf(error) === 'ERR_BUFFER_TOO_LARGE';
    throw new InputError(isLarge ? `${TOO_LARGE} once unpacked` : 'the gzip data is cut short or damaged');
  }
}
