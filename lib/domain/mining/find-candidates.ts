import { echoes, featuresOf, type Reading, ruleFeature } from "./features";
import { matches, type Pattern, parsePattern } from "./pattern";
import { scoreOf, startingWeights } from "./ranker";
import { type MiningRule, miningLimits } from "./rule";
import { sentencesOf } from "./sentences";
import { languageOf, type MiningLanguage, type Spoken, type Turn } from "./turn";

export type Candidate = {
  /** Of its turn, from 0. */
  position: number;
  /** What leads up to the turn, and then the turn itself. */
  excerpt: Spoken[];
  language: MiningLanguage;
  /** The ids of the rules that found it, the weightiest first. */
  rules: string[];
  phenomenon: string;
  features: string[];
  score: number;
};

const turnsBefore = 3;

/** Of a long turn that only leads up to another, the end is what matters. */
export function excerptAt(turns: Turn[], position: number): Spoken[] {
  const most = miningLimits.turnCharacters;
  return turns
    .slice(Math.max(0, position - turnsBefore), position + 1)
    .filter(({ scene }) => scene === turns[position]?.scene)
    .map(({ speaker, text }) => ({
      speaker,
      text: text.length > most ? `…${text.slice(-most).toWellFormed()}` : text,
    }));
}

function readingOf({ speaker, text }: Turn): Reading {
  const end = text.slice(-miningLimits.turnCharacters);
  return { speaker, language: languageOf(end), sentences: sentencesOf(end) };
}

function testOf(rule: MiningRule): (turn: Reading, previous: Reading | null) => boolean {
  const [asked = [], notAsked = [], said = [], notSaid = []] = [
    rule.previous,
    rule.previousNot,
    rule.turn,
    rule.turnNot,
  ].map((sources) => sources.map(parsePattern).filter((pattern) => pattern !== null));
  const any = (patterns: Pattern[], sentences: string[]): boolean =>
    patterns.some((pattern) => sentences.some((sentence) => matches(pattern, sentence)));
  return (turn, previous) => {
    const last = previous?.sentences.slice(-1) ?? [];
    return (
      turn.language === rule.language &&
      (asked.length === 0 || any(asked, last)) &&
      (said.length === 0 || any(said, turn.sentences)) &&
      !any(notAsked, last) &&
      !any(notSaid, turn.sentences) &&
      !(rule.skipEchoes && previous && echoes(turn, previous))
    );
  };
}

/** One candidate for each turn that any rule finds, the best first by the starting weights. */
export function findCandidates(turns: Turn[], rules: MiningRule[]): Candidate[] {
  const weights = startingWeights(rules);
  const tests = rules
    .filter(({ enabled }) => enabled)
    .sort((a, b) => b.weight - a.weight)
    .map((rule) => ({ rule, holds: testOf(rule) }));
  const candidates: Candidate[] = [];
  let last: Reading | null = null;
  for (const [position, turn] of turns.entries()) {
    const reading = readingOf(turn);
    const before = turns[position - 1];
    const answers =
      before?.scene === turn.scene && (turn.speaker === null || turn.speaker !== before.speaker);
    const previous: Reading | null = answers ? last : null;
    last = reading;
    if (turn.text.length > miningLimits.turnCharacters) continue;
    const found = tests.filter(({ holds }) => holds(reading, previous)).map(({ rule }) => rule);
    if (!found[0]) continue;
    const ids = found.map(({ id }) => id);
    const features = [...ids.map(ruleFeature), ...featuresOf(reading, previous)];
    candidates.push({
      position,
      excerpt: excerptAt(turns, position),
      language: reading.language,
      rules: ids,
      phenomenon: found[0].phenomenon,
      features,
      score: scoreOf(weights, features),
    });
  }
  return candidates.sort((a, b) => b.score - a.score || a.position - b.position);
}
