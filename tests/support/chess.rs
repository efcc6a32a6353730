//! Dice Chess and its rematches, as two guests play them.

use std::ops::{Index, IndexMut};

use revanche::referee::{Piece, Position, Turn};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

pub use self::Seat::{Black, White};
use super::{Call, Database, Node, Socket, text};

pub const START_POSITION: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// From the start position this roll spends three dice, and [`PASS`] none.
pub const KNIGHTS: [i16; 3] = [2, 2, 2];
pub const PASS: [i16; 3] = [5, 3, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    White,
    Black,
}

impl Seat {
    pub const BOTH: [Self; 2] = [White, Black];

    pub fn of(value: &Value) -> Self {
        Self::deserialize(value).unwrap()
    }

    pub fn other(self) -> Self {
        if self == White { Black } else { White }
    }

    pub fn seed(self) -> String {
        format!("the seed of {self:?}, sémence")
    }
}

impl PartialEq<Seat> for Value {
    fn eq(&self, seat: &Seat) -> bool {
        *self == json!(seat)
    }
}

/// The `over` of a game that `side` won.
pub fn win(side: Seat, termination: &str) -> Value {
    json!({ "result": { "Win": { "side": side } }, "termination": termination })
}

/// The `over` of a game that nobody won: a `Draw`, or `Aborted`.
pub fn no_winner(termination: &str) -> Value {
    json!({ "result": { "Draw": {} }, "termination": termination })
}

pub fn fischer(initial: u32, increment: u32) -> Value {
    json!({ "Fischer": { "initialSeconds": initial, "incrementSeconds": increment } })
}

pub fn sudden_death(initial: u32) -> Value {
    json!({ "SuddenDeath": { "initialSeconds": initial } })
}

pub fn per_move(seconds: u32) -> Value {
    json!({ "PerMove": { "secondsPerMove": seconds } })
}

pub fn unlimited() -> Value {
    json!({ "Unlimited": {} })
}

pub fn every_time_control() -> [Value; 4] {
    [unlimited(), sudden_death(180), fischer(300, 3), per_move(20)]
}

/// Every game of this database rolls these in turn, and then the last of them for ever.
pub async fn load_dice(database: &Database, rolls: &[[i16; 3]]) {
    let faces: Vec<_> = rolls.iter().map(|[a, b, c]| format!("'{{{a},{b},{c}}}'")).collect();
    database
        .run(&format!(
            "create or replace function chess.dice(server_seed bytea, white_seed text, black_seed text, roll_number bigint)
             returns smallint [] return (array[{}])[least(roll_number + 1, {})]::smallint []",
            faces.join(", "),
            faces.len()
        ))
        .await;
}

/// A game, and the means to act for both of its seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: String,
    pub tokens: [String; 2],
}

impl Game {
    /// A friend game between two different guests, with five minutes and three seconds.
    pub async fn create(node: &Node) -> Self {
        Self::create_with(node, fischer(300, 3)).await
    }

    pub async fn create_with(node: &Node, time_control: Value) -> Self {
        let body = json!({ "white": Uuid::new_v4(), "black": Uuid::new_v4(), "timeControl": time_control });
        Self::created(&node.post("/games").json(body).await.expect(201))
    }

    /// From the answer to `POST /games`.
    pub fn created(answer: &Value) -> Self {
        Self::with_access(&answer["gameId"], [&answer["tokens"][0], &answer["tokens"][1]])
    }

    /// From both players' `matched` states.
    pub fn successor(one: &Value, other: &Value) -> Self {
        assert_eq!(one["nextGameId"], other["nextGameId"]);
        Self::with_access(&one["nextGameId"], [&one["join"], &other["join"]])
    }

    /// From two objects with `seat` and `token`, in either order.
    pub fn with_access(id: &Value, access: [&Value; 2]) -> Self {
        let token = |seat| text(&access.iter().find(|it| it["seat"] == seat).expect("opposite seats")["token"]);
        Self { id: text(id), tokens: Seat::BOTH.map(token) }
    }

    /// A game that White has just resigned, and so one that can have a rematch.
    pub async fn finished(node: &Node) -> Self {
        let game = Self::create(node).await;
        game.begin(node).await.resign(White).await;
        game
    }

    pub fn token(&self, seat: Seat) -> &str {
        &self.tokens[seat as usize]
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/games/{}{rest}", self.id)
    }

    pub fn socket_path(&self, seat: Seat) -> String {
        self.path(&format!("/ws?token={}", self.token(seat)))
    }

    pub async fn state(&self, node: &Node) -> Value {
        node.get(&self.path("")).await.ok()
    }

    /// The result, or null while the game goes on.
    pub async fn over(&self, node: &Node) -> Value {
        self.state(node).await["status"]["Ended"]["over"].clone()
    }

    /// A socket in this seat, whose first `Snapshot` has been read.
    pub async fn connect(&self, node: &Node, seat: Seat) -> Socket {
        let mut socket = Socket::open(node, &self.socket_path(seat)).await;
        assert_eq!(socket.expect("Snapshot").await["seat"], seat);
        socket
    }

    /// A spectator's socket, whose first `Snapshot` has been read.
    pub async fn watch(&self, node: &Node) -> Socket {
        let mut socket = Socket::open(node, &self.path("/ws?mode=spectator")).await;
        socket.expect("Snapshot").await;
        socket
    }

    /// Both seats connect and send their seeds, and the first roll comes.
    pub async fn begin(&self, node: &Node) -> Table {
        Table::seed(self.connect(node, White).await, self.connect(node, Black).await).await
    }

