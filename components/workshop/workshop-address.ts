export const views = ["draft", "trials", "untouched", "checks"] as const;
export type View = (typeof views)[number];

export type Place = { projectId: string; sampleId: string; criterion?: string };

/** `trial` is the one shown, and `against` what it is compared with. */
export function workshopAddress(
  { projectId, sampleId: sample, criterion }: Place,
  query: { view?: View; trial?: string; against?: string } = {},
): string {
  const given = Object.entries({ sample, criterion, ...query }).flatMap(([name, value]) =>
    value ? [[name, value]] : [],
  );
  return `/projects/${projectId}/workshop?${new URLSearchParams(given)}`;
}
