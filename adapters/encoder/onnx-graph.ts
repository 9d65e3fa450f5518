import protobuf from 'protobufjs';

/** The fields of onnx.proto that are written here, under their standard numbers. */
const SCHEMA = `
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute { optional string name = 1; optional float float = 2; optional int64 int = 3; optional int32 type = 20; }
  message Tensor { repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes bytes = 9; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 elementType = 1; }
`;
const ELEMENT = { float: 1, int8: 3 };
const ATTRIBUTE = { float: 1, int: 2 };
const OPSETS = [
  { domain: '', version: 17 },
  { domain: 'com.microsoft', version: 1 },
];

/** Writes an ONNX model of one input. Values are known by the names that its methods return. */
export class OnnxGraph {
  private readonly nodes: object[] = [];
  private readonly constants: object[] = [];

  constant(values: Float32Array | Int8Array, shape: readonly number[] = [values.length]): string {
    const name = `constant${this.constants.length}`;
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.constants.push({ name, shape, bytes, type: values instanceof Int8Array ? ELEMENT.int8 : ELEMENT.float });
    return name;
  }

  /** `operator` may start with its domain, as in "com.microsoft.Gelu". An empty input is one left out. */
  apply(operator: string, inputs: readonly string[], attributes: Readonly<Record<string, number>> = {}): string {
    const output = `value${this.nodes.length}`;
    const path = operator.split('.');
    this.nodes.push({
      operator: path.pop(),
      domain: path.join('.'),
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(([name, value]) =>
        Number.isInteger(value)
          ? { name, type: ATTRIBUTE.int, int: value }
          : { name, type: ATTRIBUTE.float, float: value },
      ),
    });
    return output;
  }

  toBytes(input: string, outputs: readonly string[]): Uint8Array {
    const floats = (name: string): object[] => [{ name, type: { tensor: { elementType: ELEMENT.float } } }];
    const { nodes, constants } = this;
    const graph = { name: 'encoder', nodes, constants, inputs: floats(input), outputs: outputs.flatMap(floats) };
    return protobuf.parse(SCHEMA).root.lookupType('Model').encode({ irVersion: 8, opsets: OPSETS, graph }).finish();
  }
}
