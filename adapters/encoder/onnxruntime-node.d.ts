// 1.17.0 ships no types. It is pinned because later releases download a GPU library while they install.
declare module 'onnxruntime-node' {
  export * from 'onnxruntime-common';
}
