"use client";

import * as Plot from "@observablehq/plot";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslations } from "use-intl";
import { Button } from "../ui/button";
import { type Palette, paperPalette, screenPalette } from "./palette";
import { saveFile } from "./save-file";

/** Everything, the legend too, is drawn in the one SVG, so that a download is the whole chart. */
export type Drawing = (width: number, palette: Palette) => Plot.PlotOptions;

type Props = { name: string; label: string; simulated: boolean; draw: Drawing; paperWidth?: number };

const watermarkHeight = 20;

function render(options: Plot.PlotOptions, palette: Palette, watermark: string | null): SVGSVGElement {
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
  // Plot labels its groups, which ARIA forbids on elements without a role.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  return svg;
}

async function toPng(svg: Blob): Promise<Blob | null> {
  const scale = 3;
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * scale,
    height: image.height * scale,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

export function Chart({ name, label, simulated, draw, paperWidth = 720 }: Props): ReactNode {
  const t = useTranslations("dashboards");
  const frame = useRef<HTMLDivElement>(null);
  const watermark = simulated ? t("simulatedMark") : null;
  // The height is set before the first drawing, so that the page does not jump.
  const height = (draw(paperWidth, screenPalette).height ?? 0) + (simulated ? watermarkHeight : 0);

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    let drawnAt = 0;
    const observer = new ResizeObserver(() => {
      if (element.clientWidth === drawnAt) return;
      drawnAt = element.clientWidth;
      element.replaceChildren(render(draw(drawnAt, screenPalette), screenPalette, watermark));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [draw, watermark]);

  async function download(format: "svg" | "png"): Promise<void> {
    const text = new XMLSerializer().serializeToString(
      render(draw(paperWidth, paperPalette), paperPalette, watermark),
    );
    const svg = new Blob([text], { type: "image/svg+xml" });
    const file = format === "svg" ? svg : await toPng(svg);
    if (file) saveFile(`${name}.${format}`, simulated, file);
  }

  return (
    <div>
      <div ref={frame} role="img" aria-label={label} style={{ minHeight: height }} />
      <div className="mt-1 flex justify-end">
        {(["svg", "png"] as const).map((format) => (
          <Button
            key={format}
            small
            variant="quiet"
            aria-label={t("downloadChart", { label, format: t(format) })}
            onClick={() => download(format)}
          >
            {t(format)}
          </Button>
        ))}
      </div>
    </div>
  );
}
