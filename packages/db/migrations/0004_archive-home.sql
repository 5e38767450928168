CREATE TABLE "archive_home" (
	"is_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"mark" text NOT NULL,
	"place" text NOT NULL
);
