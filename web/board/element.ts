import { LitElement } from "lit";
import { type Engine, loadEngine } from "../solver/engine.ts";
import { BoardError } from "../solver/errors.ts";
import type { Phrase } from "../solver/phrase.ts";
import { Position } from "../solver/position.ts";
import type { Analysis, Move, Size } from "../solver/types.ts";
import { Session } from "../state/session.ts";
import { frame } from "./frame.ts";
import { stillPicture } from "./grid.ts";
import { Input } from "./input.ts";
import { clamp } from "./layout.ts";
import { ATTRIBUTES, DEFAULTS, type Options, parseBoard, parseOptions } from "./options.ts";
import { type Scene, withSubject } from "./scene.ts";
import { complaint, type Status, statusOf } from "./status.ts";
import type { GameView } from "./view.ts";
import { Viewport } from "./viewport.ts";
import { speaker, words } from "./words.ts";

/** Long enough to see one's own move land, in milliseconds. */
const REPLY_DELAY = 80;

const connected = new Set<GameElement>();

/** A live board. docs/embedding.md is the reference. */
export class GameElement extends LitElement {
  static override properties = Object.fromEntries([
    ["board", { noAccessor: true }],
    ...ATTRIBUTES.map((name) => [name, { reflect: true, useDefault: true }]),
  ]);

  /** The wording of every board on the page. Assigning some entries leaves the others as they are. */
  static get words(): Record<string, Phrase> {
    return { ...words };
  }
  static set words(entries: Record<string, Phrase>) {
    Object.assign(words, entries);
    for (const element of connected) element.requestUpdate();
  }

  declare mode: "edit" | "play" | "puzzle" | "view";
  declare show: string | null;
  declare opponent: "perfect" | "casual" | "human";
  declare first: "reader" | "opponent";
  declare highlight: string | null;
  declare theme: "light" | "dark" | null;
  declare seed: number | string | null;
  declare level: number | string | null;

  /** Resolves once the solver has loaded, or failed to, and the board is drawn. */
  readonly ready: Promise<void>;

  readonly #game: GameView;
  readonly #viewport: Viewport;
  readonly #input = new Input();
  #engine: Engine | undefined;
  #failure: "blocked" | "unsupported" | undefined;
  #session: Session | undefined;
  /** The board as it was last assigned, until the session has taken it in. */
  #assigned: string | readonly string[] | undefined = "";
  #error: BoardError | undefined;
  #options = parseOptions({});
  #stale = true;
  #text = new WeakMap<Position, string>();
  #events: Event[] = [];
  #timer = 0;

  /** @internal */
  constructor(game: GameView) {
    super();
    this.#game = game;
    this.#viewport = new Viewport(this, game.frame);
    Object.assign(this, DEFAULTS);
    this.ready = this.#start();
  }

