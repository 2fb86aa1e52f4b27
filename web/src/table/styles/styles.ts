import cards from "./cards.css";
import crowding from "./crowding.css";
import delve from "./delve.css";
import emblem from "./emblem.css";
import foot from "./foot.css";
import hand from "./hand.css";
import layout from "./layout.css";
import motion from "./motion.css";
import overlays from "./overlays.css";
import piles from "./piles.css";
import seats from "./seats.css";
import timeline from "./timeline.css";
import town from "./town.css";
import tracks from "./tracks.css";
import units from "./units.css";

/** Later ones win. */
export const styles = [
  layout,
  tracks,
  cards,
  emblem,
  piles,
  seats,
  units,
  hand,
  foot,
  overlays,
  timeline,
  delve,
  town,
  crowding,
  motion,
];
