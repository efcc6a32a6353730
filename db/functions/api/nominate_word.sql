create or replace function api.nominate_word(
  session uuid, command_id uuid, digests bytea [], word text
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, null, command_id, digests, null);
begin
  if (admitted.reply).status is not null then
    return admitted.reply;
  end if;
  return content.conclude(admitted.command, digests, content.nominate(
    admitted.command, content.tidy(word), array(select match.unhinted_solves((admitted.command).actor))
  ));
end;
$$;

comment on function api.nominate_word is 'Spends a solve without a hint on the nomination of a word.';
