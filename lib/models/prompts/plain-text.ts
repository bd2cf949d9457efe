/** A model's answer with full-width forms folded and Markdown emphasis, headings and code marks gone. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/```\w*|[*`#$]|__/g, "")
    .replace(/\\(?:boxed|text)\{([^{}]*)\}/g, "$1")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
}
