-- With CASE, a condition on a content cannot make the join an inner one. The planner expects next to no rows of that,
-- and would read a domain's whole history to sort it.
CREATE OR REPLACE VIEW "observations" AS
SELECT log.domain_id, log.url_key, observed_at, revision, is_superseded, backfill_id,
	CASE WHEN content.digest IS NOT NULL THEN url END AS url,
	CASE WHEN content.digest IS NOT NULL THEN product END AS product,
	CASE WHEN content.digest IS NOT NULL THEN sources END AS sources,
	CASE WHEN content.digest IS NOT NULL THEN rejected END AS rejected,
	extractor_version, rules_version, written_at
FROM observation_log AS log LEFT JOIN LATERAL (
	SELECT DISTINCT ON (digest) digest, url, product, sources, rejected FROM observation_contents WHERE digest = log.digest
) AS content ON content.digest = log.digest;--> statement-breakpoint
ALTER TABLE "price_runs" SET (fillfactor = 50);
