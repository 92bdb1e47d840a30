/** The build supplies the name of each kit's first script in run/. */
declare const KITS: Record<import("../common/languages.js").Kit, string>;
