// A board as an image file, taken from what an element draws.

import type { GameElement } from "../board/element.ts";

const SHAPE_STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "shape-rendering",
];
const TEXT_STYLES = [
  "fill",
  "fill-opacity",
  "font-family",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];

/** The computed style of a shape, in the plain forms that drawing programs read. */
function lookOf(shape: Element): [string, string][] {
  const style = getComputedStyle(shape);
  const names = shape.localName === "text" ? TEXT_STYLES : SHAPE_STYLES;
  return names.map((name) => [name, style.getPropertyValue(name).replace(/"(#.*)"|^calc\((.*)\)/, "$1$2")]);
}

/** The whole board of a copy of `source`, as a document that needs no style sheet. */
export async function toSvg(source: GameElement): Promise<Blob> {
  const copy = source.cloneNode() as GameElement;
  const { rows = 1, cols = 1 } = source.size ?? {};
  const width = rows > 2 ? Math.max(1000, cols * 18 + 60) : 1000;
  Object.assign(copy, { board: source.board, theme: "light", inert: true });
  copy.style.cssText = `position:fixed;top:0;left:100vw;width:${width}px;--gridnim-max-height:1000000px`;
  document.body.append(copy);
  await copy.ready;
  // Drawing a whole board and copying it are each about as long as the page should ever be held up.
  await new Promise((resolve) => setTimeout(resolve));

  const drawn = copy.shadowRoot?.querySelector("svg") as SVGSVGElement;
  const svg = drawn.cloneNode(true) as SVGSVGElement;
  // Shapes of one class look alike. Tiles take their paint from their group.
  const looks = new Map<string, [string, string][]>();
  for (const shape of svg.querySelectorAll("path[class], text")) {
    const kind = shape.getAttribute("class") as string;
    if (!looks.has(kind)) looks.set(kind, lookOf(drawn.querySelector(`.${kind}`) as Element));
    for (const [name, value] of looks.get(kind) ?? []) shape.setAttribute(name, value);
  }
  const tiles = drawn.querySelectorAll("g");
  svg.querySelectorAll("g").forEach((group, at) => {
    for (const [name, value] of lookOf(tiles[at] as Element)) group.setAttribute(name, value);
  });
  copy.remove();

  const paper = document.createElementNS(svg.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ width: "100%", height: "100%", fill: "#fff" }))
    paper.setAttribute(name, value);
  svg.prepend(paper);
  for (const name of ["style", "aria-hidden"]) svg.removeAttribute(name);
  return new Blob([new XMLSerializer().serializeToString(svg).replace(/<!--.*?-->/g, "")], {
    type: "image/svg+xml",
  });
}

export async function toPng(source: GameElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(await toSvg(source));
  await image.decode();
  URL.revokeObjectURL(image.src);
  // Twice the size, within the side and the area that every browser's canvas allows.
  const scale = Math.min(
    2,
    16_000 / Math.max(image.width, image.height),
    4000 / Math.sqrt(image.width * image.height),
  );
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
