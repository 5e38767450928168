CREATE TABLE "host_requests" (
	"host" text PRIMARY KEY NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "robots" ADD COLUMN "host" text;--> statement-breakpoint
ALTER TABLE "robots" ADD COLUMN "doubt" jsonb;--> statement-breakpoint
UPDATE "robots" SET "host" = "domains"."name" FROM "domains" WHERE "domains"."id" = "domain_id";--> statement-breakpoint
ALTER TABLE "robots" ALTER COLUMN "host" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "robots" DROP CONSTRAINT "robots_pkey";--> statement-breakpoint
ALTER TABLE "robots" ADD CONSTRAINT "robots_domain_id_host_pk" PRIMARY KEY("domain_id","host");--> statement-breakpoint
-- A copy without rules may be a challenge or a maintenance page, so it is no last good copy.
UPDATE "robots" SET "refresh_at" = 'epoch', "doubt" = '{"kind": "untested", "likeness": ""}'
	WHERE "text" !~* '(^|[\r\n])\W*(user[- ]?agent|sitemap)\s*:';--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "is_twin_copy" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- Twins that already list the same offer at the same path. The next crawl also weighs rel=canonical.
WITH offers AS (
	SELECT p.domain_id, p.url_key, min(p.domain_id) OVER (PARTITION BY
		regexp_replace(p.url, '^(https?://)www[.]', '\1'), p.name, p.product->'sku', p.product->'gtin', p.product->'price',
		p.product->'currency', p.product->'availability', p.gone_at IS NULL) AS original_id
	FROM products p WHERE NOT p.is_alias AND p.domain_id IN (
		SELECT unnest(ARRAY[bare.id, www.id]) FROM domains bare JOIN domains www ON www.name = 'www.' || bare.name))
UPDATE products SET is_alias = true, is_twin_copy = true FROM offers
	WHERE products.domain_id = offers.domain_id AND products.url_key = offers.url_key AND offers.domain_id > original_id;
