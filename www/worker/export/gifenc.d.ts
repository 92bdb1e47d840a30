// gifenc ships no types. These cover what the worker uses.

declare module "gifenc" {
  type Palette = number[][];
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
