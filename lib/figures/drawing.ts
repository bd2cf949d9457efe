import * as Plot from "@observablehq/plot";
import { type Palette, paperPalette } from "./palette";

/** Everything, the legend too, is drawn in the one SVG, so that a download is the whole chart. */
export type Drawing = (width: number, palette: Palette) => Plot.PlotOptions;

/** A chart as both a dashboard and the report show it. `name` names its file. */
export type FigureChart = {
  name: string;
  title: string;
  draw: Drawing;
  paperWidth?: number;
  hasLinks?: boolean;
};

export const watermarkHeight = 20;

export function toSvg(options: Plot.PlotOptions, palette: Palette, watermark: string | null): SVGSVGElement {
  const marginBottom = (options.marginBottom ?? 40) + (watermark ? watermarkHeight : 0);
  const mark = Plot.text(watermark ? [watermark] : [], {
    frameAnchor: "bottom-right",
    dy: marginBottom - 4,
    fill: palette.muted,
    fontSize: 11,
  });
  const svg = Plot.plot({
    ...options,
    height: (options.height ?? 300) + (watermark ? watermarkHeight : 0),
    marginBottom,
    marks: [...(options.marks ?? []), mark],
    style: {
      color: palette.ink,
      background: palette.surface,
      fontSize: "12px",
      fontFamily: "'Inter Variable', Inter, Arial, sans-serif",
    },
  }) as SVGSVGElement;
  // Plot labels its marks, which ARIA forbids on elements without a role.
  for (const labelled of svg.querySelectorAll("[aria-label]")) labelled.removeAttribute("aria-label");
  for (const link of svg.querySelectorAll("a")) {
    link.setAttribute("aria-label", link.querySelector("title")?.textContent ?? "");
    // Outside the app, a link to one of its pages leads nowhere.
    if (palette === paperPalette) link.replaceWith(...link.childNodes);
  }
  return svg;
}
