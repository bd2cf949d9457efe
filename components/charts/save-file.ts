/** Demo data says so in its file's name, as well as inside. */
export function saveFile(name: string, simulated: boolean, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = simulated ? `simulated-${name}` : name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
