export { runTask as default } from "@crawldeck/core/pool/run-task";
