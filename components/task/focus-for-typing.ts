/** Not on a phone, where focus would bring up the keyboard over what has yet to be read. */
export function focusForTyping(field: HTMLElement | null | undefined): void {
  if (matchMedia("(pointer: fine)").matches) field?.focus({ preventScroll: true });
}
