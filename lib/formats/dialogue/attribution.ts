const verb =
  "(?:said|says|asked|asks|replied|answered|cried|added|continued|returned|observed|exclaimed|whispered|shouted|muttered|murmured|called|repeated|remarked|rejoined|resumed|began|snapped|inquired|demanded|sighed|agreed|insisted|interrupted|went on)";
const notName =
  "(?!(?:He|She|It|I|We|They|You|The|A|An|And|But|Then|So|When|His|Her|This|That|Nobody|Someone|Everyone|At|As|Finally|Now)\\b)";
const name = String.raw`${notName}((?:(?:Mrs?|Ms|Dr|St|Prof)\.? )?\p{Lu}[\p{L}-]{1,30}(?: (?:de |van |von )?${notName}\p{Lu}[\p{L}-]{1,30}){0,2})(?![\p{L}'’])`;
const english = String.raw`(?:${verb} ${name}|${name} (?:\p{Ll}{2,12}ly )?${verb}\b)`;
const englishAfter = new RegExp(`^[ ,—–-]{0,4}${english}`, "u");
const englishBefore = new RegExp(
  String.raw`(?:^|[.?!,] |\b(?:[Tt]hen|[Aa]nd|[Bb]ut) )${english}[^.?!]{0,40}[,:] ?$`,
  "u",
);

const manner =
  "(?:[一-鿿]{1,4}地|冷笑|陪笑|微笑|笑着|笑著|连忙|連忙|低声|低聲|小声|大声|大聲|轻声|接着|点头|點頭|摇头|搖頭|听了|聽了|听说|叹了口气|想了想|笑了笑|[忙便又因也就才却卻方遂乃只都笑叹嘆哭骂罵啐喝劝勸回])";
const says = "(?:[说說问問答喊叫]?道|回答[说說]?|[说說问問答喊曰])";
/** Pronouns and the like name nobody. Without a dictionary, anything doubtful is left unknown. */
const chineseName =
  "((?:(?![我你您他她它这這那的了着著们們是不有在把被向对對和与與见見听聽说說道问問笑忙便又因也就才却卻只都一地来來去得声聲头頭于於还還再想半])[一-鿿]){2,3}?)";
const chineseClause = new RegExp(
  `^${chineseName}${manner}{0,3}(?:[对對向][一-鿿]{1,4}?)?${says}(?:[我你他她])?$`,
);
const chineseBare = new RegExp(`^${manner}{0,3}${says}$`);
const chineseSubject = new RegExp(
  `^${chineseName}(?:听了|聽了|听说|聽說|见了|見了|想了想|笑了笑?|叹了口气|点点头|摇摇头)$`,
);

/** Who the narration just after a quotation says spoke it: `said Anna`, `老王说。` */
export function speakerAfter(narration: string): string | null {
  const start = narration.slice(0, 120);
  const [, first, second] = englishAfter.exec(start) ?? [];
  // Before a colon, the clause brings in the next quotation instead.
  const [, clause = ""] = /^ ?([一-鿿]{2,16})(?:[。，,]|$)(?![^。]*[：:] ?$)/.exec(start) ?? [];
  return first ?? second ?? chineseClause.exec(clause)?.[1] ?? null;
}

/** Who the narration just before a quotation says will speak: `Anna said,` or `老王听了，笑道：` */
export function speakerBefore(narration: string): string | null {
  const end = narration.slice(-120);
  const [, first, second] = englishBefore.exec(end) ?? [];
  if (first ?? second) return first ?? second ?? null;
  const [last = "", before = ""] = end
    .replace(/[：:，,] ?$/, "")
    .split(/[。？！，,；]/)
    .map((clause) => clause.trim())
    .reverse();
  return (chineseBare.test(last) ? chineseSubject.exec(before) : chineseClause.exec(last))?.[1] ?? null;
}

/** Whether narration goes on with a verb of saying, whoever its subject is. */
export function reportsSpeech(narration: string): boolean {
  return new RegExp(String.raw`^[ ,]{0,2}(?:\S{1,20} ){0,2}${verb}\b`).test(narration.slice(0, 80));
}
