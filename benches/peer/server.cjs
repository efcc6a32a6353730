// boardgame.io as its documentation sets it up, with a game that does as little as a dice game can.
const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");

const dice = {
  name: "dice",
  setup: () => ({ moves: [], dice: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G, random }, moves) => {
      G.moves = moves;
      G.dice = random.D6(3);
    },
  },
};

const db = new PostgresStore({
  host: process.env.PGHOST,
  port: Number(process.env.PGPORT),
  database: process.env.PGDATABASE,
  username: "postgres",
  logging: false,
  pool: { max: 12 },
});

void Server({ games: [dice], db, origins: [Origins.LOCALHOST] })
  .run(0)
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
