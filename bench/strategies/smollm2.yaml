# Every strategy on the starter pairs, with a small local model. docs/experiments.md has the commands.
items: starter.jsonl
models:
  - &model { baseUrl: "http://127.0.0.1:18084/v1", model: smollm2-135m, server: llamacpp, concurrency: 1 }
judge: *model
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
