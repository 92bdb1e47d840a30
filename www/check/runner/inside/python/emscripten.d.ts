// The parts of Pyodide's Emscripten module that interpreter.js uses. Pyodide has no types for them.

export interface Emscripten {
  HEAPU8: Uint8Array;
  FS: FileSystem;
  API: { sitePackages: string };
  /** With 0, it returns the end of the memory that is in use. */
  _sbrk(increment: number): number;
  _PyRun_SimpleString(address: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

interface FileSystem {
  streams: (object | null)[];
  open(path: unknown, ...how: unknown[]): object;
  close(stream: object): void;
  chdir(path: string): void;
  mkdir(path: string): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, text: string): void;
  analyzePath(path: string): { exists: boolean };
  lookupPath(path: string): { node: { contents: Record<string, object> } };
  destroyNode(node: object): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: DeviceOperations): void;
}

interface DeviceOperations {
  write(stream: object, heap: Int8Array, start: number, length: number): number;
}
