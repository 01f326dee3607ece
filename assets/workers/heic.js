// Runs in a worker thread. Node 20 cannot start a worker from TypeScript, so workers are plain JavaScript.
import decode from 'heic-decode';

// libheif prints its errors as well as returning them, and the output may be a command's JSON.
console.log = () => undefined;

/** Decodes the first picture to RGBA, already turned upright. Over `maxPixels`, it gives the size alone. */
export default async function decodeHeic({ bytes, maxPixels }) {
  const images = await decode.all({ buffer: bytes });
  try {
    const [{ width, height }] = images;
    return { width, height, data: width * height > maxPixels ? null : (await images[0].decode()).data };
  } finally {
    images.dispose();
  }
}
