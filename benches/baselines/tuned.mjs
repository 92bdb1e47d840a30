/**
 * Balls in JavaScript written for speed: bytes in and out, typed arrays, no checks on input.
 * @param {string} text
 * @returns {string}
 */
export function solve(text) {
  const bytes = new TextEncoder().encode(`${text}\n`);
  let at = 0;
  const nextNumber = () => {
    let i = at;
    let number = 0;
    while (bytes[i] < 48) i++;
    while (bytes[i] >= 48) number = number * 10 + bytes[i++] - 48;
    at = i;
    return number;
  };
  const rows = nextNumber();
  const cols = nextNumber();
  const stride = cols + 2;
  const height = new Int32Array((rows + 2) * stride).fill(2 ** 31 - 1);
  const parent = new Int32Array(height.length);
  const balls = new Int32Array(height.length);
  for (let row = 1; row <= rows; row++)
    for (let col = 1; col <= cols; col++) height[row * stride + col] = nextNumber();

  const steps = Int32Array.of(
    -stride - 1,
    -stride,
    -stride + 1,
    -1,
    1,
    stride - 1,
    stride,
    stride + 1,
  );
  for (let row = 1; row <= rows; row++)
    for (let cell = row * stride + 1; cell <= row * stride + cols; cell++) {
      let lowest = cell;
      let low = height[cell];
      for (let k = 0; k < 8; k++) {
        const rise = height[cell + steps[k]] - low;
        const lower = rise >> 31;
        low += rise & lower;
        lowest += (cell + steps[k] - lowest) & lower;
      }
      parent[cell] = lowest;
    }

  for (let row = 1; row <= rows; row++)
    for (let col = 1; col <= cols; col++) {
      let cell = row * stride + col;
      for (; parent[cell] !== cell; cell = parent[cell]) parent[cell] = parent[parent[cell]];
      balls[cell]++;
    }

  const out = new Uint8Array(rows * cols * 3 + 16);
  let end = 0;
  for (let row = 1; row <= rows; row++)
    for (let col = 1; col <= cols; col++) {
      const count = balls[row * stride + col];
      if (count < 10) out[end++] = 48 + count;
      else for (const digit of String(count)) out[end++] = digit.charCodeAt(0);
      out[end++] = col === cols ? 10 : 32;
    }
  return new TextDecoder().decode(out.subarray(0, end));
}
