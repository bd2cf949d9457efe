/**
 * Remembers the row in which each name first came. It keeps 64 bits of each, in flat arrays, because
 * a Map of two million ids would take more memory than all the rest of an import.
 */
export class FirstRows {
  #slots = new Int32Array(3 * 1024);
  #count = 0;

  /** Undefined where the name is new, and `row` is then remembered. Rows count from 1. */
  earlier(name: string, row: number): number | undefined {
    let [low, high] = [0x811c9dc5 | 0, name.length];
    for (let index = 0; index < name.length; index++) {
      low = Math.imul(low ^ name.charCodeAt(index), 0x01000193);
      high = Math.imul(high + name.charCodeAt(index), 0x85ebca6b);
      high ^= high >>> 13;
    }
    const found = this.#put(low, high, row);
    if (found === undefined && ++this.#count * 4 > this.#slots.length) this.#grow();
    return found;
  }

  #put(low: number, high: number, row: number): number | undefined {
    const slots = this.#slots;
    for (let at = ((low ^ high) & (slots.length / 3 - 1)) * 3; ; at = (at + 3) % slots.length) {
      if (slots[at + 2] === 0) {
        slots.set([low, high, row], at);
        return undefined;
      }
      if (slots[at] === low && slots[at + 1] === high) return slots[at + 2];
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 3) {
      const [low = 0, high = 0, row = 0] = old.subarray(at, at + 3);
      if (row !== 0) this.#put(low, high, row);
    }
  }
}
