import { type Link, links } from "./splitting";

/** Union–find over the numbers below `size`, which remembers the kinds of link in each component. */
export class Components {
  private readonly parents: Int32Array;
  private readonly kinds: Uint8Array;

  constructor(size: number) {
    this.parents = Int32Array.from({ length: size }, (_, item) => item);
    this.kinds = new Uint8Array(size);
  }

  /** The least item of its component. */
  rootOf(item: number): number {
    const { parents } = this;
    let at = item;
    for (let parent = parents[at] as number; parent !== at; parent = parents[at] as number) {
      parents[at] = parents[parent] as number;
      at = parent;
    }
    return at;
  }

  join(one: number, other: number, link: Link): void {
    const [a, b] = [this.rootOf(one), this.rootOf(other)];
    const root = Math.min(a, b);
    this.parents[Math.max(a, b)] = root;
    this.kinds[root] = (this.kinds[a] ?? 0) | (this.kinds[b] ?? 0) | (1 << links.indexOf(link));
  }

  linksOf(item: number): Link[] {
    const kinds = this.kinds[this.rootOf(item)] ?? 0;
    return links.filter((_, bit) => kinds & (1 << bit));
  }
}
