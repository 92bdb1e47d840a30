// These packages ship no types, and Node's own would bring all of its globals into the page.

declare module "events" {
  export class EventEmitter {
    on(name: string, listener: (value: never) => void): this;
    once(name: string, listener: (value: never) => void): this;
    emit(name: string, ...values: unknown[]): boolean;
  }
}

declare module "readable-stream" {
  import { EventEmitter } from "events";

  export class Readable extends EventEmitter {
    constructor(options: object);
    push(chunk: unknown): boolean;
    pause(): this;
    resume(): this;
    setEncoding(encoding: string): this;
    [Symbol.asyncIterator](): AsyncIterator<unknown>;
  }

  export class Writable extends EventEmitter {
    constructor(options: object);
    write(chunk: unknown): boolean;
  }

  export class Duplex extends Readable {}

  const stream: object;
  export default stream;
}

declare module "process/" {
  const process: { nextTick: unknown };
  export default process;
}
