// The reference duel written for boardgame.io, driven through its reducer with no client, server or
// undo history: the fastest way that the framework offers to play a game.
import { createRequire } from "node:module";

process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");

const cards = {
  jab: { copies: 6, cost: 1, damage: 1 },
  strike: { copies: 5, cost: 2, damage: 3 },
  blast: { copies: 2, cost: 5, damage: 7, lost: true },
  guard: { copies: 5, cost: 2, armor: 3 },
  mend: { copies: 4, cost: 3, heal: 4 },
  insight: { copies: 4, cost: 3, draw: 2 },
  drain: { copies: 2, cost: 4, damage: 2, heal: 2 },
  storm: { copies: 2, cost: 6, damage: 4, ownDamage: 4 },
};

function hit(player, damage) {
  const absorbed = Math.min(damage, player.armor);
  player.armor -= absorbed;
  player.hp -= damage - absorbed;
}

function draw(player) {
  if (player.deck.length === 0) hit(player, ++player.fatigue);
  else (player.hand.length < 10 ? player.hand : player.lost).push(player.deck.pop());
}

function seat(random, opening) {
  const deck = random.Shuffle(
    Object.entries(cards).flatMap(([id, card]) => Array(card.copies).fill(id)),
  );
  const hand = deck.splice(0, opening);
  return { hp: 30, armor: 0, mana: 0, turns: 0, fatigue: 0, deck, hand, discard: [], lost: [] };
}

function play({ G, ctx }, id) {
  const self = G.players[ctx.playOrderPos];
  const card = cards[id];
  self.hand.splice(self.hand.indexOf(id), 1);
  self.mana -= card.cost;
  if (card.damage) hit(G.players[1 - ctx.playOrderPos], card.damage);
  if (card.ownDamage) hit(self, card.ownDamage);
  if (card.armor) self.armor += card.armor;
  if (card.heal) self.hp = Math.min(30, self.hp + card.heal);
  for (let count = card.draw ?? 0; count > 0; count--) draw(self);
  (card.lost ? self.lost : self.discard).push(id);
}

const game = {
  disableUndo: true,
  setup: ({ random }) => ({ players: [seat(random, 3), seat(random, 4)] }),
  moves: { play, end: ({ events }) => events.endTurn() },
  turn: {
    onBegin({ G, ctx }) {
      const self = G.players[ctx.playOrderPos];
      self.mana = Math.min(10, ++self.turns);
      draw(self);
    },
  },
  endIf({ G }) {
    const standing = G.players.map((player) => player.hp > 0);
    if (standing.includes(false)) return { winner: standing.indexOf(true) };
  },
};
const reducer = CreateGameReducer({ game });

/** Plays games at random, and returns the number of actions taken. */
export function playDuels(games) {
  let actions = 0;
  for (let played = 0; played < games; played++) {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (; state.ctx.gameover === undefined; actions++) {
      const self = state.G.players[state.ctx.playOrderPos];
      const legal = [...new Set(self.hand)].filter((id) => cards[id].cost <= self.mana);
      const id = legal[Math.floor(Math.random() * (legal.length + 1))];
      const move = id ? { type: "play", args: [id] } : { type: "end", args: [] };
      state = reducer(state, {
        type: "MAKE_MOVE",
        payload: { ...move, playerID: state.ctx.currentPlayer },
      });
    }
  }
  return actions;
}
