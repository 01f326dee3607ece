import type { LanguageModel } from 'ai';

interface Connection {
  baseURL: string;
  /** Always a string, even an empty one: left out, the SDK would take a key from the environment. */
  apiKey: string;
  fetch: typeof fetch;
}

type Factory = (connection: Connection, model: string) => Promise<LanguageModel>;

/** Each SDK is imported on first use, since together they would slow every start. */
export const SDK_MODELS = new Map<string, Factory>([
  [
    'openai',
    async (connection, model) => (await import('@ai-sdk/openai')).createOpenAI(connection).chat(model),
  ],
  [
    'anthropic',
    async (connection, model) => (await import('@ai-sdk/anthropic')).createAnthropic(connection)(model),
  ],
  [
    'google',
    async (connection, model) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(connection)(model),
  ],
  [
    'compatible',
    async (connection, model) => {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      return createOpenAICompatible({
        ...connection,
        name: 'compatible',
        supportsStructuredOutputs: true,
        includeUsage: true,
      })(model);
    },
  ],
]);
