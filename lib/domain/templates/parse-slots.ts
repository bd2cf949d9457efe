export type Piece = { text: string } | { slot: string } | { stray: string };

const name = String.raw`[\p{L}\p{N}\p{M}_]+`;
const token = new RegExp(String.raw`\{\{|\}\}|\{(${name})\}|[{}]|[^{}]+`, "gu");
const wholeName = new RegExp(`^${name}$`, "u");

export function isSlotName(text: string): boolean {
  return wholeName.test(text);
}

/** `{name}` is a slot, and a doubled brace is a brace. Any other brace is stray, and comes with what follows it. */
export function parseSlots(source: string): Piece[] {
  return Array.from(source.matchAll(token), ({ 0: text, 1: slot, index }): Piece => {
    if (slot) return { slot };
    if (text === "{" || text === "}") return { stray: source.slice(index, index + 20).toWellFormed() };
    return { text: text === "{{" || text === "}}" ? text.slice(1) : text };
  });
}

/** One pass, so a value that looks like a slot stays as it is. */
export function fillSlots(source: string, values: Map<string, string>): string {
  return parseSlots(source)
    .map((piece) => ("text" in piece ? piece.text : "slot" in piece ? values.get(piece.slot) : ""))
    .join("");
}
