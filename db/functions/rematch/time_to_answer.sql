create or replace function rematch.time_to_answer() returns interval
language sql immutable as $$
  select interval '15 s';
$$;

comment on function rematch.time_to_answer is
'From the end of a game to the first proposal, and from that to the answer.';
