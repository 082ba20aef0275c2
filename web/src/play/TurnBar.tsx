/** The bar above the board: which turn, whether its orders are saved, and the button that ends it. */
import { ArrowLeft, Check, ChevronLeft, ChevronRight, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { Button, IconButton } from "../ui/Button";
import { Countdown } from "../ui/Countdown";
import { confirm } from "../ui/Dialog";
import { counted, words } from "../ui/format";
import { SaveStatus } from "./SaveStatus";
import type { Turn } from "./Turn";

/** Gives the function that steps to another turn. The newest has no number, so that it follows the game. */
export function useTurnSteps(turn: Turn): (step: number) => void {
  const { path, query, route } = useLocation();
  return (step) => {
    const { first_turn, turn: newest } = turn.game.peek();
    const wanted = Math.max(first_turn, (Number(query.turn) || newest) + step);
    const search = new URLSearchParams({ ...query, turn: `${wanted}` });
    if (wanted >= newest) search.delete("turn");
    route(search.size > 0 ? `${path}?${search}` : path, true);
  };
}

/** Says that the seat is ready, or takes that back. */
export async function toggleReady(turn: Turn): Promise<void> {
  if (!turn.isOpen) return;
  if (!turn.ready.peek()) {
    await turn.saver.sync();
    const problems = (await turn.preview.of(turn.orders.peek()).catch(() => undefined))?.problems.length ?? 0;
    const held = problems + turn.saver.lateFaults.peek().length;
    const text = `${counted(held, "order is", "orders are")} held back, and will not be played.`;
    if (held > 0 && !(await confirm({ title: "End the turn?", text, action: "End turn" }))) return;
  }
  turn.ready.value = !turn.ready.peek();
  await turn.saver.sync();
}

export function TurnBar({ turn, showProblems }: { turn: Turn; showProblems(): void }): VNode {
  const game = turn.game.value;
  const step = useTurnSteps(turn);
  const { history, view } = turn;
  return (
    <header class="turn-bar">
      <a
        class="button quiet icon"
        href={`/games/${game.id}`}
        aria-label="The game's page"
        title="The game's page"
      >
        <ArrowLeft size={16} aria-hidden />
      </a>
      <h1 class="clip">{game.name}</h1>
      <div class="turn-steps">
        <IconButton
          icon={ChevronLeft}
          label="Earlier turn"
          disabled={view.turn <= game.first_turn}
          onClick={() => step(-1)}
        />
        <strong class="number" data-testid="turn">
          Turn {view.turn}
        </strong>
        <IconButton
          icon={ChevronRight}
          label="Later turn"
          disabled={view.turn >= game.turn}
          onClick={() => step(1)}
        />
      </div>
      <div class="turn-state">
        {game.status !== "running" && <span class="tag warn">{words(game.status)}</span>}
        {turn.isOpen && game.runs_at && !game.solo && (
          <span class="muted">
            Due <Countdown to={game.runs_at} />
          </span>
        )}
        {turn.isOpen && <SaveStatus turn={turn} showProblems={showProblems} />}
      </div>
      {turn.isOpen && (
        <div class="turn-undo">
          <IconButton
            icon={Undo2}
            label="Undo"
            disabled={!history.canUndo.value}
            onClick={() => history.undo()}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            disabled={!history.canRedo.value}
            onClick={() => history.redo()}
          />
        </div>
      )}
      {turn.isOpen && <ReadyButton turn={turn} />}
      {view.turn < game.turn && (
        <Button class="turn-action" onClick={() => step(game.turn)}>
          To turn {game.turn}
        </Button>
      )}
    </header>
  );
}

function ReadyButton({ turn }: { turn: Turn }): VNode {
  const toggle = (): Promise<void> => toggleReady(turn);
  return turn.ready.value ? (
    <Button class="turn-action" icon={Check} aria-pressed title="Take it back" onClick={toggle}>
      Ready
    </Button>
  ) : (
    <Button class="turn-action" look="primary" onClick={toggle}>
      End turn
    </Button>
  );
}
