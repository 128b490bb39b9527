// Starts Python in a worker, and answers the tab's calls one at a time.

import "./engine.js"; // This must come before Pyodide.
import { loadPyodide } from "../pyodide/pyodide.js";

export const FIRST_PACKS = ["libraries.bin", "app.bin"];
export const LATER_PACKS = ["later-libraries.bin", "later-app.bin"];
const NEWLINE = 10;

// The browser inflates several times faster than Python's zipfile would.
async function inflated(name) {
  const response = await fetch(`../${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Pyodide's three large files are stored compressed, so they are handed to it from here. */
async function bare() {
  const parts = ["script", "program", "python"].map((name) => inflated(`pyodide/${name}.bin`));
  const [script, program, library] = await Promise.all(parts);
  // Pyodide would only log that the browser is too old for it, and then wait for ever.
  if (!WebAssembly.validate(program)) throw new WebAssembly.CompileError();
  const scriptAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const { default: createPyodideModule } = await import(scriptAddress);
  const answers = {
    "pyodide.asm.wasm": new Response(program, { headers: { "Content-Type": "application/wasm" } }),
    "python_stdlib.zip": new Response(library),
  };
  const usual = fetch;
  self.fetch = async (address, options) => answers[String(address).split("/").pop()] ?? usual(address, options);
  const indexURL = new URL("../pyodide/", import.meta.url).href;
  return loadPyodide({ indexURL, createPyodideModule }).finally(() => (self.fetch = usual));
}

function unpack(pack, { FS }, folder) {
  let start = pack.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(start, (start += size)), { canOwn: true });
  }
}

/** Puts packs where Python finds them. Pyodide itself may still be starting. */
async function install(starting, names) {
  const [pyodide, ...packs] = await Promise.all([starting, ...names.map(inflated)]);
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const pack of packs) unpack(pack, pyodide, folder);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide;
}

/** A way to call the module's functions, with plain values in and out. */
function caller(pyodide, module) {
  const invoke = pyodide.runPython(`
import ${module}
def plain(value):
    if isinstance(value, list):
        return list(map(plain, value))
    return bytes(value) if isinstance(value, memoryview) else value
lambda name, values: [getattr(${module}, name)(*plain(values.to_py()))]
`);
  return (name, ...values) => {
    const result = invoke(name, values);
    const [value] = result.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
    result.destroy();
    return value;
  };
}

/**
 * `functions` is given a way to call the Python module, and a way to install more packs.
 * It returns what the tab may call.
 */
export function offer(module, packs, functions) {
  const ready = install(bare(), packs).then((pyodide) => ({
    start() {},
    ...functions(caller(pyodide, module), (more) => install(pyodide, more)),
  }));
  let queue = Promise.resolve();
  self.onmessage = ({ data: [name, ...values], ports: [reply] }) => {
    queue = queue
      .then(async () => reply.postMessage({ value: await (await ready)[name](...values) }))
      .catch((error) => reply.postMessage({ error: String(error) }));
  };
}
