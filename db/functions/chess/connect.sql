create or replace function chess.connect(
  inout game chess.games, seat chess.seat, socket_id uuid, node_id integer, moment timestamptz
)
language plpgsql volatile as $$
begin
  -- The game has applied this node's stop, if there was one, so nothing would ever drop the socket.
  perform core.require_node(node_id);
  -- No game begins against a socket whose node has died, though the sweep may have yet to notice.
  if game.phase = 'gate'
    and exists (select from chess.sockets s where s.game_id = game.id and s.node_id <> connect.node_id)
  then
    delete from chess.sockets s where s.game_id = game.id and s.node_id in (select core.lost_nodes());
  end if;
  insert into chess.sockets (game_id, id, seat, node_id) values (game.id, socket_id, seat, node_id);
  update chess.seats s set first_connected_at = moment
  where s.game_id = game.id and s.seat = connect.seat and s.first_connected_at is null;
  game := chess.note_presence(game, moment);
end;
$$;

comment on function chess.connect is 'Adds a socket to a seat, which may have several.';
