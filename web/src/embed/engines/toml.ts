// Importing this, and not the package, leaves its writer out of the download.
export { parse } from "smol-toml";
