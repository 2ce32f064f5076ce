// Bytes go between the page and Python as hexadecimal text.

/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @param {string} text */
export function textToHex(text) {
  return toHex(new TextEncoder().encode(text));
}

/** @param {string} hex in small letters */
export function fromHex(hex) {
  /** @param {number} at */
  const digit = (at) => {
    const code = hex.charCodeAt(at);
    return code < 97 ? code - 48 : code - 87; // '0' is 48, and 'a' is 97
  };
  const bytes = new Uint8Array(hex.length / 2);
  for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * digit(2 * at) + digit(2 * at + 1);
  return bytes;
}
