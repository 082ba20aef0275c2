/** Messages and scores, for a game's page and for its board. Each loads when it is first opened. */
import { deferred } from "../ui/deferred";

export const Messages = deferred(() => import("./Messages"));
export const Scores = deferred(() => import("./Scores"));
