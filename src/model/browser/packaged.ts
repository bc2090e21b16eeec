import type { ModelFiles } from '../files';

/** Only address space is reserved for this much. */
const LARGEST_FILE = 2 ** 28;
const CHUNK_BYTES = 2 ** 20;

const fetchFile = (name: string): Promise<Response> => fetch(`/models/${name}`);

/** Chrome keeps the result of `arrayBuffer` until its next collection, even once freed. It also gives no length in advance. */
async function readIntoOwnBuffer(name: string): Promise<ArrayBuffer> {
  const reader = (await fetchFile(name)).body!.getReader({ mode: 'byob' });
  const bytes = new ArrayBuffer(0, { maxByteLength: LARGEST_FILE });
  for (let chunk = new Uint8Array(CHUNK_BYTES); ;) {
    const { done, value } = await reader.read(chunk);
    if (done) return bytes;
    const end = bytes.byteLength;
    bytes.resize(end + value.length);
    new Uint8Array(bytes).set(value, end);
    chunk = new Uint8Array(value.buffer);
  }
}

/** The model files inside the extension. */
export const PACKAGED: ModelFiles = {
  folder: '/models',
  read: async (name) => (await fetchFile(name)).arrayBuffer(),
  readTemporary: readIntoOwnBuffer,
};
