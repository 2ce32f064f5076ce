// The link to Play leads back to the address that a child came by, with the class's settings.

const KEY = 'catgames address';

/** A browser that keeps nothing gets the plain page. */
export function theWayBack() {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

/** @param {string} [search] on the page that plays, its own */
export function keepTheWayBack(search = theWayBack()) {
  /** @type {HTMLAnchorElement} */ (document.querySelector('.to-play')).search = search;
  try {
    sessionStorage.setItem(KEY, search);
  } catch {
    // Then only this page knows it.
  }
}
