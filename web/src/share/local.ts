import { html, nothing } from "lit";

const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** For beside a link to this site that is meant for other people. */
export const localWarning = isLocal
  ? html`<p class="notice">This site is running on your own computer, so its links work only there. <a href="help/keeping.html#put-the-site-on-the-web" target="_blank">Put it on the web</a> first.</p>`
  : nothing;
