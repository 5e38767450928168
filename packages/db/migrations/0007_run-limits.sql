ALTER TABLE "domains" ADD COLUMN "is_added" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "domains" ADD COLUMN "run" uuid;--> statement-breakpoint
ALTER TABLE "domains" ADD COLUMN "run_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "domains" ADD COLUMN "depth_limit" integer;--> statement-breakpoint
-- Adding a shop always stored `recrawl`, on or off, and a one-shot crawl never did.
UPDATE "domains" SET "is_added" = true WHERE "start_urls" <> '{}' AND ("settings" ? 'recrawl'
	OR "name" IN (SELECT "target" FROM "audit_log" WHERE "action" IN ('config.apply', 'domains.crawlAgain')));--> statement-breakpoint
UPDATE "domains" SET "is_added" = true WHERE "id" IN (SELECT unnest("handed_over_to") FROM "domains" WHERE "is_added");
