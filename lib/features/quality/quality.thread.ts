import { dawidSkene, type RaterSkill, type YesNoVote } from "@/lib/stats/dawid-skene";
import { groupBy } from "@/lib/stats/group-by";

/** `truth` is known for gold. */
type SoundVote = YesNoVote & { truth: boolean | null };

/** `compared` counts the votes on real pairs that someone else judged too, and `agreed` those with the others' majority. */
export type Validator = RaterSkill & { compared: number; agreed: number };

/** Each part is the JSON text of a list of votes. */
export function validatorsOf(parts: string[]): Map<string, Validator> {
  const votes = parts.flatMap((part): SoundVote[] => JSON.parse(part));
  const known = new Map(votes.flatMap(({ item, truth }) => (truth === null ? [] : [[item, truth] as const])));
  const validators = new Map(
    [...dawidSkene(votes, { known }).raters].map(([name, skill]) => [
      name,
      { ...skill, compared: 0, agreed: 0 },
    ]),
  );
  for (const [item, all] of groupBy(votes, ({ item }) => item)) {
    if (known.has(item) || all.length < 2) continue;
    for (const { rater, yes } of all) {
      const validator = validators.get(rater);
      if (!validator) continue;
      // Two others who differ are half an agreement.
      const alike = all.filter((other) => other.yes === yes).length - 1;
      validator.compared++;
      validator.agreed += (Math.sign(2 * alike - (all.length - 1)) + 1) / 2;
    }
  }
  return validators;
}
