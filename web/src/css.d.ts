// The bundler turns a CSS file into a constructed stylesheet.
declare module "*.css" {
  const sheet: CSSStyleSheet;
  export default sheet;
}
