create or replace function content.accepts(accepted text [], guess text) returns boolean
language sql immutable as $$
  select coalesce(content.fold(guess) = any(accepted), false);
$$;

comment on function content.accepts is 'Whether a guess is the answer or one of its alternatives, once folded.';
