import { Texture } from 'three';

/**
 * A mipmapped texture with v downwards, holding the bitmap's premultiplied sRGB unchanged. Leave the
 * bitmap open: after a lost context it is uploaded again.
 */
export function createTexture(bitmap: ImageBitmap): Texture {
  const texture = new Texture(bitmap);
  texture.flipY = false;
  texture.needsUpdate = true;
  return texture;
}
