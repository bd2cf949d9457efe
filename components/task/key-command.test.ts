import { expect, test } from "vitest";
import { keyCommand } from "./key-command";

const press = (key, more = {}) => ({ key, code: "", keyCode: 0, ...more });

test("digits choose, and letters skip, undo and help", () => {
  expect(keyCommand(press("3"), false)).toEqual({ name: "choose", digit: 3 });
  expect(keyCommand(press("é", { code: "Digit2" }), false)).toEqual({ name: "choose", digit: 2 });
  expect(["S", "u", "?"].map((key) => keyCommand(press(key), false)?.name)).toEqual(["skip", "undo", "help"]);
});

test("in a text field only Ctrl or Cmd with Enter is a command", () => {
  for (const key of ["3", "s", "?", "Enter"]) expect(keyCommand(press(key), true)).toBeNull();
  expect(keyCommand(press("Enter", { ctrlKey: true }), true)).toEqual({ name: "submit" });
  expect(keyCommand(press("Enter", { metaKey: true }), true)).toEqual({ name: "submit" });
});

test("a held key answers nothing", () => {
  expect(keyCommand(press("3", { repeat: true }), false)).toBeNull();
  expect(keyCommand(press("Enter", { ctrlKey: true, repeat: true }), false)).toBeNull();
});

test("the Enter that confirms a Chinese word does not submit", () => {
  expect(keyCommand(press("Enter", { ctrlKey: true, isComposing: true }), true)).toBeNull();
  expect(keyCommand(press("Enter", { ctrlKey: true, keyCode: 229 }), true)).toBeNull();
});

test("the browser's own shortcuts are left alone", () => {
  expect(keyCommand(press("s", { ctrlKey: true }), false)).toBeNull();
  expect(keyCommand(press("1", { altKey: true }), false)).toBeNull();
});
