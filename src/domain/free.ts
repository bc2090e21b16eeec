/**
 * Gives the memory of these arrays back at once, and leaves them empty. Nothing else may use their buffers. A browser lets
 * about 100 MB of unused buffers build up before it collects any. Node 20 lacks `transfer`, so there it does nothing.
 */
export function free(...arrays: (ArrayBufferView | ArrayBuffer)[]): void {
  for (const array of arrays) {
    const buffer = (ArrayBuffer.isView(array) ? array.buffer : array) as ArrayBuffer;
    if (buffer.byteLength > 0) buffer.transfer?.(0);
  }
}