    pub fn rematch(&self, node: &Node, seat: Seat) -> Call {
        node.get(&self.path("/rematch")).seat_token(self.token(seat))
    }

    pub fn continuation(&self, node: &Node) -> Call {
        node.get(&self.path("/continuation"))
    }

    /// A rematch action under a new request id.
    pub fn act(&self, node: &Node, seat: Seat, action: &str) -> Call {
        self.act_as(node, seat, action, Uuid::new_v4())
    }

    pub fn act_as(&self, node: &Node, seat: Seat, action: &str, request_id: Uuid) -> Call {
        let body = json!({ "requestId": request_id, "action": action });
        node.post(&self.path("/rematch")).seat_token(self.token(seat)).json(body)
    }

    /// White proposes and Black accepts. The successor is at its gate.
    pub async fn agree_rematch(&self, node: &Node) -> Self {
        self.act(node, White, "propose").await.ok();
        let accepted = self.act(node, Black, "accept").await.ok();
        Self::successor(&accepted, &self.rematch(node, White).await.ok())
    }
}

/// Both players' sockets, read in step: each event must reach both alike.
pub struct Table {
    sockets: [Socket; 2],
    /// The last `DiceRolled`.
    pub roll: Value,
}

impl Table {
    /// For two sockets that stand at the same event, with `roll` pending.
    pub fn new(white: Socket, black: Socket, roll: Value) -> Self {
        Self { sockets: [white, black], roll }
    }

    /// Sends both seeds, and waits for the first roll.
    pub async fn seed(white: Socket, black: Socket) -> Self {
        let mut table = Self::new(white, black, Value::Null);
        for seat in Seat::BOTH {
            table[seat].send(json!({ "SubmitSeed": { "seed": seat.seed() } })).await;
        }
        table.roll = table[White].until("DiceRolled").await;
        let heard_by_black = table[Black].until("DiceRolled").await;
        assert_eq!(heard_by_black, table.roll);
        table
    }

    pub fn into_sockets(self) -> [Socket; 2] {
        self.sockets
    }

    pub fn mover(&self) -> Seat {
        Seat::of(&self.roll["seat"])
    }

    /// The next event that has a version.
    pub async fn next(&mut self) -> (String, Value) {
        let event = next_event(&mut self[White]).await;
        assert_eq!(next_event(&mut self[Black]).await, event);
        if event.0 == "DiceRolled" {
            self.roll = event.1.clone();
        }
        event
    }

    pub async fn expect(&mut self, kind: &str) -> Value {
        let (found, fields) = self.next().await;
        assert_eq!(found, kind, "{fields}");
        fields
    }

    /// Sends a turn for the seat that has the roll.
    pub async fn submit(&mut self, moves: &[impl Serialize], offer_draw: bool) {
        let mover = self.mover();
        self[mover].send(json!({ "SubmitTurn": { "moves": moves, "offerDraw": offer_draw } })).await;
    }

    /// Plays a legal turn that leaves the king alone, and returns its `TurnPlayed`.
    pub async fn play_quietly(&mut self, offer_draw: bool) -> Value {
        let moves = choose(&self.roll, |gain| -gain).expect("the roll has a legal turn");
        self.submit(&moves, offer_draw).await;
        self.expect("TurnPlayed").await
    }

    /// Plays a quiet turn, and returns the opponent's `DiceRolled`.
    pub async fn hand_over(&mut self) -> Value {
        self.play_quietly(false).await;
        self.expect("DiceRolled").await
    }

    /// Both sides take what they can until the game ends. Returns `GameEnded`.
    pub async fn play_to_the_end(&mut self) -> Value {
        loop {
            if let Some(moves) = choose(&self.roll, |gain| gain) {
                self.submit(&moves, false).await;
            }
            self.expect("TurnPlayed").await;
            if let (kind, fields) = self.next().await
                && kind == "GameEnded"
            {
                return fields;
            }
        }
    }

    /// Returns `GameEnded`.
    pub async fn resign(&mut self, seat: Seat) -> Value {
        self[seat].send(json!({ "Resign": {} })).await;
        loop {
            if let (kind, fields) = self.next().await
                && kind == "GameEnded"
            {
                return fields;
            }
        }
    }
}

impl Index<Seat> for Table {
    type Output = Socket;

    fn index(&self, seat: Seat) -> &Socket {
        &self.sockets[seat as usize]
    }
}

impl IndexMut<Seat> for Table {
    fn index_mut(&mut self, seat: Seat) -> &mut Socket {
        &mut self.sockets[seat as usize]
    }
}

/// The next frame but for `DrawOfferArmed`, which one seat gets alone.
pub async fn next_event(socket: &mut Socket) -> (String, Value) {
    loop {
        let frame = socket.next().await;
        if frame.0 != "DrawOfferArmed" {
            return frame;
        }
    }
}

/// The turn of this roll that scores best by how much it takes, as micro-moves. None for a forced pass.
pub fn choose(roll: &Value, score: impl Fn(i32) -> i32) -> Option<Vec<String>> {
    let position: Position = text(&roll["dfen"]).parse().unwrap();
    let theirs = |piece| position.pieces(!position.side_to_move(), piece);
    let gain = |turn: &Turn| -> i32 {
        let worth = |piece| if piece == Piece::King { 100 } else { 1 };
        let taken = |piece: &Piece| turn.moves().iter().any(|step| theirs(*piece).has(step.to));
        Piece::ALL.into_iter().filter(taken).map(worth).sum()
    };
    position.legal_turns().turns().max_by_key(|turn| score(gain(turn))).map(|turn| turn.to_uci())
}
