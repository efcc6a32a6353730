import type { Person } from "../types";

/** A player's icon on a disc, whose colour comes from their id so that two foxes look different. */
export function Avatar({ person }: { person: Person }) {
  return (
    <span class="avatar" aria-hidden="true" style={{ "--hue": parseInt(person.id.slice(-4), 16) % 360 }}>
      {person.icon}
    </span>
  );
}

/** An avatar and a name, as the start of a row. */
export function Named({ person, you }: { person: Person; you?: boolean }) {
  return (
    <span class="named grow">
      <Avatar person={person} />
      <bdi class="truncate">{person.alias}</bdi>
      {you && <span class="badge">you</span>}
    </span>
  );
}
