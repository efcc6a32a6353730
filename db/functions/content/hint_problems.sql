create or replace function content.hint_problems(hints text [], answer_key text, required boolean) returns text []
language plpgsql stable as $$
declare
  -- Few hints hold the answer even as letters, so one look at all three spares most rows the closer one.
  suspect constant boolean := answer_key <> '' and strpos(content.fold(array_to_string(hints, ' ')), answer_key) > 0;
  problems text [] := array[]::text [];
begin
  if cardinality(hints) > 3 then
    return array['There are more than three hints.'];
  end if;
  for place in 1..3 loop
    continue when not required and coalesce(hints[place], '') = '';
    problems := problems || content.text_problem('Hint ' || place, coalesce(hints[place], ''), 300);
    if suspect then
      if content.gives_away(hints[place], answer_key) then
        problems := problems || format('Hint %s contains the answer.', place);
      end if;
    end if;
  end loop;
  return problems;
end;
$$;

comment on function content.hint_problems is 'What is wrong with tidied hints, with nulls for what is not.';
