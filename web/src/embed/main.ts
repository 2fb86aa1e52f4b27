// The script defines the elements, and exports nothing.
import "./figures";
