create or replace function content.accepts(pair_id uuid, version integer, guess text) returns boolean
language plpgsql stable as $$
declare
  answers text [];
begin
  select v.accepted into answers from content.pair_versions v
  where (v.pair_id, v.version) = (accepts.pair_id, accepts.version);
  return coalesce(content.fold(guess) = any(answers), false);
end;
$$;

comment on function content.accepts is 'Whether a guess is the answer or one of its alternatives, once folded.';
