// Inputs of any size, by the kind of input.

const MB = 2 ** 20;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const entries = (count, entry, prefix = "n") =>
  Object.fromEntries(times(count, (index) => [prefix + index, entry]));
const ones = (count) => Array(count).fill(1);
const nested = (depth, open, core, close) => open.repeat(depth) + core + close.repeat(depth);

const toml = 'sides = [{ id = "red", actors = ["ada"] }]\nactors.ada = {}\n';
const bare = { sides: [{ id: "red", actors: ["ada"] }], actors: { ada: {} }, cards: { x: {} } };
const json = (changes) => JSON.stringify({ ...bare, ...changes });
const effect = (text) => json({ cards: { x: { effect: text } } });
const sides = [...bare.sides, { id: "blue" }];
const dungeon = (rooms) => json({ sides, dungeon: { entrance: "r0", goal: "r1", rooms } });

/** The first `count` pairs of 50 rooms. */
function doors(count) {
  const pairs = times(50, (from) => times(49 - from, (gap) => [from, from + gap + 1])).flat();
  const rooms = entries(50, {}, "r");
  for (const [from, to] of pairs.slice(0, count)) {
    rooms[`r${from}`] = { doors: [...(rooms[`r${from}`].doors ?? []), `r${to}`] };
  }
  return dungeon(rooms);
}

const ids = (count) => times(count, (index) => `n${index}`);
const card = (keys) => json({ cards: { x: keys } });
const calling = (body, calls) =>
  json({ effects: { e: { do: body } }, cards: { x: { effect: "e();".repeat(calls) } } });
const strategy = (keys) => json({ bots: { plan: keys } });
const designerTest = (keys) => json({ tests: [{ expect: ["true"], ...keys }] });

/** A table of `count` entries, each made from the id of the one before, and then `n0`. */
const chain = (count, first, next) => ({
  n0: first,
  ...Object.fromEntries(times(count, (index) => [`n${index + 1}`, next(`n${index}`)])),
});

/** A sum of that many terms, of which each `+` is one, and a plain number none. */
const sum = (terms) =>
  terms < 3
    ? ["1", "hp", "(hp + 1)"][terms]
    : `(${sum((terms - 1) >> 1)} + ${sum(terms - 1 - ((terms - 1) >> 1))})`;

/** One card copies `rest`, and `copies` others copy `model`. */
const copying = (copies, model, rest) =>
  json({ cards: { model, rest, x: { like: "rest" }, ...entries(copies, { like: "model" }) } });

const header = "name,count,cost,text\n";
const cardRows = (count, text) => times(count, (index) => `Jab ${index},0,1,${text}\n`).join("");
const decks = (count, neutral) =>
  `name,count,faction\n${times(count + neutral, (i) => `Jab ${i},1,${i < count ? `Clan ${i}` : ""}\n`).join("")}`;
const replay = (changes) =>
  JSON.stringify({
    format: 1,
    ruleset: bare,
    seed: "1",
    actions: [],
    hashes: { 0: "" },
    ...changes,
  });

