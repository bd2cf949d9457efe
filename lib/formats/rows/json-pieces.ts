/** Text that should be one JSON object, and the line on which it starts. */
export type JsonPiece = { line: number; text: string };

/** `rest` may be the start of a piece that goes on in the next block, and `lists` counts the brackets left open. */
export type Cut = { pieces: JsonPiece[]; rest: JsonPiece; lists: number };

export function linePieces({ line, text }: JsonPiece, last = true): Cut {
  const lines = text.split("\n");
  const rest = { line: line + lines.length - 1, text: (last ? "" : lines.pop()) ?? "" };
  const pieces = lines.map((own, index) => ({ line: line + index, text: own.trim() }));
  return {
    pieces: pieces.filter((piece) => piece.text !== "" && !/^(\/\/|#)/.test(piece.text)),
    rest,
    lists: 0,
  };
}

/**
 * Cuts a list of objects, or objects that follow each other, into pieces, so that each has a line
 * number and a broken one spoils no other. `JSON.parse` on the whole would give neither.
 * Whatever else lies between them becomes a piece too, and so gets reported.
 */
export function objectPieces({ line: firstLine, text }: JsonPiece, last = true): Cut {
  const pieces: JsonPiece[] = [];
  let line = firstLine;
  let lists = 0;
  let index = 0;
  while (index < text.length) {
    const character = text.charAt(index);
    if (/[\s,[\]]/.test(character)) {
      if (character === "\n") line++;
      if (character === "[") lists++;
      if (character === "]") lists--;
      index++;
    } else {
      const piece = text.slice(index, endOfValue(text, index));
      if (!last && index + piece.length === text.length) break;
      pieces.push({ line, text: piece });
      line += lineBreaks(piece);
      index += piece.length;
    }
  }
  return { pieces, rest: { line, text: text.slice(index) }, lists };
}

/** The list under `key` in an object such as `{"items": […]}`. */
export function listUnder(key: string, { line, text }: JsonPiece): JsonPiece | null {
  for (let index = 1; index < text.length; ) {
    if (/[\s,]/.test(text.charAt(index))) {
      index++;
      continue;
    }
    const member = text.slice(index, endOfValue(text, index));
    if (member.startsWith(JSON.stringify(key))) {
      const start = member.indexOf("[", key.length + 2);
      return { line: line + lineBreaks(text.slice(0, index + start)), text: member.slice(start) };
    }
    index += member.length;
  }
  return null;
}

function endOfValue(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === "\\") index++;
      // No JSON string spans lines, so a missing quote does not swallow the rest of the file.
      else if (character === '"' || character === "\n") inString = false;
    } else if (character === '"') inString = true;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]" || (character === "," && depth === 0)) {
      if (depth === 0) return Math.max(index, start + 1);
      if (--depth === 0) return index + 1;
    }
  }
  return text.length;
}

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
