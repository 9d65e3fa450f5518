import { open, type Font } from 'fontkit';
import sharp from 'sharp';
import { assetPath } from '../web/pages.js';
import { MENU_WIDTH, type Audience, type RichMenu, type Tile } from './rich-menu.js';

interface Colours {
  readonly tile: string;
  readonly ink: string;
  readonly soft: string;
}

const COLOURS: Record<Audience, { readonly page: string; readonly first: Colours; readonly rest: Colours }> = {
  customers: {
    page: '#f4f1ea',
    first: { tile: '#0d6b57', ink: '#ffffff', soft: '#cfe9e0' },
    rest: { tile: '#ffffff', ink: '#0d6b57', soft: '#5c645f' },
  },
  team: {
    page: '#121614',
    first: { tile: '#f5b942', ink: '#2b1c00', soft: '#5a3d00' },
    rest: { tile: '#2a322e', ink: '#ecefe9', soft: '#a5afa8' },
  },
};
const GAP = 14;
const ICON_SIDE = 170;

type Fonts = Record<'thai' | 'latin', Font>;

/** The words are drawn as outlines from the pages' own font, so the machine's fonts play no part. */
export async function drawMenu({ audience, height, tiles }: RichMenu): Promise<Buffer<ArrayBuffer>> {
  const fonts = { thai: await fontFor('thai'), latin: await fontFor('latin') };
  const { page, first, rest } = COLOURS[audience];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${MENU_WIDTH}" height="${height}">
    <rect width="100%" height="100%" fill="${page}"/>
    ${tiles.map((tile, index) => drawTile(tile, index === 0 ? first : rest, fonts)).join('')}
  </svg>`;
  return Buffer.from(await sharp(Buffer.from(svg)).png().toBuffer());
}

function fontFor(script: keyof Fonts): Promise<Font> {
  return open(assetPath(`noto-sans-thai-${script}-600-normal.woff2`)) as Promise<Font>;
}

function drawTile({ bounds, icon, labels: [title = '', subtitle] }: Tile, colours: Colours, fonts: Fonts): string {
  const { x, y, width, height } = bounds;
  return `
    <rect x="${x + GAP}" y="${y + GAP}" width="${width - 2 * GAP}" height="${height - 2 * GAP}" rx="48" fill="${colours.tile}"/>
    <g transform="translate(${x + width / 2} ${y + (subtitle ? 70 : 115)})">
      <path d="${icon}" transform="translate(${-ICON_SIDE / 2}) scale(${ICON_SIDE / 24})" fill="none"
        stroke="${colours.ink}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"/>
      <g transform="translate(0 315)" fill="${colours.ink}">${outline(title, 102, fonts)}</g>
      <g transform="translate(0 420)" fill="${colours.soft}">${outline(subtitle ?? '', 68, fonts)}</g>
    </g>`;
}

/** Centred on the origin. The font's own tables stack the Thai vowels and tone marks. */
function outline(text: string, size: number, fonts: Fonts): string {
  const font = /\p{Script=Thai}/u.test(text) ? fonts.thai : fonts.latin;
  const { glyphs, positions, advanceWidth } = font.layout(text);
  let pen = -advanceWidth / 2;
  const paths = positions.map(({ xAdvance, xOffset, yOffset }, index) => {
    const path = `<path transform="translate(${pen + xOffset} ${yOffset})" d="${glyphs[index]?.path.toSVG()}"/>`;
    pen += xAdvance;
    return path;
  });
  const scale = size / font.unitsPerEm;
  return `<g transform="scale(${scale} ${-scale})">${paths.join('')}</g>`;
}
