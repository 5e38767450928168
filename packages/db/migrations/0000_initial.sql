CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE TABLE "crawl_counts" (
	"domain_id" integer NOT NULL,
	"step_seconds" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"counts" jsonb NOT NULL,
	CONSTRAINT "crawl_counts_domain_id_step_seconds_at_pk" PRIMARY KEY("domain_id","step_seconds","at")
);
--> statement-breakpoint
CREATE TABLE "queue_samples" (
	"domain_id" integer NOT NULL,
	"step_seconds" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"depth" integer NOT NULL,
	"cap" integer NOT NULL,
	CONSTRAINT "queue_samples_domain_id_step_seconds_at_pk" PRIMARY KEY("domain_id","step_seconds","at")
);
--> statement-breakpoint
CREATE TABLE "workers" (
	"id" text PRIMARY KEY NOT NULL,
	"host" text NOT NULL,
	"pid" integer NOT NULL,
	"started_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"seen_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"turns" integer NOT NULL,
	"turn_slots" integer NOT NULL,
	"pool_fault" text,
	"memory_bytes" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "alert_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "alert_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"alert_id" bigint NOT NULL,
	"at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"type" text NOT NULL,
	"by" text,
	"note" text
);
--> statement-breakpoint
CREATE TABLE "alerts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "alerts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"domain_id" integer,
	"kind" text NOT NULL,
	"field" text,
	"severity" text NOT NULL,
	"summary" text NOT NULL,
	"findings" jsonb NOT NULL,
	"announced_extent" real NOT NULL,
	"onset_at" timestamp (3) with time zone NOT NULL,
	"fired_at" timestamp (3) with time zone NOT NULL,
	"resolved_at" timestamp (3) with time zone,
	"resolution" text,
	"acknowledged_by" text,
	"acknowledged_at" timestamp (3) with time zone,
	"acknowledged_note" text
);
--> statement-breakpoint
CREATE TABLE "channels" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "channels_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"config" jsonb NOT NULL,
	"domains" text[] NOT NULL,
	"least_severity" text NOT NULL,
	"reminder_hours" real,
	"is_enabled" boolean NOT NULL,
	"busy_until" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "deliveries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"message_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"channel_id" integer NOT NULL,
	"alert_id" bigint,
	"notice" jsonb NOT NULL,
	"state" text DEFAULT 'pending' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"attempt_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"error" text
);
--> statement-breakpoint
CREATE TABLE "silences" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "silences_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"domain_id" integer,
	"kind" text,
	"field" text,
	"reason" text NOT NULL,
	"by" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "breaker_transitions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "breaker_transitions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"domain_id" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"from" text NOT NULL,
	"to" text NOT NULL,
	"reason" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "domains" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "domains_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"demo_shop" text,
	"settings" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"start_urls" text[] DEFAULT '{}' NOT NULL,
	"handed_over_to" integer[] DEFAULT '{}' NOT NULL,
	"rules_version" integer,
	"is_paused" boolean DEFAULT false NOT NULL,
	"is_probe_requested" boolean DEFAULT false NOT NULL,
	"pass" integer DEFAULT 0 NOT NULL,
	"page_budget" integer,
	"queue_allowance" integer DEFAULT 0 NOT NULL,
	"turn_token" bigint DEFAULT 0 NOT NULL,
	"leased_until" timestamp (3) with time zone,
	"breaker" jsonb DEFAULT '{"state":"closed","recent":[]}'::jsonb NOT NULL,
	"pacing" jsonb,
	"not_before" timestamp (3) with time zone,
	"queue_depth" integer DEFAULT 0 NOT NULL,
	"queued_refreshes" integer DEFAULT 0 NOT NULL,
	"known_urls" integer DEFAULT 0 NOT NULL,
	"totals" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"last_success_at" timestamp (3) with time zone,
	"last_failure" jsonb,
	CONSTRAINT "domains_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "robots" (
	"domain_id" integer PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"refresh_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rule_versions" (
	"domain_id" integer NOT NULL,
	"version" integer NOT NULL,
	"rules" jsonb NOT NULL,
	"author" text NOT NULL,
	"note" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "rule_versions_domain_id_version_pk" PRIMARY KEY("domain_id","version")
);
--> statement-breakpoint
CREATE TABLE "drift_checkpoints" (
	"domain_id" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "drift_checkpoints_domain_id_at_pk" PRIMARY KEY("domain_id","at")
);
--> statement-breakpoint
CREATE TABLE "drift_progress" (
	"domain_id" integer PRIMARY KEY NOT NULL,
	"state" text,
	"cursor_at" timestamp (3) with time zone,
	"cursor_key" uuid,
	"newest_at" timestamp (3) with time zone,
	"is_behind" boolean DEFAULT false NOT NULL,
	"judged_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"acceptances" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "fill_hours" (
	"domain_id" integer NOT NULL,
	"hour" timestamp (3) with time zone NOT NULL,
	"pages" integer[] NOT NULL,
	"filled" integer[] NOT NULL,
	"wins" integer[] NOT NULL,
	"baseline_pages" integer[] NOT NULL,
	"baseline_filled" integer[] NOT NULL,
	CONSTRAINT "fill_hours_domain_id_hour_pk" PRIMARY KEY("domain_id","hour")
);
--> statement-breakpoint
CREATE TABLE "page_memories" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"hour" timestamp (3) with time zone NOT NULL,
	"memory" jsonb NOT NULL,
	CONSTRAINT "page_memories_domain_id_url_key_hour_pk" PRIMARY KEY("domain_id","url_key","hour")
);
--> statement-breakpoint
CREATE TABLE "backlog" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "backlog_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"domain_id" integer NOT NULL,
	"source" text NOT NULL,
	"url" text NOT NULL,
	"kind" text NOT NULL,
	"follows_links" boolean NOT NULL,
	"depth" integer NOT NULL,
	"is_forced" boolean DEFAULT false NOT NULL,
	"due_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"body" jsonb,
	"cursor" integer DEFAULT 0 NOT NULL,
	"remaining" integer,
	"is_counted" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "frontier" (
	"domain_id" integer NOT NULL,
	"key" uuid NOT NULL,
	"url" text NOT NULL,
	"kind" text NOT NULL,
	"follows_links" boolean NOT NULL,
	"depth" integer NOT NULL,
	"request_url" text,
	"via" jsonb,
	"is_refresh" boolean DEFAULT false NOT NULL,
	"added_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"first_failed_at" timestamp (3) with time zone,
	CONSTRAINT "frontier_domain_id_key_pk" PRIMARY KEY("domain_id","key")
);
--> statement-breakpoint
CREATE TABLE "urls" (
	"domain_id" integer NOT NULL,
	"key" uuid NOT NULL,
	"url" text NOT NULL,
	"kind" text NOT NULL,
	"follows_links" boolean NOT NULL,
	"depth" integer NOT NULL,
	"pass" integer NOT NULL,
	"state" text DEFAULT 'new' NOT NULL,
	"cause" text,
	"detail" text,
	"visited_at" timestamp (3) with time zone,
	"next_due_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone,
	"body" jsonb,
	"etag" text,
	"last_modified" text,
	"target_key" uuid,
	"canonical_key" uuid,
	"offer_digest" text,
	CONSTRAINT "urls_domain_id_key_pk" PRIMARY KEY("domain_id","key")
);
--> statement-breakpoint
CREATE TABLE "captures" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"fetched_at" timestamp (3) with time zone NOT NULL,
	"url" text NOT NULL,
	"kind" text NOT NULL,
	"status" smallint NOT NULL,
	"is_imported" boolean NOT NULL,
	"content_type" text,
	"bytes" integer NOT NULL,
	"sha256" text NOT NULL,
	"segment" text NOT NULL,
	"offset" bigint NOT NULL,
	"length" integer NOT NULL,
	CONSTRAINT "captures_domain_id_url_key_fetched_at_pk" PRIMARY KEY("domain_id","url_key","fetched_at")
) PARTITION BY RANGE ("fetched_at");
--> statement-breakpoint
CREATE TABLE "observations" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"observed_at" timestamp (3) with time zone NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"is_superseded" boolean DEFAULT false NOT NULL,
	"backfill_id" integer,
	"url" text NOT NULL,
	"product" jsonb,
	"sources" jsonb NOT NULL,
	"rejected" jsonb,
	"filled_mask" integer NOT NULL,
	"extractor_version" integer NOT NULL,
	"rules_version" integer,
	CONSTRAINT "observations_domain_id_url_key_observed_at_revision_pk" PRIMARY KEY("domain_id","url_key","observed_at","revision")
) PARTITION BY RANGE ("observed_at");
--> statement-breakpoint
CREATE TABLE "products" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"url" text NOT NULL,
	"observed_at" timestamp (3) with time zone NOT NULL,
	"product" jsonb,
	"sources" jsonb NOT NULL,
	"extractor_version" integer NOT NULL,
	"rules_version" integer,
	"name" text,
	"brand" text,
	"gone_at" timestamp (3) with time zone,
	"is_alias" boolean DEFAULT false NOT NULL,
	"search_text" text GENERATED ALWAYS AS (lower(normalize(left(coalesce(name, ''), 200) || ' ' || coalesce(brand, '') || ' ' || coalesce(product->>'sku', '') || ' ' || coalesce(product->>'gtin', '')))) STORED,
	CONSTRAINT "products_domain_id_url_key_pk" PRIMARY KEY("domain_id","url_key")
);
--> statement-breakpoint
CREATE TABLE "unjudged_spans" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "unjudged_spans_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"domain_id" integer NOT NULL,
	"from_at" timestamp (3) with time zone NOT NULL,
	"to_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "visits" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"events" jsonb NOT NULL
) PARTITION BY RANGE ("at");
--> statement-breakpoint
CREATE TABLE "job_failures" (
	"queue" text NOT NULL,
	"job_id" integer NOT NULL,
	"message" text NOT NULL,
	"runs" integer DEFAULT 1 NOT NULL,
	"failed_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "job_failures_queue_job_id_pk" PRIMARY KEY("queue","job_id")
);
--> statement-breakpoint
CREATE TABLE "backfills" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "backfills_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"domain_id" integer NOT NULL,
	"author" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp (3) with time zone,
	"cursor_at" timestamp (3) with time zone,
	"cursor_key" uuid,
	"leased_until" timestamp (3) with time zone,
	"replay_id" integer NOT NULL,
	"state" text NOT NULL,
	"written" integer DEFAULT 0 NOT NULL,
	"skipped" integer DEFAULT 0 NOT NULL,
	"error" text,
	CONSTRAINT "backfills_replayId_unique" UNIQUE("replay_id")
);
--> statement-breakpoint
CREATE TABLE "price_runs" (
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"from_at" timestamp (3) with time zone NOT NULL,
	"to_at" timestamp (3) with time zone NOT NULL,
	"price" text,
	"regular_price" text,
	"currency" text,
	"availability" text,
	"brand" text,
	CONSTRAINT "price_runs_domain_id_url_key_from_at_pk" PRIMARY KEY("domain_id","url_key","from_at")
);
--> statement-breakpoint
CREATE TABLE "replay_pages" (
	"replay_id" integer NOT NULL,
	"observed_at" timestamp (3) with time zone NOT NULL,
	"url_key" uuid NOT NULL,
	"url" text NOT NULL,
	"name" text,
	"rank" smallint NOT NULL,
	"lost_mask" integer NOT NULL,
	"changed_mask" integer NOT NULL,
	"gained_mask" integer NOT NULL,
	"filled_mask" integer NOT NULL,
	"before" jsonb,
	"after" jsonb,
	"error" text,
	CONSTRAINT "replay_pages_replay_id_observed_at_url_key_pk" PRIMARY KEY("replay_id","observed_at","url_key")
);
--> statement-breakpoint
CREATE TABLE "replays" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "replays_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"domain_id" integer NOT NULL,
	"author" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp (3) with time zone,
	"cursor_at" timestamp (3) with time zone,
	"cursor_key" uuid,
	"leased_until" timestamp (3) with time zone,
	"state" text NOT NULL,
	"scope" jsonb NOT NULL,
	"last_at" timestamp (3) with time zone,
	"rules" jsonb,
	"rules_version" integer,
	"is_draft" boolean NOT NULL,
	"total" integer NOT NULL,
	"pages" integer DEFAULT 0 NOT NULL,
	"differing" integer DEFAULT 0 NOT NULL,
	"unreadable" integer DEFAULT 0 NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "imported_days" (
	"domain_id" integer NOT NULL,
	"day" date NOT NULL,
	"imported_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "imported_days_domain_id_day_pk" PRIMARY KEY("domain_id","day")
);
--> statement-breakpoint
CREATE TABLE "retention" (
	"is_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"days" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalogue_brands" (
	"domain_id" integer NOT NULL,
	"brand" text NOT NULL,
	"products" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalogues" (
	"domain_id" integer PRIMARY KEY NOT NULL,
	"products" integer NOT NULL,
	"fresh_prices" integer NOT NULL,
	"counted_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "crawl_totals" (
	"step_seconds" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"counts" jsonb NOT NULL,
	CONSTRAINT "crawl_totals_step_seconds_at_pk" PRIMARY KEY("step_seconds","at")
);
--> statement-breakpoint
ALTER TABLE "crawl_counts" ADD CONSTRAINT "crawl_counts_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_events" ADD CONSTRAINT "alert_events_alert_id_alerts_id_fk" FOREIGN KEY ("alert_id") REFERENCES "public"."alerts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_channel_id_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."channels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_alert_id_alerts_id_fk" FOREIGN KEY ("alert_id") REFERENCES "public"."alerts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "silences" ADD CONSTRAINT "silences_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "breaker_transitions" ADD CONSTRAINT "breaker_transitions_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "robots" ADD CONSTRAINT "robots_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rule_versions" ADD CONSTRAINT "rule_versions_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drift_checkpoints" ADD CONSTRAINT "drift_checkpoints_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drift_progress" ADD CONSTRAINT "drift_progress_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fill_hours" ADD CONSTRAINT "fill_hours_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "page_memories" ADD CONSTRAINT "page_memories_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "backlog" ADD CONSTRAINT "backlog_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unjudged_spans" ADD CONSTRAINT "unjudged_spans_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "backfills" ADD CONSTRAINT "backfills_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "backfills" ADD CONSTRAINT "backfills_replay_id_replays_id_fk" FOREIGN KEY ("replay_id") REFERENCES "public"."replays"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "replay_pages" ADD CONSTRAINT "replay_pages_replay_id_replays_id_fk" FOREIGN KEY ("replay_id") REFERENCES "public"."replays"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "replays" ADD CONSTRAINT "replays_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_days" ADD CONSTRAINT "imported_days_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "catalogue_brands" ADD CONSTRAINT "catalogue_brands_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "catalogues" ADD CONSTRAINT "catalogues_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "crawl_counts_step_seconds_at_index" ON "crawl_counts" USING btree ("step_seconds","at");--> statement-breakpoint
CREATE INDEX "alert_events_alert_id_index" ON "alert_events" USING btree ("alert_id");--> statement-breakpoint
CREATE INDEX "alerts_domain_id_resolved_at_index" ON "alerts" USING btree ("domain_id","resolved_at");--> statement-breakpoint
CREATE INDEX "alerts_open_index" ON "alerts" USING btree ("domain_id") WHERE resolved_at is null;--> statement-breakpoint
CREATE INDEX "deliveries_alert_id_channel_id_index" ON "deliveries" USING btree ("alert_id","channel_id");--> statement-breakpoint
CREATE INDEX "deliveries_pending_index" ON "deliveries" USING btree ("channel_id","id") WHERE state = 'pending';--> statement-breakpoint
CREATE INDEX "breaker_transitions_domain_id_at_index" ON "breaker_transitions" USING btree ("domain_id","at");--> statement-breakpoint
CREATE INDEX "page_memories_domain_id_hour_index" ON "page_memories" USING btree ("domain_id","hour");--> statement-breakpoint
CREATE INDEX "backlog_domain_id_source_due_at_id_index" ON "backlog" USING btree ("domain_id","source","due_at","id");--> statement-breakpoint
CREATE INDEX "frontier_domain_id_due_at_key_index" ON "frontier" USING btree ("domain_id","due_at","key");--> statement-breakpoint
CREATE INDEX "urls_domain_id_next_due_at_index" ON "urls" USING btree ("domain_id","next_due_at") WHERE next_due_at is not null;--> statement-breakpoint
CREATE INDEX "urls_domain_id_canonical_key_index" ON "urls" USING btree ("domain_id","canonical_key") WHERE canonical_key is not null;--> statement-breakpoint
CREATE INDEX "urls_dead_letters_index" ON "urls" USING btree ("domain_id","cause") WHERE state = 'dead';--> statement-breakpoint
CREATE INDEX "captures_domain_id_fetched_at_url_key_index" ON "captures" USING btree ("domain_id","fetched_at","url_key");--> statement-breakpoint
CREATE INDEX "observations_domain_id_observed_at_url_key_index" ON "observations" USING btree ("domain_id","observed_at","url_key");--> statement-breakpoint
CREATE INDEX "observations_revised_index" ON "observations" USING btree ("domain_id","observed_at") WHERE revision > 0;--> statement-breakpoint
CREATE INDEX "products_name_index" ON "products" USING btree (left(name, 40));--> statement-breakpoint
CREATE INDEX "products_search_index" ON "products" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "unjudged_spans_domain_id_index" ON "unjudged_spans" USING btree ("domain_id");--> statement-breakpoint
CREATE INDEX "visits_domain_id_url_key_at_index" ON "visits" USING btree ("domain_id","url_key","at");--> statement-breakpoint
CREATE INDEX "replay_pages_replay_id_rank_observed_at_url_key_index" ON "replay_pages" USING btree ("replay_id","rank","observed_at","url_key");--> statement-breakpoint
CREATE INDEX "catalogue_brands_domain_id_index" ON "catalogue_brands" USING btree ("domain_id");