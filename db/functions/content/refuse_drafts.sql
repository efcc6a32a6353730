create or replace function content.refuse_drafts(entries content.entry [], expected integer) returns core.reply
language plpgsql stable as $$
declare
  problems text;
begin
  if cardinality(entries) <> expected then
    return content.invalid(format('Send exactly %s %s.', expected, case expected when 1 then 'pair' else 'pairs' end));
  end if;
  select string_agg(
    concat(case when expected > 1 then 'Pair ' || p.line || ': ' end, p.message), ' ' order by p.line, p.ordinality
  )
  into problems from content.problems(entries, 'pair') with ordinality p;
  return content.invalid(problems);
end;
$$;

comment on function content.refuse_drafts is 'Refuses a form whose pairs have problems, naming them all; else null.';
