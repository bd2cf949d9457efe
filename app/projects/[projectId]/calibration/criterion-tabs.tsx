import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { getTranslations } from "@/app/_server/translations";
import { criterionAddress, type Place } from "@/components/calibration/calibration-address";
import { ChecksView, PeopleView, SlicesView } from "@/components/calibration/criterion-views";
import { RepliesView } from "@/components/calibration/replies-view";
import { Tabs } from "@/components/ui/tabs";
import type { CalibrationView } from "@/lib/features/calibration/calibration-view";
import type { Calibration } from "@/lib/features/calibration/get-calibration";
import { listDisagreements } from "@/lib/features/calibration/list-disagreements";
import { listRaters } from "@/lib/features/calibration/list-raters";
import { listSlices } from "@/lib/features/calibration/list-slices";
import { JudgeChecks } from "../workshop/judge-checks";

export type TabQuery = Partial<
  Record<
    "view" | "page" | "judgeCategory" | "personCategory" | "judgeScore" | "humanScore" | "unscored",
    string
  >
>;

type Props = { place: Place; calibration: Calibration; chosen: CalibrationView; query: TabQuery };

const views = ["replies", "slices", "checks", "people"] as const;

/** The views of one criterion. */
export async function criterionTabs({ place, calibration, chosen, query }: Props): Promise<ReactNode> {
  const [row] = calibration.criteria;
  if (!row) return null;
  const t = await getTranslations("calibration.views");
  const offered = views.filter((name) => row.judge !== null || name === "slices" || name === "people");
  const view = offered.find((name) => name === query.view) ?? offered[0] ?? "people";
  const input = {
    ...chosen,
    projectId: place.projectId,
    criterion: row.criterion,
    valuesOnly: calibration.valuesOnly,
  };
  const bodies = {
    replies: async () => (
      <RepliesView
        place={place}
        calibration={calibration}
        disagreements={await load(listDisagreements, { ...query, ...input })}
      />
    ),
    slices: async () => (
      <SlicesView place={place} calibration={calibration} slices={await load(listSlices, input)} />
    ),
    checks: async () => (
      <>
        <ChecksView calibration={calibration} />
        {calibration.source.kind === "sample" && (
          <JudgeChecks
            projectId={place.projectId}
            sampleId={calibration.source.id}
            criterion={row.criterion}
          />
        )}
      </>
    ),
    people: async () => <PeopleView calibration={calibration} profiles={await load(listRaters, input)} />,
  };
  return (
    <>
      <Tabs
        stay
        label={t("label")}
        tabs={offered.map((name) => ({
          href: criterionAddress(place, row, { view: name }),
          label: t(name),
          current: name === view,
        }))}
      />
      {await bodies[view]()}
    </>
  );
}
