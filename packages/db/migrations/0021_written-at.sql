ALTER TABLE "pending_changes" ALTER COLUMN "changed_at" SET DEFAULT clock_timestamp();--> statement-breakpoint
ALTER TABLE "product_changes" ALTER COLUMN "changed_at" SET DEFAULT clock_timestamp();--> statement-breakpoint
-- Nobody noted when the earlier rows were written, so they count as written now. A constant default rewrites no table.
ALTER TABLE "observations" ADD COLUMN "written_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "observations" ALTER COLUMN "written_at" SET DEFAULT clock_timestamp();--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "written_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ALTER COLUMN "written_at" SET DEFAULT clock_timestamp();--> statement-breakpoint
CREATE INDEX "product_changes_removed_index" ON "product_changes" USING btree ("url_key","position") WHERE type = 'removed';--> statement-breakpoint
CREATE INDEX "observations_late_index" ON "observations" USING btree ("domain_id","written_at") WHERE written_at - observed_at > interval '1 hour';
