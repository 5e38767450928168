import { fillRatesRouter } from "../drift/fill-rates-router";
import { notificationsRouter } from "../notifications/notifications-router";
import { alertsRouter, silencesRouter } from "./alerts-router";

export const alertRouters = {
  alerts: alertsRouter,
  silences: silencesRouter,
  fillRates: fillRatesRouter,
  notifications: notificationsRouter,
};
