import { type CampaignTerms, paidWork } from "@/lib/domain/campaign";
import type { FieldProblem } from "@/lib/domain/field-problems";
import { type Message, message } from "@/lib/messages/message";
import { invalidFields } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { requirePhenomena } from "../phenomena/missing-phenomena";

/** The rules that span several fields. */
export async function checkTerms(tx: Db, projectId: string, terms: CampaignTerms): Promise<void> {
  const problems: FieldProblem[] = [];
  const refuse = (field: keyof CampaignTerms, message: Message): number => problems.push({ field, message });
  if (terms.entry === "prolific" && !terms.completionCode)
    refuse("completionCode", message("campaigns.errors.needsCode"));
  if (terms.entry === "prolific" && terms.currency !== "GBP" && terms.currency !== "USD") {
    refuse("currency", message("campaigns.errors.prolificCurrency"));
  }
  if (paidWork.every((work) => terms[`${work}Cap`] === 0))
    refuse("writeCap", message("campaigns.errors.noWork"));
  const cells = terms.targets.map(({ phenomenon, language }) => `${language} ${phenomenon}`);
  if (
    new Set(cells).size < cells.length ||
    terms.targets.some(({ language }) => !terms.languages.includes(language))
  ) {
    refuse("targets", message("campaigns.errors.targets"));
  }
  if (problems.length > 0) throw invalidFields(problems);
  await requirePhenomena(
    tx,
    projectId,
    terms.targets.map(({ phenomenon }) => phenomenon),
    "targets",
  );
}
