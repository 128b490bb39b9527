// node compile.mjs PYODIDE FOLDER OPTIMISE: writes bytecode beside each Python file in the folder.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, root, optimise] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL });
pyodide.mountNodeFS("/sources", root);
// With no dates in the bytecode, a file that has not changed is not downloaded again.
const compiled = pyodide.runPython(`
import compileall, py_compile
compileall.compile_dir("/sources", quiet=1, legacy=True, stripdir="/sources", optimize=${optimise},
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
`);
process.exitCode = compiled ? 0 : 1;
