-- AlterTable
ALTER TABLE "Endpoint" ADD COLUMN     "tokensPerMinute" INTEGER;

-- CreateTable
CREATE TABLE "EndpointShare" (
    "endpointId" UUID NOT NULL,
    "holder" UUID NOT NULL,
    "places" INTEGER NOT NULL,
    "heldUntil" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "EndpointShare_pkey" PRIMARY KEY ("endpointId","holder")
);

-- AddForeignKey
ALTER TABLE "EndpointShare" ADD CONSTRAINT "EndpointShare_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;
