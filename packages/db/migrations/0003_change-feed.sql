CREATE TABLE "pending_changes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "pending_changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"type" text NOT NULL,
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"url" text NOT NULL,
	"observed_at" timestamp (3) with time zone NOT NULL,
	"changed_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "product_changes" (
	"position" bigint PRIMARY KEY NOT NULL,
	"published_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"type" text NOT NULL,
	"domain_id" integer NOT NULL,
	"url_key" uuid NOT NULL,
	"url" text NOT NULL,
	"observed_at" timestamp (3) with time zone NOT NULL,
	"changed_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "workers" ADD COLUMN "is_pool_behind" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE FUNCTION note_product_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP = 'DELETE' THEN
		INSERT INTO pending_changes (type, domain_id, url_key, url, observed_at)
		VALUES ('removed', OLD.domain_id, OLD.url_key, OLD.url, OLD.observed_at);
	ELSE
		INSERT INTO pending_changes (type, domain_id, url_key, url, observed_at)
		VALUES (
			CASE WHEN NEW.is_alias THEN 'removed' WHEN TG_OP = 'INSERT' OR OLD.is_alias THEN 'added'
				WHEN NEW.gone_at IS NOT NULL THEN 'gone' ELSE 'updated' END,
			NEW.domain_id, NEW.url_key, NEW.url, NEW.observed_at);
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER products_added AFTER INSERT ON products FOR EACH ROW
	WHEN (NOT NEW.is_alias) EXECUTE FUNCTION note_product_change();--> statement-breakpoint
-- A revisit that finds the same product, which is most of a crawl, calls nothing and writes nothing.
CREATE TRIGGER products_changed AFTER UPDATE ON products FOR EACH ROW
	WHEN (OLD.is_alias <> NEW.is_alias OR NOT NEW.is_alias
		AND (OLD.product IS DISTINCT FROM NEW.product OR OLD.gone_at IS DISTINCT FROM NEW.gone_at))
	EXECUTE FUNCTION note_product_change();--> statement-breakpoint
CREATE TRIGGER products_removed AFTER DELETE ON products FOR EACH ROW
	WHEN (NOT OLD.is_alias) EXECUTE FUNCTION note_product_change();
