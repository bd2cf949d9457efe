import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { OverlapView } from "@/components/gap/overlap-view";
import { getOverlap } from "@/lib/features/gap/get-overlap";
import { gapPage } from "../gap-page";

export const generateMetadata = titled("gap");

export default gapPage("overlap", async (input) => (
  <OverlapView projectId={input.projectId} overlap={await load(getOverlap, input)} />
));
