import { instantiate } from "../../../wasm/src/module";
import { serveRequests } from "./serve";

instantiate().then(serveRequests, reportError);