/** What is counted, the most allowed, an input with that many, and the reason if it is worded otherwise. */
export const limits = {
  ruleset: [
    ["bytes", 2 * MB, (n) => toml.padEnd(n, "#"), /limit (is|of) 2 MB/],
    ["sides", 4, (n) => json({ sides: times(n, (i) => ({ id: `s${i}`, actors: ["ada"] })) })],
    ["actors in play", 32, (n) => json({ sides: [{ id: "red", actors: times(n, () => "ada") }] })],
    ["kinds of actor", 2000, (n) => json({ actors: { ada: {}, ...entries(n - 1, {}) } })],
    ["kinds of card", 2000, (n) => json({ cards: entries(n, { effect: "draw 1" }) })],
    ["cards an actor", 500, (n) => json({ actors: { ada: { cards: times(n, () => "x") } } })],
    ["shared cards", 2000, (n) => json({ piles: { p: { scope: "game", cards: { x: n } } } })],
    ["modes a card", 32, (n) => json({ cards: { x: { modes: entries(n, {}) } } })],
    ["tags a card", 64, (n) => json({ cards: { x: { tags: times(n, (i) => `t${i}`) } } })],
    ["names of card values", 256, (n) => json({ cards: { x: { values: entries(n, 1) } } })],
    ["abilities", 2000, (n) => json({ abilities: entries(n, {}) })],
    ["tracks", 64, (n) => json({ tracks: entries(n, {}) })],
    ["piles", 32, (n) => json({ piles: entries(n, {}) })],
    ["missions", 200, (n) => json({ missions: entries(n, { if: "hp > 99" }) })],
    ["named effects", 500, (n) => json({ effects: entries(n, { do: "draw 1" }) })],
    ["rules", 500, (n) => json({ rules: times(n, () => ({ on: "turn_start", do: "heal 1" })) })],
    ["rooms", 200, (n) => dungeon({ ...entries(n, {}, "r"), r0: { doors: ["r1"] } })],
    ["doors", 1000, doors],
    ["levels of TOML", 32, (n) => `${toml}variants.v.k = ${nested(n - 3, "[", "1", "]")}`],
    [
      "levels of JSON",
      32,
      (n) => json({ variants: { v: { k: JSON.parse(nested(n - 3, "[", "1", "]")) } } }),
    ],
    [
      "dotted keys",
      40_000,
      (n) => `${toml}[variants]\n${times(n - 1, (i) => `v.k${i}=1\n`).join("")}`,
    ],
    ["keys and values in TOML", 300_000, (n) => `${toml}variants.v.k = [${ones(n - 13)}]`],
    ["keys and values in JSON", 300_000, (n) => json({ variants: { v: { k: ones(n - 24) } } })],
    ["gaps in texts", 20_000, (n) => effect(`say "${"{self}".repeat(n)}"`)],
    ["levels of brackets", 32, (n) => effect(`draw ${nested(n, "(", "hp", ")")}`)],
    ["levels of blocks", 32, (n) => effect(nested(n, "if hp { ", "draw 1", " }"))],
    ["operators in a row", 256, (n) => effect(`draw hp${" + hp".repeat(n)}`)],
    ["`else if`s in a row", 256, (n) => effect(`if hp { }${" else if hp { }".repeat(n)}`)],
    ["`where`s in a row", 256, (n) => effect(`heal 1 for party${" where hp".repeat(n)}`)],
    ["levels of filters", 2, (n) => effect(`draw ${nested(n, "count(party where ", "hp", ")")}`)],
    ["names in an effect", 128, (n) => effect(times(n, (i) => `let n${i} = hp`).join("; "))],
    ["ranks", 2000, (n) => card({ ranks: `1..${n}` })],
    ["steps of `like`", 100, (n) => json({ cards: chain(n, {}, (like) => ({ like })) })],
    [
      "copied keys",
      60_000,
      (n) => copying(999, { tags: ids(58) }, { tags: ids(n - 999 * 60 - 2) }),
    ],
    [
      "copied bytes",
      2_000_000,
      (n) => copying(999, { text: "a".repeat(1996) }, { text: "a".repeat(n - 999 * 2000 - 4) }),
    ],
    ["named decks", 500, (n) => json({ decks: entries(n, { x: 500 }) })],
    ["cards in a named deck", 500, (n) => json({ decks: { kit: times(n, () => "x") } })],
    ["keywords", 64, (n) => json({ keywords: entries(n, {}) })],
    ["auras", 16, (n) => card({ stays: true, auras: times(n, () => ({ to: "self", speed: 1 })) })],
    ["phases", 16, (n) => json({ turn: { phases: ids(n) } })],
    ["scores", 8, (n) => json({ end: { winner: times(n, () => "most hp").join(", then ") } })],
    [
      "branches",
      32,
      (n) =>
        effect(
          `choose { ${ids(n)
            .map((id) => `${id}: draw 1`)
            .join("; ")} }`,
        ),
    ],
    ["numbers in a call", 16, (n) => json({ effects: { e: { takes: ids(n), do: "draw 1" } } })],
    [
      "levels of calls",
      32,
      (n) =>
        json({
          effects: chain(n - 1, { do: "draw 1" }, (id) => ({ do: `${id}()` })),
          cards: { x: { effect: `n${n - 1}()` } },
        }),
    ],
    ["calls", 20_000, (n) => calling("draw 1", n), /a ruleset is 20,000 calls/],
    [
      "thousands of called bytes",
      1000,
      (n) => calling("draw 1".padEnd(1000), n),
      /1,000,000 bytes/,
    ],
    ["values in a chain", 8, (n) => card({ values: chain(n - 1, "hp", (id) => `this.${id}`) })],
    ["terms in a value", 1000, (n) => card({ values: { v: sum(n) } })],
    ["levels of sums in a value", 3, (n) => card({ values: chain(n, 1, (id) => `hand.${id}`) })],
    ["strategies", 100, (n) => json({ bots: entries(n, { prefer: ["play x"] }) })],
    ["lines to prefer", 200, (n) => strategy({ prefer: times(n, () => "play x if hp > 1") })],
    ["lines to avoid", 200, (n) => strategy({ never: times(n, () => "end") })],
    ["tests", 500, (n) => json({ tests: times(n, () => ({ expect: ["true"] })) })],
    ["actions in a test", 10_000, (n) => designerTest({ script: times(n, () => "end") })],
    ["phrases", 500, (n) => json({ phrases: entries(n, "draw 1") })],
    ["bytes in a phrase", 1000, (n) => json({ phrases: { Z: "draw 1".padEnd(n - 1) } })],
    ["conditions in a test", 200, (n) => designerTest({ expect: times(n, () => "true") })],
  ],
  sheet: [
    [
      "bytes",
      2 * MB,
      (n) => (header + cardRows(1, "Draw a card.")).padEnd(n, "\n"),
      /limit (is|of) 2 MB/,
    ],
    ["kinds of card", 2000, (n) => header + cardRows(n, "Draw a card.")],
    ["copies of a card", 500, (n) => `${header}Jab,${n},1,Draw a card.`],
    ["rows", 10_000, (n) => header + cardRows(1, "") + "Attacks\n".repeat(n - 2)],
    [
      "columns",
      100,
      (n) => `name${times(n - 1, (i) => `,c${i}`).join("")}\n${"1,".repeat(n - 1)}1`,
    ],
    ["bytes in a cell", 32_767, (n) => header + cardRows(1, "a".repeat(n)), /limit (is|of) 32 KB/],
    ["decks", 500, (n) => decks(n, 0)],
    ["neutral cards for each of 100 decks", 1000, (n) => decks(100, n), /limit is 100,000/],
    ["tags a card", 64, (n) => `name,tags\nJab,${times(n, (i) => `t${i}`).join("/")}`],
  ],
};

