ALTER TABLE "domains" ADD COLUMN "are_url_rules_applied" boolean DEFAULT true NOT NULL;--> statement-breakpoint
-- Rows that a rule merges or excludes were left in the catalogue.
UPDATE domains SET are_url_rules_applied = false WHERE settings ? 'urlRules';
