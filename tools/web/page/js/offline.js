// Asks the browser to keep the site. Where it will not, the page works as before, online.

/** @param {boolean} forTeachers whether to keep the installer's large files too */
export async function keepOffline(forTeachers = false) {
  try {
    await navigator.serviceWorker.register('offline-worker.js');
    if (forTeachers) (await navigator.serviceWorker.ready).active?.postMessage('keep the installer');
  } catch (error) {
    console.info('Cat Games will need the network each time:', error);
  }
}
