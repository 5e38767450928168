CREATE TABLE "observation_contents" (
	"digest" uuid PRIMARY KEY NOT NULL,
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	"url" text NOT NULL,
	"product" jsonb,
	"sources" jsonb NOT NULL,
	"rejected" jsonb
);--> statement-breakpoint
CREATE TABLE "observation_log" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"observed_at" timestamp (3) with time zone NOT NULL,
	"written_at" timestamp (3) with time zone DEFAULT clock_timestamp() NOT NULL,
	"digest" uuid NOT NULL,
	"extractor_version" integer NOT NULL,
	"rules_version" integer,
	"backfill_id" integer,
	"is_superseded" boolean DEFAULT false NOT NULL,
	CONSTRAINT "observation_log_domain_id_url_key_observed_at_revision_pk" PRIMARY KEY("domain_id","url_key","observed_at","revision")
) PARTITION BY RANGE ("observed_at");--> statement-breakpoint
DROP INDEX "observations_revised_index", "observations_late_index";--> statement-breakpoint
CREATE INDEX "observation_log_domain_id_observed_at_url_key_index" ON "observation_log" USING btree ("domain_id","observed_at","url_key");--> statement-breakpoint
CREATE INDEX "observations_revised_index" ON "observation_log" USING btree ("domain_id","observed_at") WHERE revision > 0;--> statement-breakpoint
CREATE INDEX "observations_late_index" ON "observation_log" USING btree ("domain_id","written_at") WHERE written_at - observed_at > interval '1 hour';--> statement-breakpoint
CREATE FUNCTION content_digest(domain_id integer, url_key uuid, url text, product jsonb, sources jsonb, rejected jsonb)
RETURNS uuid LANGUAGE sql STABLE AS $$
	SELECT encode(substr(sha256(convert_to(
		format(E'%s\n%s\n%s\n%s\n%s\n%s', domain_id, url_key, product, sources, rejected, url), 'UTF8')), 1, 16), 'hex')::uuid
$$;--> statement-breakpoint
-- A day at a time and the newest first, so that a content is dated by the last day that needs it.
DO $$
DECLARE
	day record;
BEGIN
	FOR day IN
		SELECT relname AS old, 'observation_log_' || right(relname, 8) AS new, pg_get_expr(relpartbound, oid) AS bound
		FROM pg_inherits JOIN pg_class ON oid = inhrelid WHERE inhparent = 'observations'::regclass ORDER BY relname DESC
	LOOP
		EXECUTE format('CREATE TABLE %I (LIKE observation_log INCLUDING DEFAULTS)', day.new);
		EXECUTE format('
			WITH digested AS MATERIALIZED (
				SELECT *, content_digest(domain_id, url_key, url, product, sources, rejected) AS digest FROM %I),
			stored AS (
				INSERT INTO observation_contents
				SELECT digest, domain_id, url_key, observed_at, url, product, sources, rejected FROM digested ON CONFLICT DO NOTHING)
			INSERT INTO %I
			SELECT domain_id, url_key, revision, observed_at, written_at, digest, extractor_version, rules_version, backfill_id, is_superseded
			FROM digested', day.old, day.new);
		EXECUTE format('ALTER TABLE observation_log ATTACH PARTITION %I %s', day.new, day.bound);
	END LOOP;
END $$;--> statement-breakpoint
CREATE INDEX "observation_contents_domain_id_seen_at_index" ON "observation_contents" USING btree ("domain_id","seen_at");--> statement-breakpoint
DROP TABLE "observations";--> statement-breakpoint
-- LATERAL makes each content one look-up by key, whatever the planner believes of the tables' sizes.
-- DISTINCT ON keeps it so, and lets the planner leave the join out of a query that reads no content.
CREATE VIEW "observations" AS
SELECT log.domain_id, log.url_key, observed_at, revision, is_superseded, backfill_id, url, product, sources, rejected,
	extractor_version, rules_version, written_at
FROM observation_log AS log LEFT JOIN LATERAL (
	SELECT DISTINCT ON (digest) digest, url, product, sources, rejected FROM observation_contents WHERE digest = log.digest
) AS content ON content.digest = log.digest;--> statement-breakpoint
CREATE FUNCTION pack_events(events jsonb, visited_at timestamptz) RETURNS json LANGUAGE sql STABLE AS $$
	SELECT coalesce(json_agg(
		jsonb_build_array(event->'type', (extract(epoch FROM (event->>'at')::timestamptz - visited_at) * 1000)::bigint) || CASE event->>'type'
			WHEN 'fetched' THEN jsonb_build_array(event->'status', event->'bytes', event->'latencyMs')
			WHEN 'imported' THEN jsonb_build_array(event->'status', event->'bytes')
			WHEN 'failed' THEN jsonb_build_array(event->'cause', event->'message', event->'retryAt')
			WHEN 'rendered' THEN jsonb_build_array(event->'durationMs', event->'data', event->'refused')
			WHEN 'archived' THEN jsonb_build_array(event->'isReused')
			WHEN 'parsed' THEN jsonb_build_array(event->'where', event->'encoding', event->'links', event->'durationMs')
			WHEN 'extracted' THEN '[]'
			WHEN 'requested' THEN jsonb_build_array(event->'requests')
			WHEN 'listed' THEN jsonb_build_array(event->'feed')
			WHEN 'unlisted' THEN jsonb_build_array(event->'feed')
			WHEN 'redirected' THEN jsonb_build_array(event->'to')
			WHEN 'gone' THEN jsonb_build_array(event->'status')
			WHEN 'skipped' THEN jsonb_build_array(event->'reason')
		END ORDER BY place), '[]')
	FROM jsonb_array_elements(events) WITH ORDINALITY AS each(event, place)
$$;--> statement-breakpoint
ALTER TABLE "visits" ALTER COLUMN "events" SET DATA TYPE json USING pack_events(events, at);--> statement-breakpoint
DROP FUNCTION pack_events;--> statement-breakpoint
ALTER TABLE "urls" ADD COLUMN "memo" jsonb, ADD COLUMN "findings" text;--> statement-breakpoint
-- Every visit rewrites a row of each of these, and rows that were written together are visited together.
-- With room for that in its own page, the new version takes the place of the one before the last.
ALTER TABLE "products" SET (fillfactor = 50);--> statement-breakpoint
ALTER TABLE "price_runs" SET (fillfactor = 70);--> statement-breakpoint
ALTER TABLE "urls" SET (fillfactor = 50, toast_tuple_target = 768);--> statement-breakpoint
ANALYZE "observation_log", "observation_contents", "visits";
