create or replace function content.refuse_to_empty(pairs bigint) returns core.reply
language sql stable as $$
  select content.conflict('That would leave nothing to play with. Add other pairs first.')
  from content.playable_categories() c having sum(c.playable_pairs) <= pairs;
$$;

comment on function content.refuse_to_empty is
'Refuses to take this many playable pairs away if they are the last, since running matches need more; else null.';
