-- Most pairs and tasks have null in these columns, and leaving those out of the indexes makes an import a quarter quicker.

DROP INDEX "Task_attemptId_key";
CREATE UNIQUE INDEX "Task_attemptId_key" ON "Task"("attemptId") WHERE "attemptId" IS NOT NULL;

DROP INDEX "Task_anchorId_key";
CREATE UNIQUE INDEX "Task_anchorId_key" ON "Task"("anchorId") WHERE "anchorId" IS NOT NULL;

DROP INDEX "Task_goldId_key";
CREATE UNIQUE INDEX "Task_goldId_key" ON "Task"("goldId") WHERE "goldId" IS NOT NULL;

DROP INDEX "Task_comparisonId_key";
CREATE UNIQUE INDEX "Task_comparisonId_key" ON "Task"("comparisonId") WHERE "comparisonId" IS NOT NULL;

DROP INDEX "Task_conversationAnchorId_key";
CREATE UNIQUE INDEX "Task_conversationAnchorId_key" ON "Task"("conversationAnchorId") WHERE "conversationAnchorId" IS NOT NULL;

DROP INDEX "Pair_authorId_idx";
CREATE INDEX "Pair_authorId_idx" ON "Pair"("authorId") WHERE "authorId" IS NOT NULL;

DROP INDEX "Pair_templateId_idx";
CREATE INDEX "Pair_templateId_idx" ON "Pair"("templateId") WHERE "templateId" IS NOT NULL;

DROP INDEX "Pair_templateVersionId_inSample_status_idx";
CREATE INDEX "Pair_templateVersionId_inSample_status_idx" ON "Pair"("templateVersionId", "inSample", "status") WHERE "templateVersionId" IS NOT NULL;
