// Paints a scene as simulator/paint.py does. browser/canvas.py puts it into this form.

import { fromHex } from './hex.js';

/** @typedef {[x: number, y: number, width: number, height: number, colour: string]} Box */
/**
 * @typedef {object} Grid
 * @property {[number, number]} place
 * @property {number} pixels the number of its bitmap's data
 * @property {number} colours the number of its palette's data
 * @property {number} sheetWidth
 * @property {string} tiles
 * @property {number} columns
 * @property {[number, number]} tile its width and height
 * @property {[boolean, boolean, boolean]} flips across, down, and one for the other
 * @property {number} scale
 */
/** @typedef {{layers: (Box | Grid)[], data: [number, string][]}} Picture */

/** @param {string} hex red, green, blue and opacity */
const colourOf = (hex) => new Uint32Array(fromHex(hex).buffer)[0];

export class Painter {
  /** @type {Map<number, Uint8Array>} */
  #data = new Map();
  #image;
  #glass;
  #pen;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#image = new ImageData(canvas.width, canvas.height);
    this.#glass = new Uint32Array(this.#image.data.buffer);
    this.#pen = canvas.getContext('2d');
  }

  /** @param {Picture} picture */
  paint({ layers, data }) {
    const known = new Map(this.#data);
    for (const [key, hex] of data) known.set(key, fromHex(hex));
    this.#data.clear();
    /** @param {number} key */
    const use = (key) => {
      const bytes = /** @type {Uint8Array} */ (known.get(key));
      this.#data.set(key, bytes);
      return bytes;
    };
    this.#glass.fill(colourOf('000000ff'));
    for (const layer of layers) {
      if (Array.isArray(layer)) this.#box(layer);
      else this.#grid(layer, use(layer.pixels), new Uint32Array(use(layer.colours).buffer));
    }
    this.#pen?.putImageData(this.#image, 0, 0);
  }

  /** @param {Box} box */
  #box([x, y, width, height, hex]) {
    const image = this.#image;
    const [left, right, colour] = [Math.max(0, x), Math.min(image.width, x + width), colourOf(hex)];
    for (let row = Math.max(0, y); row < Math.min(image.height, y + height) && left < right; row++) {
      this.#glass.fill(colour, row * image.width + left, row * image.width + right);
    }
  }

  /**
   * @param {Grid} grid
   * @param {Uint8Array} pixels
   * @param {Uint32Array} colours
   */
  #grid({ place: [left, top], tile: [tileWidth, tileHeight], flips: [flipX, flipY, swap], ...grid }, pixels, colours) {
    const { columns, scale, sheetWidth } = grid;
    const { width: glassWidth, height: glassHeight } = this.#image;
    const tiles = fromHex(grid.tiles);
    const tilesAcross = sheetWidth / tileWidth;
    const [width, height] = [columns * tileWidth, (tiles.length / columns) * tileHeight];
    const right = Math.min(glassWidth, left + (swap ? height : width) * scale);
    const bottom = Math.min(glassHeight, top + (swap ? width : height) * scale);
    for (let y = Math.max(0, top); y < bottom; y++) {
      const down = Math.floor((y - top) / scale);
      for (let x = Math.max(0, left); x < right; x++) {
        const across = Math.floor((x - left) / scale);
        let gridX = swap ? down : across;
        let gridY = swap ? across : down;
        if (flipX) gridX = width - 1 - gridX;
        if (flipY) gridY = height - 1 - gridY;
        const tile = tiles[Math.floor(gridY / tileHeight) * columns + Math.floor(gridX / tileWidth)];
        const sheetX = (tile % tilesAcross) * tileWidth + (gridX % tileWidth);
        const sheetY = Math.floor(tile / tilesAcross) * tileHeight + (gridY % tileHeight);
        const colour = colours[pixels[sheetY * sheetWidth + sheetX]];
        if (colour) this.#glass[y * glassWidth + x] = colour;
      }
    }
  }
}
