# Every strategy on the starter pairs, with a small local model. docs/experiments.md has the commands.
items: starter.jsonl
models:
  - { name: SmolLM2, server: inprocess, model: smollm2/SmolLM2-135M-Instruct-Q8_0.gguf }
# The same file by its folder, which loads it a second time, so that the judge keeps the rubric in its cache.
judge: { server: inprocess, model: smollm2 }
criteria: [intent conveyed]
maxTokens: 64
strategies:
  - plain
  - system-prompt
  - { name: few-shot, examples: 2 }
  - { name: monologue, thinkingTokens: 32 }
  - { name: reflection, thinkingTokens: 32 }
  - { name: recon, thinkingTokens: 32 }
  - { name: words, required: [please], banned: [sorry], tries: 2 }
  - { name: best-of, n: 2 }
