import { instantiate } from "../../../wasm/src/module";
import { serveErrands } from "./serve";

instantiate().then(serveErrands, reportError);