const playing = (x, changes) =>
  json({ actors: { ada: { cards: ["x"] } }, ...changes, cards: { x, y: {}, ...changes?.cards } });

/** What is counted, the most that the play of `x` survives, and a ruleset in which it makes that many. */
export const runaways = [
  ["`at` blocks waiting", 200, (n) => playing({ effect: `repeat ${n} { at out { heal 1 } }` })],
  [
    "boosts waiting",
    1000,
    (n) =>
      playing(
        { effect: "each card in pool { card.cost += 1 until turn_end }" },
        { piles: { pool: { scope: "game", cards: { y: n } } } },
      ),
  ],
  [
    "cards that resolve the next",
    117,
    (n) =>
      playing(
        { effect: "if pool { move top of pool to discard; resolve card }" },
        { piles: { pool: { scope: "game", cards: { x: n } } } },
      ),
  ],
  [
    "auras that each wait for the last",
    16,
    (n) =>
      playing(
        { effect: "give n0" },
        {
          keywords: Object.fromEntries(
            times(n + 1, (i) => [
              `n${i}`,
              { auras: i < n ? [{ to: "self", keywords: [`n${i + 1}`] }] : [] },
            ]),
          ),
        },
      ),
  ],
];

const endless = 300_000;

/** Far past a limit: what it has, the input, and the reason that is given. */
export const absurdities = {
  ruleset: [
    ["50 MB", () => toml.padEnd(50 * MB, "#"), /2 MB/],
    ["endless TOML lists", () => `a = ${"[".repeat(endless)}`, /limit is 32/],
    ["endless TOML tables", () => `a = ${"{a=".repeat(endless)}`, /limit is 32/],
    ["an endless dotted key", () => `${"a.".repeat(endless)}a = 1`, /limit is 32/],
    ["endless headers", () => "[[a]]\n".repeat(endless), /40,000/],
    ["an endless list", () => `${toml}rules = [${ones(1_000_000)}]`, /300,000/],
    ["endless JSON", () => '{"a":'.repeat(endless), /limit is 32/],
    ["endless brackets", () => effect(`draw ${"(".repeat(endless)}`), /limit is 32/],
    ["endless signs", () => effect(`draw ${"-".repeat(endless)}1`), /limit is 32/],
    ["endless blocks", () => effect("if 1 {".repeat(endless)), /limit is 32/],
    ["an endless sum", () => effect(`draw 1${"+1".repeat(endless)}`), /limit is 256/],
    ["an endless word", () => effect("a".repeat(MB)), /unknown/],
    ["an endless key", () => `${toml}${"a".repeat(MB)} = 1`, /unknown key/],
    ["an endless number", () => `${toml}end.rounds = ${"9".repeat(MB)}`, /invalid TOML/],
    ["a huge deck", () => json({ actors: { ada: { cards: { x: 2e9 } } } }), /0 to 500/],
    ["a million ranks", () => card({ ranks: "0..1000000" }), /2,000/],
    [
      "calls that double",
      () =>
        json({
          effects: chain(30, { do: "draw 1" }, (id) => ({ do: `${id}(); ${id}()` })),
          cards: { x: { effect: "n30()" } },
        }),
      /20,000 calls/,
    ],
    ["a huge dungeon", () => dungeon(2 ** 40), /3 to 200/],
  ],
  sheet: [
    ["a huge count", () => `${header}Jab,1e99,1,`, /0 to 500/],
    ["an endless quote", () => `${header}Jab,1,1,"${"a".repeat(MB)}`, /never closed/],
  ],
  replay: [
    ["65 MB", () => replay({}).padEnd(65 * MB), /64 MB/],
    ["endless lists", () => replay({ notes: Array(3).fill(Array(900_000).fill(0)) }), /2,500,000/],
    ["a huge ruleset", () => replay({ ruleset: { ...bare, name: "a".repeat(3 * MB) } }), /3 MB/],
    ["1,000,001 actions", () => replay({ actions: Array(1_000_001).fill("end") }), /1,000,000/],
    ["endless JSON", () => '{"a":'.repeat(endless), /limit is 32/],
    [
      "an endless action",
      () => replay({ actions: ["a".repeat(MB)], hashes: { 1: "" } }),
      /unknown/,
    ],
  ],
};
