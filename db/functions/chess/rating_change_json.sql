create or replace function chess.rating_change_json(game_id uuid, seat chess.seat) returns json
language plpgsql stable as $$
begin
  return (
    select case seat
      when 'White' then json_build_object('before', c.white_before, 'after', c.white_after)
      when 'Black' then json_build_object('before', c.black_before, 'after', c.black_after)
    end
    from chess.rating_changes c where c.game_id = rating_change_json.game_id
  );
end;
$$;

comment on function chess.rating_change_json is 'What a game did to a seat''s rating. Null if it did nothing.';
