create or replace function content.act_on_pair(
  command content.command, pair_id uuid, action text, expected_version integer, draft content.draft
) returns core.reply
language plpgsql volatile as $$
declare
  pair content.pairs;
  refusal core.reply;
begin
  perform content.lock_catalog();
  select * into pair from content.pairs p where p.id = pair_id;
  refusal := content.refuse_decision(command, action, expected_version, content.pair_view(pair_id));
  if refusal.status is null then
    case action
      when 'edit' then refusal := content.edit_pair(pair, draft);
      when 'retire' then refusal := content.retire_pairs(array[pair_id]);
      when 'restore' then perform content.restore_pair(pair);
    end case;
  end if;
  if refusal.status is not null then
    return refusal;
  end if;
  return content.pair_result(command, action, pair_id, content.standing(pair.slot is null));
end;
$$;

comment on function content.act_on_pair is 'Edits, retires or restores a pair. No round that has begun is touched.';
