create or replace function core.batch_wrapper(entry_point regprocedure, out name text, out source text)
language sql stable as $$
  select wrapper.name, format(
    $template$
create or replace function %1$s(calls json, patience text) returns setof core.reply
language plpgsql volatile security definer
set search_path = pg_catalog, pg_temp set lock_timeout = 0 set jit = off set plan_cache_mode = force_generic_plan
-- A plan made while a table was small would go on scanning it through a surge, until the next ANALYZE.
set enable_seqscan = off
as $body$
declare
  item record;
begin
  perform set_config('lock_timeout', patience, true);%5$s
  for item in select * from json_to_recordset(calls) as (%3$s) loop
    begin
      return next api.%2$I(%4$s);
    exception when others then
      return next core.ok(json_build_object('sqlstate', sqlstate, 'message', sqlerrm), null);
    end;
  end loop;
end;
$body$;

comment on function %1$s is
'Generated: calls api.%2$s for each element of a JSON array. A call that fails is undone alone and has no status.';
    $template$,
    wrapper.name, p.proname, coalesce(arguments.columns, 'nothing text'), arguments.fields,
    case when query is not null then format(
      $template$
  declare
    reply core.reply;
  begin
    if json_array_length(calls) > 1 then
      foreach reply in array array(select %s from json_to_recordset(calls) as %I (%s)) loop
        return next reply;
      end loop;
      return;
    end if;
  exception when others then
    -- One of them failed or met a lock. Below, each is on its own.
  end;$template$,
      query, p.proname, arguments.columns
    ) end
  )
  from pg_proc p
  cross join substring(p.prosrc from '^\s*<<one_query>>\s*begin\s+return ([^;]+);\s*end;\s*$') query
  cross join lateral (
    select
      string_agg(format('%I %s', a.name, a.type::regtype), ', ' order by a.place) as columns,
      string_agg(format('item.%I', a.name), ', ' order by a.place) as fields
    from unnest(p.proargnames, p.proargtypes::oid []) with ordinality as a (name, type, place)
  ) arguments
  -- The name follows the signature, so that a node of the last release keeps its own wrapper through an upgrade.
  cross join lateral (
    select format('api.batch_%s_%s', p.proname, left(encode(sha256(textsend(concat(arguments.columns))), 'hex'), 6))
  ) wrapper (name)
  where p.oid = entry_point;
$$;

comment on function core.batch_wrapper is
'The function that `revanche migrate` generates for an entry point, through which a node sends many requests as one
call and one commit. A request waits only `patience` for a lock; the node then retries it alone.
If the entry point is a block `<<one_query>>` that only returns an expression, the wrapper first tries it for all the
requests in one query, whose own reads then share a snapshot.';
