// The link to Play leads back to the address that a child came by, with the class's settings.

const KEY = 'catgames address';

/** @param {string} [search] on the page that plays, its own */
export function keepTheWayBack(search) {
  try {
    if (search !== undefined) sessionStorage.setItem(KEY, search);
    const link = /** @type {HTMLAnchorElement} */ (document.querySelector('.to-play'));
    link.search = sessionStorage.getItem(KEY) ?? '';
  } catch {
    // A browser that keeps nothing gets the plain page.
  }
}
