// Keeping a copy of the lesson for when there is no network.
import { site } from "./site.js";

const RETRY_AFTER = 30_000;
let timer = 0;

export async function keepOffline() {
  const state = document.documentElement.dataset;
  clearTimeout(timer);
  if (site.oneFile) state.offline = "ready";
  if (state.offline) return;
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = () => {
      state.offline = "ready";
    };
    timer = setTimeout(keepOffline, RETRY_AFTER);
    await serviceWorker.register("sw.js");
    (await serviceWorker.ready).active?.postMessage(site.version);
  } catch {
    // Plain http, blocked storage or no network. The lesson itself works without a copy.
  }
}
