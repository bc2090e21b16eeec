import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import { memoize } from 'es-toolkit';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import { bytesOf, vector, type Tensor } from './tensors';
import type { WeightsFile } from './weights-file';

export { DataType };

/** The name of a value in the graph. */
export type Value = string;

type Attributes = Record<string, number | number[]>;

const CONTRIB = 'com.microsoft';
const CONTRIB_OPS = ['FastGelu', 'MatMulIntegerToFloat', 'MultiHeadAttention', 'SkipLayerNormalization'];

/** Builds an ONNX model one operator at a time. Without a weights file, the weights go inside the model. */
export class Graph {
  private readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly initializers: MessageInitShape<typeof TensorProtoSchema>[] = [];
  private readonly inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];

  constructor(private readonly weightsFile?: WeightsFile) {}

  input(name: string, elemType: DataType, dimensions: (string | number)[]): Value {
    const dim = dimensions.map((size) => ({
      value:
        typeof size === 'string'
          ? { case: 'dimParam' as const, value: size }
          : { case: 'dimValue' as const, value: BigInt(size) },
    }));
    this.inputs.push({ name, type: { value: { case: 'tensorType', value: { elemType, shape: { dim } } } } });
    return name;
  }

  weight(name: string, tensor: Tensor): Value {
    if (!this.weightsFile) return this.constant(tensor);
    const place = this.weightsFile.place(name, bytesOf(tensor.data));
    const externalData = Object.entries(place).map(([key, value]) => ({ key, value: String(value) }));
    this.initializers.push({ ...describe(name, tensor), dataLocation: DataLocation.EXTERNAL, externalData });
    return name;
  }

  constant(tensor: Tensor): Value {
    const name = `constant${this.initializers.length}`;
    this.initializers.push({ ...describe(name, tensor), rawData: bytesOf(tensor.data) });
    return name;
  }

  // Each value is stored once, because the time to load a graph grows with its constants.
  readonly scalar = memoize((value: number): Value => this.constant({ shape: [], data: Float32Array.of(value) }));
  readonly byte = memoize((value: number): Value => this.constant({ shape: [], data: Uint8Array.of(value) }));

  integers(...values: number[]): Value {
    return this.constant(vector(BigInt64Array.from(values, BigInt)));
  }

  op(opType: string, input: Value[], attributes: Attributes = {}): Value {
    const name = `${opType}${this.nodes.length}`;
    const domain = CONTRIB_OPS.includes(opType) ? CONTRIB : '';
    this.nodes.push({
      name,
      opType,
      domain,
      input,
      output: [name],
      attribute: Object.entries(attributes).map(attribute),
    });
    return name;
  }

  /** All outputs are floats. */
  serialise(outputs: Record<string, Value>): Uint8Array {
    const named = Object.entries(outputs);
    const model = create(ModelProtoSchema, {
      irVersion: 8n,
      opsetImport: [{ version: 17n }, { domain: CONTRIB, version: 1n }],
      graph: {
        name: 'encoder',
        node: [
          ...this.nodes,
          ...named.map(([name, value]) => ({ opType: 'Identity', input: [value], output: [name] })),
        ],
        initializer: this.initializers,
        input: this.inputs,
        output: named.map(([name]) => ({
          name,
          type: { value: { case: 'tensorType' as const, value: { elemType: DataType.FLOAT } } },
        })),
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}

function describe(name: string, { shape, data }: Tensor): { name: string; dims: bigint[]; dataType: DataType } {
  return { name, dims: shape.map(BigInt), dataType: dataTypeOf(data) };
}

function dataTypeOf(data: Tensor['data']): DataType {
  if (data instanceof Float32Array) return DataType.FLOAT;
  if (data instanceof Int8Array) return DataType.INT8;
  return data instanceof Uint8Array ? DataType.UINT8 : DataType.INT64;
}

function attribute([name, value]: [string, Attributes[string]]): MessageInitShape<typeof AttributeProtoSchema> {
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  if (Number.isInteger(value)) return { name, type: AttributeType.INT, i: BigInt(value) };
  return { name, type: AttributeType.FLOAT, f: value };
}
