-- What each release installed, and whether a running node may still call it.
select
  d.name, d.signature, d.source_hash, d.installed_hash, d.batches, r.fingerprint,
  r.id = max(r.id) over () as "current",
  d.name like 'api.%' and exists (
    select from core.nodes n
    where n.release_id = r.id and n.stopped_at is null and n.lease_ends_at > clock_timestamp()
  ) as in_use
from core.definitions d
inner join core.releases r on d.release_id = r.id;
