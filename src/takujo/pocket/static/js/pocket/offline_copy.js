// Has `service_worker.js` keep a copy of the site, and says on the home page how that stands.

const { dataset } = document.documentElement;

// `folders` are those of the version that this page runs.
export async function keepOfflineCopy(folders) {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("service_worker.js");
    serviceWorker.onmessage = ({ data: state }) => {
      dataset.copy = state;
    };
    const follow = () => {
      const { installing, waiting, active } = registration;
      const workers = [installing, waiting, active].filter(Boolean);
      for (const worker of workers) worker.addEventListener("statechange", follow);
      // Until it is activated, WebKit and Firefox may not open the site with it. Nor is it asked
      // while a newer one is coming: woken as it stops, it holds that one back in Chromium.
      if (workers[0]?.state === "activated") active.postMessage(folders);
      else dataset.copy = workers.length ? "saving" : "impossible";
    };
    registration.onupdatefound = follow;
    follow();
    if (!registration.installing) registration.update().catch(console.info);
  } catch (error) {
    console.info(error);
    dataset.copy = "impossible";
  }
}
