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

ALTER TABLE "fill_hours" RENAME COLUMN "wins" TO "old_wins";--> statement-breakpoint
ALTER TABLE "fill_hours" ADD COLUMN "fields" text[], ADD COLUMN "wins" jsonb;--> statement-breakpoint
UPDATE fill_hours SET fields = (SELECT names FROM old_masks WHERE mask = 8191), wins = (
	SELECT jsonb_object_agg(field.name, (
		SELECT coalesce(jsonb_object_agg(strategy.name, old_wins[(field.place - 1) * 7 + strategy.place]), '{}')
		FROM old_strategies strategy WHERE old_wins[(field.place - 1) * 7 + strategy.place] > 0))
	FROM old_fields field);--> statement-breakpoint
ALTER TABLE "fill_hours" DROP COLUMN "old_wins", ALTER COLUMN "fields" SET NOT NULL, ALTER COLUMN "wins" SET NOT NULL;--> statement-breakpoint

-- Few pages differ in these two keys, so each pair is translated once.
CREATE TEMPORARY TABLE old_winners AS SELECT had, strategies, (
	SELECT coalesce(jsonb_object_agg(field.name, strategy.name), '{}') FROM old_fields field
	LEFT JOIN old_strategies strategy ON (strategy.place - 1)::text = substr(strategies, field.place, 1)
	WHERE had::int & (1 << (field.place - 1)) <> 0) AS winners
	FROM (SELECT DISTINCT memory->>'had' AS had, memory->>'strategies' AS strategies FROM page_memories) pair;--> statement-breakpoint
ANALYZE old_winners;--> statement-breakpoint
-- The rating and the category were extracted and not watched. A page that has them now is expected to keep them.
UPDATE page_memories page SET memory = memory - 'had' - 'strategies' || jsonb_build_object(
		'winners', winners || coalesce((
			SELECT jsonb_strip_nulls(jsonb_build_object(
				'rating', sources->'rating'->'strategy', 'categoryPath', sources->'categoryPath'->'strategy'))
			FROM products WHERE domain_id = page.domain_id AND url_key = page.url_key), '{}'),
		'lost', l.names, 'odd', o.names)
	FROM old_winners, old_masks l, old_masks o
	WHERE had = memory->>'had' AND strategies = memory->>'strategies'
		AND l.mask = (memory->>'lost')::int AND o.mask = (memory->>'odd')::int;--> statement-breakpoint

CREATE FUNCTION pg_temp.named_state(old jsonb) RETURNS text LANGUAGE sql STRICT AS $$
	SELECT (old - 'votes' || jsonb_build_object(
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
DROP FUNCTION pg_temp.named_state;--> statement-breakpoint
DROP TABLE old_fields, old_strategies, old_masks, old_winners;
--> statement-breakpoint

-- The change feed is written in plain code, which knows that a new field's first value is no change.
DROP FUNCTION note_product_change CASCADE;
