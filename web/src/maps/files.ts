// The map as a file: its input, or a picture.
import { ask } from "../core/index.ts";
import type { MapRequest } from "../core/types.ts";
import { make, notify, saveFile } from "../page.ts";

/** Sharp on a dense screen. */
const PIXELS_A_POINT = 2;

async function png(svg: string): Promise<Blob> {
  const image = make("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXELS_A_POINT, image.height * PIXELS_A_POINT);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function saveMap(request: MapRequest, form: "input" | "png" | "svg"): Promise<void> {
  const files = await ask("files", request);
  if ("error" in files) return;
  if (form === "png")
    await png(files.svg).then(
      (picture) => saveFile("map.png", picture),
      () => notify("noPicture"),
    );
  else saveFile(form === "svg" ? "map.svg" : "input.txt", files[form]);
}
