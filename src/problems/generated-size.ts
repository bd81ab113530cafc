import { InputError } from '../core/errors.ts';

/** Refuses a size that a generator cannot make. */
export function requireGeneratedSize(size: number, min: number, max: number): void {
  if (!Number.isInteger(size) || size < min || size > max) {
    throw new InputError(`the size must be a whole number from ${min} to ${max}, not ${size}`);
  }
}
