// npm runs this before it packs the project or installs it from git. pnpm runs it too, as a part of the build itself.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) await import("./build.mjs");
