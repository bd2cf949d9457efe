-- CreateTable
CREATE TABLE "KeptWork" (
    "key" TEXT NOT NULL,
    "value" BYTEA NOT NULL,
    "usedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "KeptWork_pkey" PRIMARY KEY ("key")
);

-- Values come compressed, and trying again would only hold up the embedded database.
ALTER TABLE "KeptWork" ALTER COLUMN "value" SET STORAGE EXTERNAL;
