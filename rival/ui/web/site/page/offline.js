// The page's dealings with the service worker, which keeps the site on the device.

import { byId, cover } from "./notices.js";
import { SITE } from "./store.js";

const FOLDER = new URL(".", import.meta.url).pathname.split("/").at(-2);
const SCRIPT = new URL("../service-worker.js", import.meta.url);
const workers = navigator.serviceWorker;

// On a first visit, waits for the whole site to arrive. Gives whether it will open with no network.
export async function keepOnDevice() {
  if (workers?.controller) return true;
  const progress = new BroadcastChannel(SITE);
  progress.onmessage = ({ data: { done, total } }) => Object.assign(byId("progress"), { max: total, value: done });
  try {
    const { active, installing, waiting } = await workers.register(SCRIPT);
    if (active) return true; // A forced reload goes round it.
    cover("downloading");
    const arriving = /** @type {ServiceWorker} */ (installing ?? waiting);
    return await new Promise((resolve) => {
      workers.addEventListener("controllerchange", () => resolve(true));
      arriving.onstatechange = () => arriving.state === "redundant" && resolve(false);
    });
  } catch {
    return false;
  } finally {
    progress.close();
  }
}

// Let older versions go, and fetch a newer one for the next start.
export async function lookForUpdate() {
  workers?.controller?.postMessage(FOLDER);
  const registration = await workers?.getRegistration().catch(() => null);
  await registration?.update().catch(() => {}); // There may be no network.
}
