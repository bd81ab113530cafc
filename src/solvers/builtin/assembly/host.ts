// What engine-host.ts provides.

/** Throws, and so never returns. */
export declare function outOfMemory(): void;

export declare function output(address: usize, length: i32): void;
