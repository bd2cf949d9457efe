-- CreateEnum
CREATE TYPE "ServerKind" AS ENUM ('other', 'openai', 'azure', 'openrouter', 'deepseek', 'dashscope', 'vllm', 'llamacpp', 'ollama', 'inprocess');

-- AlterTable
ALTER TABLE "Endpoint" ADD COLUMN     "inputPrice" DOUBLE PRECISION,
ADD COLUMN     "outputPrice" DOUBLE PRECISION,
ADD COLUMN     "server" "ServerKind" NOT NULL DEFAULT 'other';
