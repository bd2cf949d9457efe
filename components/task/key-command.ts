export type KeyCommand = { name: "submit" | "skip" | "undo" | "help" } | { name: "choose"; digit: number };

type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "keyCode" | "repeat" | "isComposing" | "ctrlKey" | "metaKey" | "altKey"
>;

/** Safari ends composition before the Enter that confirms it arrives, and marks that press only by this. */
const composingKeyCode = 229;

const letters: Record<string, "skip" | "undo" | "help"> = { s: "skip", u: "undo", "?": "help" };

/** A held key is ignored, or it would answer the next item unseen. */
export function keyCommand(press: KeyPress, inTextField: boolean): KeyCommand | null {
  if (press.repeat || press.isComposing || press.keyCode === composingKeyCode || press.altKey) return null;
  if (press.ctrlKey || press.metaKey) return press.key === "Enter" ? { name: "submit" } : null;
  if (inTextField) return null;
  const name = letters[press.key.toLowerCase()];
  if (name) return { name };
  // The code covers layouts such as French, whose top row gives digits only with Shift.
  const digit = /^[1-9]$/.exec(press.key)?.[0] ?? /^Digit([1-9])$/.exec(press.code)?.[1];
  return digit ? { name: "choose", digit: Number(digit) } : null;
}
