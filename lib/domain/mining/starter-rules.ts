import type { MiningRule } from "./rule";

const auxiliary =
  "(do|does|did|is|are|was|were|am|have|has|had|can|could|will|would|shall|should|may|must|don't|doesn't|didn't|isn't|aren't|wasn't|haven't|can't|won't|wouldn't)";
const subject =
  "(i|you|he|she|it|we|they|there|that|this|the|your|my|his|her|our|these|those|anyone|anybody)";
const whWord =
  "^ (and|but|so|then|) (what|who|whom|whose|which|when|where|why|how|what's|who's|where's|how's)";
const yesOrNo = [
  "^ (oh|ah|well|why|) (yes|yeah|yep|yup|aye|nope|nah|sure|certainly|absolutely|definitely|of course|okay|ok|undoubtedly)",
  "^ (oh|ah|well|) (no|never|not at all|not yet|not really|by no means|indeed|exactly|correct|right|all right|alright|no problem|with pleasure|gladly) $",
  "^ no (i|it|he|she|we|they|thanks|thank you|sir|madam)",
  `^ (i|he|she|it|we|they) ${auxiliary} (not|) (indeed|) $`,
  "^ i (think|believe|hope|don't think|do not think|am afraid|guess) (so|not) $",
  "^ i (don't|do not) know $",
];
const request = "(can|could|would|will|won't) you (please|kindly|possibly|just|)";

const chineseWh = "(什么|甚么|怎么|怎样|为何|如何|谁|哪|那里|多少|几|何)";
const chineseQuestion = [
  "(吗|么|不曾|没有|不成) ?",
  "吗 $",
  "(是不是|有没有|要不要|好不好|去不去|来不来|行不行|会不会|对不对|想不想|是否|可曾) * ?",
];
const chineseYesOrNo = [
  "^ (是|对|好|行|嗯|有|能|会|要|可以|不|没|不是|不对|不行|没有|不用|不能|不会|不要|不了|还没|不曾|正是|没错|不错|没问题|不知道) (的|啊|呀|吧|呢|了|啦|) $",
  "^ (当然|自然|是的|好的|可不是|可以的)",
];

const plain = { enabled: true, previous: [], previousNot: [], turn: [], turnNot: [], skipEchoes: false };
const en = { ...plain, language: "en" } satisfies Partial<MiningRule>;
const zh = { ...plain, language: "zh" } satisfies Partial<MiningRule>;

