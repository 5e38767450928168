CREATE TABLE "supplies" (
	"domain_id" integer PRIMARY KEY NOT NULL,
	"rhythm" jsonb NOT NULL,
	"custom_fields" text[] NOT NULL
);
--> statement-breakpoint
ALTER TABLE "api_tokens" ADD COLUMN "purpose" text;--> statement-breakpoint
ALTER TABLE "supplies" ADD CONSTRAINT "supplies_domain_id_domains_id_fk" FOREIGN KEY ("domain_id") REFERENCES "public"."domains"("id") ON DELETE cascade ON UPDATE no action;