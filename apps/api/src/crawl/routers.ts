import { viewerProcedure } from "../trpc";

export const crawlRouters = {
  live: viewerProcedure.subscription(({ ctx, signal }) => ctx.pulse.beats(signal)),
};