/** Model-written from the usual forms of each phenomenon, and fitted to no data. */
export const starterRules: MiningRule[] = [
  {
    ...en,
    id: "en-indirect-answer",
    name: "Yes/no question answered with neither",
    phenomenon: "conversational implicature",
    weight: 2,
    previous: [
      `^ (and|but|so|then|) ${auxiliary} ${subject} * ?`,
      "^ (you|wanna|want|fancy|any|got|need|ready|coming) * ?",
    ],
    previousNot: [
      whWord,
      `^ ${request} (tell|give|provide|confirm|spell)`,
      "(may|can|could) i (have|get) (your|the)",
    ],
    turnNot: yesOrNo,
  },
  {
    ...en,
    id: "en-request-question",
    name: "Request put as a question",
    phenomenon: "indirect speech act",
    weight: 2,
    turn: [
      `^ ${request} * ?`,
      "(would|do) you mind",
      "do you think you could",
      "(wonder|wondering|wondered) (if|whether) (you|i) (could|would|might)",
      "^ (why don't|why not|how about|hadn't you better|had you not better|any chance) * ?",
      "^ (can|could|may|might) (i|we) (please|) (have|get|borrow|ask|trouble|speak|see) * ?",
      "(is|would) it (be|) possible (to|for)",
    ],
    turnNot: ["(can|could|would|will) you (believe|imagine|like|rather|say|think|ever)"],
  },
  {
    ...en,
    id: "en-hint",
    name: "Remark that may be a hint",
    phenomenon: "indirect speech act",
    weight: 1.5,
    turn: [
      "(it's|it is) (getting|rather|a bit|a little|awfully|so) (late|cold|hot|dark|loud|noisy|stuffy|chilly)",
      "(cold|hot|freezing|stuffy|loud|dark) in here",
      "(it would|it'd) be (nice|great|lovely|helpful) if",
      "i wish (you|someone|somebody) would",
      "(you might|you may) want to",
      "i could (really|) (use|do with) (a|some)",
    ],
  },
  {
    ...en,
    id: "en-soft-refusal",
    name: "Softened refusal or disagreement",
    phenomenon: "politeness",
    weight: 1.5,
    turn: [
      "(i'd|i would|i should) (love|like|be glad|be happy) to * but",
      "(i'm|i am) afraid (i|we|that|it|you) * (not|can't|cannot|won't|don't)",
      "(kind|good|sweet) of you * but",
      "^ (thanks|thank you) * but",
      "(maybe|perhaps) (another|some other|next) time",
      "(i'll|i will|let me) think (about it|it over)",
      "with (all due|the greatest) respect",
      "i wish i could",
    ],
  },
  {
    ...en,
    id: "en-rhetorical-question",
    name: "Rhetorical question",
    phenomenon: "irony and rhetoric",
    weight: 2,
    turn: [
      "^ (who cares|who knows|who doesn't|who wouldn't|what's the point|what is the point|what is the use|so what) * ?",
      "^ how (can|could|dare) you (be|say|talk|think|do|ask) * (?|!)",
      "^ (how|why) (should|would) (i|we|anyone) * ?",
      "^ (do i look like|are you kidding|are you serious|what do you take me for|since when|who would have thought)",
      "^ what (does it|can it|difference) * (matter|signify|make)",
    ],
  },
  {
    ...en,
    id: "en-irony",
    name: "Stock irony",
    phenomenon: "irony and rhetoric",
    weight: 1.5,
    turn: [
      "^ (oh|just|well) (,|) (great|wonderful|perfect|brilliant|fantastic|lovely) $",
      "^ yeah (,|) right $",
      "(just|exactly) what i needed",
      "thanks for nothing",
      "^ (big deal|very funny|you don't say|what a surprise|as if|tell me about it) $",
      "(when pigs fly|hell freezes)",
    ],
  },
  {
    ...zh,
    id: "zh-indirect-answer",
    name: "是非问句，回答却不置可否",
    phenomenon: "conversational implicature",
    weight: 2,
    previous: chineseQuestion,
    previousNot: [`${chineseWh} (了|呢|) ?`, "(难道|岂|为什么|怎么)"],
    turnNot: chineseYesOrNo,
    skipEchoes: true,
  },
  {
    ...zh,
    id: "zh-request-question",
    name: "用问句提出请求",
    phenomenon: "indirect speech act",
    weight: 2,
    turn: [
      "(能不能|可不可以|能否|可否|方不方便)",
      "(能|可以|方便) * (帮|给|借|让|一下|一点) * (吗|么) $",
      "(好吗|行吗|好不好|行不行|可以吗|可好) $",
      "(何不|要不) * ?",
    ],
  },
  {
    ...zh,
    id: "zh-hint",
    name: "可能是暗示的陈述",
    phenomenon: "indirect speech act",
    weight: 1.5,
    turn: [
      "(时间|时候|天|天色) (也|已经|) (不早|晚) 了",
      "(有点|有些|好|真) (儿|) (冷|热|吵|闷|饿|渴)",
      "要是 * 就好了",
    ],
  },
  {
    ...zh,
    id: "zh-soft-refusal",
    name: "委婉的拒绝或异议",
    phenomenon: "politeness",
    weight: 1.5,
    turn: [
      "(改天|下次|以后|回头) (再说|吧|再约)",
      "(考虑考虑|再考虑|再想想|研究研究|心领|不敢当|不太方便|不大方便)",
      "(恐怕|只怕) * (不行|不便|不能|不妥|来不及)",
      "(很想|倒想|本想|好是好|谢谢|多谢) * (可是|但是|不过|只是)",
    ],
  },
  {
    ...zh,
    id: "zh-rhetorical-question",
    name: "反问",
    phenomenon: "irony and rhetoric",
    weight: 2,
    turn: [
      "(难道|岂不|岂有|岂能|岂敢|何必|何苦|何尝|谁说|谁让|凭什么|这还用)",
      "(哪有|哪能|哪敢|怎么能|怎能) * (?|!)",
    ],
  },
  {
    ...zh,
    id: "zh-irony",
    name: "常见的反语",
    phenomenon: "irony and rhetoric",
    weight: 1.5,
    turn: [
      "你可真 (行|聪明|厉害|会|够)",
      "(真有你的|亏你|你干的好事|太阳从西边|太阳打西边|托你的福|想得美)",
      "真是 (谢谢|多谢) (你|您) 了",
    ],
  },
];
