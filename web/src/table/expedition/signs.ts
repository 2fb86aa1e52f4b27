import { glyphs } from "../art/icons";

/** A room's sign, on the same 24 by 24 grid as the table's icons. */
export const signs = {
  monster: "M2 1l6 6h8l6-6v14l-10 8-10-8Zm4 10v4h5Zm12 0-5 4h5Z",
  treasure: "M6 3h12l6 7-12 13L0 10Z",
  guarded: `${glyphs.shield}M9 7l-3 4 6 7 6-7-3-4Z`,
  trap: "M0 21 4 6l4 11 4-16 4 16 4-11 4 15Z",
  entrance: "M3 23V10a9 9 0 0 1 18 0v13h-4V10a5 5 0 0 0-10 0v13Z",
  goal: glyphs.banner,
  empty: "",
};
