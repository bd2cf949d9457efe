import { titled } from "@/app/_server/page-props";
import { HalvesView } from "@/components/gap/halves-view";
import { gapPage } from "../gap-page";
import { withGap } from "../with-gap";

export const generateMetadata = titled("gap");

export default gapPage("halves", withGap(HalvesView));
