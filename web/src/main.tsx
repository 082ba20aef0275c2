/** Starts the client. */
import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { followUpgrades } from "./app/upgrades";

followUpgrades();
render(<App />, document.body);
