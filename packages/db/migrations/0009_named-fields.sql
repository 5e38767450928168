-- Fields and strategies were stored as positions in the two lists below. They are now stored by name.
CREATE TEMPORARY TABLE old_fields AS SELECT name, place::int FROM unnest(
	'{name,brand,sku,gtin,mpn,price,regularPrice,currency,availability,image,description,seller,condition}'::text[]
) WITH ORDINALITY AS field(name, place);--> statement-breakpoint
CREATE TEMPORARY TABLE old_strategies AS SELECT name, place::int FROM unnest(
	'{rules,json-ld,embedded-json,microdata,meta,dom,url}'::text[]
) WITH ORDINALITY AS strategy(name, place);--> statement-breakpoint
CREATE TEMPORARY TABLE old_masks AS SELECT mask,
	array(SELECT name FROM old_fields WHERE mask & (1 << (place - 1)) <> 0 ORDER BY place) AS names
	FROM generate_series(0, 8191) AS mask;--> statement-breakpoint
ANALYZE old_fields, old_strategies, old_masks;--> statement-breakpoint

-- An observation's sources name its filled fields.
ALTER TABLE "observations" DROP COLUMN "filled_mask";--> statement-breakpoint

ALTER TABLE "replay_pages" ADD COLUMN "lost" text[], ADD COLUMN "changed" text[], ADD COLUMN "gained" text[], ADD COLUMN "filled" text[];--> statement-breakpoint
UPDATE replay_pages SET lost = l.names, changed = c.names, gained = g.names, filled = f.names
	FROM old_masks l, old_masks c, old_masks g, old_masks f
	WHERE l.mask = lost_mask AND c.mask = changed_mask AND g.mask = gained_mask AND f.mask = filled_mask;--> statement-breakpoint
ALTER TABLE "replay_pages" DROP COLUMN "lost_mask", DROP COLUMN "changed_mask", DROP COLUMN "gained_mask", DROP COLUMN "filled_mask",
	ALTER COLUMN "lost" SET NOT NULL, ALTER COLUMN "changed" SET NOT NULL, ALTER COLUMN "gained" SET NOT NULL, ALTER COLUMN "filled" SET NOT NULL;--> statement-breakpoint

CREATE FUNCTION pg_temp.named_wins(wins int[], field int) RETURNS jsonb LANGUAGE sql AS $$ SELECT jsonb_build_object(
	'rules', nullif(wins[field * 7 + 1], 0), 'json-ld', nullif(wins[field * 7 + 2], 0), 'embedded-json', nullif(wins[field * 7 + 3], 0),
	'microdata', nullif(wins[field * 7 + 4], 0), 'meta', nullif(wins[field * 7 + 5], 0), 'dom', nullif(wins[field * 7 + 6], 0),
	'url', nullif(wins[field * 7 + 7], 0))
$$;--> statement-breakpoint
ALTER TABLE "fill_hours" ADD COLUMN "fields" text[] NOT NULL
	DEFAULT '{name,brand,sku,gtin,mpn,price,regularPrice,currency,availability,image,description,seller,condition}',
	ALTER COLUMN "wins" TYPE jsonb USING jsonb_strip_nulls(jsonb_build_object(
	'name', pg_temp.named_wins(wins, 0), 'brand', pg_temp.named_wins(wins, 1), 'sku', pg_temp.named_wins(wins, 2),
	'gtin', pg_temp.named_wins(wins, 3), 'mpn', pg_temp.named_wins(wins, 4), 'price', pg_temp.named_wins(wins, 5),
	'regularPrice', pg_temp.named_wins(wins, 6), 'currency', pg_temp.named_wins(wins, 7), 'availability', pg_temp.named_wins(wins, 8),
	'image', pg_temp.named_wins(wins, 9), 'description', pg_temp.named_wins(wins, 10), 'seller', pg_temp.named_wins(wins, 11),
	'condition', pg_temp.named_wins(wins, 12)));--> statement-breakpoint
ALTER TABLE "fill_hours" ALTER COLUMN "fields" DROP DEFAULT;--> statement-breakpoint

