export type ModelName = 'embeddings' | 'nsfw';

export interface ModelSource {
  /** npm packages, installed into the models folder so that a plain install of Cairn stays small. */
  packages: Record<string, string>;
  /** Files on a model hub, with their SHA-256: classifiers trained on these weights fit no others. */
  hub?: { repository: string; files: Record<string, string> };
}

export const EMBEDDING_MODEL = 'Xenova/all-MiniLM-L6-v2';

export const modelSources: Record<ModelName, ModelSource> = {
  embeddings: {
    packages: { '@huggingface/transformers': '4.3.2' },
    hub: {
      repository: EMBEDDING_MODEL,
      files: {
        'config.json': '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7',
        'tokenizer.json': 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
        'tokenizer_config.json': '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
        'onnx/model_quantized.onnx': 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
      },
    },
  },
  // NSFWJS ships its weights inside its package.
  nsfw: {
    packages: {
      nsfwjs: '4.3.0',
      '@tensorflow/tfjs': '4.22.0',
      '@tensorflow/tfjs-backend-wasm': '4.22.0',
      buffer: '6.0.3',
    },
  },
};

export const modelNames = Object.keys(modelSources) as ModelName[];
