import { expect, type Page } from "@playwright/test";

export type Figures = Record<string, Record<string, number>>;

/** A table's unrounded figures, by row name and column header. */
function readFigures(page: Page, label: string): Promise<Figures> {
  const table = page.getByRole("region", { name: label, exact: true }).getByRole("table");
  return table.evaluate(({ rows: [header, ...rows] }: HTMLTableElement) => {
    const firstText = (cell: HTMLElement): string =>
      document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode()?.textContent ?? "";
    const figure = (cell: HTMLElement): number =>
      Number.parseFloat(cell.querySelector("data")?.value ?? firstText(cell).replaceAll(",", ""));
    const entries = rows.map(({ cells }) => [
      firstText(cells[0]).toLowerCase(),
      Object.fromEntries([...cells].map((cell, at) => [header.cells[at].textContent, figure(cell)])),
    ]);
    return Object.fromEntries(entries);
  });
}

/** The table has just these rows, and each figure named is right to 1e-9. */
export async function expectFigures(page: Page, label: string, expected: Figures): Promise<void> {
  const near = (row: Figures[string]) =>
    expect.objectContaining(
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, expect.closeTo(value, 9)])),
    );
  const rows = Object.entries(expected).map(([name, row]) => [name.toLowerCase(), near(row)]);
  await expect.poll(() => readFigures(page, label)).toEqual(Object.fromEntries(rows));
}
