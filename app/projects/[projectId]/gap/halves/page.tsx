import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { HalvesView } from "@/components/gap/halves-view";
import { getGap } from "@/lib/features/gap/get-gap";
import { gapPage } from "../gap-page";

export const generateMetadata = titled("gap");

export default gapPage("halves", async (input) => (
  <HalvesView projectId={input.projectId} gap={await load(getGap, input)} />
));
