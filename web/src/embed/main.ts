// The script defines the elements, and exports nothing.
import "./old-browser";
import "./figures";
