// `rival site` puts Pyodide beside the page's files. This is as much of it as they use.
export function loadPyodide(options: object): Promise<{ FS: any; pyimport(name: string): any; runPython(source: string): any }>;
