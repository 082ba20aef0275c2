/** What build/manual.ts makes. */
/// <reference types="vite/client" />
declare module "virtual:manual" {
  const pages: import("./article").Listed[];
  export default pages;
}
