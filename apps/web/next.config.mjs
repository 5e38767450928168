const api = process.env.CRAWLDECK_DEV_API;

/** @type {import("next").NextConfig} */
export default {
  // Otherwise the development server writes a file of its own into the source tree.
  agentRules: false,
  // `tsc` checks the types. Next's own check needs a compiler API that TypeScript 7 lacks.
  typescript: { ignoreBuildErrors: true },
  // The exported pages hold no data, so one that was loaded ahead can still be opened hours later, with the API gone.
  experimental: { agentUpgrade: false, staleTimes: { static: 7 * 24 * 3600 } },
  // Under `npm run dev` Next serves the pages and passes tRPC on; otherwise the API serves the exported files.
  ...(api
    ? { compress: false, rewrites: async () => [{ source: "/trpc/:path*", destination: `${api}/trpc/:path*` }] }
    : { output: "export" }),
};
