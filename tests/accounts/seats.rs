//! What an account means for a Dice Chess seat, on the socket and on the rematch routes.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{self, Call, Database, Node, ORIGIN, Person, Socket, chess::*};

const STRANGER: (u16, &str) = (403, "not_participant");

/// Opens a socket from the site's own page, and tells which seat its `Snapshot` names.
async fn open(node: &Node, path: &str, person: &Person) -> (Socket, Value) {
    let headers = [("cookie", &*person.cookie), ("origin", ORIGIN)];
    let mut socket = Socket::try_open(&node.address, path, &headers).await.unwrap();
    let seat = socket.expect("Snapshot").await["seat"].clone();
    (socket, seat)
}

async fn create(node: &Node, creator: &Person) -> Game {
    Game::created(&node.post("/games").by(creator).json(json!({})).await.expect(201))
}

async fn names(node: &Node, game: &Game) -> Value {
    let players = &game.state(node).await["players"];
    json!([players["white"]["name"], players["black"]["name"]])
}

/// A running friend game that Ada made, in which she plays White.
struct Friends {
    database: Database,
    node: Node,
    ada: Person,
    bob: Person,
    game: Game,
    table: Table,
}

enum Friend {
    Bob,
    Guest,
}

impl Friends {
    async fn playing(friend: Friend) -> Self {
        let (database, node) = support::start().await;
        load_dice(&database, &[KNIGHTS]).await;
        let (ada, bob) = (database.account("Ada").await, database.account("Bob").await);
        let game = create(&node, &ada).await;
        let (white, _) = open(&node, &game.socket_path(White), &ada).await;
        let black = match friend {
            Friend::Bob => open(&node, &game.socket_path(Black), &bob).await.0,
            Friend::Guest => {
                Socket::open(&node, &format!("{}&guest={}", game.socket_path(Black), Uuid::new_v4())).await
            }
        };
        let table = Table::seed(white, black).await;
        Self { database, node, ada, bob, game, table }
    }

    async fn finished(friend: Friend) -> Self {
        let mut friends = Self::playing(friend).await;
        friends.table.resign(White).await;
        friends
    }

    fn read(&self, person: &Person) -> Call {
        self.node.get(&self.game.path("/rematch")).by(person)
    }

    fn act(&self, person: &Person, action: &str) -> Call {
        self.game.act(&self.node, White, action).without("x-rematch-seat-token").by(person)
    }
}

#[tokio::test]
async fn each_seat_of_a_friend_game_is_claimed_once_and_the_account_outranks_the_guest_parameter() {
    let (database, node) = support::start().await;
    let (ada, bob, eve) = (database.account("Ada").await, database.account("Bob").await, database.account("Eve").await);
    let game = create(&node, &ada).await;
    let black = format!("{}&guest={}", game.socket_path(Black), Uuid::new_v4());

    // The creator trying out her own link does not use up the claim.
    for (person, holders) in
        [(&ada, ["Ada", "Ada"]), (&bob, ["Ada", "Bob"]), (&eve, ["Ada", "Bob"]), (&ada, ["Ada", "Bob"])]
    {
        assert_eq!(open(&node, &black, person).await.1, Black);
        assert_eq!(names(&node, &game).await, json!(holders));
    }
    let public = format!("{}{}", game.state(&node).await, node.get("/games").await.ok());
    assert!([&ada, &bob].iter().all(|person| !public.contains(&person.id.to_string())));
}

#[tokio::test]
async fn no_seat_is_claimed_after_the_end() {
    let friends = Friends::finished(Friend::Guest).await;
    open(&friends.node, &friends.game.socket_path(White), &friends.bob).await;
    assert_eq!(names(&friends.node, &friends.game).await, json!(["Ada", null]));
    assert_eq!(friends.read(&friends.bob).await.refusal(), STRANGER);
}

#[tokio::test]
async fn a_socket_without_a_token_gets_its_accounts_one_seat_back_and_anyone_else_watches() {
    let Friends { database, node, ada, bob, game, mut table } = Friends::playing(Friend::Bob).await;
    let path = game.path("/ws");
    assert_eq!(open(&node, &path, &database.account("Eve").await).await.1, Value::Null);
    assert_eq!(open(&node, &create(&node, &ada).await.path("/ws"), &ada).await.1, Value::Null, "she holds both");

    let (mut phone, seat) = open(&node, &path, &database.new_browser(bob.id).await).await;
    assert_eq!(seat, Black);
    phone.send(json!({ "Resign": {} })).await;
    assert_eq!(table[White].until("GameEnded").await["over"], win(White, "Resign"));
}

#[tokio::test]
async fn spectator_mode_outranks_the_session_and_the_token() {
    let Friends { node, ada, bob, game, mut table, database: _database } = Friends::playing(Friend::Guest).await;
    for person in [&ada, &bob] {
        let (mut socket, seat) = open(&node, &format!("{}&mode=spectator", game.socket_path(White)), person).await;
        assert_eq!(seat, Value::Null);
        socket.send(json!({ "Resign": {} })).await;
        socket.close().await;
    }
    assert_eq!(names(&node, &game).await, json!(["Ada", null]));
    assert_eq!(table.resign(Black).await["over"], win(White, "Resign"));
}

#[tokio::test]
async fn a_page_at_another_origin_cannot_play_on_the_cookie_but_may_watch() {
    let friends = Friends::playing(Friend::Bob).await;
    let headers = [("cookie", &*friends.ada.cookie), ("origin", "https://elsewhere.example")];
    for (query, refusal) in [("/ws", Some(403)), ("/ws?mode=spectator", None)] {
        assert_eq!(Socket::try_open(&friends.node.address, &friends.game.path(query), &headers).await.err(), refusal);
    }
}

