import { spawnSync } from "node:child_process";

const flag = (name) => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** Runs the native command, with JS options turned into its flags. */
export function rollboard(subcommand, options = {}, input = "") {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (name === "flip") return value ? [flag(name)] : [];
    return [flag(name), String(value)];
  });
  const settings = { input, encoding: "utf8", maxBuffer: 1 << 26 };
  return spawnSync(process.env.ROLLBOARD_COMMAND, ["--lang", "en", subcommand, ...flags], settings);
}
