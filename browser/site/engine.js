// On iOS 18, a fault in WebKit crashes the tab when Pyodide uses WebAssembly's garbage collection
// (WebKit bug 293113). A worker cannot tell an iPad from a Mac, so only Chrome's and Firefox's own
// engines may use it. On iOS they have WebKit's, and call themselves CriOS and FxiOS.
// runtime.py makes Pyodide read this.
globalThis.avoidsWasmGc = !/(Chrome|Firefox)\//.test(navigator.userAgent);
