import { EXTERNAL_DATA_NAME } from '../../src/model/files';

const ALIGNMENT = 64;

interface Place {
  location: string;
  offset: number;
  length: number;
}

/** ONNX external data. A tensor is stored once, however many graphs name it. */
export class WeightsFile {
  private readonly places = new Map<string, Place>();
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  place(name: string, bytes: Uint8Array): Place {
    const known = this.places.get(name);
    if (known) return known;

    const place = { location: EXTERNAL_DATA_NAME, offset: this.size, length: bytes.length };
    const padding = new Uint8Array((ALIGNMENT - (bytes.length % ALIGNMENT)) % ALIGNMENT);
    this.places.set(name, place);
    this.chunks.push(bytes, padding);
    this.size += bytes.length + padding.length;
    return place;
  }

  serialise(): Uint8Array {
    return Buffer.concat(this.chunks);
  }
}