#[tokio::test]
async fn signing_out_and_disabling_close_the_sockets_that_a_session_seated_and_no_others() {
    let Friends { database, node, ada, bob, game, mut table } = Friends::playing(Friend::Bob).await;
    let (other, path) = (Node::start(&database).await, game.path("/ws"));
    let sockets = [open(&other, &path, &ada).await.0, open(&other, &path, &bob).await.0];

    node.post("/auth/logout").by(&ada).await.expect(204);
    database.disable(&bob).await;
    for mut socket in sockets {
        assert_eq!(socket.end().await, Some((1008, "authentication_required".into())));
    }
    assert_eq!(open(&node, &path, &ada).await.1, Value::Null);
    assert_eq!(table.resign(Black).await["over"], win(White, "Resign"), "the tokens' sockets play on");
}

#[tokio::test]
async fn two_accounts_agree_on_a_rematch_and_take_their_new_seats_by_session_alone() {
    let friends = Friends::finished(Friend::Bob).await;
    let Friends { node, ada, bob, .. } = &friends;
    friends.act(ada, "propose").await.ok();
    let (bobs, adas) = (friends.act(bob, "accept").await.ok(), friends.read(ada).await.ok());
    let next = Game::successor(&adas, &bobs);

    let (_watching, seat) = open(node, &next.path("/ws?mode=spectator"), ada).await;
    assert_eq!(seat, Value::Null);
    let (one, seat) = open(node, &next.path("/ws"), bob).await;
    assert_eq!(seat, bobs["join"]["seat"]);
    assert_eq!(next.state(node).await["rematchStartup"]["phase"], "awaiting_joins");

    let (other, seat) = open(node, &next.path("/ws"), ada).await;
    assert_eq!(seat, adas["join"]["seat"]);
    let (white, black) = if seat == White { (other, one) } else { (one, other) };
    Table::seed(white, black).await;
}

#[tokio::test]
async fn a_successors_seat_cannot_be_claimed_with_its_token() {
    let friends = Friends::finished(Friend::Bob).await;
    friends.act(&friends.ada, "propose").await.ok();
    let accepted = friends.act(&friends.bob, "accept").await.ok();
    let next = Game::successor(&accepted, &friends.read(&friends.ada).await.ok());
    let holders = names(&friends.node, &next).await;
    open(&friends.node, &next.socket_path(White), &friends.database.account("Eve").await).await;
    assert_eq!(names(&friends.node, &next).await, holders);
}

#[tokio::test]
async fn a_token_never_acts_for_a_seat_that_an_account_held_at_the_end() {
    let friends = Friends::finished(Friend::Guest).await;
    let Friends { node, game, ada, database, .. } = &friends;
    assert_eq!(game.rematch(node, White).await.refusal(), STRANGER);
    game.act(node, Black, "propose").await.ok();
    assert_eq!(game.act(node, White, "accept").await.refusal(), STRANGER);

    let phone = database.new_browser(ada.id).await;
    node.post("/auth/logout").by(ada).await.expect(204);
    assert_eq!(game.act(node, White, "accept").by(ada).await.refusal(), STRANGER);
    assert_eq!(friends.act(ada, "accept").await.refusal(), (401, "authentication_required"));
    assert_eq!(friends.act(&phone, "accept").await.ok()["phase"], "matched");
}

#[tokio::test]
async fn a_valid_session_outranks_a_token_and_a_dead_one_does_not() {
    let friends = Friends::finished(Friend::Guest).await;
    let Friends { node, game, ada, bob, database, .. } = &friends;
    assert_eq!(game.rematch(node, Black).by(bob).await.refusal(), STRANGER);
    assert_eq!(game.act(node, Black, "propose").by(bob).await.refusal(), STRANGER);

    // The creator holds her friend's token too, and still consents only for herself.
    game.act(node, Black, "propose").by(ada).await.ok();
    assert_eq!(game.act(node, Black, "accept").by(ada).await.refusal(), (409, "invalid_transition"));
    assert_eq!(friends.read(ada).seat_token("nonsense").await.ok()["myConsent"], true);
    assert_eq!(game.rematch(node, Black).await.ok()["myConsent"], false);

    database.disable(bob).await;
    assert_eq!(game.rematch(node, Black).by(bob).await.ok()["myConsent"], false);
    assert_eq!(game.act(node, Black, "accept").by(&database.guest().await).await.ok()["phase"], "matched");
}

#[tokio::test]
async fn an_account_that_played_itself_has_no_rematch() {
    let (database, node) = support::start().await;
    let ada = database.account("Ada").await;
    let game = create(&node, &ada).await;
    game.begin(&node).await.resign(White).await;
    assert_eq!(game.act(&node, White, "propose").by(&ada).await.refusal(), (410, "rematch_closed"));
}

#[tokio::test]
async fn signing_out_ends_the_rematch_stream_of_that_session() {
    let friends = Friends::finished(Friend::Bob).await;
    let mut stream = friends.read(&friends.ada).events().await;
    assert_eq!(stream.next().await.data["phase"], "available");
    friends.node.post("/auth/logout").by(&friends.ada).await.expect(204);
    assert_eq!(stream.next().await.data["error"]["code"], "authentication_required");
    assert!(stream.next_or_end().await.is_none());
}
