// The page compiles the runtime once for both CPU runners, while their workers are starting.
import { ORT_BUILDS } from '../files';

const fetchRuntime = (): Promise<Response> => fetch(`/ort/${ORT_BUILDS.cpu}.wasm`);

/** Only streaming lets Chrome cache the compiled code. It fails if the system gives the file another media type. */
export const compileRuntime = (): Promise<WebAssembly.Module> =>
  WebAssembly.compileStreaming(fetchRuntime()).catch(async () =>
    WebAssembly.compile(await (await fetchRuntime()).arrayBuffer()),
  );

/** Makes this worker use the module that the page posts to it. ORT has no option that takes a compiled module. */
export function usePostedRuntime(): void {
  const posted = new Promise<WebAssembly.Module>((resolve) =>
    addEventListener('message', ({ data }) => data instanceof WebAssembly.Module && resolve(data)),
  );
  WebAssembly.instantiateStreaming = async (response, imports) => {
    void (await response).body?.cancel();
    const module = await posted;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}
