-- Roles belong to the cluster, so another database's migration may be creating them at the same moment.
do $$
declare
  role_name text;
begin
  foreach role_name in array array['revanche_app', 'revanche_inspector'] loop
    continue when to_regrole(role_name) is not null;
    begin
      execute format('create role %I nologin', role_name);
    exception
      when duplicate_object or unique_violation then
        null;
      when insufficient_privilege then
        raise exception 'the role % does not exist, and % may not create it', role_name, current_user
        using hint = 'Have an administrator run: create role revanche_app; create role revanche_inspector;';
    end;
  end loop;
end;
$$;
