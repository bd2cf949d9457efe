// A GGUF model whose layers do nothing, so that its next token depends on the last alone, by a table that a test gives.
import { writeFile } from "node:fs/promises";

const u32 = (n) => Buffer.from(Uint32Array.of(n).buffer);
const u64 = (n) => Buffer.from(BigUint64Array.of(BigInt(n)).buffer);
const text = (s) => Buffer.concat([u64(Buffer.byteLength(s)), Buffer.from(s)]);
const f32 = (values) => Buffer.from(Float32Array.from(values).buffer);
const padded = (bytes) => Buffer.concat([bytes, Buffer.alloc((32 - (bytes.length % 32)) % 32)]);
const value = {
  count: (n) => [u32(4), u32(n)],
  real: (n) => [u32(6), f32([n])],
  flag: (on) => [u32(7), Buffer.of(Number(on))],
  text: (s) => [u32(8), text(s)],
  list: (type, items) => [u32(9), u32(type), u64(items.length), ...items],
};

export const end = "</s>";
const bytes = Array.from(
  { length: 256 },
  (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`,
);
const vocabulary = ["<unk>", "<s>", end, ...bytes];
const idOf = (token) => (token === end ? 2 : 3 + token.charCodeAt(0));
const width = 320;

/** `logits[last][next]` by ASCII character. Any other next token has the logit 0. A chat prompt ends in ":". */
export async function writeBigramModel(path, logits, { template = true } = {}) {
  const size = vocabulary.length;
  const [embeddings, output] = [new Float32Array(size * width), new Float32Array(size * width)];
  for (let id = 0; id < size; id++) embeddings[id * width + id] = 1;
  // The last norm makes a one-hot vector √width long.
  for (const [last, row] of Object.entries(logits))
    for (const [next, logit] of Object.entries(row))
      output[idOf(next) * width + idOf(last)] = logit / Math.sqrt(width);

  const ones = [[width], new Float32Array(width).fill(1)];
  const zeros = [[width, width], new Float32Array(width * width)];
  const idle = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
  const tensors = Object.entries({
    token_embd: [[width, size], embeddings],
    output: [[width, size], output],
    ...{ output_norm: ones, "blk.0.attn_norm": ones, "blk.0.ffn_norm": ones },
    ...Object.fromEntries(idle.map((name) => [`blk.0.${name}`, zeros])),
  });
  const chat =
    "{% for m in messages %}{{ m.role }}:{{ m.content }}</s>{% endfor %}{% if add_generation_prompt %}assistant:{% endif %}";
  const facts = Object.entries({
    "general.architecture": value.text("llama"),
    "llama.context_length": value.count(4096),
    "llama.embedding_length": value.count(width),
    "llama.block_count": value.count(1),
    "llama.feed_forward_length": value.count(width),
    "llama.attention.head_count": value.count(5),
    "llama.attention.layer_norm_rms_epsilon": value.real(1e-12),
    "tokenizer.ggml.model": value.text("llama"),
    "tokenizer.ggml.tokens": value.list(8, vocabulary.map(text)),
    "tokenizer.ggml.token_type": value.list(5, [2, 3, 3, ...bytes.map(() => 6)].map(u32)),
    "tokenizer.ggml.add_space_prefix": value.flag(false),
    ...(template && { "tokenizer.chat_template": value.text(chat) }),
  });

  let offset = 0;
  const places = tensors.flatMap(([name, [shape, data]]) => {
    offset += data.byteLength;
    return [
      text(`${name}.weight`),
      u32(shape.length),
      ...shape.map(u64),
      u32(0),
      u64(offset - data.byteLength),
    ];
  });
  const counts = [Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(facts.length)];
  const head = Buffer.concat([
    ...counts,
    ...facts.flatMap(([key, parts]) => [text(key), ...parts]),
    ...places,
  ]);
  await writeFile(path, Buffer.concat([padded(head), ...tensors.map(([, [, data]]) => f32(data))]));
  return { size };
}
