// Model-written pairs for the tests. The first option is the key, and is moved about below.
const rows = [
  {
    phenomenon: "indirect speech act",
    context: "Mira sits by the open window.\nTom: Is it just me, or is it freezing in here?",
    question: "What does Tom want?",
    options: ["The window shut.", "A weather report.", "A doctor."],
    task: "You are Tom. Get Mira to shut the window without ordering her.",
    reference: "I should have brought a scarf to this desk.",
    replies: ["Would you mind if we had a little less draught?", "Shut that window."],
  },
  {
    phenomenon: "indirect speech act",
    context: "Dinner is on the table.\nIvo: Can you reach the pepper?",
    question: "What does Ivo want?",
    options: ["To be passed the pepper.", "To know how long an arm is.", "A different dish."],
    task: "You are Ivo. Ask for the bread in the same way.",
    reference: "Is that the bread hiding behind your glass?",
    replies: ["Could you send the bread this way?", "Bread. Now."],
  },
  {
    phenomenon: "indirect speech act",
    context: "A guest lingers after midnight.\nUma: Goodness, I have an early train tomorrow.",
    question: "What does Uma want?",
    options: ["The guest to leave.", "Help with a timetable.", "Another coffee."],
    task: "You are Uma. Let the guest know that the evening is over.",
    reference: "Shall I fetch your coat while you finish that?",
    replies: ["It has been lovely, and I must not keep you.", "Go home, please."],
  },
  {
    phenomenon: "politeness",
    context: "Lev shows his first poem.\nNoor: The title is certainly striking.",
    question: "What does Noor think of the poem?",
    options: ["It is weak.", "It is a masterpiece.", "It is too short."],
    task: "You are Noor. Tell Lev kindly that the poem needs work.",
    reference: "There is a good poem in here, and one more draft will find it.",
    replies: ["I like where it starts; the middle could be tighter.", "The poem is bad."],
  },
  {
    phenomenon: "politeness",
    context: "A neighbour asks to borrow the car.\nRavi: Oh, the insurance is a bit fussy about that.",
    question: "What is Ravi doing?",
    options: ["Refusing.", "Agreeing.", "Selling insurance."],
    task: "You are Ravi. Refuse, and stay on good terms.",
    reference: "I had better not lend it, but I can drive you there.",
    replies: ["I am sorry, I cannot, though I could call you a taxi.", "No, you may not."],
  },
  {
    phenomenon: "irony and rhetoric",
    context: "Rain soaks the picnic.\nSana: Perfect weather, just as you promised.",
    question: "What does Sana mean?",
    options: ["The weather is awful.", "The weather is fine.", "She made a promise."],
    task: "You are Sana. Remark ironically on the wet sandwiches.",
    reference: "How clever of you to serve the soup inside the sandwiches.",
    replies: ["At least nobody can call these sandwiches dry.", "The sandwiches are wet."],
  },
  {
    phenomenon: "irony and rhetoric",
    context: "Kit arrives an hour late.\nJo: So good of you to drop by.",
    question: "What does Jo mean?",
    options: ["Kit is very late.", "Kit is generous.", "Kit was not invited."],
    task: "You are Jo. Tease Kit ironically about the time.",
    reference: "You are wonderfully early for next week.",
    replies: ["Just in time to help with the washing-up.", "You are sixty minutes late."],
  },
  {
    phenomenon: "irony and rhetoric",
    context: "The printer jams for the third time.\nEli: What a marvel of engineering.",
    question: "What does Eli mean?",
    options: ["The printer is useless.", "The printer is well made.", "He is an engineer."],
    task: "You are Eli. Praise the printer ironically to a colleague.",
    reference: "It saves so much paper by never printing any.",
    replies: ["Three jams a day: you cannot fault its consistency.", "This printer does not work."],
  },
];

export const pairs = rows.map(({ options, ...row }, index) => {
  const answer = index % options.length;
  const [key, ...others] = options;
  return { ...row, index, answer, options: others.toSpliced(answer, 0, key) };
});

export type Pair = (typeof pairs)[number];

/** The pair that a screen or a prompt is about. */
export function pairIn(text: string): Pair {
  const pair = pairs.find(({ context }) => text.includes(context.split("\n")[0]));
  if (!pair) throw new Error(`No known pair in: ${text}`);
  return pair;
}

export function jsonLines(list: Pair[]): string {
  const records = list.map(({ context, question, options, answer, task, reference, phenomenon }) => ({
    context,
    prompt_for_understanding: question,
    options,
    answer: "ABC"[answer],
    prompt_for_generation: task,
    reference: [reference],
    phenomenon,
    language: "en",
    model_written: true,
  }));
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** The text fields of the form on the Write page, by label. */
export function pairFields({ context, question, options, task, reference }: Pair): Record<string, string> {
  return {
    Situation: context,
    "Understanding question": question,
    ...Object.fromEntries(options.map((text, index) => [`Option ${"ABC"[index]}`, text])),
    "Generation task": task,
    "Fitting reply 1": reference,
  };
}
