import { conversationMethods, conversationSection } from "@/lib/figures/report/conversation-methods";
import { fileMethods, studyMethods } from "@/lib/figures/report/methods";
import { reportHtml } from "@/lib/figures/report/report-html";
import { wordsFor } from "@/lib/figures/words";
import type { Locale } from "@/lib/messages/locale";
import { gapSection, systemsSection } from "./gap-sections";
import type { ReportData } from "./gather-report";
import { judgeSection } from "./judge-section";

export default function writeReport({ locale, ...data }: ReportData & { locale?: Locale }): string {
  const { project, facts, judges, runs, comparison } = data;
  const words = wordsFor(locale);
  const { say } = words;
  const results = [
    ...judges.map((judge) => judgeSection(judge, words)),
    ...runs.map((run) => gapSection(run, words)),
    ...("conversationRuns" in facts
      ? facts.conversationRuns.map((run) => conversationSection(run, words))
      : []),
  ];
  const findings = results.flatMap(({ title, blocks: [first] }) =>
    first && "finding" in first ? `${say("report.sentence", { text: title })} ${first.finding}` : [],
  );
  const [title, subtitle, methods] =
    "release" in facts
      ? [
          say("report.heading", { project }),
          say("report.release", { name: facts.release.name }),
          studyMethods(facts, words),
        ]
      : "conversationRuns" in facts
        ? [
            say("report.heading", { project }),
            say("report.conversations", { number: facts.sample.number }),
            conversationMethods(facts, words),
          ]
        : [
            say("report.headingOfRatings", { project }),
            say("report.file", { name: facts.name }),
            fileMethods(facts, words),
          ];
  const sections = [
    { title: say("report.sections.findings"), blocks: [{ list: findings }] },
    { title: say("report.sections.methods"), blocks: methods.map((text) => ({ text })) },
    ...results,
    ...(comparison ? [systemsSection(comparison, words)] : []),
  ];
  return reportHtml({ title, subtitle, simulated: facts.simulated, sections }, words);
}
