import { titled } from "@/app/_server/page-props";
import { PeopleView } from "@/components/gap/people-view";
import { gapPage } from "../gap-page";
import { withGap } from "../with-gap";

export const generateMetadata = titled("gap");

export default gapPage("people", withGap(PeopleView));
