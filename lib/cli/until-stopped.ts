/** Resolves at Ctrl+C or SIGTERM. Repeats are ignored, since npm passes the terminal's signal on too. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}
