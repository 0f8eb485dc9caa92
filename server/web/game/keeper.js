// Keeps the game through a reload, and through Back and Forward. ../README.md gives the format.
//
// Each entry of the tab's history has a record in the storage, written at once. The address
// follows too, for sharing, but browsers limit how long it is and how often it changes.

import { memoized, notify, watch } from "../changes.js";
import { Comparer } from "./comparer.js";
import { EXAMPLES } from "./examples.js";
import { Game, START } from "./game.js";
import { fromFragment, outputIn, toFragment } from "./link.js";
import { samePuzzle } from "./puzzle.js";
import { store, stored, storedText, storeText } from "./storage.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./game.js").Version} Version */

const LARGEST_IN_ADDRESS = 200 * 200; // cells
const ADDRESS_MS = 150;
const KEPT_UNDOS = 10;
const KEPT_ADDRESSES = 30;

/** @param {Puzzle} puzzle */
const fitsAddress = ({ grid }) => grid.length * grid[0].length <= LARGEST_IN_ADDRESS;

/** The key under which the present address has its entry's name. */
const addressKey = () => `at.${location.hash}`;

function wasReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // Chromium counts the reload of an error page as a new visit, but tells where it came from.
  const { navigation } = /** @type {{navigation?: any}} */ (window);
  return arrival?.type === "reload" || navigation?.activation?.from?.url === location.href;
}

/**
 * A reload asks for the address of the moment when it began. If an edit changes the address
 * meanwhile, Chromium and WebKit arrive at the former one, without the entry's name.
 * @returns {string | undefined}
 */
function nameBeforeReload() {
  return wasReloaded() ? new Map(stored("former")).get(location.hash) : undefined;
}

/** This entry's name. @param {string | null} [former] for an entry that has none yet */
function entryName(former) {
  if (history.state?.version !== 1) {
    const entry = former ?? crypto.getRandomValues(new Uint32Array(2)).join("");
    history.replaceState({ version: 1, entry }, "");
  }
  return history.state.entry;
}

/** @param {string} field */
const keyOf = (field) => `${entryName()}.${field}`;

/** @param {string} key @param {Version[]} past */
function storePast(key, past) {
  const recent = past.slice(-KEPT_UNDOS);
  const small = recent.slice(recent.findLastIndex(({ puzzle }) => !fitsAddress(puzzle)) + 1);
  store(
    key,
    small.map(({ puzzle, played }) => [toFragment(puzzle), played]),
  );
}

/** @returns {Version[]} */
function storedPast() {
  /** @type {[string, number][]} */
  const versions = stored(keyOf("past")) ?? [];
  return versions.flatMap(([fragment, played]) => {
    const puzzle = fromFragment(fragment);
    return puzzle ? { puzzle, played } : [];
  });
}

export class Keeper {
  /** Whether the address holds something that is not a link. */
  badLink = false;
  /** Whether a reload would lose the puzzle. */
  unsaved = false;
  /** The puzzle that the address stands for, if it holds no more. @type {Puzzle | null} */
  #addressed = null;
  /** The latest addresses that edits have replaced, each with its entry's name. @type {string[][]} */
  #former = [];
  #timer = 0;
  #storePuzzle = memoized((/** @type {string} */ key, /** @type {Puzzle} */ puzzle) =>
    storeText(key, toFragment(puzzle)),
  );
  #storePast = memoized(storePast);
  #storeName = memoized(storeText);

  constructor() {
    // A browser's error page drops the entry's name, and keeps only its address.
    entryName(storedText(addressKey()) ?? nameBeforeReload());
    store("former", this.#former);
    const { puzzle, played } = this.#find({ puzzle: EXAMPLES.cavern, played: START });
    this.game = new Game(puzzle, played);
    this.game.past = storedPast();
    this.comparer = new Comparer(this.game);
    this.#arrive(this.#view());
    watch(() => this.#save());
    addEventListener("popstate", () => {
      const [{ puzzle, played }, view] = [this.#find(this.game), this.#view()];
      this.game.open(puzzle, played);
      this.#arrive(view);
    });
  }

  /** The game that this entry of the history holds. @param {Version} otherwise if its link is damaged */
  #find(otherwise) {
    const linked = location.hash ? fromFragment(location.hash.slice(1)) : EXAMPLES.cavern;
    const recorded = fromFragment(storedText(keyOf("puzzle")) ?? "");
    this.badLink = !linked;
    this.#addressed = linked ?? recorded ?? otherwise.puzzle;
    if (recorded) return { puzzle: recorded, played: stored(keyOf("played")) ?? START };
    return linked ? { puzzle: linked, played: START } : otherwise;
  }

  /** What was being done in this entry, or else what its link is for. */
  #view() {
    const hasPuzzle = location.hash || storedText(keyOf("puzzle"));
    return {
      mode: stored(keyOf("mode")) ?? (hasPuzzle ? "play" : "solve"),
      tool: stored(keyOf("tool")) ?? "throw",
      got: outputIn(location.hash.slice(1)),
    };
  }

  /** @param {Pick<Game, "mode" | "tool"> & {got: ReturnType<typeof outputIn>}} view */
  #arrive({ mode, tool, got }) {
    this.game.enter(mode, tool);
    if (!got) return;
    this.#addressed = null; // or each reload would put this output over a newer one
    this.comparer.open(got);
  }

  #save() {
    const { game } = this;
    const { puzzle, past } = game;
    this.unsaved = !this.#storePuzzle(keyOf("puzzle"), puzzle) && !fitsAddress(puzzle);
    this.#storePast(keyOf("past"), past, past.at(-1));
    for (const field of /** @type {const} */ (["played", "mode", "tool"]))
      store(keyOf(field), game[field]);
    if (!this.#timer && !(this.#addressed && samePuzzle(puzzle, this.#addressed))) this.#address();
    this.#storeName(addressKey(), entryName());
  }

  #address() {
    const { puzzle } = this.game;
    storeText(addressKey(), null);
    if (this.#addressed) {
      this.#former = [...this.#former, [location.hash, entryName()]].slice(-KEPT_ADDRESSES);
      store("former", this.#former);
    }
    const address = fitsAddress(puzzle) ? `#${toFragment(puzzle)}` : location.pathname;
    history.replaceState(history.state, "", address);
    storeText(addressKey(), entryName());
    this.#addressed = puzzle;
    this.badLink = false;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      notify();
    }, ADDRESS_MS);
  }
}
