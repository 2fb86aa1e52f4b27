// Cards as PNG files. This module and its libraries are fetched only when they are asked for.
import type { Printout } from "attrition-engine";
import { strToU8, zipSync } from "fflate";
import { render } from "lit";
import { domToCanvas } from "modern-screenshot";
import { type Printed, printedFace, type TextSizes } from "./faces";
import { savedObject, sheetLimits, sheetsOf } from "./tabletop";

export interface Studio {
  printed: Printed;
  sizes: TextSizes;
  stage: HTMLElement;
  signal: AbortSignal;
  onProgress(done: number, of: number): void;
}

/** 63 mm at 300 dots to the inch. */
const singleWidth = 744;

async function photograph(
  { printed, sizes, stage, signal }: Studio,
  id: string | null,
  width: number,
) {
  signal.throwIfAborted();
  render(printedFace(printed, id, sizes), stage);
  const face = stage.querySelector(".face") as HTMLElement;
  const canvas = await domToCanvas(face, {
    scale: (width + 0.5) / face.getBoundingClientRect().width,
    font: false,
  });
  render([], stage);
  return canvas;
}

async function pngOf(canvas: HTMLCanvasElement): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("this browser could not make so large a picture");
  return new Uint8Array(await blob.arrayBuffer());
}

/** PNGs are packed already. */
const zipped = (files: Record<string, Uint8Array>) => zipSync(files, { level: 0 }).slice().buffer;

const kindsIn = (decks: Printout["decks"]) => [
  ...new Set(decks.flatMap(({ cards }) => Object.keys(cards))),
];

/** A zip with a picture of each kind of card, and of their back. */
export async function singlePictures(studio: Studio, decks: Printout["decks"]) {
  const files: Record<string, Uint8Array> = {};
  const ids = kindsIn(decks);
  for (const [done, id] of [...ids, null].entries()) {
    studio.onProgress(done, ids.length);
    files[`${id ?? "_back"}.png`] = await pngOf(await photograph(studio, id, singleWidth));
  }
  return zipped(files);
}

/** A zip with sheets of cards, and a saved object that expects them in `folder`. */
export async function tabletopPictures(studio: Studio, decks: Printout["decks"], folder: string) {
  const { cardWidth, cardHeight } = sheetLimits;
  const files: Record<string, Uint8Array> = {};
  // The game keeps a picture for as long as its address stays the same, so each export has new names.
  const stamp = Date.now().toString(36);
  const keep = async (name: string, canvas: HTMLCanvasElement) => {
    files[`${name}-${stamp}.png`] = await pngOf(canvas);
    return `${folder.replace(/[^/\\]$/, "$&/")}${name}-${stamp}.png`;
  };
  const ids = kindsIn(decks);
  const sheets = sheetsOf(ids);
  const faces: string[] = [];
  let done = 0;
  for (const { ids: some, across, down } of sheets) {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: across * cardWidth,
      height: down * cardHeight,
    });
    for (const [place, id] of some.entries()) {
      studio.onProgress(done++, ids.length);
      const [x, y] = [(place % across) * cardWidth, Math.floor(place / across) * cardHeight];
      canvas
        .getContext("2d")
        ?.drawImage(await photograph(studio, id, cardWidth), x, y, cardWidth, cardHeight);
    }
    faces.push(await keep(`faces-${faces.length + 1}`, canvas));
  }
  const back = await keep("back", await photograph(studio, null, cardWidth));
  const object = savedObject(studio.printed.description, decks, sheets, faces, back);
  return zipped({ ...files, "decks.json": strToU8(JSON.stringify(object, null, 1)) });
}
