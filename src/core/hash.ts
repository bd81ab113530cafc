import { createHash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A short hash of plain data, for keys. */
export function fingerprintOf(data: unknown): string {
  return sha256(JSON.stringify(data)).slice(0, 20);
}
