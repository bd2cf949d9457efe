/** Takes `<think>` blocks out of a reply, so that no judge or linguist ever reads them. */
export function splitThinking(content: string): { text: string; thoughts: string[] } {
  const [first = "", ...rest] = content.split(/(<\/?think(?:ing)?>)/i);
  // Some chat templates open the block in the prompt, so the reply holds only its end.
  const startsInside = rest[0]?.startsWith("</") ?? false;
  const spoken = startsInside ? [] : [first];
  const thoughts = startsInside ? [first] : [];
  for (let index = 0; index < rest.length; index += 2) {
    (rest[index]?.startsWith("</") ? spoken : thoughts).push(rest[index + 1] ?? "");
  }
  return { text: spoken.join("").trim(), thoughts: thoughts.map((part) => part.trim()).filter(Boolean) };
}
