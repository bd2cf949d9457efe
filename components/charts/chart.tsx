"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { useTranslations } from "use-intl";
import { type FigureChart, toSvg, watermarkHeight } from "@/lib/figures/drawing";
import { paperPalette, screenPalette } from "@/lib/figures/palette";
import { Button } from "../ui/button";
import { saveFile } from "./save-file";

type Props = FigureChart & { simulated: boolean };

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

export function Chart({ name, title, simulated, draw, paperWidth = 720, hasLinks }: Props): ReactNode {
  const t = useTranslations("dashboards");
  const frame = useRef<HTMLElement>(null);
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
      element.replaceChildren(toSvg(draw(drawnAt, screenPalette), screenPalette, watermark));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [draw, watermark]);

  async function download(format: "svg" | "png"): Promise<void> {
    const text = new XMLSerializer().serializeToString(
      toSvg(draw(paperWidth, paperPalette), paperPalette, watermark),
    );
    const svg = new Blob([text], { type: "image/svg+xml" });
    const file = format === "svg" ? svg : await toPng(svg);
    if (file) saveFile(`${name}.${format}`, simulated, file);
  }

  return (
    <div>
      <figure
        ref={frame}
        role={hasLinks ? undefined : "img"}
        aria-label={title}
        style={{ minHeight: height }}
        className="[&_a:hover]:opacity-70"
      />
      <div className="mt-1 flex justify-end">
        {(["svg", "png"] as const).map((format) => (
          <Button
            key={format}
            small
            variant="quiet"
            aria-label={t("downloadChart", { label: title, format: t(format) })}
            onClick={() => download(format)}
          >
            {t(format)}
          </Button>
        ))}
      </div>
    </div>
  );
}
