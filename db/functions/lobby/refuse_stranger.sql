create or replace function lobby.refuse_stranger(room_id uuid) returns core.reply
language sql stable as $$
  select case
    when room_id is null then core.refuse(404, 'NOT_FOUND', 'There is no such room.')
    else core.refuse(403, 'NOT_AUTHORIZED', 'You are not in this room.')
  end;
$$;

comment on function lobby.refuse_stranger is
'The refusal for somebody who is not a member. It leaves no receipt, so strangers cannot fill the table.';