-- Few pages differ in these two keys, so each pair is translated once.
CREATE TEMPORARY TABLE old_winners AS SELECT had, strategies, (
	SELECT coalesce(jsonb_object_agg(field.name, strategy.name), '{}') FROM old_fields field
	LEFT JOIN old_strategies strategy ON (strategy.place - 1)::text = substr(strategies, field.place, 1)
	WHERE had::int & (1 << (field.place - 1)) <> 0) AS winners
	FROM (SELECT DISTINCT memory->>'had' AS had, memory->>'strategies' AS strategies FROM page_memories) pair;--> statement-breakpoint
ANALYZE old_winners;--> statement-breakpoint
-- The rating and the category were extracted and not watched. A page that has them now is expected to keep them.
CREATE TEMPORARY TABLE later_winners AS SELECT domain_id, url_key, jsonb_strip_nulls(jsonb_build_object(
		'rating', sources->'rating'->'strategy', 'categoryPath', sources->'categoryPath'->'strategy')) AS later_winners
	FROM products WHERE sources ?| '{rating,categoryPath}';--> statement-breakpoint
ANALYZE later_winners;--> statement-breakpoint
CREATE TEMPORARY TABLE named_memories AS SELECT domain_id, url_key, hour, memory - '{had,strategies}'::text[] || jsonb_build_object(
		'winners', winners || coalesce(later_winners, '{}'), 'lost', l.names, 'odd', o.names) AS memory
	FROM page_memories
	LEFT JOIN later_winners USING (domain_id, url_key)
	JOIN old_winners ON had = memory->>'had' AND strategies = memory->>'strategies'
	JOIN old_masks l ON l.mask = (memory->>'lost')::int
	JOIN old_masks o ON o.mask = (memory->>'odd')::int;--> statement-breakpoint
-- Loading the table anew, with its indexes built afterwards, is faster than an update and leaves no dead rows.
TRUNCATE page_memories;--> statement-breakpoint
ALTER TABLE "page_memories" DROP CONSTRAINT "page_memories_domain_id_url_key_hour_pk", DROP CONSTRAINT "page_memories_domain_id_domains_id_fk";--> statement-breakpoint
DROP INDEX "page_memories_domain_id_hour_index";--> statement-breakpoint
INSERT INTO page_memories (domain_id, url_key, hour, memory) TABLE named_memories;--> statement-breakpoint
ALTER TABLE "page_memories" ADD CONSTRAINT "page_memories_domain_id_url_key_hour_pk" PRIMARY KEY("domain_id","url_key","hour"),
	ADD CONSTRAINT "page_memories_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade;--> statement-breakpoint
CREATE INDEX "page_memories_domain_id_hour_index" ON "page_memories" USING btree ("domain_id","hour");--> statement-breakpoint

CREATE FUNCTION pg_temp.named_state(old jsonb) RETURNS text LANGUAGE sql STRICT AS $$
	SELECT (old - '{votes,series,runs}'::text[] || jsonb_build_object(
		'version', 2,
		'series', (
			SELECT jsonb_agg(CASE WHEN kind.key = 'constant' THEN series || jsonb_build_object('memo', old->'votes'->(series->>'field')) ELSE series END)
			FROM jsonb_each(old->'series') kind, jsonb_array_elements(kind.value) series WHERE series <> 'null'),
		'runs', (
			SELECT coalesce(jsonb_object_agg(key, (SELECT coalesce(jsonb_agg(run - 'bit'), '[]') FROM jsonb_array_elements(value) run)), '{}')
			FROM jsonb_each(old->'runs'))))::text
$$;--> statement-breakpoint
UPDATE drift_progress SET state = pg_temp.named_state(state::jsonb);--> statement-breakpoint
UPDATE drift_checkpoints SET state = pg_temp.named_state(state::jsonb);--> statement-breakpoint

-- A saved list that only repeats the default of its time would keep every later field unwatched.
UPDATE domains SET settings = settings #- '{drift,watchedFields}'
	WHERE settings#>'{drift,watchedFields}' @> '["name","brand","sku","gtin","mpn","price","currency","availability","image","description"]'
		AND jsonb_array_length(settings#>'{drift,watchedFields}') = 10;--> statement-breakpoint
DROP FUNCTION pg_temp.named_state, pg_temp.named_wins;--> statement-breakpoint
DROP TABLE old_fields, old_strategies, old_masks, old_winners, later_winners, named_memories;
--> statement-breakpoint

-- The change feed is written in plain code, which knows that a new field's first value is no change.
DROP FUNCTION note_product_change CASCADE;
