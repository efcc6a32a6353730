//! Watching over a player's shoulder.

use serde_json::{Value, json};

use crate::support::wordpairs::{Party, column};

fn shared_part(mut view: Value) -> Value {
    view.as_object_mut().unwrap().retain(|field, _| field != "you" && field != "invite");
    view
}

#[tokio::test]
async fn an_observer_has_the_followed_players_view_except_for_you_and_invite() {
    let mut party = Party::playing(2).await;
    let observers = [party.observer_of(0).await, party.observer_of(1).await];
    party.solve(0).await;
    party.miss(1).await;

    for (player, observer) in observers.into_iter().enumerate() {
        let view = party.view(observer).await;
        assert_eq!((&view["you"]["following"], view.get("invite")), (&json!(party.id(player)), None));
        assert_eq!(view["match"]["hints"].as_array().unwrap().len(), player);
        assert_eq!(shared_part(view), shared_part(party.view(player).await));
    }
}

#[tokio::test]
async fn an_observer_can_change_nothing() {
    let mut party = Party::playing(2).await;
    let observer = party.observer_of(0).await;
    let before = party.view(observer).await;
    assert_eq!(before["you"]["allowedActions"], json!(["leave"]));

    let (stage, answer) = (&before["match"]["stageId"], party.solution().await);
    let fields = json!({ "ready": true, "categoryId": stage, "stageId": stage, "answer": answer, "emoji": "👍" });
    for action in ["ready", "category", "answers", "reactions", "rematch"] {
        assert_eq!(party.act(observer, action, fields.clone()).await.refusal(), (403, "NOT_AUTHORIZED"), "{action}");
    }
    assert_eq!(party.view(observer).await, before);
}

#[tokio::test]
async fn nobody_observes_a_room_with_a_free_seat_or_their_own_or_an_inviter_who_left() {
    let mut party = Party::gather(3, json!({ "capacity": 4 })).await;
    let (holder, link) = (party.newcomer().await, json!({ "invite": party.view(0).await["invite"] }));
    assert_eq!(party.post(holder, "/observe", link.clone()).await.refusal(), (409, "CONFLICT"));

    party.start_match().await;
    assert_eq!(party.post(1, "/observe", link.clone()).await.refusal(), (409, "CONFLICT"));
    party.leave(0).await;
    assert_eq!(party.post(holder, "/observe", link).await.refusal(), (403, "NOT_AUTHORIZED"));
}

#[tokio::test]
async fn the_26th_observer_is_refused_while_the_others_may_switch_players() {
    let mut party = Party::full(2).await;
    for _ in 0..25 {
        party.observer_of(0).await;
    }
    let (extra, link) = (party.newcomer().await, json!({ "invite": party.view(1).await["invite"] }));
    assert_eq!(party.post(extra, "/observe", link.clone()).await.refusal(), (409, "ROOM_FULL"));

    let view = party.post(2, "/observe", link).await.ok();
    assert_eq!((&view["observerCount"], &view["you"]["following"]), (&json!(25), &json!(party.id(1))));
}

#[tokio::test]
async fn the_oldest_observer_takes_a_freed_seat_and_the_rest_follow_the_first_player() {
    let mut party = Party::full(3).await;
    let (younger, link) = (party.newcomer().await, json!({ "invite": party.view(0).await["invite"] }));
    let older = party.observer_of(2).await;
    party.wait(1).await;
    party.post(younger, "/observe", link).await.ok();
    party.leave(0).await;

    let promoted = party.view(older).await;
    assert_eq!(column(&promoted["players"], "id"), party.ids(&[1, 2, older]));
    assert!(promoted["invite"].is_string());
    assert_eq!(party.view(younger).await["you"]["following"], party.id(1));
}

#[tokio::test]
async fn equal_arrival_falls_to_the_lowest_id() {
    let mut party = Party::full(2).await;
    let link = json!({ "invite": party.view(0).await["invite"] });
    let mut observers = [party.newcomer().await, party.newcomer().await, party.newcomer().await];
    observers.sort_by_key(|who| party.id(*who).to_owned());
    for who in [observers[1], observers[0], observers[2]] {
        party.post(who, "/observe", link.clone()).await.ok();
    }
    party.leave(1).await;

    assert_eq!(party.players().await, [0, observers[0]]);
}
