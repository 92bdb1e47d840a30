/** The build supplies the name of each runtime's first script in run/. */
declare const RUNTIMES: Record<import("../languages.js").Runtime, string>;