  async #start(): Promise<void> {
    const engine = await loadEngine(this.#game.name).catch((error) => {
      this.#failure = /policy|csp|unsafe-eval/i.test(error) ? "blocked" : "unsupported";
      return undefined;
    });
    if (!CSS.supports("color", "light-dark(red,red)")) this.#failure = "unsupported";
    else this.#engine = engine;
    await this.updateComplete;
    this.#viewport.measure();
    this.requestUpdate();
    await this.updateComplete;
  }

  /** Rows joined by `/`. Assigning is a change that can be undone, and sends no event. */
  get board(): string {
    const position = this.session?.position;
    if (!position || this.#error) return parseBoard(this.#assigned ?? "").join("/");
    if (!this.#text.has(position)) this.#text.set(position, position.toRows().join("/"));
    return this.#text.get(position) as string;
  }
  set board(board: string | readonly string[] | null | undefined) {
    this.#assigned = board ?? "";
    this.#stale = true;
    this.#current();
    this.requestUpdate();
  }

  /** `null` while the board is invalid or the solver is loading. */
  get analysis(): Analysis | null {
    const position = this.#current()?.position;
    return position && !position.fault ? position.analysis : null;
  }

  /** `null` while there is no board to draw. */
  get size(): Size | null {
    const position = this.#current()?.position;
    return position ? { rows: position.rows, cols: position.cols } : null;
  }

  /** For the app, which saves the edited board and the game in progress. @internal */
  get session(): Session | undefined {
    this.#current();
    return this.#session;
  }

  toggle(row: number, col: number): void {
    this.#act((session) => session.click({ row, col }));
  }

  play(move: Move): void {
    this.#act((session) => session.play(move));
  }

  undo(): void {
    this.#act((session) => session.activity.undo());
  }

  redo(): void {
    this.#act((session) => session.activity.redo());
  }

  /** Where a cell is in the viewport, even one scrolled out of view. Empty if there is no such cell. */
  cellRect(row: number, col: number): DOMRect {
    this.performUpdate();
    const drawn = this.hasUpdated && this.#current()?.position.contains({ row, col });
    return drawn ? this.#viewport.cellRect({ row, col }) : new DOMRect();
  }

  /** The session, brought up to date with the attributes, if they make a board. */
  #current(): Session | undefined {
    const engine = this.#engine;
    if (engine && this.#stale) {
      this.#stale = false;
      // The mode comes first, since it decides which board a new one is compared with.
      const settings = parseOptions(this);
      if (!settings.mistake) this.#session?.configure(settings);
      this.#takeBoard(engine, settings);
      if (!settings.mistake) this.#session?.configure(settings);
      this.#options = parseOptions(this, this.#session?.position);
    }
    return this.#error || this.#options.mistake ? undefined : this.#session;
  }

  #takeBoard(engine: Engine, { mode, seed, level }: Options): void {
    const assigned = this.#assigned;
    if (assigned === undefined) return;
    try {
      const generated = assigned === "" && mode === "puzzle" && seed !== undefined;
      const position = generated
        ? Position.puzzle(engine, level, seed | 0)
        : Position.of(engine, parseBoard(assigned));
      this.#session ??= new Session(position, this.#game.twoStep, (type, detail) =>
        this.#queue(type, detail),
      );
      // A framework may hand back the very board that it has just been told of.
      const { editor, position: shown } = this.#session;
      if (position !== editor.position && !position.equals(shown)) editor.change(position);
      this.#assigned = this.#error = undefined;
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.#error = error;
    }
  }

  #queue(type: string, detail?: unknown): void {
    this.#events.push(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** Makes a change, then tells the page, so that listeners find the element as it now is. */
  #act(change: (session: Session) => void): void {
    const session = this.#current();
    if (!session) {
      if (!this.#engine && !this.#failure) this.ready.then(() => this.#act(change));
      return;
    }
    const before = session.position;
    change(session);
    if (session.position !== before) {
      this.#input.listed = undefined;
      this.#queue("change");
    }
    this.requestUpdate();
    for (const event of this.#events.splice(0)) this.dispatchEvent(event);
  }

  readonly #print = ({ type }: Event): void => {
    this.#viewport.printing = type === "beforeprint";
    this.requestUpdate();
    this.performUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    connected.add(this);
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, this.#print);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connected.delete(this);
    for (const type of ["beforeprint", "afterprint"]) removeEventListener(type, this.#print);
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  override requestUpdate(...change: Parameters<LitElement["requestUpdate"]>): void {
    if (change[0] && #stale in this) this.#stale = true;
    super.requestUpdate(...change);
  }

  protected override updated(): void {
    if (this.#timer || !this.isConnected || !this.#current()?.match?.computerMustMove) return;
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      this.#act((session) => {
        const move = session.reply((Math.random() * 2 ** 31) | 0);
        if (move) this.#viewport.reveal(move);
      });
    }, REPLY_DELAY);
  }

  #scene(): Scene | undefined {
    const session = this.#current();
    if (!session) return undefined;
    const { position } = session;
    const input = this.#input;
    input.cursor = {
      row: clamp(input.cursor.row, 0, position.rows - 1),
      col: clamp(input.cursor.col, 0, position.cols - 1),
    };
    this.#viewport.fit(position);
    const act = (change: () => void) => this.#act(change);
    return withSubject({
      session,
      position,
      input,
      act,
      options: this.#options,
      viewport: this.#viewport,
      say: speaker(this.#game.name),
    });
  }

  /** Why there is no working board. While the solver loads there is nothing to say. */
  #excuse(): Status {
    const say = speaker(this.#game.name);
    const { mistake } = this.#options;
    if (this.#error && this.#assigned !== "") return complaint(say, this.#error);
    const key = this.#failure ?? (mistake ? "badAttribute" : this.#error && "noBoard");
    return key ? { text: say(key, mistake), tone: "bad" } : { text: "" };
  }

  protected override render(): unknown {
    const scene = this.#scene();
    const still = this.#failure && stillPicture(this.#game, this.#viewport, parseBoard(this.#assigned ?? ""));
    return frame(this.#options.theme, scene ? statusOf(scene) : this.#excuse(), this.#game, scene, still);
  }
}
