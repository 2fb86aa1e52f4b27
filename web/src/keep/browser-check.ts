// A script of its own, which runs before the site's: an old browser may not even parse that.
import { browserProblem } from "../shared/browser";

const problem = browserProblem();
if (problem) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent = `${problem} Anything that you have saved here is untouched.`;
  document.querySelector("attrition-site")?.replaceWith(message);
}
