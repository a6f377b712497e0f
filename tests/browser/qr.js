// Reads a QR code as it is drawn, with a decoder that shares nothing with the encoder.

import jsQR from "jsqr";

export async function scan(code) {
  const png = (await code.screenshot()).toString("base64");
  const { data, width, height } = await code.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
    return { data, width, height };
  }, png);
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}
