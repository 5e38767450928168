CREATE TABLE "disbelieved" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"from_at" timestamp (3) with time zone NOT NULL,
	"to_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "passes" (
	"domain_id" integer NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone NOT NULL,
	"coverage" jsonb NOT NULL,
	CONSTRAINT "passes_domain_id_started_at_pk" PRIMARY KEY("domain_id","started_at")
);
--> statement-breakpoint
CREATE TABLE "screenings" (
	"domain_id" integer PRIMARY KEY NOT NULL,
	"state" text NOT NULL,
	"awaited" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "alerts" ADD COLUMN "subject" text;--> statement-breakpoint
ALTER TABLE "pending_changes" ADD COLUMN "previous" jsonb;--> statement-breakpoint
ALTER TABLE "pending_changes" ADD COLUMN "changed_fields" text[];--> statement-breakpoint
ALTER TABLE "product_changes" ADD COLUMN "previous" jsonb;--> statement-breakpoint
ALTER TABLE "product_changes" ADD COLUMN "changed_fields" text[];--> statement-breakpoint
ALTER TABLE "domains" ADD COLUMN "open_pass" jsonb;--> statement-breakpoint
ALTER TABLE "urls" ADD COLUMN "replaces_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "urls" ADD COLUMN "listed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "urls" ADD COLUMN "has_moved" boolean;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "gone_reason" text;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "added_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "left_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "last_price" jsonb;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "suspicion" jsonb;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "prior" jsonb;--> statement-breakpoint
ALTER TABLE "disbelieved" ADD CONSTRAINT "disbelieved_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passes" ADD CONSTRAINT "passes_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "screenings" ADD CONSTRAINT "screenings_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "disbelieved_domain_id_url_key_index" ON "disbelieved" USING btree ("domain_id","url_key");--> statement-breakpoint
CREATE INDEX "products_suspect_index" ON "products" USING btree ("domain_id","url_key") WHERE suspicion is not null;--> statement-breakpoint
-- A permanent redirect was believed whatever its target showed, so each is asked for once more.
UPDATE urls SET state = 'redirected', has_moved = true, next_due_at = now() WHERE state = 'alias' AND canonical_key IS NULL;--> statement-breakpoint
-- Its product is gone until then, and not removed, unless the target shows a product.
WITH wrong AS (
	UPDATE products SET is_alias = false, gone_reason = 'redirect', gone_at = greatest(visited_at, observed_at + interval '1 ms')
	FROM urls WHERE (urls.domain_id, urls.key) = (products.domain_id, products.url_key) AND is_alias AND NOT is_twin_copy
		AND urls.state = 'redirected' AND has_moved AND gone_at IS NULL AND target_key IS NOT NULL
		AND NOT EXISTS (SELECT FROM products target WHERE target.domain_id = urls.domain_id AND target.url_key = target_key)
		AND NOT EXISTS (SELECT FROM urls hop WHERE hop.domain_id = urls.domain_id AND hop.key = urls.target_key AND hop.state = 'redirected')
	RETURNING products.domain_id, url_key, products.url, observed_at)
INSERT INTO pending_changes (type, domain_id, url_key, url, observed_at) SELECT 'gone', * FROM wrong;--> statement-breakpoint
-- A page that has lost its product must not be answered with 304.
UPDATE urls SET etag = NULL, last_modified = NULL FROM products
	WHERE (urls.domain_id, urls.key) = (products.domain_id, products.url_key) AND product IS NULL;--> statement-breakpoint
UPDATE products SET last_price = (
	SELECT jsonb_build_object('price', price, 'regularPrice', regular_price, 'currency', currency) FROM price_runs
	WHERE domain_id = products.domain_id AND url_key = products.url_key AND price IS NOT NULL ORDER BY from_at DESC LIMIT 1)
	WHERE product->>'price' IS NULL;
